"""A source's record, once read."""

from datetime import UTC, datetime, time
from typing import NamedTuple

from compuerta.persons.locality import time_zone

# From the lowest priority to the highest.
STATUS_IN_SPANISH = {
    "unknown": "estado desconocido",
    "missing": "sin noticias",
    "injured": "con heridas",
    "found": "localizada",
    "deceased": "fallecida",
}
STATUSES = tuple(STATUS_IN_SPANISH)
ALIVE = ("injured", "found")
UNREAD = "unread"  # in place of a status that could not be read; such a record is never stored


class Record(NamedTuple):
    """A report on a person, or a note on one.

    `external_id`, `about`, `birth_date`, `contact` and `identity_number` are private.
    The fields are columns of `localize.reports`, in order.
    """

    external_id: str
    about: str | None = None  # of a note: the external id of its report
    source_date: datetime | None = None
    expiry_date: datetime | None = None
    status: str | None = None
    full_name: str | None = None
    given_name: str | None = None
    family_name: str | None = None
    alternate_names: str | None = None
    age_low: int | None = None
    age_high: int | None = None
    birth_date: str | None = None
    sex: str | None = None
    last_known_location: str | None = None
    description: str | None = None
    remark: str | None = None  # a note's text, or a report's `localizado_nota`
    photo_url: str | None = None
    author_name: str | None = None
    contact: str | None = None  # the end of a phone number, or an email address
    source_name: str | None = None
    source_url: str | None = None
    identity_number: str | None = None  # a cédula's digits
    date_only: bool = False  # `source_date` is a day, given as its midnight in UTC

    def has_expired(self, now: datetime) -> bool:
        return self.expiry_date is not None and self.expiry_date <= now

    def is_before(self, other: "Record") -> bool:
        """By their dates, for certain: a day is neither before nor after an hour within it."""
        end, start = self._moment(time.max), other._moment(time.min)
        return end is not None and start is not None and end < start

    def _moment(self, of_day: time) -> datetime | None:
        if self.source_date and self.date_only:
            return datetime.combine(self.source_date.astimezone(UTC).date(), of_day, time_zone())
        return self.source_date


def age_text(low: int | None, high: int | None) -> str | None:
    return None if low is None else str(low) if low == high else f"{low}-{high}"
