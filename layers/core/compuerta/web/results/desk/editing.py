"""A report's rows as forms: which fields to offer, and what they hold now."""

from enum import StrEnum
from typing import NamedTuple

from compuerta.results.gates.table import GATES
from compuerta.results.lifecycle.corrections.fields import FIELDS, as_typed
from compuerta.results.model.canon import Course, EventGender, Gender, Round, Status, Stroke
from compuerta.results.model.report import Event, Leg, Swim, UnreadLine
from compuerta.results.model.rows import Located, Row

_CHOICES: dict[str, type[StrEnum]] = {
    "status": Status, "stroke": Stroke, "course": Course, "round": Round, "gender": Gender,
}  # fmt: skip
_NOT_OF_TEAMS = ("gender", "birth_year", "age", "birth_date", "licence")


class Field(NamedTuple):
    name: str
    value: str
    choices: list[str]


def fields_of(row: Row) -> list[Field]:
    if isinstance(row, UnreadLine):
        return []
    is_team = isinstance(row, Swim) and row.is_relay
    names = [n for n in FIELDS.get(type(row), {}) if not (is_team and n in _NOT_OF_TEAMS)]
    return [Field(name, as_typed(row, name), _choices(row, name)) for name in names]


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
