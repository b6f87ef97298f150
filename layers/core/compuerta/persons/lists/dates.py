"""Dates as people type them, rewritten in ISO 8601. A time of day is by the disaster's clock."""

import re
from collections.abc import Iterable
from datetime import date, datetime, timedelta, timezone

from compuerta.names.folding import without_accents
from compuerta.persons.feeds.values import time_of_day
from compuerta.persons.locality import time_zone
from compuerta.platform.cells import MONTHS

_MONTH = rf"(?P<name>{'|'.join(MONTHS)})[a-z]*\.?"
_YEAR = r"(?P<year>\d{4}|\d\d)(?![\d:])"
_NUMERIC = re.compile(rf"(?<![\d/.-])(?P<first>\d\d?)[-/.](?P<second>\d\d?)(?:[-/.]{_YEAR}|(?!\S))")
_FORMS = [
    re.compile(r"(?<!\d)(?P<year>\d{4})[-/.](?P<month>\d\d?)[-/.](?P<day>\d\d?)(?!\d)"),
    re.compile(rf"(?<!\d)(?P<day>\d\d?)(?: de |[ /-]){_MONTH}(?:(?:,? del? |,? |[/-]){_YEAR})?"),
    re.compile(rf"\b{_MONTH} (?P<day>\d\d?),? {_YEAR}"),
    _NUMERIC,
]
_ZONE = re.compile(r":\d\d(?:[.,]\d+)? ?(?:z|[+-]\d\d(?::?\d\d)?)$")
_OFFSET = re.compile(r"(?:gmt|utc)([+-][01]?\d)?$")
_SERIAL = re.compile(r"[1-5]\d{4}(?:[.,]\d+)?")  # how Excel shows a date that lost its format
_EXCEL_EPOCH = datetime(1899, 12, 30)


def order_of(texts: Iterable[str]) -> str | None:
    """One date such as 25/06/2026 settles the order of all, unless another contradicts it."""
    pairs = [(int(d["first"]), int(d["second"])) for d in map(_NUMERIC.search, set(texts)) if d]
    orders = {
        first > 12 for first, second in pairs if min(first, second) <= 12 < max(first, second)
    }
    return None if len(orders) != 1 else "day-first" if orders.pop() else "month-first"


def in_iso(text: str, order: str | None, today: date) -> str | None:
    """None if the text holds no date, or one that may be read two ways."""
    text = without_accents(text).lower()
    if _ZONE.search(text):
        return None  # a program wrote it, and the row's reader knows how
    try:
        if _SERIAL.fullmatch(text):
            moment = _EXCEL_EPOCH + timedelta(seconds=round(float(text.replace(",", ".")) * 86_400))
            text = str(moment.date() if text.isdigit() else moment)
        written = next(filter(None, (form.search(text) for form in _FORMS)), None)
        day = _day(written.groupdict(), order, today) if written else None
        clock = time_of_day(text[written.end() :]) if written else None
    except ValueError:
        return None
    if day is None or clock is None:
        return day.isoformat() if day else None
    offset = _OFFSET.search(text)
    zone = timezone(timedelta(hours=int(offset[1] or 0))) if offset else time_zone()
    return datetime.combine(day, clock, zone).isoformat()


def _day(parts: dict[str, str], order: str | None, today: date) -> date | None:
    if "first" in parts:
        day, month = int(parts["first"]), int(parts["second"])
        if month > 12 or (day <= 12 and order == "month-first"):
            day, month = month, day
        elif day <= 12 and day != month and order is None:
            return None
    else:
        day, month = int(parts["day"]), MONTHS.get(parts.get("name", "")) or int(parts["month"])
    if len(year := parts["year"] or "") == 4:
        return date(int(year), month, day)
    # Without its century or its year, it is the latest such day that has come.
    guess, step = (today.year // 100 * 100 + int(year), 100) if year else (today.year, 1)
    late = (guess, month, day) > (today + timedelta(days=1)).timetuple()[:3]
    return date(guess - step * late, month, day)
