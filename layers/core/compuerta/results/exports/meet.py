"""What every export is written from."""

import re
from typing import NamedTuple

from compuerta.errors import UsageError
from compuerta.results.queries.meets import LoadedMeet
from compuerta.results.queries.swims import EventResults

_NATION_OF_GOVERNING_BODY = {"fchmn": "CHI"}


class Venue(NamedTuple):
    """Lenex asks for it, and no results PDF states it in a way that can be read."""

    city: str
    nation: str

    @classmethod
    def of(cls, meet: LoadedMeet, city: str = "", nation: str = "") -> "Venue":
        if not re.fullmatch("([A-Za-z]{3})?", nation):
            raise UsageError(f"{nation!r} is not a nation's three-letter code, such as CHI.")
        usual = _NATION_OF_GOVERNING_BODY.get(meet.governing_body_code or "", "")
        return cls(city.strip(), nation.upper() or usual)


class ExportedMeet(NamedTuple):
    meet: LoadedMeet
    results: EventResults
    venue: Venue
