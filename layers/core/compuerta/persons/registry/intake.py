"""Stores rows as they were received. Matching comes later, for all sources together."""

import json
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from datetime import datetime
from typing import NamedTuple

from compuerta.persons.feeds.formats import Fields, Row
from compuerta.persons.feeds.reading import BadRowError, RowReader
from compuerta.persons.memory import without_garbage_collection
from compuerta.persons.records import Record
from compuerta.persons.registry.erasure import Removed, erase, erased_among
from compuerta.persons.registry.loading import NOTE_IS_ON_REPORT
from compuerta.persons.registry.writing import insert_rows, mark_pending, writing
from compuerta.platform.database import Connection, scalar

MAX_BAD_SHARE = 0.1

_as_json = json.JSONEncoder(sort_keys=True, check_circular=False, separators=(",", ":")).encode
_Key = tuple[str, bool]  # the external id, and whether it is a report's
_Read = tuple[Record, Fields]

_STORED = """
SELECT external_id, about IS NULL, report_id, received, source_date, expiry_date
FROM localize.reports WHERE external_id = ANY(%b) AND source_id = %s"""
_KEEP_VERSION = """
INSERT INTO localize.earlier_versions VALUES (%s, %s, %s) ON CONFLICT DO NOTHING"""
_SUPERSEDE = """
INSERT INTO localize.earlier_versions
SELECT report_id, received_at, received FROM localize.reports
WHERE report_id = ANY(%b) AND received IS NOT NULL ON CONFLICT DO NOTHING"""
_NOTES_MAY_MOVE = f"""
INSERT INTO localize.pending SELECT report.report_id
FROM localize.reports note JOIN localize.reports report ON {NOTE_IS_ON_REPORT}
WHERE note.report_id = ANY(%b)"""
_COLUMNS = ", ".join(("received_at", "received", *Record._fields))
_UPDATE = f"""
UPDATE localize.reports SET ({_COLUMNS}) = (%s, %s{", %s" * len(Record._fields)})
WHERE report_id = %s"""
_SET_ASIDE = "INSERT INTO localize.set_aside VALUES (%s, %s, %s, %s, %s) ON CONFLICT DO NOTHING"


@dataclass
class Intake:
    rows: int = 0
    new: int = 0
    changed: int = 0
    unchanged: int = 0  # or older than the stored version
    withheld: int = 0  # on a person who was removed or has expired
    newly_bad: int = 0
    late: int = 0  # new or changed, although dated before `started_at`
    newest: datetime | None = None
    bad: list[str] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)

    def counts(self) -> dict[str, int]:
        return {
            "rows": self.rows,
            "new": self.new,
            "changed": self.changed,
            "unchanged": self.unchanged,
            "withheld": self.withheld,
            "set_aside": len(self.bad),
            "warnings": len(self.warnings),
        }


class _Version(NamedTuple):
    report_id: int
    received: str | None  # None once erased
    source_date: datetime | None
    expiry_date: datetime | None


@without_garbage_collection()
def take_in(
    connection: Connection,
    source_id: str,
    rows: Sequence[Row],
    now: datetime,
    started_at: datetime | None = None,
) -> Intake:
    reader = RowReader(now)
    intake = Intake(rows=len(rows), warnings=reader.warnings)
    good, bad = [], []
    for row in rows:
        try:
            good.append((reader.read(row), row.fields))
        except BadRowError as error:
            intake.bad.append(f"{row.where}: {error}")
            bad.append((row, str(error)))
    intake.newest = max((r.source_date for r, _ in good if r.source_date), default=None)
    with writing(connection):
        connection.execute(
            "INSERT INTO localize.sources VALUES (%s) ON CONFLICT DO NOTHING", [source_id]
        )
        wanted = _without_erased(connection, source_id, good)
        intake.withheld = len(good) - len(wanted)
        stored = _store(connection, source_id, wanted, now, intake)
        intake.newly_bad = _set_aside(connection, source_id, bad, now)
    intake.unchanged = len(wanted) - intake.new - intake.changed
    if started_at:
        intake.late = sum(not r.source_date or r.source_date < started_at for r in stored)
    return intake


