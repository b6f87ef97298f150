"""The fields that a steward can set, from the text that they type."""

import re
import unicodedata
from collections.abc import Callable, Mapping
from datetime import date
from enum import StrEnum
from typing import Any

from compuerta.messages import message
from compuerta.platform.cells import boolean, day, decimal, integer
from compuerta.results.formats.pdf.common.times import milliseconds
from compuerta.results.model.canon import Course, EventGender, Gender, Round, Status, Stroke
from compuerta.results.model.clock import clock
from compuerta.results.model.correction import MisfitError
from compuerta.results.model.report import Athlete, Event, Leg, Meet, Report, Split, Swim

Read = Callable[[str], Any]

_TIME = re.compile(r"(?:(?:[0-9]{1,2}:)?[0-9]{1,3}:[0-5][0-9]|[0-9]{1,2})[.,][0-9]{2}")


def _text(text: str) -> str:
    return unicodedata.normalize("NFC", " ".join(text.replace("\0", "").split()))


class _BadValueError(ValueError):
    """Its arguments are a key of the catalogue's table `misfit`, and the values that are known."""


def _time(text: str) -> int | None:
    if text and not _TIME.fullmatch(text):
        raise _BadValueError("bad_time")
    return milliseconds(text) if text else None


def _day(text: str) -> date | None:
    try:
        return day(text)
    except ValueError:
        raise _BadValueError("bad_day") from None


def _splits(text: str) -> list[Split]:
    pairs = [pair.partition("=") for pair in text.split()]
    if not all(distance and time for distance, _, time in pairs):
        raise _BadValueError("bad_splits")
    return [Split(integer(distance) or 0, _time(time) or 0) for distance, _, time in pairs]


def _one_of(canon: type[StrEnum], *also: str) -> Read:
    def read(text: str) -> str:
        if text.lower() not in {*canon, *also}:
            raise _BadValueError("bad_choice", *canon)
        return text.lower()

    return read


_PRIVATE: dict[str, Read] = {"birth_date": _day, "licence": _text}
_PERSON: dict[str, Read] = {"name": _text, "gender": _one_of(Gender, ""), "birth_year": integer}
FIELDS: dict[type, dict[str, Read]] = {
    Swim: _PERSON | {
        "club": _text, "age": integer, "place": integer, "time": _time, "seed": _time,
        "points": decimal, "status": _one_of(Status), "exhibition": boolean, "splits": _splits,
        "performance_points": decimal, "nation": _text,
    } | _PRIVATE,
    Leg: _PERSON | {"age": integer, "order": integer} | _PRIVATE,
    Athlete: _PERSON | {"club": _text},
    Event: {
        "gender": _one_of(EventGender), "distance": integer, "stroke": _one_of(Stroke),
        "course": _one_of(Course), "age_group": _text, "round": _one_of(Round),
        "day": _day, "legs": integer, "time_trial": boolean,
    },
    Meet: {
        "name": _text, "start_date": _day, "end_date": _day, "course": _one_of(Course),
        "scope": _text, "city": _text, "venue": _text,
    },
}  # fmt: skip


def read_fields(kind: type, typed: Mapping[str, str], year: int | None = None) -> dict[str, Any]:
    """The model's attributes for what was typed, with those that follow from them."""
    readers = FIELDS.get(kind, {})
    values = {}
    for name, text in typed.items():
        if name not in readers:
            known = ", ".join(readers) or "—"
            raise MisfitError(message("misfit.no_field", name=name, known=known))
        try:
            values[name] = readers[name](text.strip())
        except ValueError as error:
            key, *values_known = error.args if isinstance(error, _BadValueError) else ["bad_value"]
            about = {"field": name, "text": text.strip(), "known": ", ".join(values_known)}
            raise MisfitError(message(f"misfit.{key}", **about)) from None
    for name in {"time", "seed"} & values.keys():
        values |= {f"{name}_ms": values.pop(name), f"{name}_text": typed[name].strip()}
    if "time" in typed:
        values["time_is_corrected"] = True
    if year and values.get("age") is not None:
        values.setdefault("birth_year", year - values["age"])
    return values


def as_typed(row: object, name: str) -> str:
    """A field's value, as a steward would type it."""
    if name in ("time", "seed"):
        return clock(getattr(row, f"{name}_ms", None))
    match value := getattr(row, name, None):
        case None:
            return ""
        case bool():
            return str(value).lower()
        case float():
            return f"{value:g}"
        case list():
            return " ".join(f"{split.distance}={clock(split.time_ms)}" for split in value)
    return str(value)


def part_numbered(report: Report, target: str) -> int:
    """Which meet of a file a `meet` correction is about. Without a number, it is the first."""
    return next((part for part in range(len(report.meets)) if target == str(part + 1)), 0)


def course_of(report: Report, part: int = 0) -> str:
    """Empty if its events differ."""
    courses = {event.course for event in report.events.values() if event.part == part}
    return courses.pop() if len(courses) == 1 else ""


def is_same_value(kind: type, name: str, one: str, other: str) -> bool:
    try:
        return bool(FIELDS[kind][name](one.strip()) == FIELDS[kind][name](other.strip()))
    except (KeyError, ValueError):
        return False
