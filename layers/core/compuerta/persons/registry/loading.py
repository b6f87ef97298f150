"""Reads stored reports, with the notes on them and the place that reconciling gave them."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import Any, NamedTuple

from compuerta.persons import ids
from compuerta.persons.feeds.values import EPOCH
from compuerta.persons.matching.claim import Claim
from compuerta.persons.places import locate
from compuerta.persons.records import Record
from compuerta.persons.registry.writing import integer_array
from compuerta.platform.database import Connection

# An id with a domain, as PFIF asks, means the same report whichever source uses it.
NOTE_IS_ON_REPORT = """note.about = report.external_id AND note.turn = report.turn
    AND (note.source_id = report.source_id OR strpos(note.about, '/') > 0)"""


def _columns(table: str) -> str:
    arrival = f"coalesce({table}.status_since, {table}.received_at)"
    fields = [f"{table}.{field}" for field in ("report_id", "source_id", "turn", *Record._fields)]
    return ", ".join([*fields[:3], arrival, *fields[3:]])


_REPORTS = f"""
SELECT {_columns("report")}, placed.person_record_id, placed.rank, placed.neighbourhood
FROM localize.reports report LEFT JOIN localize.source_records placed USING (report_id)
WHERE report.about IS NULL AND report.received IS NOT NULL AND """
_NOTES = f"""
SELECT {_columns("note")}, report.report_id
FROM localize.reports report JOIN localize.reports note ON {NOTE_IS_ON_REPORT}
WHERE report.report_id = ANY(%s::bigint[]) AND note.received IS NOT NULL
  AND EXISTS (SELECT FROM localize.reports WHERE about IS NOT NULL)  -- most feeds send none
ORDER BY note.source_id, note.external_id"""
_NEWS = {"injured", "found", "deceased"}
_DATE = 4 + Record._fields.index("source_date")
_END_OF_RECORD = 4 + len(Record._fields)


class Placement(NamedTuple):
    person_record_id: str
    rank: int
    neighbourhood: int


@dataclass(slots=True)
class Stored:
    report_id: int
    source_id: str
    turn: int  # how many people its id had named before
    received_at: datetime  # when its status arrived
    record: Record
    placement: Placement | None = None

    @property
    def dated(self) -> datetime:
        return self.record.source_date or self.received_at

    @property
    def public_id(self) -> str:
        return ids.public_id(self.record.external_id, self.turn, self.report_id)

    @property
    def hashed_id(self) -> str:
        return ids.hashed_id(self.record.external_id, self.turn, self.report_id)

    def claim(self) -> Claim:
        record = self.record
        low, high = record.age_low, record.age_high
        return Claim(
            record.full_name or "",
            record.given_name or "",
            record.family_name or "",
            None if low is None or high is None else (low, high),
            record.birth_date or "",
            record.sex or "",
            locate(record.last_known_location or ""),
            record.contact or "",
            record.source_date,
            record.status in _NEWS,
            record.alternate_names or "",
            record.last_known_location or "",
            record.description or "",
            record.identity_number or "",
        )


def load_reports(
    connection: Connection, condition: str, parameters: Sequence[Any] = ()
) -> list[Stored]:
    """In an order that does not depend on when they arrived."""
    rows = connection.execute(_REPORTS + condition, parameters, binary=True).fetchall()
    # By date, as they are ranked: later steps then go through memory in order, and are quicker.
    rows.sort(key=lambda row: (row[_DATE] or EPOCH, row[1], row[4], row[2]))
    return [
        Stored(
            row[0],
            row[1],
            row[2],
            row[3],
            Record._make(row[4:_END_OF_RECORD]),
            Placement._make(row[_END_OF_RECORD:]) if row[_END_OF_RECORD] else None,
        )
        for row in rows
    ]


def load_notes(connection: Connection, report_ids: list[int]) -> dict[int, list[Stored]]:
    notes = defaultdict(list)
    rows = connection.execute(_NOTES, [integer_array(report_ids)])
    for note_id, source_id, turn, received_at, *fields, about in rows:
        notes[about].append(Stored(note_id, source_id, turn, received_at, Record._make(fields)))
    return dict(notes)
