"""Gates on what the database itself would refuse."""

from collections import Counter
from collections.abc import Iterable

from compuerta.messages import Message, message
from compuerta.names.folding import fold
from compuerta.results.gates.subject import Flags, Subject
from compuerta.results.model.canon import (
    LEGS,
    USUAL_LEGS,
    Course,
    EventGender,
    Gender,
    Round,
    Status,
    Stroke,
)
from compuerta.results.model.report import Leg, Swim
from compuerta.results.model.rows import Row

MAX_NAME_LENGTH = 200
_GENDERS = {*Gender, ""}
_STATUSES = set(Status)
_EVENT_CANON: dict[str, set[str]] = {
    "gender": set(EventGender),
    "stroke": set(Stroke),
    "course": set(Course),
    "round": set(Round),
}
_BEYOND_THE_CONTRACT = (Stroke.BACKSTROKE_RELAY, Stroke.BREASTSTROKE_RELAY, Stroke.BUTTERFLY_RELAY)
_YEARS = (1800, 2200)
_BOUNDS = {
    "age": (0, 130),
    "birth_year": _YEARS,
    "place": (1, 99_999),
    "time_ms": (0, 999_999_999),
    "seed_ms": (0, 999_999_999),
    "points": (0, 999_999),
    "performance_points": (0, 999_999),
}


def _value(field: str, value: object) -> Message:
    return message("detail.value", field=field, value=repr(value))


def value_outside_canon(subject: Subject) -> Flags:
    for event in subject.report.events.values():
        if not event.name:
            yield event, _value("event", "")
        for field, canon in _EVENT_CANON.items():
            if (value := getattr(event, field)) not in canon:
                yield event, _value(field, value)
        if subject.profile.follows_contract and event.stroke in _BEYOND_THE_CONTRACT:
            yield event, _value("stroke", event.stroke)
        if event.legs not in (None, *([USUAL_LEGS] if subject.profile.follows_contract else LEGS)):
            yield event, _value("legs", event.legs)
    for swim in subject.report.swims:
        if swim.status not in _STATUSES:
            yield swim, _value("status", swim.status)
    for person in subject.people():
        if person.gender not in _GENDERS:
            yield person, _value("gender", person.gender)


def value_out_of_range(subject: Subject) -> Flags:
    report = subject.report
    rows: list[Row] = [*subject.people(), *report.relays()]
    for row in rows:
        for part in (row, *getattr(row, "other_placings", ())):
            for field, (low, high) in _BOUNDS.items():
                if (value := getattr(part, field, None)) is not None and not low <= value <= high:
                    yield row, _value(field.removesuffix("_ms"), value)
    for event in report.events.values():
        if event.distance is not None and event.distance <= 0:
            yield event, _value("distance", event.distance)
    for meet in report.meets:
        if meet.year is not None and not _YEARS[0] <= meet.year <= _YEARS[1]:
            yield None, _value("year", meet.year)
        if meet.start_date and meet.end_date and meet.end_date < meet.start_date:
            yield None, message("detail.ends_first", day=str(meet.end_date))


def name_too_long(subject: Subject) -> Flags:
    report = subject.report
    rows: list[Row] = [*subject.people(), *report.relays(), *report.events.values()]
    for row in [*rows, *report.club_details]:
        for field in ("name", "club"):
            if len(getattr(row, field, "")) > MAX_NAME_LENGTH:
                yield row, message("detail.field", field=field)
    if any(len(meet.name) > 2 * MAX_NAME_LENGTH for meet in report.meets):
        yield None, message("detail.meet_name")


def result_without_event(subject: Subject) -> Flags:
    for swim in subject.report.swims:
        if not swim.event_name or swim.event_name not in subject.report.events:
            yield swim, swim.event_name


def result_without_identity(subject: Subject) -> Flags:
    rows: Iterable[Swim | Leg] = [*subject.report.swims, *subject.report.legs()]
    yield from ((row, "") for row in rows if not fold(row.name))
    yield from ((a, "") for a in subject.report.athletes_without_swims if not fold(a.name))


def valid_without_time(subject: Subject) -> Flags:
    swims = subject.report.swims
    return ((s, s.time_text) for s in swims if s.status == Status.VALID and not s.time_ms)


def points_without_place(subject: Subject) -> Flags:
    swims = subject.report.swims
    return ((s, f"{s.points:g}") for s in swims if s.points is not None and s.place is None)


def invalid_leg_order(subject: Subject) -> Flags:
    for team, event in subject.swims_with_events():
        swimmer_of: dict[int | None, str] = {}
        for leg in team.legs:
            if not 1 <= (leg.order or 0) <= (event.legs or USUAL_LEGS):
                yield leg, message("detail.leg", order=leg.order or "?")
            elif swimmer_of.setdefault(leg.order, leg.name) != leg.name:
                yield leg, message("detail.second_leg", order=leg.order)


def leg_without_team(subject: Subject) -> Flags:
    return ((leg, "") for leg in subject.report.legs_without_team)


def duplicate_relay_rows(subject: Subject) -> Flags:
    yield from _repeated(subject.report.relays())
    for team in subject.report.relays():
        seen: set[tuple[int | None, str]] = set()
        for leg in team.legs:
            if (leg.order, leg.name) in seen:
                yield leg, message("detail.leg", order=leg.order or "?")
            seen.add((leg.order, leg.name))


def duplicate_results(subject: Subject) -> Flags:
    return _repeated(subject.report.individual_swims())


def _repeated(swims: list[Swim]) -> Flags:
    seen: Counter[object] = Counter()
    for s in swims:
        # Teams of one name with no time or place are told apart only by where they are printed.
        outcome = s.time_ms if s.time_ms or s.place else (s.status, s.spot[:2])
        key = (s.event_name, fold(s.name), fold(s.club), s.birth_year, s.place, outcome)
        seen[key] += 1
        if seen[key] > 1:
            yield s, s.time_text
