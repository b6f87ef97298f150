"""A swim with its meet and event, as the pages of athletes and clubs list it."""

from datetime import date
from typing import NamedTuple

from compuerta.results.queries.races import Race


class Performance(NamedTuple):
    id: int
    athlete_id: int | None  # None for a relay team
    name: str
    competition_id: int
    competition_name: str
    day: date | None  # its own, or else its meet's first
    gender: str  # the event's
    distance: int | None
    stroke: str
    course: str
    age_group: str | None
    round: str
    club_id: int | None
    club: str | None
    place: int | None
    status: str
    time_ms: int | None
    exhibition: bool
    legs: int | None
    time_trial: bool

    @property
    def is_relay(self) -> bool:
        return self.athlete_id is None

    @property
    def race(self) -> Race:
        return Race(self.course, self.stroke, self.distance, self.legs)


_SHARED = """competition_id, competition_name, coalesce(scheduled_date, start_date) AS day,
    event_gender, distance, stroke, course, age_group, round_type, club_id, club_name,
    rank_position, status, result_time_ms, exhibition, legs, time_trial"""
# Its columns in `core.individual_swim` and in `core.relay_swim`.
OF_INDIVIDUAL = f"result_id, athlete_id, full_name, {_SHARED}"
OF_RELAY = f"relay_result_id, NULL::bigint, relay_team_name, {_SHARED}"
