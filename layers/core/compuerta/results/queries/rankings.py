"""Each athlete's, or each club's relay's, best time in one race."""

import re
from typing import Any, NamedTuple

from compuerta.platform.database import Connection
from compuerta.results.model.canon import GENDER_OF_EVENT, USUAL_LEGS, Course, Stroke
from compuerta.results.queries.performances import OF_INDIVIDUAL, OF_RELAY, Performance, race_key
from compuerta.results.queries.selecting import Paged, select, select_page


class Race(NamedTuple):
    course: str
    stroke: str
    distance: int
    legs: int | None = None

    @property
    def key(self) -> str:
        return race_key(self.course, self.stroke, self.distance, self.legs)


class Ranked(NamedTuple):
    rank: int
    swim: Performance


_RANKING = """
WITH race AS MATERIALIZED (
    SELECT event.id, gender = %(gender)s AS is_own,
        %(age_group)s::text IS NULL OR age_group IS NOT DISTINCT FROM %(age_group)s AS is_whole
    FROM core.event JOIN core.competition ON competition.id = competition_id
    WHERE (event.course, stroke, distance) = (%(course)s, %(stroke)s, %(distance)s)
        AND gender IN (%(gender)s, {also})
        AND coalesce(legs, 0) = %(legs)s
        AND (%(age_group)s::text IS NULL OR age_group = %(age_group)s OR EXISTS (
            SELECT FROM core.other_placing WHERE event_id = event.id AND age_group = %(age_group)s))
        AND (%(season)s::bigint IS NULL OR year = %(season)s)
        AND (%(scope)s::text IS NULL OR competition_scope = %(scope)s)
), best AS (
    SELECT contender, min(time_ms) AS time_ms FROM race, LATERAL (
        SELECT {contender} AS contender, result_time_ms AS time_ms FROM core.{table}
        WHERE event_id = race.id AND status = 'valid' AND (is_whole OR {is_placed})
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
# In the age group's list, though its own event is another.
_IS_PLACED = """EXISTS (SELECT FROM core.other_placing
    WHERE {0}_id = {0}.id AND age_group = %(age_group)s OFFSET 0)"""
_OF_ATHLETES = _RANKING.format(
    view="core.individual_swim",
    table="result",
    is_placed=_IS_PLACED.format("result"),
    contender="athlete_id",
    is_contenders="athlete_id = contender",
    columns=OF_INDIVIDUAL,
    also="'mixed'",
    in_mixed="contender IN (SELECT id FROM core.athlete WHERE gender = %(athlete_gender)s)",
)
_OF_RELAYS = _RANKING.format(
    view="core.relay_swim",
    table="relay_result",
    is_placed=_IS_PLACED.format("relay_result"),
    contender="coalesce(club_id, -id)",
    is_contenders="(club_id = contender OR id = -contender)",
    columns=OF_RELAY,
    also="NULL",
    in_mixed="false",
)
# Hops from each value to the next in an index, where DISTINCT would read every event.
_DISTINCT = """
WITH RECURSIVE found AS (
    (SELECT {0} FROM core.{2} ORDER BY {0} LIMIT 1)
    UNION ALL
    SELECT later.* FROM found, LATERAL (
        SELECT {0} FROM core.{2} WHERE ({0}) > ({1}) ORDER BY {0} LIMIT 1) AS later
)
SELECT * FROM found WHERE found IS NOT NULL
"""
_RACE, _FOUND_RACE = "course, stroke, distance", "found.course, found.stroke, found.distance"
_RACES = f"""
SELECT * FROM ({_DISTINCT.format(_RACE, _FOUND_RACE, "event")}) AS race LEFT JOIN LATERAL (
    SELECT DISTINCT legs FROM core.event WHERE legs IS NOT NULL
        AND (course, stroke, distance) = (race.course, race.stroke, race.distance)
) AS relay ON true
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
) -> Paged[Ranked]:
    """`gender` is an event's. A woman's swim in a mixed individual race ranks with the women's."""
    asked = race._asdict() | {
        "legs": race.legs or (USUAL_LEGS if race.stroke.endswith("_relay") else 0),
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
    known = [race for race in select(db, Race, _RACES, {}) if race.course != Course.UNKNOWN]
    return sorted(
        known,
        key=lambda r: (r.course, list(Stroke).index(Stroke(r.stroke)), r.distance, r.legs or 0),
    )


def age_groups(db: Connection) -> list[str]:
    queries = (
        _DISTINCT.format("age_group", "found.age_group", t) for t in ("event", "other_placing")
    )
    groups = {group for query in queries for (group,) in db.execute(query)}
    return sorted(groups, key=lambda group: ([*map(int, re.findall("[0-9]+", group))], group))
