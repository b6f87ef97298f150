"""Stored identities, as a steward sees them."""

from collections.abc import Collection
from typing import NamedTuple

from compuerta.names.folding import fold
from compuerta.platform.database import Connection
from compuerta.results.catalog.athletes.identity import Identity

_PEOPLE = """
SELECT identity.id, athlete_id, coalesce(final_key, club_key, ''),
    coalesce(
        (SELECT min(full_name) FROM core.identity_spelling WHERE identity_id = identity.id),
        (SELECT full_name FROM core.adopted_athlete WHERE id = identity.id),
        initcap(identity.name_key)),
    gender, birth_year,
    coalesce(initcap(club_key), ''), namesake
FROM unnest(%s::bigint[]) AS sought (id),
    LATERAL (SELECT * FROM core.identity WHERE id = sought.id LIMIT 1) AS identity
LEFT JOIN core.club_alias ON alias_key = club_key
"""
# Apart, since the planner would read every club once for each person.
_CLUBS = "SELECT name_key, name FROM core.club WHERE name_key = ANY(%s)"


class Person(NamedTuple):
    id: int | None  # the identity's; None if no load or answer has named it yet
    athlete_id: int | None  # None while no load names it
    club_key: str  # after aliases
    identity: Identity


def people_by_id(db: Connection, ids: Collection[int]) -> list[Person]:
    rows = db.execute(_PEOPLE, [list(ids)]).fetchall()
    names: dict[str, str] = dict(db.execute(_CLUBS, [list({row[2] for row in rows})]).fetchall())
    return [
        Person(id_, athlete, key, Identity(name, gender, born, names.get(key) or printed, namesake))
        for id_, athlete, key, name, gender, born, printed, namesake in rows
    ]


def identities_named(db: Connection, text: str, most: int | None = None) -> list[Person]:
    """Every identity of the athletes who have all these words in one of their names."""
    rows = db.execute(
        "SELECT id FROM core.identity WHERE athlete_id IN (SELECT DISTINCT athlete_id "
        "FROM core.identity WHERE name_key LIKE ALL(%s) ORDER BY 1 LIMIT %s)",
        [[f"%{word}%" for word in fold(text).split()], most],
    )
    found = people_by_id(db, [identity_id for (identity_id,) in rows])
    return sorted(found, key=lambda person: (person.athlete_id, person.id))
