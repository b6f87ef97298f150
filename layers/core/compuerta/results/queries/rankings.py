"""Each athlete's, or each club's relay's, best time in one race."""

import re
from typing import Any, NamedTuple

from compuerta.platform.database import Connection
from compuerta.results.canon import GENDER_OF_EVENT, Course, Stroke
from compuerta.results.queries.performances import OF_INDIVIDUAL, OF_RELAY, Performance, race_key
from compuerta.results.queries.selecting import Page, select, select_page


class Race(NamedTuple):
    course: str
    stroke: str
    distance: int

    @property
    def key(self) -> str:
        return race_key(self.course, self.stroke, self.distance)


class Ranked(NamedTuple):
    rank: int
    swim: Performance


_RANKING = """
WITH race AS MATERIALIZED (
    SELECT event.id, gender = %(gender)s AS is_own
    FROM core.event JOIN core.competition ON competition.id = competition_id
    WHERE (event.course, stroke, distance) = (%(course)s, %(stroke)s, %(distance)s)
        AND gender IN (%(gender)s, {also})
        AND (%(age_group)s::text IS NULL OR age_group = %(age_group)s)
        AND (%(season)s::bigint IS NULL OR year = %(season)s)
        AND (%(scope)s::text IS NULL OR competition_scope = %(scope)s)
), best AS (
    SELECT contender, min(time_ms) AS time_ms FROM race, LATERAL (
        SELECT {contender} AS contender, result_time_ms AS time_ms FROM core.{table}
        WHERE event_id = race.id AND status = 'valid'
        OFFSET 0  -- holds the planner to each event's index, where it would read every result
    ) AS valid
    GROUP BY contender HAVING bool_or(is_own) OR {in_mixed}
    ORDER BY 2, 1 LIMIT %(offset)s::bigint + %(limit)s
), ranked AS (
    SELECT *, rank() OVER (ORDER BY time_ms) FROM best ORDER BY time_ms, contender OFFSET %(offset)s
), chosen AS (
    SELECT rank, contender, min(id) AS id FROM ranked, LATERAL (
        SELECT id, event_id FROM core.{table}
        WHERE {is_contenders} AND result_time_ms = time_ms AND status = 'valid' OFFSET 0
    ) AS equal
    WHERE (event_id IN (SELECT id FROM race)) IS TRUE  -- as a filter, where a join would rescan
    GROUP BY rank, contender
)
SELECT rank, shown.*
FROM chosen, LATERAL (SELECT {columns} FROM {view} WHERE {table}_id = chosen.id LIMIT 1) AS shown
ORDER BY rank, contender
"""
_OF_ATHLETES = _RANKING.format(
    view="core.individual_swim",
    table="result",
    contender="athlete_id",
    is_contenders="athlete_id = contender",
    columns=OF_INDIVIDUAL,
    also="'mixed'",
    in_mixed="contender IN (SELECT id FROM core.athlete WHERE gender = %(athlete_gender)s)",
)
_OF_RELAYS = _RANKING.format(
    view="core.relay_swim",
    table="relay_result",
    contender="coalesce(club_id, -id)",
    is_contenders="(club_id = contender OR id = -contender)",
    columns=OF_RELAY,
    also="NULL",
    in_mixed="false",
)
# Hops from each value to the next in an index, where DISTINCT would read every event.
_DISTINCT = """
WITH RECURSIVE found AS (
    (SELECT {0} FROM core.event ORDER BY {0} LIMIT 1)
    UNION ALL
    SELECT later.* FROM found, LATERAL (
        SELECT {0} FROM core.event WHERE ({0}) > ({1}) ORDER BY {0} LIMIT 1) AS later
)
SELECT * FROM found WHERE found IS NOT NULL
"""


def ranking(
    db: Connection,
    race: Race,
    gender: str,
    *,
    age_group: str | None = None,
    season: int | None = None,
    scope: str | None = None,
    page: int = 1,
) -> Page[Ranked]:
    """`gender` is an event's. A woman's swim in a mixed individual race ranks with the women's."""
    asked = race._asdict() | {
        "gender": gender,
        "athlete_gender": GENDER_OF_EVENT.get(gender),
        "age_group": age_group,
        "season": season,
        "scope": scope,
    }
    query = _OF_RELAYS if race.stroke.endswith("_relay") else _OF_ATHLETES
    return select_page(db, _ranked, query, asked, page)


def _ranked(rank: int, *swim: Any) -> Ranked:
    return Ranked(rank, Performance(*swim))


def races(db: Connection) -> list[Race]:
    """Those that can be ranked: times from a pool of unknown length cannot."""
    query = _DISTINCT.format(
        "course, stroke, distance", "found.course, found.stroke, found.distance"
    )
    known = [race for race in select(db, Race, query, {}) if race.course != Course.UNKNOWN]
    return sorted(known, key=lambda r: (r.course, list(Stroke).index(Stroke(r.stroke)), r.distance))


def age_groups(db: Connection) -> list[str]:
    groups = [group for (group,) in db.execute(_DISTINCT.format("age_group", "found.age_group"))]
    return sorted(groups, key=lambda group: ([*map(int, re.findall("[0-9]+", group))], group))
