"""Values as people type them in a cell. What is ambiguous is refused, not guessed."""

import re
from datetime import date

from compuerta.names.folding import fold

_INTEGER = re.compile(r"(-?[0-9]{1,9})(?:[.,]00?)?")  # `25.0` is how data frames write 25
_DECIMAL = re.compile(r"-?[0-9]{1,6}(?:[.,][0-9]{1,2})?")
_YEAR_FIRST = re.compile(r"(\d{4})[-/.](\d\d?)[-/.](\d\d?)(?:[T ]\d.*)?")
_YEAR_LAST = re.compile(r"(\d\d?)[-/.](\d\d?)[-/.](\d{4})(?: \d.*)?")
_YES = {"true", "t", "yes", "y", "1", "si", "verdadero"}
_NO = {"false", "f", "no", "n", "0", "falso", ""}


def integer(text: str) -> int | None:
    if not text:
        return None
    if found := _INTEGER.fullmatch(text):
        return int(found[1])
    raise ValueError(f"{text!r} is not a whole number of up to 9 digits, without separators")


def decimal(text: str) -> float | None:
    if not text:
        return None
    if _DECIMAL.fullmatch(text):
        return float(text.replace(",", "."))
    raise ValueError(f"{text!r} is not a number with up to two decimals")


def boolean(text: str) -> bool:
    if fold(text) in _YES | _NO:
        return fold(text) in _YES
    raise ValueError(f"{text!r} is neither true nor false")


def day(text: str) -> date | None:
    if not text:
        return None
    if found := _YEAR_FIRST.fullmatch(text):
        return date(*map(int, found.groups()))
    if found := _YEAR_LAST.fullmatch(text):
        first, second, year = map(int, found.groups())
        if first == second or max(first, second) > 12:
            return date(year, min(first, second), max(first, second))
        raise ValueError(f"{text!r} may be day or month first; write it as YYYY-MM-DD")
    raise ValueError(f"{text!r} is not a date; write it as YYYY-MM-DD")
