"""The times that count in rankings and records, with who swam each and where."""

from collections.abc import Iterable
from datetime import date
from typing import NamedTuple

from compuerta.platform.database import Connection
from compuerta.results.queries.age_groups import Ages
from compuerta.results.queries.aqua_points import aqua_points
from compuerta.results.queries.races import Race
from compuerta.results.queries.selecting import select


class Time(NamedTuple):
    time_id: int  # it lasts only until its meet is next loaded
    id: int  # its swim's, which is a relay's for a lead-off
    is_relay: bool
    is_lead_off: bool
    athlete_id: int | None
    name: str
    club_id: int | None
    club: str | None
    competition_id: int
    competition_name: str
    scope: str
    season: int | None
    day: date | None
    round: str
    course: str
    stroke: str
    distance: int
    legs: int | None
    gender: str
    age_min: int | None
    age_max: int | None
    time_ms: int
    exhibition: bool

    @property
    def race(self) -> Race:
        return Race(self.course, self.stroke, self.distance, self.legs)

    @property
    def ages(self) -> Ages:
        return Ages.of(self.age_min, self.age_max)

    @property
    def aqua_points(self) -> int | None:
        return aqua_points(self.race, self.gender, self.time_ms, self.day)


_TIMES = """
SELECT time.* FROM unnest(%(ids)s::bigint[]) AS chosen (id), LATERAL (
    SELECT id, coalesce(result_id, relay_result_id), result_id IS NULL, is_lead_off, athlete_id,
        name, club_id, club_name, competition_id, competition_name, competition_scope, season, day,
        round_type, course, stroke, distance, legs, gender, age_min, age_max, time_ms, exhibition
    FROM core.ranked_time WHERE id = chosen.id LIMIT 1
) AS time
"""


def times_by_id(db: Connection, ids: Iterable[int]) -> dict[int, Time]:
    chosen = list(set(ids))
    found = select(db, Time, _TIMES, {"ids": chosen}) if chosen else []
    return {time.time_id: time for time in found}