def _without_erased(connection: Connection, source_id: str, versions: list[_Read]) -> list[_Read]:
    removed = Removed(connection, source_id)
    gone = erased_among(connection, source_id, [r.about for r, _ in versions if r.about])
    return [v for v in versions if v[0].about not in gone and not removed.covers(v[0])]


def _store(
    connection: Connection,
    source_id: str,
    versions: list[_Read],
    now: datetime,
    intake: Intake,
) -> list[Record]:
    ids = [record.external_id for record, _ in versions]
    known: dict[_Key, _Version] = {
        (external_id, is_report): _Version(*version)
        for external_id, is_report, *version in connection.execute(_STORED, [ids, source_id])
    }
    last_id = next_id = scalar(connection, "SELECT max(report_id) FROM localize.reports") or 0
    latest, passed_over = _latest(versions)
    accepted: dict[int, _Read] = {}
    ids_of: dict[_Key, int] = {}
    for key, (record, fields) in latest.items():
        if key not in known:
            ids_of[key] = next_id = next_id + 1
        elif _supersedes(record, _as_json(fields), known[key], now):
            ids_of[key] = known[key].report_id
        else:
            continue
        accepted[ids_of[key]] = record, fields
    changed = [report_id for report_id in accepted if report_id <= last_id]
    intake.new, intake.changed = len(accepted) - len(changed), len(changed)

    new_rows = (  # encoded as they are sent, so that PostgreSQL works meanwhile
        (n, source_id, now, _as_json(fields), *record)
        for n, (record, fields) in accepted.items()
        if n > last_id
    )
    insert_rows(connection, "reports", new_rows)
    for statement in (_SUPERSEDE, _NOTES_MAY_MOVE):
        connection.execute(statement, [changed])
    cursor = connection.cursor()
    cursor.executemany(
        _UPDATE, [(now, _as_json(accepted[n][1]), *accepted[n][0], n) for n in changed]
    )
    cursor.executemany(
        _KEEP_VERSION,
        [(ids_of[key], now, _as_json(fields)) for key, fields in passed_over if key in ids_of],
    )
    mark_pending(connection, accepted)
    erase(connection, [n for n, (record, _) in accepted.items() if record.has_expired(now)])
    return [record for record, _ in accepted.values()]


def _latest(
    versions: Iterable[_Read],
) -> tuple[dict[_Key, _Read], list[tuple[_Key, Fields]]]:
    """Each record's latest version in one batch, and the versions that it replaces."""
    latest: dict[_Key, _Read] = {}
    passed_over = []
    for version in versions:
        key = version[0].external_id, version[0].about is None
        if (rival := latest.get(key)) and rival[1] != version[1]:
            if _is_older(version[0].source_date, rival[0].source_date):
                version, rival = rival, version
            passed_over.append((key, rival[1]))
        latest[key] = version
    return latest, passed_over


def _supersedes(record: Record, received: str, stored: _Version, now: datetime) -> bool:
    if record.has_expired(now):
        return stored.received is not None  # a placeholder may keep the record's first date
    if stored.received is None:
        # Only a source's later word brings back what has expired; an old copy does not.
        return _is_older(stored.source_date, record.source_date) or (
            record.expiry_date is not None and not _is_older(record.source_date, stored.source_date)
        )
    return received != stored.received and not _is_older(record.source_date, stored.source_date)


def _is_older(one: datetime | None, other: datetime | None) -> bool:
    return one is not None and other is not None and one < other


def _set_aside(
    connection: Connection, source_id: str, bad: list[tuple[Row, str]], now: datetime
) -> int:
    ids = [ascii(str(row.fields.get("person_record_id", "")))[1:-1] for row, _ in bad]
    gone = erased_among(connection, source_id, ids)
    cursor = connection.cursor()
    cursor.executemany(
        _SET_ASIDE,
        [
            (source_id, external_id or None, reason, _as_json(row.fields), now)
            for external_id, (row, reason) in zip(ids, bad, strict=True)
            if external_id not in gone
        ],
    )
    return max(cursor.rowcount, 0)
