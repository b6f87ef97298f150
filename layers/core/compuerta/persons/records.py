"""A source's record, once read."""

from datetime import datetime
from typing import NamedTuple

# From the lowest priority to the highest.
STATUS_IN_SPANISH = {
    "unknown": "estado desconocido",
    "missing": "sin noticias",
    "injured": "con heridas",
    "found": "localizada",
    "deceased": "fallecida",
}
STATUSES = tuple(STATUS_IN_SPANISH)


class Record(NamedTuple):
    """A report on a person, or a note on one. All but `contact` may be published.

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

    def has_expired(self, now: datetime) -> bool:
        return self.expiry_date is not None and self.expiry_date <= now


def age_text(low: int | None, high: int | None) -> str | None:
    return None if low is None else str(low) if low == high else f"{low}-{high}"
