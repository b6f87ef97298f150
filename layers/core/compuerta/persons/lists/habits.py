"""What somebody said about how to read a source's lists, where our own reading was wrong."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from compuerta.errors import UsageError
from compuerta.persons.feeds.vocabulary import FIELDS, snake_case
from compuerta.persons.lists.headers import IGNORED, meaning_of

AUTOMATIC = "auto"
STATUSES = ("missing", "found", "injured", "deceased")
DATE_ORDERS = ("day-first", "month-first")


@dataclass(frozen=True)
class Habits:
    columns: dict[str, str] = field(default_factory=dict)  # a field, by a header or a number
    date_order: str | None = None
    status: str | None = None  # of the rows that give none; said of one file, and not remembered

    def field_of(self, header: str, number: int) -> str | None:
        """A number counts only where the header says nothing: the next list may differ."""
        chosen = self.columns.get(column_key(header))
        if not chosen and meaning_of(header).field == IGNORED:
            chosen = self.columns.get(str(number))
        return None if chosen == AUTOMATIC else chosen

    def overridden_by(self, newer: "Habits") -> "Habits":
        order = newer.date_order or self.date_order
        return Habits(self.columns | newer.columns, order, newer.status)


def column_key(header: str) -> str:
    return snake_case(header.lower()) or header


def read_mappings(mappings: Iterable[str]) -> dict[str, str]:
    """`Condición=status`. A field may also be named as a header would name it: `estado`."""
    columns = {}
    for mapping in mappings:
        header, _, written = (part.strip() for part in mapping.rpartition("="))
        chosen = written.lower()
        if chosen not in {*FIELDS, IGNORED, AUTOMATIC}:
            chosen = meaning_of(written).field.replace(IGNORED, "")
        if not header or not chosen:
            raise UsageError(
                f"{mapping!r} is not COLUMN=FIELD. The fields are "
                f"{', '.join(sorted(FIELDS))}, {IGNORED} and {AUTOMATIC}."
            )
        columns[column_key(header)] = chosen
    return columns
