"""Which stored report or note each arriving row is a version of. Pure.

An id alone does not say: lists number their rows afresh, and some feeds repeat ids. A row whose id
now names somebody else is another report, which takes that id's next turn.
"""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple

from compuerta.persons.feeds.formats import CELLS, Row
from compuerta.persons.ids import MADE_UP_ID
from compuerta.persons.records import Record
from compuerta.persons.registry import likeness

_LONGEST_ROW_NUMBER = 5
_FEW = 8

Read = tuple[Record, Row]


class Known(NamedTuple):
    report_id: int
    source_id: str
    turn: int
    received: str | None  # None once erased
    name_digest: str | None
    removed: bool
    record: Record


@dataclass(slots=True, eq=False)
class Entry:
    """One report or note: what is stored of it, and its latest version among those arriving."""

    turn: int
    known: Known | None
    record: Record
    row: Row | None = None
    earlier: tuple[Row, ...] = ()  # other versions that arrived with it
    about: Known | None = None  # of a note: its report, if that is stored
    is_ambiguous: bool = False  # of a note: its report's id has named several people

    def take(self, record: Record, row: Row) -> None:
        if self.row and self.row.fields != row.fields:
            if record.is_before(self.record):
                self.earlier += (row,)
                return
            self.earlier += (self.row,)
        self.record, self.row = record, row


def is_positional(record: Record, row: Row) -> bool:
    """Whether its id may only say where the row stood in a list."""
    name = record.external_id
    is_number = name.rstrip(".)").isdecimal() and len(name) <= _LONGEST_ROW_NUMBER
    return CELLS in row.fields and (is_number or name.startswith(MADE_UP_ID))


class _Holders:
    """The reports that have had one id. A source may give every row the same."""

    __slots__ = ("_index", "_indexed", "entries", "last_turn")

    def __init__(self) -> None:
        self.entries: list[Entry] = []
        self.last_turn, self._indexed = -1, 0
        self._index: dict[object, list[Entry]] = {}

    def add(self, entry: Entry) -> None:
        self.entries.append(entry)
        self.last_turn = max(self.last_turn, entry.turn)

    def near(self, record: Record) -> list[Entry]:
        """All of a few. Of many, those with this row's facts or its name, and the latest."""
        if len(self.entries) <= _FEW:
            return self.entries
        for entry in self.entries[self._indexed :]:
            erased = entry.known and entry.known.name_digest
            for key in (
                likeness.lasting(entry.record),
                erased or likeness.name_digest(entry.record),
            ):
                self._index.setdefault(key, []).append(entry)
        self._indexed = len(self.entries)
        alike = self._index.get(likeness.lasting(record), [])
        return alike + self._index.get(likeness.name_digest(record), [])[-_FEW:] + self.entries[-1:]


_NOBODY = _Holders()


