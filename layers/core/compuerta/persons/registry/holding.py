"""Rows that wait, unpublished, for a reviewer."""

import json
from collections.abc import Sequence
from datetime import datetime
from typing import Any, NamedTuple

from compuerta.persons.feeds.formats import Row
from compuerta.persons.feeds.reading import RowReader, status_key
from compuerta.persons.records import UNREAD, Record
from compuerta.platform.database import Connection

_HELD = """
SELECT held_id, source_id, reason, word, report_id, received_at, discarded_at IS NOT NULL,
    is_note, received
FROM localize.held WHERE {} ORDER BY held_id"""
_HOLD = """
INSERT INTO localize.held
    (source_id, external_id, is_note, reason, word, report_id, received, received_at, expiry_date)
VALUES (%s, %s, %s, %s, %s, %s, %s, %s, %s)"""
_MEANINGS = """
SELECT detail ->> 'word', detail ->> 'status' FROM localize.verdicts
WHERE verdict = 'means' AND undone_at IS NULL AND detail ->> 'source_id' = %s ORDER BY verdict_id"""


class Hold(NamedTuple):
    reason: str
    record: Record
    row: Row
    report_id: int | None  # the stored report that it is about


class Held(NamedTuple):
    held_id: int
    source_id: str
    reason: str
    word: str | None
    report_id: int | None
    received_at: datetime
    discarded: bool
    row: Row
    record: Record


def meanings(connection: Connection, source_id: str) -> dict[str, str]:
    """The statuses that reviewers gave to this source's own words."""
    return dict(connection.execute(_MEANINGS, [source_id]))


def load_held(connection: Connection, condition: str, parameters: Sequence[Any] = ()) -> list[Held]:
    held = []
    for *columns, is_note, received in connection.execute(_HELD.format(condition), parameters):
        row = Row(f"held row {columns[0]}", is_note, json.loads(received))
        held.append(Held._make((*columns, row, RowReader(columns[5]).read(row))))
    return held


def hold(
    connection: Connection,
    source_id: str,
    holds: Sequence[Hold],
    sent: Sequence[Record],
    now: datetime,
) -> None:
    """A later version, among `holds` or `sent`, takes a waiting row's place. A repeat does not."""
    waiting = {
        _key(held.record): held for held in load_held(connection, "source_id = %s", [source_id])
    }
    if not (waiting or holds):
        return
    outdated = [
        held.held_id
        for record in sent
        if (held := waiting.get(_key(record)))
        and not held.discarded
        and not record.is_before(held.record)
    ]
    rows = []
    for reason, record, row, report_id in holds:
        word = _word(row) if record.status == UNREAD else None
        if held := waiting.get(_key(record)):
            is_repeat = (held.reason, _word(held.row), held.record.source_date) == (
                reason,
                _word(row),
                record.source_date,
            )
            if is_repeat or record.is_before(held.record):
                continue
            outdated.append(held.held_id)
        fields = json.dumps(row.fields)
        about = (source_id, record.external_id, row.is_note, reason, word, report_id)
        rows.append((*about, fields, now, record.expiry_date))
    forget(connection, outdated)
    connection.cursor().executemany(_HOLD, rows)


def forget(connection: Connection, held_ids: Sequence[int]) -> None:
    connection.execute("DELETE FROM localize.held WHERE held_id = ANY(%s)", [list(held_ids)])


def _key(record: Record) -> tuple[str | None, ...]:
    return record.external_id, record.about, record.full_name


def _word(row: Row) -> str:
    return status_key(str(row.fields.get("status", "")).strip())
