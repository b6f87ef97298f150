"""The loaded swims of some events, with their legs and splits."""

from dataclasses import dataclass, field
from typing import NamedTuple

from compuerta.platform.database import Connection
from compuerta.results.model.report import Placing, Split
from compuerta.results.queries.meets import LoadedEvent
from compuerta.results.queries.selecting import select


class LoadedLeg(NamedTuple):
    relay_result_id: int
    order: int
    athlete_id: int
    name: str
    gender: str | None
    birth_year: int | None
    age: int | None
    reaction_ms: int | None


@dataclass(slots=True)
class LoadedSwim:
    """An athlete's, or a relay team's."""

    athlete_id: int | None
    name: str
    gender: str | None
    birth_year: int | None
    age: int | None
    id: int
    event_id: int
    club_id: int | None
    club: str | None
    place: int | None
    status: str
    time_ms: int | None
    seed_ms: int | None
    points: float | None
    expected_points: float | None
    exhibition: bool
    heat: str | None
    reaction_ms: int | None
    remark: str | None
    page_number: int | None
    line_number: int | None
    performance_points: float | None
    nation: str | None
    beside_final: bool
    other_placings: list[Placing] = field(default_factory=list)
    legs: list[LoadedLeg] = field(default_factory=list)
    splits: list[Split] = field(default_factory=list)

    @property
    def is_relay(self) -> bool:
        return self.athlete_id is None


EventResults = list[tuple[LoadedEvent, list[LoadedSwim]]]

# A reader adds this to what the page says, for the steward.
_PRINTED_REMARK = "nullif(btrim(replace(remark, '(splits contradict the time)', '')), '')"
_OUTCOME = f"""swim.id, event_id, swim.club_id, club.name,
    rank_position, status, result_time_ms,
    seed_time_ms, points::float, expected_points::float, exhibition, heat, reaction_time_ms,
    {_PRINTED_REMARK}, page_number, line_number, performance_points::float, nation, beside_final"""
_CLUB = "LEFT JOIN core.club ON club.id = swim.club_id"
_AS_PRINTED = "WHERE event_id = ANY(%(ids)s) ORDER BY load_run_id, swim_key"
_PERSON = "athlete_id, full_name, gender, coalesce(birth_year, birth_year_estimated), age_at_event"
# Looked up one by one: for a whole meet, the planner would read every athlete.
_ATHLETE = "LATERAL (SELECT * FROM core.athlete WHERE id = athlete_id LIMIT 1) AS athlete"
_RESULTS = f"""
SELECT {_PERSON}, {_OUTCOME}
FROM core.result AS swim {_CLUB}, {_ATHLETE} {_AS_PRINTED}
"""
_RELAYS = f"""
SELECT NULL, relay_team_name, NULL, NULL, NULL, {_OUTCOME}
FROM core.relay_result AS swim {_CLUB} {_AS_PRINTED}
"""
_LEGS = f"""
SELECT relay_result_id, leg_order, {_PERSON}, reaction_time_ms
FROM core.relay_result_member, {_ATHLETE}
WHERE relay_result_id = ANY(%(ids)s) ORDER BY leg_order
"""
_PLACINGS = """
SELECT {0}, coalesce(age_group, ''), rank_position, points::float FROM core.other_placing
WHERE {0} = ANY(%s) ORDER BY age_min NULLS FIRST, age_group
"""


def results_of(db: Connection, events: list[LoadedEvent]) -> EventResults:
    ids = {"ids": [event.id for event in events]}
    results = {swim.id: swim for swim in select(db, LoadedSwim, _RESULTS, ids)}
    relays = {swim.id: swim for swim in select(db, LoadedSwim, _RELAYS, ids)}
    for leg in select(db, LoadedLeg, _LEGS, {"ids": list(relays)}):
        relays[leg.relay_result_id].legs.append(leg)
    by_event: dict[int, list[LoadedSwim]] = {event.id: [] for event in events}
    for column, swims in (("result_id", results), ("relay_result_id", relays)):
        query = f"SELECT {column}, distance, split_time_ms FROM core.split WHERE {column} = ANY(%s)"
        for swim_id, distance, time_ms in db.execute(f"{query} ORDER BY distance", [list(swims)]):
            swims[swim_id].splits.append(Split(distance, time_ms))
        for swim_id, *placing in db.execute(_PLACINGS.format(column), [list(swims)]):
            swims[swim_id].other_placings.append(Placing(*placing))
        for swim in swims.values():
            by_event[swim.event_id].append(swim)
    return [(event, by_event[event.id]) for event in events]
