"""A swim with its meet and event, as histories and rankings list it."""

from datetime import date
from typing import NamedTuple

from compuerta.results.model.canon import USUAL_LEGS


class Performance(NamedTuple):
    id: int
    athlete_id: int | None  # None for a relay team
    name: str
    competition_id: int
    competition_name: str
    start_date: date | None  # its own day, or else its meet's first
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

    @property
    def is_relay(self) -> bool:
        return self.athlete_id is None

    @property
    def race(self) -> str:
        return race_key(self.course, self.stroke, self.distance, self.legs)


def race_key(course: str, stroke: str, distance: int | None, legs: int | None) -> str:
    """Names a race in an address: `50-freestyle-lcm`, or `400-freestyle_relay-scm-8` for 8x50."""
    return f"{distance or ''}-{stroke}-{course}" + (
        "" if legs in (None, USUAL_LEGS) else f"-{legs}"
    )


_SHARED = """competition_id, competition_name, coalesce(scheduled_date, start_date) AS day,
    event_gender, distance, stroke, course, age_group, round_type, club_id, club_name,
    rank_position, status, result_time_ms, exhibition, legs"""
# Its columns in `core.individual_swim` and in `core.relay_swim`.
OF_INDIVIDUAL = f"result_id, athlete_id, full_name, {_SHARED}"
OF_RELAY = f"relay_result_id, NULL::bigint, relay_team_name, {_SHARED}"
