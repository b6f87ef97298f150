"""A federation's list of the names that two people share, as answers that keep them apart."""

from itertools import combinations
from typing import NamedTuple

from compuerta.messages import Message, message
from compuerta.names.folding import fold
from compuerta.platform.cells import integer
from compuerta.platform.database import Connection
from compuerta.platform.spreadsheets import Row, SpreadsheetError, read_csv
from compuerta.results.catalog.athletes.answers import answer_all
from compuerta.results.catalog.athletes.grouping import Answer
from compuerta.results.catalog.athletes.identity import order_key

_HEADINGS = {
    "full_name": ["name", "nombre", "nombre_completo"],
    "gender": ["sex", "sexo", "genero"],
    "birth_year": ["ano_de_nacimiento", "ano_nacimiento", "ano"],
}
_GENDERS = {
    **dict.fromkeys(["female", "f", "women", "femenino", "mujer", "damas"], "female"),
    **dict.fromkeys(["male", "m", "men", "masculino", "hombre", "varones"], "male"),
    "": None,
}
_BEARERS = """
SELECT DISTINCT athlete_id FROM core.identity
WHERE order_key = %(name)s AND athlete_id IS NOT NULL
    AND coalesce(gender::text = %(gender)s, true) AND coalesce(birth_year = %(year)s::int, true)
ORDER BY 1 LIMIT %(most)s
"""
_ANSWERED = """
SELECT one.athlete_id, other.athlete_id FROM core.standing_answer
JOIN core.identity AS one ON one.id = first_id JOIN core.identity AS other ON other.id = second_id
WHERE answer = 'different'
"""
_MOST_BEARERS = 20  # every pair of them is answered


class Homonym(NamedTuple):
    full_name: str
    gender: str | None
    birth_year: int | None
    line: int


def read_homonyms(content: bytes, file_name: str) -> list[Homonym]:
    return [_homonym(row) for row in read_csv(content, file_name, ["full_name"], _HEADINGS)]


def _homonym(row: Row) -> Homonym:
    name, gender, where = (
        row.text("full_name"),
        row.text("gender"),
        {"name": row.file, "line": row.line},
    )
    if not fold(name):
        raise SpreadsheetError(message("homonyms.no_name", **where))
    if fold(gender) not in _GENDERS:
        raise SpreadsheetError(message("homonyms.bad_gender", text=gender, **where))
    return Homonym(name, _GENDERS[fold(gender)], row.value("birth_year", integer), row.line)


def keep_homonyms_apart(
    db: Connection, homonyms: list[Homonym], by: str
) -> tuple[list[int], list[Message]]:
    """Returns the new answers' ids, and a remark on each name that fewer than two athletes bear."""
    pairs: set[tuple[int, int]] = set()
    remarks = []
    for name, gender, year, line in homonyms:
        sought = {"name": order_key(name), "gender": gender, "year": year, "most": _MOST_BEARERS}
        bearers = [athlete_id for (athlete_id,) in db.execute(_BEARERS, sought)]
        pairs.update(combinations(bearers, 2))
        if len(bearers) < 2:
            code = "homonyms.one_bearer" if bearers else "homonyms.no_bearer"
            remarks.append(message(code, line=line, name=name))
    answered = {frozenset(pair) for pair in db.execute(_ANSWERED)}
    new = [(*pair, Answer.DIFFERENT) for pair in sorted(pairs) if frozenset(pair) not in answered]
    return answer_all(db, new, by), remarks
