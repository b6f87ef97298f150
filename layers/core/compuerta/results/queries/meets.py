"""Loaded meets, and their events."""

from collections.abc import Mapping
from datetime import date
from typing import NamedTuple

from compuerta.platform.database import Connection
from compuerta.results.queries.races import Race
from compuerta.results.queries.selecting import Paged, select, select_page


class LoadedMeet(NamedTuple):
    id: int
    name: str
    start_date: date | None
    end_date: date | None
    year: int | None
    course: str
    competition_scope: str | None
    governing_body_code: str | None
    governing_body_name: str | None
    city: str | None
    venue: str | None
    organizer: str | None


class LoadedEvent(NamedTuple):
    id: int
    name: str
    number: str | None
    gender: str
    distance: int | None
    stroke: str
    course: str
    age_group: str | None
    round: str
    day: date | None
    legs: int | None
    time_trial: bool

    @property
    def is_relay(self) -> bool:
        return self.stroke.endswith("_relay")

    @property
    def race(self) -> str:
        """Shared by the age groups and rounds of one race."""
        return f"{self.gender}-{Race(self.course, self.stroke, self.distance, self.legs).key}"


_LOADED = "core.competition WHERE id IN (SELECT competition_id FROM core.load_run WHERE is_active)"
_MEETS = f"SELECT {', '.join(LoadedMeet._fields)} FROM {_LOADED}"
_LATEST_FIRST = "ORDER BY start_date DESC NULLS LAST, id DESC"


def find_meet(db: Connection, competition_id: int) -> LoadedMeet | None:
    found = select(db, LoadedMeet, f"{_MEETS} AND id = %(id)s", {"id": competition_id})
    return next(iter(found), None)


def page_of_meets(
    db: Connection, condition: str, parameters: Mapping[str, object], page: int
) -> Paged[LoadedMeet]:
    query = f"{_MEETS} AND {condition} {_LATEST_FIRST} LIMIT %(limit)s OFFSET %(offset)s"
    return select_page(db, LoadedMeet, query, parameters, page)


def latest_meets(db: Connection, meet_ids: list[int], page: int) -> Paged[LoadedMeet]:
    return page_of_meets(db, "id = ANY(%(ids)s::bigint[])", {"ids": meet_ids}, page)


def scopes(db: Connection) -> list[str]:
    query = f"SELECT DISTINCT competition_scope FROM {_LOADED} ORDER BY 1"
    return [scope for (scope,) in db.execute(query) if scope]


def events_of(db: Connection, competition_id: int) -> list[LoadedEvent]:
    """In printed order."""
    query = """
        SELECT id, event_name, event_number, gender, distance, stroke, course, age_group,
            round_type, scheduled_date, legs, time_trial
        FROM core.event WHERE competition_id = %(id)s ORDER BY id
    """
    return select(db, LoadedEvent, query, {"id": competition_id})
