"""A report's rows as forms: which fields to offer, and what they hold now."""

from enum import StrEnum
from typing import NamedTuple

from compuerta.results.canon import Course, EventGender, Gender, Round, Status, Stroke
from compuerta.results.corrections.fields import FIELDS
from compuerta.results.exports.meet import clock
from compuerta.results.model import Event, Leg, Swim, UnreadLine
from compuerta.results.rows import Located, Row

_CHOICES: dict[str, type[StrEnum]] = {
    "status": Status, "stroke": Stroke, "course": Course, "round": Round, "gender": Gender,
}  # fmt: skip
_NOT_OF_TEAMS = ("gender", "birth_year", "age")
# The fields that most likely mend each finding. The row's own page offers them all.
_LIKELY = {
    "value_outside_canon": "gender status stroke course round",
    "value_out_of_range": "age birth_year place points time seed distance",
    "name_too_long": "name club",
    "result_without_identity": "name",
    "valid_without_time": "time status",
    "points_without_place": "place points",
    "invalid_leg_order": "order",
    "web_residue": "name",
    "overlap_residue": "name",
    "accent_residue": "name",
    "unreadable_glyph": "name club",
    "name_order": "name",
    "club_residue": "club",
    "age_outside_group": "age",
    "gender_against_event": "gender",
    "time_too_short": "time",
    "relay_time_too_short": "time",
    "seed_too_short": "seed",
    "points_over_maximum": "points",
    "impossible_time": "time",
    "splits_out_of_order": "time splits",
    "places_against_times": "place time",
    "gap_in_places": "place",
    "readers_disagree": "time",
}


class Field(NamedTuple):
    name: str
    value: str
    choices: list[str]


def fields_of(row: Row) -> list[Field]:
    if isinstance(row, UnreadLine):
        return []
    is_team = isinstance(row, Swim) and row.is_relay
    names = [n for n in FIELDS.get(type(row), {}) if not (is_team and n in _NOT_OF_TEAMS)]
    return [Field(name, _value(row, name), _choices(row, name)) for name in names]


def likely_fields(located: Located, issue_key: str) -> list[Field]:
    return _only(located.row, _LIKELY.get(issue_key, ""))


def new_swim_fields() -> list[Field]:
    return _only(Swim("", ""), "name club age place time seed points status")


def new_leg_fields() -> list[Field]:
    return _only(Leg(None, ""), "name age order")


def _only(row: Row, names: str) -> list[Field]:
    return [field for field in fields_of(row) if field.name in names.split()]


def _value(row: Row, name: str) -> str:
    if name in ("time", "seed"):
        return clock(getattr(row, f"{name}_ms"))
    match value := getattr(row, name):
        case None:
            return ""
        case bool():
            return str(value).lower()
        case float():
            return f"{value:g}"
        case list():
            return " ".join(f"{split.distance}={clock(split.time_ms)}" for split in value)
    return str(value)


def _choices(row: Row, name: str) -> list[str]:
    if name == "exhibition":
        return ["false", "true"]
    canon = EventGender if isinstance(row, Event) and name == "gender" else _CHOICES.get(name)
    # What it holds now comes first, even if that is nothing or outside the canon.
    return list(dict.fromkeys([_value(row, name), *canon])) if canon else []
