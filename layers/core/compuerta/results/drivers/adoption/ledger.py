"""What became of the old rows. Each is taken or is named, and so is each value that changes."""

from collections import Counter
from dataclasses import dataclass, field
from enum import StrEnum
from typing import NamedTuple

from compuerta.messages import Message, message
from compuerta.results.drivers.adoption.tables import TABLES, OldRow


class Kind(StrEnum):
    NOT_TAKEN = "not_taken"  # it says something that is not here
    NOT_NEEDED = "not_needed"  # a repeat, or a document that was never loaded
    CHANGED = "changed"  # it was taken, with a difference
    REMARK = "remark"


class Note(NamedTuple):
    kind: Kind
    table: str
    id: int | None
    said: Message
    row: OldRow | None = None  # all that it said, if it was not taken


@dataclass
class Ledger:
    taken: Counter[str] = field(default_factory=Counter)  # by table
    left: Counter[str] = field(default_factory=Counter)
    notes: list[Note] = field(default_factory=list)

    def take(self, row: OldRow) -> None:
        self.taken[TABLES[type(row)]] += 1

    def leave(self, row: OldRow, why: Message, kind: Kind = Kind.NOT_TAKEN) -> None:
        self.left[TABLES[type(row)]] += 1
        self.notes.append(Note(kind, TABLES[type(row)], row.id, why, row))

    def note(self, row: OldRow, said: Message, kind: Kind = Kind.CHANGED) -> None:
        self.notes.append(Note(kind, TABLES[type(row)], row.id, said))

    def remark(self, table: str, said: Message, id_: int | None = None) -> None:
        self.notes.append(Note(Kind.REMARK, table, id_, said))

    def emptied(self, table: str, id_: int, column: str, value: object) -> None:
        said = message("adopted.emptied", column=column, value=str(value))
        self.notes.append(Note(Kind.CHANGED, table, id_, said))

    def add(self, other: "Ledger") -> None:
        self.taken += other.taken
        self.left += other.left
        self.notes += other.notes

    def add_refused(self, other: "Ledger", meet: OldRow, why: Message) -> None:
        """Add the rows of a meet that could not be taken. The one note stands for them all."""
        self.left += other.taken + other.left
        self.notes.append(Note(Kind.NOT_TAKEN, TABLES[type(meet)], meet.id, why, meet))
