"""Clubs: their athletes, and their standings."""

from typing import NamedTuple

from compuerta.platform.database import Connection, scalar
from compuerta.results.queries.athletes import ATHLETES, LoadedAthlete
from compuerta.results.queries.selecting import Paged, select_page


class Standing(NamedTuple):
    rank: int
    club_id: int
    club: str
    swims: int
    points: float | None  # as published; None if no document printed any
    expected_points: float | None  # by the scope's table


_STANDINGS = """
SELECT rank() OVER (ORDER BY CASE WHEN %(by_published)s THEN points ELSE expected_points END
        DESC NULLS LAST),
    club_id, name, swims, points::float, expected_points::float
FROM (
    SELECT club_id, sum(swims)::integer AS swims, sum(points) AS points,
        sum(expected_points) AS expected_points
    FROM core.club_points
    WHERE (competition_id = %(meet)s OR season = %(season)s)
        AND (%(scope)s::text IS NULL OR competition_scope = %(scope)s)
    GROUP BY club_id
) AS totals JOIN core.club ON club.id = club_id
ORDER BY 1, name_key LIMIT %(limit)s OFFSET %(offset)s
"""


def standings(
    db: Connection,
    *,
    meet: int | None = None,
    season: int | None = None,
    scope: str | None = None,
    by_published: bool = False,
    page: int = 1,
) -> Paged[Standing]:
    """Of one meet, or of one season."""
    asked = {"meet": meet, "season": season, "scope": scope, "by_published": by_published}
    return select_page(db, Standing, _STANDINGS, asked, page)


def club_name(db: Connection, club_id: int) -> str | None:
    name: str | None = scalar(db, "SELECT name FROM core.club WHERE id = %s", [club_id])
    return name


def athletes_of(db: Connection, club_id: int, page: int) -> Paged[LoadedAthlete]:
    query = f"""{ATHLETES} WHERE club_id = %(id)s
        ORDER BY athlete.name_key, athlete.id LIMIT %(limit)s OFFSET %(offset)s"""
    return select_page(db, LoadedAthlete, query, {"id": club_id}, page)
