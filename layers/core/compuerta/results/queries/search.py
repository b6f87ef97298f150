"""Finds athletes, clubs and meets by the beginnings of their words, in any order."""

from typing import NamedTuple

from compuerta.names.folding import fold
from compuerta.platform.database import Connection
from compuerta.results.queries.athletes import ATHLETES, LoadedAthlete
from compuerta.results.queries.meets import LoadedMeet, all_meets
from compuerta.results.queries.selecting import PAGE_SIZE, Paged, select_page

_MAX_WORDS = 8
_HAS_EVERY_WORD = "' ' || name_key LIKE ALL(%(patterns)s)"
# Every printed spelling finds its athlete.
_ATHLETES = f"""{ATHLETES} WHERE athlete.id IN (
    SELECT athlete_id FROM core.identity WHERE {_HAS_EVERY_WORD} AND athlete_id IS NOT NULL)
ORDER BY athlete.name_key COLLATE "C", athlete.id LIMIT %(limit)s OFFSET %(offset)s
"""
_CLUBS = f"SELECT id, name FROM core.club WHERE {_HAS_EVERY_WORD} ORDER BY name_key"


class Found(NamedTuple):
    athletes: Paged[LoadedAthlete]
    clubs: list[tuple[int, str]]
    meets: list[LoadedMeet]


def search(db: Connection, text: str, page: int = 1) -> Found:
    words = fold(text[:400]).split()[:_MAX_WORDS]
    if not words:
        return Found(Paged([], page, has_more=False), [], [])
    sought = {"patterns": [f"% {word}%" for word in words]}  # folding leaves no % or _
    meets = [m for m in all_meets(db) if all(f" {w}" in f" {fold(m.name)}" for w in words)]
    return Found(
        select_page(db, LoadedAthlete, _ATHLETES, sought, page),
        db.execute(_CLUBS, sought).fetchmany(PAGE_SIZE),
        meets[:PAGE_SIZE],
    )
