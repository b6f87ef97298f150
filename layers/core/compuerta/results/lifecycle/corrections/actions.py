"""What each kind of correction does to a report. Pure."""

from collections.abc import Callable
from dataclasses import fields, replace
from datetime import timedelta
from typing import Any

from compuerta.messages import message
from compuerta.names.folding import fold
from compuerta.platform.cells import integer
from compuerta.results.formats.pdf.common.headings import read_race
from compuerta.results.lifecycle.corrections.corrected import Corrected
from compuerta.results.lifecycle.corrections.fields import part_numbered, read_fields
from compuerta.results.model.canon import GENDER_OF_EVENT
from compuerta.results.model.correction import Action, Correction, MisfitError
from compuerta.results.model.report import (
    NOWHERE,
    Athlete,
    Event,
    Leg,
    Meet,
    Report,
    Swim,
    UnreadLine,
)
from compuerta.results.model.rows import Row
from compuerta.results.model.scopes import scope_name


def apply_one(corrected: Corrected, correction: Correction) -> str:
    """Change the report and describe the target, or raise MisfitError and change nothing."""
    if correction.action not in _ACTIONS:
        raise MisfitError(message("misfit.no_action", action=correction.action))
    return _ACTIONS[correction.action](corrected, correction.target, dict(correction.arguments))


def _event_of(report: Report, row: Row) -> Event | None:
    if isinstance(row, Leg):
        row = next((team for team in report.relays() if any(x is row for x in team.legs)), row)
    return report.events.get(getattr(row, "event_name", ""))


def _year_of(report: Report, event: Event | None) -> int | None:
    return report.meets[event.part if event else 0].year


def _described(report: Report, row: Row) -> str:
    event = _event_of(report, row)
    name = row.text if isinstance(row, UnreadLine) else row.name
    return " · ".join(filter(None, [name, event.name if event else ""]))


def _assign(row: object, values: dict[str, Any]) -> None:
    for name, value in values.items():
        setattr(row, name, value)


def _set(corrected: Corrected, target: str, typed: dict[str, str]) -> str:
    row, report = corrected.find(target), corrected.report
    described = _described(report, row)
    values = read_fields(type(row), typed, _year_of(report, _event_of(report, row)))
    if not values:
        raise MisfitError(message("misfit.nothing_set"))
    if isinstance(row, Event):
        _change_events(report, [row], values)
    elif isinstance(row, Athlete):
        listed, changed = report.athletes_without_swims, row._replace(**values)
        listed[:] = [changed if other is row else other for other in listed]
        corrected.swap(row, changed)
    else:
        _assign(row, values)
    return described


def _change_events(report: Report, events: list[Event], values: dict[str, Any]) -> None:
    """An event's name follows its fields, if it was made from them."""
    renamed = {
        e.name: e.name.replace(e.plain_name(), replace(e, **values).plain_name(), 1) for e in events
    }
    names = [renamed.get(name, name) for name in report.events]
    if len(set(names)) < len(names):
        raise MisfitError(message("misfit.same_name"))
    for event in events:
        changed = replace(event, **values, name=renamed[event.name])  # its legs follow its stroke
        _assign(event, {field.name: getattr(changed, field.name) for field in fields(Event)})
    report.events = {event.name: event for event in report.events.values()}
    for swim in report.swims:
        if swim.event_name in renamed:
            swim.event_name = renamed[swim.event_name]


def _reorder_name(corrected: Corrected, target: str, typed: dict[str, str]) -> str:
    row, report = corrected.find(target), corrected.report
    described, printed = _described(report, row), getattr(row, "name", "")
    words = printed.split()
    if "," in printed or not isinstance(row, Swim | Leg | Athlete):
        raise MisfitError(message("misfit.not_given_first", name=printed))
    try:
        surnames = integer(typed.get("surnames", "1" if len(words) == 2 else "")) or 0
    except ValueError:
        surnames = 0
    if not 0 < surnames < len(words):
        raise MisfitError(message("misfit.how_many_surnames", name=printed))
    name = f"{' '.join(words[-surnames:])}, {' '.join(words[:-surnames])}"
    people: list[Swim | Leg] = [*report.individual_swims(), *report.legs()]
    for person in people:
        person.name = name if person.name == printed else person.name
    for position, athlete in enumerate(listed := report.athletes_without_swims):
        if athlete.name == printed:
            listed[position] = athlete._replace(name=name)
            corrected.swap(athlete, listed[position])
    return described


def _move(corrected: Corrected, target: str, typed: dict[str, str]) -> str:
    swim, report = corrected.find(target), corrected.report
    if not isinstance(swim, Swim):
        raise MisfitError(message("misfit.cannot_move"))
    described, left = _described(report, swim), _event_of(report, swim)
    event = _event(report, typed.get("event", ""), near=left)
    if event.is_relay != swim.is_relay:
        raise MisfitError(message("misfit.wrong_kind_of_event"))
    if left and swim.gender == GENDER_OF_EVENT.get(left.gender):  # it came from that event
        swim.gender = GENDER_OF_EVENT.get(event.gender, swim.gender)
    swim.event_name = _listed(corrected, event, typed).name
    return described


def _event(report: Report, text: str, near: Event | None) -> Event:
    """The event of that name, or else a new one from a heading such as a PDF prints."""
    by_name = {fold(name): event for name, event in report.events.items()}
    if fold(text) in by_name:
        return by_name[fold(text)]
    race = read_race(text.replace("_", " "))
    if race is None:
        raise MisfitError(message("misfit.not_an_event", text=text))
    meet = report.meets[part := near.part if near else 0]
    event = Event(
        "", race.gender, race.distance, race.stroke, race.course, race.age_group, race.round,
        legs=race.legs, part=part, day=meet.only_day,
    )  # fmt: skip
    event.name = event.plain_name()
    # The course is in a name, and may have been set or withdrawn since the name was typed.
    if event.course not in {other.course for other in report.events.values()}:
        for other in report.events.values():
            if replace(event, course=other.course).plain_name() == other.name:
                return other
    return report.events.get(event.name, event)


