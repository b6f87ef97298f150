"""The part of a file that a row came from, for a steward to see beside it."""

import re
from typing import NamedTuple

from compuerta.results.formats.registry import unzipped
from compuerta.results.formats.text import lines_of, report_lines, xml_lines

_LONGEST = 400
_LINES = {"lenex": xml_lines, "hytek_text": report_lines}
# An export's result says who swam what only through the nearest records of these kinds above it.
_OWNERS = (
    ("hy3", "E2", ("D1", "E1")),
    ("hy3", "F2", ("F1",)),
    ("lenex", r"\s*<RESULT\b", (r"\s*<(?:ATHLETE|RELAY)\b",)),
)


class NumberedLine(NamedTuple):
    number: int
    text: str


class Records:
    def __init__(self, format_name: str, content: bytes) -> None:
        self._owners = [rule[1:] for rule in _OWNERS if rule[0] == format_name]
        self._lines = _LINES.get(format_name, lines_of)(unzipped(content))

    def at(self, number: int) -> list[NumberedLine]:
        """That line, after those that it belongs to."""
        if not 0 < number <= len(self._lines):
            return []
        numbers = [number]
        for record, owners in self._owners:
            if re.match(record, self._lines[number - 1]):
                numbers += filter(None, (self._last(owner, number) for owner in owners))
        return [NumberedLine(n, self._lines[n - 1].strip()[:_LONGEST]) for n in sorted(numbers)]

    def _last(self, pattern: str, before: int) -> int | None:
        matches = re.compile(pattern).match
        return next((n for n in range(before - 1, 0, -1) if matches(self._lines[n - 1])), None)
