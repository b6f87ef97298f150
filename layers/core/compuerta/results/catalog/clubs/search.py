"""Clubs by any of the names that they go by."""

from typing import NamedTuple

from compuerta.names.folding import fold
from compuerta.platform.database import Connection

_NAMED = """
SELECT name, id, (SELECT count(*) FROM core.athlete WHERE club_id = club.id), ARRAY(
    SELECT alias_name::text FROM core.club_alias WHERE final_key = name_key
        AND alias_key <> name_key ORDER BY alias_key), ARRAY(
    SELECT DISTINCT printed_name FROM core.second_club_name WHERE is_joined AND fuller_key = ANY(
        name_key || ARRAY(SELECT alias_key FROM core.club_alias WHERE final_key = name_key))
    ORDER BY 1)
FROM core.club WHERE name_key LIKE ALL(%(words)s)
    OR name_key IN (SELECT final_key FROM core.club_alias WHERE alias_key LIKE ALL(%(words)s))
ORDER BY name_key LIMIT %(most)s
"""


class NamedClub(NamedTuple):
    name: str
    id: int | None = None  # None while no load names it
    athletes: int = 0
    aliases: tuple[str, ...] = ()
    second_names: tuple[str, ...] = ()  # joined to it by a meet's own swimmers


def clubs_named(db: Connection, text: str, most: int) -> list[NamedClub]:
    words = [f"%{word}%" for word in fold(text).split()]
    rows = db.execute(_NAMED, {"words": words, "most": most}).fetchall()
    return [
        NamedClub(name, id_, athletes, tuple(aliases), tuple(second_names))
        for name, id_, athletes, aliases, second_names in rows
    ]