def _listed(corrected: Corrected, event: Event, typed: dict[str, str]) -> Event:
    if event.name not in corrected.report.events:
        corrected.report.events[event.name] = event
        corrected.adopt(event, typed.get("event"))
    return event


def _discard(corrected: Corrected, target: str, typed: dict[str, str]) -> str:
    row, report = corrected.find(target), corrected.report
    described = _described(report, row)
    if isinstance(row, Event):
        if any(swim.event_name == row.name for swim in report.swims):
            raise MisfitError(message("misfit.event_has_rows"))
        del report.events[row.name]
    lists: list[list[Any]] = [
        report.swims, report.unread, report.athletes_without_swims, report.club_details,
        report.legs_without_team, *(swim.legs for swim in report.relays()),
    ]  # fmt: skip
    for rows in lists:
        rows[:] = [other for other in rows if other is not row]
    corrected.forget([row, *getattr(row, "legs", [])])
    return described


def _add(corrected: Corrected, target: str, typed: dict[str, str]) -> str:
    report = corrected.report
    line = corrected.find(target) if target else UnreadLine("", "", "", NOWHERE)
    if not isinstance(line, UnreadLine):
        raise MisfitError(message("misfit.add_from"))
    event = _event(report, typed.get("event") or line.event_name, near=_event_of(report, line))
    swim = Swim(event.name, "", is_relay=event.is_relay, spot=line.spot)
    swim.gender = "" if event.is_relay else GENDER_OF_EVENT.get(event.gender, "")
    of_swim = {name: text for name, text in typed.items() if name != "event"}
    _assign(swim, read_fields(Swim, of_swim, _year_of(report, event)))
    if not swim.name:
        raise MisfitError(message("misfit.needs_name"))
    entry = (swim.event_name, fold(swim.name), swim.time_ms)
    if any((s.event_name, fold(s.name), s.time_ms) == entry for s in report.swims):
        raise MisfitError(message("misfit.has_result", name=swim.name))
    _listed(corrected, event, typed)
    if target:
        _discard(corrected, target, {})
    report.swims.append(swim)
    corrected.adopt(swim, *sorted(typed.items()))
    return _described(report, swim)


def _add_leg(corrected: Corrected, target: str, typed: dict[str, str]) -> str:
    team, report = corrected.find(target), corrected.report
    if not (isinstance(team, Swim) and team.is_relay):
        raise MisfitError(message("misfit.leg_of_team"))
    event = _event_of(report, team)
    leg = Leg(None, "", GENDER_OF_EVENT.get(event.gender, "") if event else "")
    _assign(leg, read_fields(Leg, typed, _year_of(report, event)))
    if not leg.name or leg.order in [None, *(other.order for other in team.legs)]:
        raise MisfitError(message("misfit.needs_leg"))
    team.legs = sorted([*team.legs, leg], key=lambda other: other.order or 0)
    corrected.adopt(leg, *sorted(typed.items()))
    return _described(report, team)


def _meet(corrected: Corrected, target: str, typed: dict[str, str]) -> str:
    """`target` is the number of a meet in a file of several. Without one, it is the first."""
    report = corrected.report
    if target not in ("", *(str(number) for number, _ in enumerate(report.meets, start=1))):
        raise MisfitError(message("misfit.not_a_part", text=target))
    values, part = read_fields(Meet, typed), part_numbered(report, target)
    if not values:
        raise MisfitError(message("misfit.nothing_set"))
    if scope := values.pop("scope", ""):  # it is the document's, and the assessment takes it
        scope_name(scope)
    meet, events = report.meets[part], [e for e in report.events.values() if e.part == part]
    if "course" in values:
        _change_events(report, events, {"course": values.pop("course")})
    before = replace(meet)
    if "start_date" in values and meet.end_date in (None, meet.start_date):
        values.setdefault("end_date", values["start_date"])
    _assign(meet, values)
    if {"start_date", "end_date"} & values.keys():
        _move_days(events, before, meet, is_whole_span="end_date" in typed)
    if meet.start_date and meet.start_date.year != meet.year:
        _move_to_year(report, part, meet.start_date.year)
    return "the meet"


def _move_days(events: list[Event], before: Meet, meet: Meet, *, is_whole_span: bool) -> None:
    """An event's day moves with the meet, if it would otherwise fall outside it."""
    if not (first := meet.start_date):
        return
    last = meet.end_date or first
    for event in events:
        if event.day is None:
            event.day = first if is_whole_span and first == meet.end_date else None
        elif not first <= event.day <= last:
            later = (event.day - (before.start_date or event.day)).days
            event.day = first + timedelta(later) if 0 <= later <= (last - first).days else None


def _move_to_year(report: Report, part: int, year: int) -> None:
    """Birth years that were worked out from ages follow the meet's year."""
    meet = report.meets[part]
    elsewhere = {name for name, event in report.events.items() if event.part != part}
    for swim in (swim for swim in report.swims if swim.event_name not in elsewhere):
        for person in swim.legs if swim.is_relay else (swim,):
            if person.age is not None and person.birth_year in (
                None,
                meet.year and meet.year - person.age,
            ):
                person.birth_year = year - person.age
    meet.year = year


def _waive(corrected: Corrected, target: str, typed: dict[str, str]) -> str:
    corrected.waivers[target].update(corrected.lasting_handles(typed.get("rows", "").split()))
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
