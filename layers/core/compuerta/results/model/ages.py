"""The ages that an age group's label stands for."""

import re
from functools import lru_cache
from typing import NamedTuple

_RANGE = re.compile(r"(?<![\w-])(\d{1,3})\s*(?:-|–|a|to)\s*(\d{1,3})(?![\w-])")
_OR_OLDER = re.compile(r"\b(\d{1,3})\s*(?:\+|(?:&|and|y)\s*(?:over|older|mayores|m[aá]s))")
_OR_YOUNGER = re.compile(r"\b(\d{1,3})\s*(?:&|and|y)\s*(?:under|younger|menores|menos)")


class AgeBand(NamedTuple):
    """Both ends count. A missing end is open. A masters relay's are its swimmers' ages added up."""

    youngest: int | None = None
    oldest: int | None = None

    def admits(self, age: int) -> bool:
        return (self.youngest or 0) <= age <= (age if self.oldest is None else self.oldest)

    @property
    def label(self) -> str:
        """As `age_band` reads it back. Empty if it is open."""
        if self.youngest is None:
            return "" if self.oldest is None else f"{self.oldest}&under"
        if self.oldest is None:
            return f"{self.youngest}+"
        return f"{self.youngest}" + (f"-{self.oldest}" if self.oldest != self.youngest else "")


OPEN = AgeBand()


@lru_cache(maxsize=1024)
def age_band(label: str) -> AgeBand:
    """Of `20-24`, `80+`, `10&under` or `14`. A label that names no ages is open."""
    text = label.lower()
    if found := _RANGE.search(text):
        return AgeBand(int(found[1]), int(found[2]))
    if found := _OR_OLDER.search(text):
        return AgeBand(youngest=int(found[1]))
    if found := _OR_YOUNGER.search(text):
        return AgeBand(oldest=int(found[1]))
    return AgeBand(int(text), int(text)) if re.fullmatch(r"[0-9]{1,2}", text) else OPEN
