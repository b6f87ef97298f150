"""Applies corrections to a report, in order. Pure."""

from collections import defaultdict
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field, replace
from typing import Any

from compuerta.names.folding import fold
from compuerta.platform.cells import integer
from compuerta.results.canon import GENDER_OF_EVENT
from compuerta.results.corrections.correction import Action, Correction, MisfitError
from compuerta.results.corrections.fields import read_fields
from compuerta.results.model import NOWHERE, Athlete, Event, Leg, Meet, Report, Swim, UnreadLine
from compuerta.results.readers.common.headings import read_race
from compuerta.results.rows import Located, Row, locate_rows


@dataclass
class Corrected:
    """A report and what its corrections have come to."""

    report: Report
    printed_name: str
    scope: str = ""
    waivers: dict[str, set[str]] = field(default_factory=lambda: defaultdict(set))
    misfits: list[tuple[Correction, str]] = field(default_factory=list)
    # A changed row keeps its old handle too, so several corrections can be made from one view.
    _rows: dict[str, Located] = field(default_factory=dict)
    _changed: set[int] = field(default_factory=set)

    def find(self, handle: str) -> Located:
        if handle not in self._rows or id(self._rows[handle].row) in self._changed:
            self._rows |= {located.handle: located for located in locate_rows(self.report)}
            self._changed.clear()
        if handle not in self._rows:
            raise MisfitError(f"There is no row {handle}; it may read differently now.")
        self._changed.add(id(self._rows[handle].row))
        return self._rows[handle]

    def forget(self, rows: Iterable[Row]) -> None:
        gone = set(map(id, rows))
        self._rows = {
            h: located for h, located in self._rows.items() if id(located.row) not in gone
        }

    def apply(self, correction: Correction) -> str:
        """Change the report and describe the target, or raise MisfitError and change nothing."""
        if correction.action not in _ACTIONS:
            raise MisfitError(f"There is no action {correction.action!r}.")
        return _ACTIONS[correction.action](self, correction.target, dict(correction.arguments))


def apply_corrections(report: Report, corrections: list[Correction]) -> Corrected:
    """Changes `report` itself. A correction that does not fit is kept to be shown."""
    corrected = Corrected(report, report.meet.name)
    for correction in in_force(corrections):
        try:
            corrected.apply(correction)
        except MisfitError as error:
            corrected.misfits.append((correction, str(error)))
    return corrected


def in_force(corrections: list[Correction]) -> list[Correction]:
    withdrawn = {c.target for c in corrections if c.action == Action.WITHDRAW}
    return [c for c in corrections if c.action != Action.WITHDRAW and str(c.id) not in withdrawn]


def _described(located: Located) -> str:
    return " · ".join(dict.fromkeys(filter(None, [located.name, located.event_name])))


def _assign(row: object, values: dict[str, Any]) -> None:
    for name, value in values.items():
        setattr(row, name, value)


def _set(corrected: Corrected, target: str, typed: dict[str, str]) -> str:
    located, report = corrected.find(target), corrected.report
    row = located.row
    values = read_fields(type(row), typed, report.meet.year)
    if not values:
        raise MisfitError("Name a field to set.")
    if isinstance(row, Event):
        _change_events(report, [row], values)
    elif isinstance(row, Athlete):
        listed = report.athletes_without_swims
        listed[listed.index(row)] = row._replace(**values)
        corrected.forget([row])
    else:
        _assign(row, values)
    return _described(located)


def _change_events(report: Report, events: list[Event], values: dict[str, Any]) -> None:
    """An event's name follows its fields, if it was made from them."""
    renamed = {
        e.name: e.name.replace(e.plain_name(), replace(e, **values).plain_name(), 1) for e in events
    }
    names = [renamed.get(name, name) for name in report.events]
    if len(set(names)) < len(names):
        raise MisfitError("Two events would have one name. Move the rows to the other instead.")
    for event in events:
        _assign(event, values | {"name": renamed[event.name]})
    report.events = {event.name: event for event in report.events.values()}
    for swim in report.swims:
        if swim.event_name in renamed:
            swim.event_name = renamed[swim.event_name]


def _reorder_name(corrected: Corrected, target: str, typed: dict[str, str]) -> str:
    located, report = corrected.find(target), corrected.report
    words = located.name.split()
    if "," in located.name or not isinstance(located.row, Swim | Leg | Athlete):
        raise MisfitError(f"{located.name!r} is not a name with its given names first.")
    try:
        surnames = integer(typed.get("surnames", "1" if len(words) == 2 else "")) or 0
    except ValueError:
        surnames = 0
    if not 0 < surnames < len(words):
        raise MisfitError(f"Say how many words of {located.name!r} are surnames, as surnames=2.")
    name = f"{' '.join(words[-surnames:])}, {' '.join(words[:-surnames])}"
    people: list[Swim | Leg] = [*report.individual_swims(), *report.legs()]
    for person in people:
        person.name = name if person.name == located.name else person.name
    report.athletes_without_swims = [
        a._replace(name=name) if a.name == located.name else a
        for a in report.athletes_without_swims
    ]
    return _described(located)


