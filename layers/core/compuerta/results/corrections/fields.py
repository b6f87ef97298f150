"""The fields that a steward can set, from the text that they type."""

import re
import unicodedata
from collections.abc import Callable, Mapping
from enum import StrEnum
from typing import Any

from compuerta.platform.cells import boolean, day, decimal, integer
from compuerta.results.canon import Course, EventGender, Gender, Round, Status, Stroke
from compuerta.results.corrections.correction import MisfitError
from compuerta.results.model import Athlete, Event, Leg, Meet, Split, Swim
from compuerta.results.readers.common.times import milliseconds

Read = Callable[[str], Any]

_TIME = re.compile(r"(?:(?:[0-9]{1,2}:)?[0-9]{1,3}:[0-5][0-9]|[0-9]{1,2})[.,][0-9]{2}")


def _text(text: str) -> str:
    return unicodedata.normalize("NFC", " ".join(text.replace("\0", "").split()))


def _time(text: str) -> int | None:
    if text and not _TIME.fullmatch(text):
        raise ValueError(f"{text!r} is not a time such as 31.07 or 1:06,54")
    return milliseconds(text) if text else None


def _splits(text: str) -> list[Split]:
    pairs = [pair.partition("=") for pair in text.split()]
    if not all(distance and time for distance, _, time in pairs):
        raise ValueError("write them as 50=31.07 100=1:06.54, or leave them empty")
    return [Split(integer(distance) or 0, _time(time) or 0) for distance, _, time in pairs]


def _one_of(canon: type[StrEnum], *also: str) -> Read:
    def read(text: str) -> str:
        if text.lower() not in {*canon, *also}:
            raise ValueError(f"{text!r} is not one of {', '.join(canon)}")
        return text.lower()

    return read


_PERSON: dict[str, Read] = {"name": _text, "gender": _one_of(Gender, ""), "birth_year": integer}
FIELDS: dict[type, dict[str, Read]] = {
    Swim: _PERSON | {
        "club": _text, "age": integer, "place": integer, "time": _time, "seed": _time,
        "points": decimal, "status": _one_of(Status), "exhibition": boolean, "splits": _splits,
    },
    Leg: _PERSON | {"age": integer, "order": integer},
    Athlete: _PERSON | {"club": _text},
    Event: {
        "gender": _one_of(EventGender), "distance": integer, "stroke": _one_of(Stroke),
        "course": _one_of(Course), "age_group": _text, "round": _one_of(Round),
    },
    Meet: {
        "name": _text, "start_date": day, "end_date": day, "course": _one_of(Course),
        "scope": _text,
    },
}  # fmt: skip


def read_fields(kind: type, typed: Mapping[str, str], year: int | None = None) -> dict[str, Any]:
    """The model's attributes for what was typed, with those that follow from them."""
    readers = FIELDS.get(kind, {})
    values = {}
    for name, text in typed.items():
        if name not in readers:
            known = ", ".join(readers) or "none"
            raise MisfitError(f"There is no field {name!r} here. The fields are: {known}.")
        try:
            values[name] = readers[name](text.strip())
        except ValueError as error:
            raise MisfitError(f"{name}: {error}.") from None
    for name in {"time", "seed"} & values.keys():
        values |= {f"{name}_ms": values.pop(name), f"{name}_text": typed[name].strip()}
    if "time" in typed:
        values["time_is_corrected"] = True
    if year and values.get("age") is not None:
        values.setdefault("birth_year", year - values["age"])
    return values
