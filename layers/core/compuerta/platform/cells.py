"""Values as people type them in a cell. What is ambiguous is refused, not guessed."""

import re
from collections.abc import Iterable
from datetime import date

from compuerta.names.folding import fold

_INTEGER = re.compile(r"(-?[0-9]{1,9})(?:[.,]00?)?")  # `25.0` is how data frames write 25
_DECIMAL = re.compile(r"-?[0-9]{1,6}(?:[.,](?:[0-9]{1,2}|[0-9]{4,}))?")  # 1.234 may be 1234
_YEAR_FIRST = re.compile(r"(\d{4})[-/.](\d\d?)[-/.](\d\d?)(?:[T ]\d.*)?")
_YEAR_LAST = re.compile(r"(\d\d?)[-/.](\d\d?)[-/.](\d{4})(?: \d.*)?")
_MONTH_NAMED = re.compile(
    r"(?P<day>\d\d?) (?:de )?(?P<month>[a-z]{3})[a-z]* (?:de )?(?P<year>\d{4})"
)
MONTHS = {
    name: number
    for names in (
        "ene feb mar abr may jun jul ago sep oct nov dic",
        "jan feb mar apr may jun jul aug sep oct nov dec",
    )
    for number, name in enumerate(names.split(), start=1)
} | {"set": 9}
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
    raise ValueError(f"{text!r} is not a number, or may have a thousands separator")


def boolean(text: str) -> bool:
    if fold(text) in _YES | _NO:
        return fold(text) in _YES
    raise ValueError(f"{text!r} is neither true nor false")


def day(text: str, alongside: Iterable[str] = ()) -> date | None:
    """`alongside` are the file's other dates: one such as 25/03/2026 settles 02/05/2026."""
    if not text:
        return None
    if found := _YEAR_FIRST.fullmatch(text):
        return date(*map(int, found.groups()))
    if found := _YEAR_LAST.fullmatch(text):
        first, second, year = map(int, found.groups())
        orders = _day_is_first([text]) or _day_is_first(alongside)
        if first == second or orders == {True}:
            return date(year, second, first)
        if orders == {False}:
            return date(year, first, second)
        raise ValueError(f"{text!r} may be day or month first; write it as YYYY-MM-DD")
    if (found := _MONTH_NAMED.fullmatch(fold(text))) and found["month"] in MONTHS:
        return date(int(found["year"]), MONTHS[found["month"]], int(found["day"]))
    raise ValueError(f"{text!r} is not a date; write it as YYYY-MM-DD")


def _day_is_first(dates: Iterable[str]) -> set[bool]:
    pairs = [(int(found[1]), int(found[2])) for found in map(_YEAR_LAST.fullmatch, dates) if found]
    return {first > 12 for first, second in pairs if max(first, second) > 12}