def _move(corrected: Corrected, target: str, typed: dict[str, str]) -> str:
    located = corrected.find(target)
    if not isinstance(swim := located.row, Swim):
        raise MisfitError("Only a result or a relay team can be moved.")
    event = _event(corrected.report, typed.get("event", ""))
    if event.is_relay != swim.is_relay:
        raise MisfitError("A relay belongs in a relay event, and an athlete in an individual one.")
    left = corrected.report.events.get(swim.event_name)
    if left and swim.gender == GENDER_OF_EVENT.get(left.gender):  # it came from that event
        swim.gender = GENDER_OF_EVENT.get(event.gender, swim.gender)
    swim.event_name = corrected.report.events.setdefault(event.name, event).name
    return _described(located)


def _event(report: Report, text: str) -> Event:
    """The event of that name, or else a new one from a heading such as a PDF prints."""
    by_name = {fold(name): event for name, event in report.events.items()}
    if fold(text) in by_name:
        return by_name[fold(text)]
    race = read_race(text.replace("_", " "))
    if race is None:
        raise MisfitError(f"{text!r} is not an event, like `women 25-29 50 LC Meter freestyle`.")
    event = Event(
        "", race.gender, race.distance, race.stroke, race.course, race.age_group, race.round
    )
    event.name = event.plain_name()
    return report.events.get(event.name, event)


def _discard(corrected: Corrected, target: str, typed: dict[str, str]) -> str:
    located, report = corrected.find(target), corrected.report
    row = located.row
    if isinstance(row, Event):
        if any(swim.event_name == row.name for swim in report.swims):
            raise MisfitError("The event has rows. Move or discard them first.")
        del report.events[row.name]
    lists: list[list[Any]] = [
        report.swims, report.unread, report.athletes_without_swims, report.club_details,
        report.legs_without_team, *(swim.legs for swim in report.relays()),
    ]  # fmt: skip
    for rows in lists:
        rows[:] = [other for other in rows if other is not row]
    corrected.forget([row, *getattr(row, "legs", [])])
    return _described(located)


def _add(corrected: Corrected, target: str, typed: dict[str, str]) -> str:
    report = corrected.report
    line = corrected.find(target).row if target else UnreadLine("", "", "", NOWHERE)
    if not isinstance(line, UnreadLine):
        raise MisfitError("A row is added from an unread line, or from nothing.")
    event = _event(report, typed.pop("event", "") or line.event_name)
    swim = Swim(event.name, "", is_relay=event.is_relay, spot=line.spot)
    swim.gender = "" if event.is_relay else GENDER_OF_EVENT.get(event.gender, "")
    _assign(swim, read_fields(Swim, typed, report.meet.year))
    if not swim.name:
        raise MisfitError("The new row needs a name.")
    entry = (swim.event_name, fold(swim.name), swim.time_ms)
    if any((s.event_name, fold(s.name), s.time_ms) == entry for s in report.swims):
        raise MisfitError(f"{swim.name} already has that result.")
    report.events.setdefault(event.name, event)
    report.swims.append(swim)
    if target:
        _discard(corrected, target, {})
    return f"{swim.name} · {swim.event_name}"


def _add_leg(corrected: Corrected, target: str, typed: dict[str, str]) -> str:
    located = corrected.find(target)
    if not (isinstance(team := located.row, Swim) and team.is_relay):
        raise MisfitError("A leg is added to a relay team.")
    event = corrected.report.events.get(team.event_name)
    leg = Leg(None, "", GENDER_OF_EVENT.get(event.gender, "") if event else "")
    _assign(leg, read_fields(Leg, typed, corrected.report.meet.year))
    if not leg.name or leg.order in [None, *(other.order for other in team.legs)]:
        raise MisfitError("The new leg needs a name, and an order that the team lacks.")
    team.legs = sorted([*team.legs, leg], key=lambda other: other.order or 0)
    return _described(located)


def _meet(corrected: Corrected, target: str, typed: dict[str, str]) -> str:
    if target:
        raise MisfitError(f"{target!r} is not FIELD=VALUE. Put a name with spaces in quotes.")
    report, values = corrected.report, read_fields(Meet, typed)
    if not values:
        raise MisfitError("Name a field to set.")
    if "course" in values:
        _change_events(report, list(report.events.values()), {"course": values.pop("course")})
    corrected.scope = values.pop("scope", corrected.scope)
    meet = report.meet
    if "start_date" in values and meet.end_date in (None, meet.start_date):
        values.setdefault("end_date", values["start_date"])
    _assign(meet, values)
    if meet.start_date and meet.start_date.year != meet.year:
        _move_to_year(report, meet.start_date.year)
    return "the meet"


def _move_to_year(report: Report, year: int) -> None:
    """Birth years that were worked out from ages follow the meet's year."""
    people: list[Swim | Leg] = [*report.individual_swims(), *report.legs()]
    for person in people:
        if person.age is not None:
            estimate = report.meet.year and report.meet.year - person.age
            if person.birth_year in (None, estimate):
                person.birth_year = year - person.age
    report.meet.year = year


def _waive(corrected: Corrected, target: str, typed: dict[str, str]) -> str:
    corrected.waivers[target].update(typed.get("rows", "").split())
    return target


_ACTIONS: dict[str, Callable[[Corrected, str, dict[str, str]], str]] = {
    Action.SET: _set,
    Action.REORDER_NAME: _reorder_name,
    Action.MOVE: _move,
    Action.DISCARD: _discard,
    Action.ADD: _add,
    Action.ADD_LEG: _add_leg,
    Action.MEET: _meet,
    Action.WAIVE: _waive,
}
