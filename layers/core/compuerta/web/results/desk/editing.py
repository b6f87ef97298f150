"""A report's rows as forms: which fields to offer, and what they hold now."""

from enum import StrEnum
from typing import NamedTuple

from compuerta.messages import Message
from compuerta.results.formats.pdf.common.headings import read_race
from compuerta.results.gates.table import GATES
from compuerta.results.lifecycle.corrections.fields import (
    FIELDS,
    as_typed,
    course_of,
    part_numbered,
)
from compuerta.results.lifecycle.corrections.spread import OF_A_SWIMMER
from compuerta.results.model.canon import Course, EventGender, Gender, Round, Status, Stroke
from compuerta.results.model.report import Event, Leg, Report, Swim, UnreadLine
from compuerta.results.model.rows import Located, Row
from compuerta.web.request import Fields

_CHOICES: dict[str, type[StrEnum]] = {
    "status": Status, "stroke": Stroke, "course": Course, "round": Round, "gender": Gender,
}  # fmt: skip
_NOT_OF_TEAMS = ("gender", "birth_year", "age", "birth_date", "licence")


class Field(NamedTuple):
    name: str
    value: str
    choices: list[str]
    # The rest is of a form that comes back unsaved.
    typed: str | None = None
    has_changed: bool = False  # someone else changed it meanwhile
    problem: Message | str = ""

    @property
    def is_of_a_swimmer(self) -> bool:
        return self.name in OF_A_SWIMMER

    def shown(self, decimal_mark: str) -> str:
        is_time = self.name in ("time", "seed")
        return self.value.replace(".", decimal_mark) if is_time else self.value


def fields_of(row: Row) -> list[Field]:
    if isinstance(row, UnreadLine):
        return []
    is_team = isinstance(row, Swim) and row.is_relay
    names = [n for n in FIELDS.get(type(row), {}) if not (is_team and n in _NOT_OF_TEAMS)]
    return [Field(name, as_typed(row, name), _choices(row, name)) for name in names]


def meet_fields(report: Report, target: str, scope: str | None) -> list[Field]:
    part = part_numbered(report, target)
    names = ("name", "start_date", "end_date", "city", "venue")
    fields = [Field(name, as_typed(report.meets[part], name), []) for name in names]
    course = course_of(report, part)
    fields.append(Field("course", course, list(dict.fromkeys([course, *Course]))))
    return fields if part else [*fields, Field("scope", scope or "", [])]


def as_sent(current: list[Field], form: Fields, decimal_mark: str) -> list[Field]:
    """The fields of a form that was sent. Those that its sender left alone are as they now are."""
    known, fields = {field.name: field for field in current}, []
    for name, typed in form.starting("set.").items():
        field, was = known.get(name, Field(name, "", [])), form[f"was.{name}"]
        has_changed = field.shown(decimal_mark) != was
        fields.append(
            field._replace(typed=None if typed == was else typed, has_changed=has_changed)
        )
    order = {name: position for position, name in enumerate(known)}
    return sorted(fields, key=lambda field: order.get(field.name, len(order)))


def race_named(name: str) -> Event | None:
    """An event from its stored name, so that it can be put in the reader's language."""
    if (race := read_race(name.replace("_", " "))) is None:
        return None
    described = (race.gender, race.distance, race.stroke, race.course, race.age_group, race.round)
    return Event(name, *described, legs=race.legs)


def likely_fields(located: Located, issue_key: str) -> list[Field]:
    return _only(located.row, GATES[issue_key].edits if issue_key in GATES else "")


def new_swim_fields() -> list[Field]:
    return _only(Swim("", ""), "name club age place time seed points status")


def new_leg_fields() -> list[Field]:
    return _only(Leg(None, ""), "name age order")


def _only(row: Row, names: str) -> list[Field]:
    return [field for field in fields_of(row) if field.name in names.split()]


def _choices(row: Row, name: str) -> list[str]:
    if name in ("exhibition", "time_trial"):
        return ["false", "true"]
    canon = EventGender if isinstance(row, Event) and name == "gender" else _CHOICES.get(name)
    # What it holds now comes first, even if that is nothing or outside the canon.
    return list(dict.fromkeys([as_typed(row, name), *canon])) if canon else []
