"""What an adopted database says of an athlete, which outranks what documents print."""

from typing import NamedTuple

from compuerta.names.folding import fold
from compuerta.platform.database import Connection
from compuerta.results.catalog.athletes.grouping import Known, best_spelling
from compuerta.results.store.adoptions import ADOPTED

_ATHLETES = "SELECT id, full_name, gender, birth_year FROM core.adopted_athlete WHERE id = ANY(%s)"
_SPELLINGS = """
SELECT id, ARRAY(
    SELECT DISTINCT full_name FROM core.identity_spelling WHERE identity_id = known.id
        AND load_run_id = ANY(ARRAY(
            SELECT id FROM core.load_run WHERE is_active AND parser_version = %s)))
FROM unnest(%s::bigint[]) AS known (id)
"""


class Curated(NamedTuple):
    full_name: str | None = None
    gender: str | None = None
    birth_year: int | None = None


def curated_athletes(db: Connection, groups: list[list[Known]]) -> dict[int, Curated]:
    """By the id of each group's first member. Correcting the adopted meets changes the name."""
    adopted = {group[0].id: group for group in groups if group[0].adopted_as == group[0].id}
    if not adopted:
        return {}
    ids = [known.id for group in adopted.values() for known in group]
    spellings: dict[int, list[str]] = dict(db.execute(_SPELLINGS, [ADOPTED, ids]).fetchall())
    found = {}
    for id_, name, gender, birth_year in db.execute(_ATHLETES, [list(adopted)]):
        corrected = [spelling for known in adopted[id_] for spelling in spellings[known.id]]
        alike = [spelling for spelling in corrected if fold(spelling) == fold(name)]
        names = [name, *alike] if alike or not corrected else corrected
        found[id_] = Curated(best_spelling(names), gender, birth_year)
    return found
