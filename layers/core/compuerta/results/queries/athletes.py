"""Athletes, and every swim of theirs."""

from collections.abc import Mapping
from typing import NamedTuple

from compuerta.platform.database import Connection
from compuerta.results.queries.performances import OF_INDIVIDUAL, OF_RELAY, Performance
from compuerta.results.queries.selecting import Paged, select, select_page


class LoadedAthlete(NamedTuple):
    id: int
    name: str
    gender: str | None
    birth_year: int | None
    club_id: int | None
    club: str | None


# Who has swum in no meet that sets a current club has the club of their latest.
_WITH_CLUBS = """
SELECT chosen.id, full_name, gender, birth_year, club.id, club.name FROM ({0}) AS chosen
LEFT JOIN LATERAL (
    SELECT club_id FROM core.athlete_current_club WHERE athlete_id = chosen.id LIMIT 1
) AS present ON true
LEFT JOIN core.club ON club.id = coalesce(present.club_id, chosen.club_id)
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
    SELECT start_date, event_id, {OF_INDIVIDUAL} FROM core.individual_swim WHERE athlete_id = %(id)s
    UNION ALL
    SELECT start_date, event_id, {OF_RELAY} FROM core.relay_swim WHERE relay_result_id IN (
        SELECT relay_result_id FROM core.relay_result_member WHERE athlete_id = %(id)s)
) AS swim
ORDER BY start_date DESC NULLS LAST, competition_id DESC, day DESC, event_id DESC, result_id
LIMIT %(limit)s OFFSET %(offset)s
"""


def find_athlete(db: Connection, identity_id: int) -> LoadedAthlete | None:
    """An athlete's id is an identity's, so it still finds them after a merge or a correction."""
    query = _WITH_CLUBS.format(f"SELECT * FROM core.athlete WHERE id = {_ATHLETE_ID}")
    return next(iter(select(db, LoadedAthlete, query, {"id": identity_id})), None)


def history_of(db: Connection, athlete_id: int, page: int) -> Paged[Performance]:
    """Meet by meet, the latest first, with their relays."""
    return select_page(db, lambda *row: Performance(*row[2:]), _HISTORY, {"id": athlete_id}, page)


def page_of_athletes(
    db: Connection, condition: str, parameters: Mapping[str, object], page: int, first: str = "true"
) -> Paged[LoadedAthlete]:
    """By name, those that meet the condition `first` before the others."""
    order = 'ORDER BY is_first DESC, {0}name_key COLLATE "C", {0}id'
    chosen = f"""SELECT *, {first} AS is_first FROM core.athlete WHERE {condition}
        {order.format("")} LIMIT %(limit)s OFFSET %(offset)s"""
    query = f"{_WITH_CLUBS.format(chosen)} {order.format('chosen.')}"
    return select_page(db, LoadedAthlete, query, parameters, page)
