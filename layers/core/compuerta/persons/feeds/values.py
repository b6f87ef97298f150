"""Dates, ages and words as people write them. What cannot be read raises BadValueError."""

import re
from datetime import UTC, date, datetime, time, timedelta
from functools import lru_cache

from compuerta.names.folding import fold
from compuerta.persons.feeds.vocabulary import SEXES, snake_case
from compuerta.persons.matching.claim import OLDEST
from compuerta.platform import cells

EPOCH = datetime(1970, 1, 1, tzinfo=UTC)

_TIME_OF_DAY = re.compile(
    r"(\d\d?)(?::(\d\d)(?::(\d\d))?|(?=\s?[ap]\.?\s?m\b))\s?([ap](?=\.?\s?m))?"
)
_ISO = re.compile(r"\d{4}-\d\d-\d\d(?:$|[Tt ]\d\d:[\d:.,+Zz-]+$)")
_MILLISECONDS = re.compile(r"\d{11,14}(\.0*)?")
_AGE = re.compile(
    r"(?:~|±|\+/?-|aprox\w*\.?|unos|entre|como)? ?(\d{1,3})(?:[.,]\d+)?"
    r"(?: ?(?:-|–|a|y|o) ?(\d{1,3})(?! ?m))? ?(\D*)(?:(?<=\D)\d\d? ?m\w*)?"
)
_NEWBORN = {"rn", "recien nacido", "recien nacida", "neonato", "neonata"}
_MONTHS_IN = {"": 12, "a": 12, "y": 12, "m": 1, "d": 0, "s": 0, "w": 0}  # by a unit's initial


class BadValueError(Exception):
    """Its argument is the code of a message, which takes the `column`."""


def read_moment(text: str) -> datetime:
    """A time without a zone is in UTC."""
    try:
        if _MILLISECONDS.fullmatch(text):
            return EPOCH + timedelta(milliseconds=float(text))
        moment = datetime.fromisoformat(text.upper()) if _ISO.match(text) else _as_typed(text)
        return moment.astimezone(UTC) if moment.tzinfo else moment.replace(tzinfo=UTC)
    except (ValueError, OverflowError):
        raise BadValueError("row.not_a_date") from None


def has_time(text: str) -> bool:
    """Whether a date that could be read says more than the day."""
    return ":" in text or bool(_MILLISECONDS.fullmatch(text))


def time_of_day(text: str) -> time | None:
    if not (written := _TIME_OF_DAY.search(text.lower())):
        return None
    hour, minute, second = (int(part or 0) for part in written.groups()[:3])
    if written[4]:
        hour = hour % 12 + 12 * (written[4] == "p")
    return time(hour, minute, second)


def _as_typed(text: str) -> datetime:
    return datetime.combine(cells.day(text) or EPOCH, time_of_day(text) or time())


@lru_cache(maxsize=1024)
def read_age(text: str) -> tuple[int, int]:
    """The lowest and the highest that it allows: `30`, `35-45`, `30 años`, `8 meses`."""
    if fold(text) in _NEWBORN:
        return 0, 0
    written = _AGE.fullmatch(text.lower())
    if written and (months := _MONTHS_IN.get(fold(written[3])[:1])) is not None:
        low, high = (
            int(number) * months // 12 for number in (written[1], written[2] or written[1])
        )
        if low <= high <= OLDEST:
            return low, high
    raise BadValueError("row.not_an_age")


def read_birth(text: str) -> tuple[date, date]:
    """The earliest and the latest day that it allows: PFIF may give only a year or a month."""
    if partial := re.fullmatch(r"([12]\d{3})(?:-(0[1-9]|1[0-2]))?", text):
        year = int(partial[1])
        return date(year, int(partial[2] or 1), 1), date(year, int(partial[2] or 12), 28)
    day = read_moment(text).date()
    return day, day


def read_sex(text: str) -> str:
    if sex := SEXES.get(text) or SEXES.get(snake_case(text.lower())):
        return sex
    raise BadValueError("row.not_a_sex")
