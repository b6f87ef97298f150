"""Gates on values that suggest a column or an event was misread."""

import re

from compuerta.results.canon import GENDER_OF_EVENT, Gender, Status
from compuerta.results.gates.subject import Flags, Subject
from compuerta.results.model import Event

_RANGE = re.compile(r"(?<![\w-])(\d{1,3})\s*(?:-|–|a|to)\s*(\d{1,3})(?![\w-])")
_OR_OLDER = re.compile(r"\b(\d{1,3})\s*(?:\+|(?:&|and|y)\s*(?:over|older|mayores|m[aá]s))")
_OR_YOUNGER = re.compile(r"\b(\d{1,3})\s*(?:&|and|y)\s*(?:under|younger|menores|menos)")
_OLDEST = 130


def _age_range(event: Event) -> tuple[int, int] | None:
    for text in (event.age_group.lower(), event.name.lower()):
        if found := _RANGE.search(text):
            return int(found[1]), int(found[2])
        if found := _OR_OLDER.search(text):
            return int(found[1]), _OLDEST
        if found := _OR_YOUNGER.search(text):
            return 0, int(found[1])
    if re.fullmatch(r"[0-9]{1,2}", event.age_group):
        return int(event.age_group), int(event.age_group)
    return None


def age_outside_group(subject: Subject) -> Flags:
    ranges = {name: _age_range(event) for name, event in subject.report.events.items()}
    for swim in subject.report.individual_swims():
        ages = ranges.get(swim.event_name)
        if ages and swim.age is not None and not ages[0] <= swim.age <= ages[1]:
            yield swim, f"age {swim.age}"


def gender_against_event(subject: Subject) -> Flags:
    for swim, event in subject.swims_with_events():
        expected = GENDER_OF_EVENT.get(event.gender, swim.gender)
        if not swim.is_relay and swim.gender != expected and swim.gender in set(Gender):
            yield swim, swim.gender


def time_too_short(subject: Subject) -> Flags:
    return _valid_under(subject, subject.profile.min_time_ms, relays=False)


def relay_time_too_short(subject: Subject) -> Flags:
    return _valid_under(subject, subject.profile.min_relay_time_ms, relays=True)


def _valid_under(subject: Subject, limit: float, relays: bool) -> Flags:
    for s in subject.report.swims:
        if s.is_relay == relays and s.status == Status.VALID and s.time_ms and s.time_ms < limit:
            yield s, f"{s.time_ms} ms"


def seed_too_short(subject: Subject) -> Flags:
    for swim, event in subject.swims_with_events():
        is_short = swim.seed_ms is not None and swim.seed_ms < subject.profile.min_seed_ms
        if is_short and (event.distance or 0) >= 100:
            yield swim, f"{swim.seed_ms} ms"


def points_over_maximum(subject: Subject) -> Flags:
    for swim in subject.report.swims:
        limit = subject.profile.max_relay_points if swim.is_relay else subject.profile.max_points
        if swim.points is not None and swim.points > limit:
            yield swim, f"{swim.points:g} > {limit:g}"


def points_missing(subject: Subject) -> Flags:
    for swim in subject.report.swims:
        if swim.points is None and subject.profile.expected_points(swim.place, swim.is_relay):
            yield swim, ""


def points_differ(subject: Subject) -> Flags:
    for swim in subject.report.swims:
        expected = subject.profile.expected_points(swim.place, swim.is_relay) or 0
        if swim.place and swim.points is not None and swim.points != expected:
            yield swim, f"{swim.points:g} ≠ {expected:g}"


def seed_missing(subject: Subject) -> Flags:
    return ((swim, swim.seed_text) for swim in subject.report.swims if swim.seed_ms is None)


def birth_year_missing(subject: Subject) -> Flags:
    return ((person, "") for person in subject.people() if person.birth_year is None)
