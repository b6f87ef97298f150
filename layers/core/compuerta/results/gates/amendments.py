"""The only changes that the gates make to a report before it loads. Each is told in a finding."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import date
from itertools import pairwise
from typing import NamedTuple

from compuerta.messages import Message, message
from compuerta.results.model.canon import Course, Status
from compuerta.results.model.report import Event, Report, Split, Swim
from compuerta.results.model.scopes import Profile

_SPLIT_TOLERANCE_MS = 10


class Planned(NamedTuple):
    """What the calendar says of a meet."""

    name: str
    start_date: date
    end_date: date
    course: str


class LeftOut(NamedTuple):
    swim: Swim
    splits: list[Split]
    why: Message


@dataclass
class Amendments:
    splits: list[LeftOut] = field(default_factory=list)
    courses: dict[str, Message] = field(default_factory=dict)  # its source, by event name
    dates: dict[int, Message] = field(default_factory=dict)  # their source, by part
    planned: Mapping[int, Planned] = field(default_factory=dict)  # by part

    @property
    def change_nothing(self) -> bool:
        return not (self.splits or self.courses or self.dates)


def amend(
    report: Report, profile: Profile, planned: Mapping[int, Planned] | None = None
) -> Amendments:
    """Leave out splits that cannot be right, and fill in what only the calendar or scope says."""
    made = Amendments(planned=planned or {})
    for swim in report.swims:
        if swim.splits and (why := _split_fault(swim, report.events.get(swim.event_name))):
            made.splits.append(LeftOut(swim, swim.splits, why))
            swim.splits = []
    for event in report.events.values():
        if event.course == Course.UNKNOWN:
            _fill_course(event, bool(report.meets[event.part].name), profile, made)
    for part, entry in made.planned.items():
        if report.meets[part].name and report.meets[part].start_date is None:
            _fill_dates(report, part, entry)
            made.dates[part] = message("detail.dates_from_calendar", day=str(entry.start_date))
    return made


def _split_fault(swim: Swim, event: Event | None) -> Message | None:
    for earlier, later in pairwise(swim.splits):
        if later.distance <= earlier.distance or later.time_ms <= earlier.time_ms:
            return _split("detail.split_after", later, earlier.time_ms)
    if not (swim.status == Status.VALID and swim.time_ms and event and event.distance):
        return None
    distance, time_ms = swim.splits[-1]
    if distance == event.distance:
        agrees = abs(time_ms - swim.time_ms) <= _SPLIT_TOLERANCE_MS
    else:
        agrees = distance < event.distance and time_ms < swim.time_ms
    return None if agrees else _split("detail.split_and_finish", swim.splits[-1], swim.time_ms)


def _split(code: str, split: Split, other_ms: int) -> Message:
    time, other = (message("detail.seconds", seconds=ms / 1000) for ms in (split.time_ms, other_ms))
    return message(code, distance=split.distance, time=time, other=other)


def _fill_course(event: Event, is_named: bool, profile: Profile, made: Amendments) -> None:
    """The event keeps its name, by which corrections know it. Dates alone match no meet."""
    entry = made.planned.get(event.part)
    in_calendar = entry.course if entry and is_named else Course.UNKNOWN
    for source, course in (("calendar", in_calendar), ("scope", profile.course)):
        if course != Course.UNKNOWN:
            event.course = course
            made.courses[event.name] = message(f"detail.course_from_{source}", course=course)
            return


def _fill_dates(report: Report, part: int, entry: Planned) -> None:
    meet, year = report.meets[part], entry.start_date.year
    meet.start_date, meet.end_date, meet.year = entry.start_date, entry.end_date, year
    events = {name: event for name, event in report.events.items() if event.part == part}
    for event in events.values():
        event.day = event.day or meet.only_day
    for swim in (swim for swim in report.swims if swim.event_name in events):
        for person in swim.legs if swim.is_relay else (swim,):
            if person.age is not None and person.birth_year is None:
                person.birth_year = year - person.age
