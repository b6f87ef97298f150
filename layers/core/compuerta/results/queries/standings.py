"""Clubs by their points: those that each meet awarded, or else those of its scope's table."""

from typing import NamedTuple

from compuerta.platform.database import Connection
from compuerta.results.queries.selecting import select


class Standing(NamedTuple):
    rank: int | None  # None where nothing scores
    club_id: int
    club: str
    swims: int
    points: float | None
    women: float | None
    men: float | None
    mixed: float | None


_STANDINGS = """
WITH printed AS (
    SELECT club_key, gender, sum(swims) AS swims, sum(score) AS score FROM core.club_score
    WHERE competition_id = ANY(%(meets)s::bigint[])
        AND (%(gender)s::text IS NULL OR gender = %(gender)s)
    GROUP BY club_key, gender
)
SELECT CASE WHEN sum(score) IS NOT NULL THEN rank() OVER (ORDER BY sum(score) DESC NULLS LAST) END,
    club.id, club.name, sum(swims)::integer, sum(score)::float,
    sum(score) FILTER (WHERE gender = 'women')::float,
    sum(score) FILTER (WHERE gender = 'men')::float,
    sum(score) FILTER (WHERE gender = 'mixed')::float
FROM printed
LEFT JOIN core.club_alias ON alias_key = club_key
JOIN core.club ON club.name_key = coalesce(final_key, club_key)
GROUP BY club.id ORDER BY 1, club.name_key
"""
_GENDERS = """
SELECT gender FROM core.club_score WHERE competition_id = ANY(%s::bigint[]) AND score > 0
GROUP BY gender ORDER BY array_position('{women,men,mixed}', gender)
"""


def standings(db: Connection, meet_ids: list[int], gender: str | None = None) -> list[Standing]:
    """Every club of these meets. `gender` is an event's; equal points share a rank."""
    return select(db, Standing, _STANDINGS, {"meets": meet_ids, "gender": gender})


def scoring_genders(db: Connection, meet_ids: list[int]) -> list[str]:
    return [gender for (gender,) in db.execute(_GENDERS, [meet_ids], prepare=False)]
