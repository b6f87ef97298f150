"""An athlete's history and best times."""

from typing import NamedTuple

from compuerta.platform.database import Connection
from compuerta.results.queries.performances import OF_INDIVIDUAL, OF_RELAY, Performance
from compuerta.results.queries.selecting import Paged, select, select_page


class LoadedAthlete(NamedTuple):
    id: int
    name: str
    birth_year: int | None
    club_id: int | None
    club: str | None


ATHLETES = """
SELECT athlete.id, full_name, birth_year, club_id, club.name
FROM core.athlete LEFT JOIN core.club ON club.id = club_id
"""
_ATHLETE_ID = """coalesce(
    (SELECT athlete_id FROM core.identity WHERE id = %(id)s),
    (SELECT min(CASE leg_order
        WHEN 0 THEN (SELECT athlete_id FROM core.result WHERE id = swim_id)
        ELSE (SELECT athlete_id FROM core.relay_result_member AS leg
            WHERE (leg.relay_result_id, leg.leg_order) = (swim_id, former.leg_order)) END)
    FROM compuerta.former_entry AS former WHERE identity_id = %(id)s))"""
_HISTORY = f"""
SELECT * FROM (
    SELECT {OF_INDIVIDUAL} FROM core.individual_swim WHERE athlete_id = %(id)s
    UNION ALL
    SELECT {OF_RELAY} FROM core.relay_swim WHERE relay_result_id IN (
        SELECT relay_result_id FROM core.relay_result_member WHERE athlete_id = %(id)s)
) AS swim
ORDER BY day DESC NULLS LAST, competition_id DESC, athlete_id, result_id
LIMIT %(limit)s OFFSET %(offset)s
"""
_PROGRESS = f"""
SELECT DISTINCT ON (day) {OF_INDIVIDUAL} FROM core.individual_swim
WHERE athlete_id = %(athlete_id)s AND status = 'valid' AND start_date IS NOT NULL
    AND (course, stroke, distance) = (%(course)s, %(stroke)s, %(distance)s)
ORDER BY day, result_time_ms
"""


def find_athlete(db: Connection, identity_id: int) -> LoadedAthlete | None:
    """An athlete's id is an identity's, so it still finds them after a merge or a correction."""
    query = f"{ATHLETES} WHERE athlete.id = {_ATHLETE_ID}"
    return next(iter(select(db, LoadedAthlete, query, {"id": identity_id})), None)


def history_of(db: Connection, athlete_id: int, page: int) -> Paged[Performance]:
    return select_page(db, Performance, _HISTORY, {"id": athlete_id}, page)


def personal_bests(db: Connection, athlete_id: int) -> list[Performance]:
    query = f"""
        SELECT {OF_INDIVIDUAL} FROM core.personal_best WHERE athlete_id = %(id)s
        ORDER BY course, stroke <> 'freestyle', stroke, distance
    """
    return select(db, Performance, query, {"id": athlete_id})


def progress_in(db: Connection, swim: Performance) -> list[Performance]:
    """The athlete's best time on each day in this swim's race and course, oldest first."""
    return select(db, Performance, _PROGRESS, swim._asdict())
