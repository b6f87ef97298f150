"""Gates on what the database itself would refuse."""

from collections import Counter
from collections.abc import Iterable

from compuerta.names.folding import fold
from compuerta.results.canon import Course, EventGender, Gender, Round, Status, Stroke
from compuerta.results.gates.subject import Flags, Subject
from compuerta.results.model import Leg, Swim
from compuerta.results.rows import Row

MAX_NAME_LENGTH = 200
_GENDERS = {*Gender, ""}
_STATUSES = set(Status)
_EVENT_CANON: dict[str, set[str]] = {
    "gender": set(EventGender),
    "stroke": set(Stroke),
    "course": set(Course),
    "round": set(Round),
}
_YEARS = (1800, 2200)
_BOUNDS = {
    "age": (0, 130),
    "birth_year": _YEARS,
    "place": (1, 99_999),
    "time_ms": (0, 999_999_999),
    "seed_ms": (0, 999_999_999),
    "points": (0, 999_999),
}


def value_outside_canon(subject: Subject) -> Flags:
    for event in subject.report.events.values():
        if not event.name:
            yield event, "event_name ''"
        for field, canon in _EVENT_CANON.items():
            if (value := getattr(event, field)) not in canon:
                yield event, f"{field} {value!r}"
    for swim in subject.report.swims:
        if swim.status not in _STATUSES:
            yield swim, f"status {swim.status!r}"
    for person in subject.people():
        if person.gender not in _GENDERS:
            yield person, f"gender {person.gender!r}"


def value_out_of_range(subject: Subject) -> Flags:
    report, meet = subject.report, subject.report.meet
    rows: list[Row] = [*subject.people(), *report.relays()]
    for row in rows:
        for field, (low, high) in _BOUNDS.items():
            if (value := getattr(row, field, None)) is not None and not low <= value <= high:
                yield row, f"{field} {value}"
    for event in report.events.values():
        if event.distance is not None and event.distance <= 0:
            yield event, f"distance {event.distance}"
    if meet.year is not None and not _YEARS[0] <= meet.year <= _YEARS[1]:
        yield None, f"the meet's year is {meet.year}"
    if meet.start_date and meet.end_date and meet.end_date < meet.start_date:
        yield None, f"the meet ends on {meet.end_date}, before it starts"


def name_too_long(subject: Subject) -> Flags:
    report = subject.report
    rows: list[Row] = [*subject.people(), *report.relays(), *report.events.values()]
    for row in [*rows, *report.club_details]:
        for field in ("name", "club"):
            if len(getattr(row, field, "")) > MAX_NAME_LENGTH:
                yield row, field
    if len(report.meet.name) > 2 * MAX_NAME_LENGTH:
        yield None, "the meet's name"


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
    for team in subject.report.relays():
        swimmer_of: dict[int | None, str] = {}
        for leg in team.legs:
            if leg.order not in (1, 2, 3, 4):
                yield leg, f"leg {leg.order or '?'}"
            elif swimmer_of.setdefault(leg.order, leg.name) != leg.name:
                yield leg, f"a second leg {leg.order}"


def leg_without_team(subject: Subject) -> Flags:
    return ((leg, "") for leg in subject.report.legs_without_team)


def duplicate_relay_rows(subject: Subject) -> Flags:
    yield from _repeated(subject.report.relays())
    for team in subject.report.relays():
        seen: set[tuple[int | None, str]] = set()
        for leg in team.legs:
            if (leg.order, leg.name) in seen:
                yield leg, f"leg {leg.order}"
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