class Versions:
    def __init__(self, source_id: str, stored: Iterable[Known]) -> None:
        """`stored` has the source's records with these rows' ids or names, and others' copies."""
        self._reports: dict[str, _Holders] = defaultdict(_Holders)
        self._copies: dict[str, _Holders] = defaultdict(_Holders)  # other sources', by domain id
        self._notes: dict[str, Entry] = {}
        self._by_name: dict[str | None, list[Entry]] = defaultdict(list)
        for known in stored:
            entry, name = Entry(known.turn, known, known.record), known.record.external_id
            if known.record.about is None:
                own = known.source_id == source_id
                (self._reports if own else self._copies)[name].add(entry)
                if own:
                    self._by_name[known.record.full_name].append(entry)
            elif known.source_id == source_id:
                self._notes[name] = entry

    def assign(self, reads: Sequence[Read]) -> list[Entry]:
        """Rows that are as before claim their reports first, so that no near miss takes one."""
        placed: dict[int, Entry] = {}
        arriving = {record.external_id for record, _ in reads}

        def place(find: Callable[[Record, Row], Entry | None]) -> None:
            for n, (record, row) in enumerate(reads):
                if n not in placed and not row.is_note and (entry := find(record, row)):
                    entry.take(record, row)
                    placed[n] = entry

        if self._reports:
            place(self._as_before)
            place(partial(self._renumbered, arriving=arriving))
        if len(placed) >= min(2, len(reads) / 2):  # it is a list that was sent before
            left = Counter(r.full_name for n, (r, _) in enumerate(reads) if n not in placed)
            place(partial(self._edited, left=left))
        place(self._continued)
        parent: tuple[Row, Entry] | None = None
        for n, (record, row) in enumerate(reads):
            if not row.is_note:
                parent = row, placed[n]
                continue
            nested = parent and (parent[0].where, parent[1].record.external_id) == (
                row.where,
                record.about,
            )
            placed[n] = self._note(record, row, parent[1] if parent and nested else None)
        return list(dict.fromkeys(placed[n] for n in range(len(reads))))

    def _as_before(self, record: Record, row: Row) -> Entry | None:
        for entry in self._reports.get(record.external_id, _NOBODY).near(record):
            if entry.record == record and not entry.row:
                return entry
            if likeness.lasting(entry.record) == likeness.lasting(record) and (
                likeness.is_named(record) or not (entry.row and is_positional(record, row))
            ):
                return entry
        return None

    def _renumbered(self, record: Record, row: Row, arriving: set[str]) -> Entry | None:
        """The same person on another line, in a list that was sorted or that grew in the middle."""
        if not (is_positional(record, row) and likeness.is_named(record)):
            return None
        for entry in self._by_name.get(record.full_name, ()):
            before = entry.record
            shifted = record.external_id in self._reports or before.external_id in arriving
            shifted |= record.external_id.startswith(MADE_UP_ID)
            if not entry.row and (
                (shifted and likeness.lasting(before) == likeness.lasting(record))
                or (record.identity_number and record.identity_number == before.identity_number)
            ):
                return entry
        return None

    def _edited(self, record: Record, row: Row, left: Counter[str | None]) -> Entry | None:
        """Without ids: one row of a name has left the list, and one much like it has come."""
        if not (record.external_id.startswith(MADE_UP_ID) and likeness.is_named(record)):
            return None
        gone = [entry for entry in self._by_name.get(record.full_name, ()) if not entry.row]
        if len(gone) == 1 == left[record.full_name] and likeness.share_a_fact(
            gone[0].record, record
        ):
            return gone[0]
        return None

    def _continued(self, record: Record, row: Row) -> Entry:
        """The report that this row amends, or else a new one."""
        name = record.external_id
        holders, turn = self._reports[name], 0
        if holders.entries or name in self._copies:
            if entry := self._as_before(record, row):
                return entry
            if fitting := [e for e in holders.near(record) if _continues(e, record, row)]:
                return max(fitting, key=lambda e: (likeness.may_be_one(e.record, record), e.turn))
            copies = self._copies.get(name, _NOBODY)
            shared = {copy.turn for copy in copies.near(record) if _continues(copy, record, row)}
            if shared:
                shared -= {entry.turn for entry in holders.entries}
            turn = max(shared, default=1 + max(holders.last_turn, copies.last_turn))
        holders.add(entry := Entry(turn, None, record))
        return entry

    def _note(self, record: Record, row: Row, parent: Entry | None) -> Entry:
        entry = self._notes.setdefault(record.external_id, Entry(0, None, record))
        entry.take(record, row)
        about = entry.record.about or ""
        holders = (
            [parent]
            if parent
            else [
                e
                for kind in (self._reports, self._copies)
                for e in kind.get(about, _NOBODY).entries
            ]
        )
        turns = {holder.turn for holder in holders}
        if entry.known and entry.known.record.about == about and not parent:
            entry.turn = entry.known.turn
        else:
            entry.turn, entry.is_ambiguous = max(turns, default=0), len(turns) > 1
        stored = [h.known for h in holders if h.known and h.turn == entry.turn]
        entry.about = min(stored, key=lambda known: known.received is not None, default=None)
        return entry


def _continues(entry: Entry, record: Record, row: Row) -> bool:
    if record.full_name is None:
        return True  # a placeholder is for whoever has the id
    positional = is_positional(record, row)
    if entry.record.full_name is None:
        if entry.known and entry.known.name_digest:
            return entry.known.name_digest == likeness.name_digest(record)
        return not positional or record.external_id.startswith(MADE_UP_ID)
    if positional:
        return not entry.row and likeness.may_be_one(entry.record, record)
    return (likeness.may_be_one if entry.row else likeness.may_correct)(entry.record, record)
