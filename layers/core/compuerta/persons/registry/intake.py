"""Stores rows as they were received. Matching comes later, for all sources together."""

import json
from collections.abc import Sequence
from dataclasses import dataclass, field
from datetime import datetime

from compuerta.memory import without_garbage_collection
from compuerta.messages import message
from compuerta.persons.feeds.formats import Row
from compuerta.persons.feeds.reading import BadRowError, Problem, RowReader
from compuerta.persons.records import UNREAD, Record
from compuerta.persons.registry import holding
from compuerta.persons.registry.erasure import erase, erased_among
from compuerta.persons.registry.loading import NOTE_IS_ON_REPORT
from compuerta.persons.registry.returns import Removed
from compuerta.persons.registry.standing import takes_back_undated
from compuerta.persons.registry.versions import Entry, Known, Read, Versions, is_positional
from compuerta.persons.registry.writing import insert_rows, mark_pending, writing
from compuerta.platform.database import Connection, scalar

MAX_BAD_SHARE = 0.1

_as_json = json.JSONEncoder(sort_keys=True, check_circular=False, separators=(",", ":")).encode

_KNOWN = f"""
SELECT report_id, source_id, turn, received, name_digest,
    received IS NULL AND report_id IN (SELECT report_id FROM localize.removals),
    {", ".join(Record._fields)}
FROM localize.reports WHERE """
_WITH_THE_IDS = "external_id = ANY(%b) AND (source_id = %s OR strpos(external_id, '/') > 0)"
_WITH_THE_NAMES = "full_name IN (SELECT unnest(%b::text[])) AND source_id = %s"
_KEEP_VERSION = """
INSERT INTO localize.earlier_versions VALUES (%s, %s, %s) ON CONFLICT DO NOTHING"""
_WAS_A_VERSION = """
SELECT true FROM localize.earlier_versions WHERE report_id = %s AND md5(received) = md5(%s)"""
_SUPERSEDE = """
INSERT INTO localize.earlier_versions
SELECT report_id, received_at, received FROM localize.reports
WHERE report_id = ANY(%b) AND received IS NOT NULL ON CONFLICT DO NOTHING"""
_NOTES_MAY_MOVE = f"""
INSERT INTO localize.pending SELECT report.report_id
FROM localize.reports note JOIN localize.reports report ON {NOTE_IS_ON_REPORT}
WHERE note.report_id = ANY(%b)"""
_UPDATED = ("received_at", "received", *Record._fields[1:], "turn")  # a renumbered row keeps its id
_UPDATE = f"""
UPDATE localize.reports SET ({", ".join(_UPDATED)}) = ({", ".join(["%s"] * len(_UPDATED))}),
    status_since = CASE WHEN %s THEN coalesce(status_since, received_at) END, name_digest = NULL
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
    report_ids: list[int] = field(default_factory=list)  # of the new and the changed
    bad: list[Problem] = field(default_factory=list)
    held: list[Problem] = field(default_factory=list)
    warnings: list[Problem] = field(default_factory=list)

    def counts(self) -> dict[str, int]:
        return {
            "rows": self.rows,
            "new": self.new,
            "changed": self.changed,
            "unchanged": self.unchanged,
            "withheld": self.withheld,
            "held": len(self.held),
            "set_aside": len(self.bad),
            "warnings": len(self.warnings),
        }


@without_garbage_collection()
def take_in(
    connection: Connection,
    source_id: str,
    rows: Sequence[Row],
    now: datetime,
    started_at: datetime | None = None,
    cleared: str | None = None,
) -> Intake:
    """`cleared` is a reason for holding these rows that a reviewer has answered."""
    reader = RowReader(now, holding.meanings(connection, source_id))
    intake = Intake(rows=len(rows), warnings=reader.warnings)
    good, bad = [], []
    for row in rows:
        try:
            good.append((reader.read(row), row))
        except BadRowError as error:
            intake.bad.append(Problem(row.where, error.message))
            bad.append((row, str(error)))
    intake.newest = max((r.source_date for r, _ in good if r.source_date), default=None)
    with writing(connection):
        connection.execute(
            "INSERT INTO localize.sources VALUES (%s) ON CONFLICT DO NOTHING", [source_id]
        )
        entries = Versions(source_id, _known(connection, source_id, good)).assign(good)
        accepted = _sift(connection, source_id, entries, now, cleared, intake)
        _store(connection, source_id, accepted, now, intake)
        intake.newly_bad = _set_aside(connection, source_id, bad, now)
    intake.unchanged = len(good) - len(accepted) - intake.withheld - len(intake.held)
    if started_at:
        dates = (entry.record.source_date for entry, _ in accepted)
        intake.late = sum(not dated or dated < started_at for dated in dates)
    return intake


def _known(connection: Connection, source_id: str, reads: Sequence[Read]) -> list[Known]:
    ids = [name for record, _ in reads for name in (record.external_id, record.about) if name]
    rows = connection.execute(_KNOWN + _WITH_THE_IDS, [ids, source_id], binary=True).fetchall()
    if names := [record.full_name for record, row in reads if is_positional(record, row)]:
        rows += connection.execute(_KNOWN + _WITH_THE_NAMES, [names, source_id], binary=True)
    by_number = {row[0]: row for row in rows}
    return [Known._make((*row[:6], Record._make(row[6:]))) for _, row in sorted(by_number.items())]


def _sift(
    connection: Connection,
    source_id: str,
    entries: Sequence[Entry],
    now: datetime,
    cleared: str | None,
    intake: Intake,
) -> list[tuple[Entry, Row]]:
    """The entries to store. Of the others, some are refused, some held, and some bring nothing."""
    removed = Removed(connection, source_id)
    accepted, holds, sent = [], [], []
    refused: set[tuple[str | None, int]] = set()
    for entry in entries:
        record, row, known = entry.record, entry.row, entry.known
        assert row is not None
        stored = known.record if known else None
        renamed = not row.is_note and (not stored or stored.full_name != record.full_name)
        returning = None
        if removed and renamed and cleared != "removed_person":
            returning = removed.recognise(record, is_positional(record, row))
        if (
            returning == "certain"
            or (known and known.removed)
            or (entry.about and entry.about.received is None)
            or (row.is_note and (record.about, entry.turn) in refused)
        ):
            intake.withheld += 1
            refused.add((record.external_id, entry.turn))
        elif known and not cleared and not _supersedes(record, row, known, now):
            sent.append(record)
        elif reason := _reason_to_hold(connection, entry, returning is not None, cleared):
            subject = entry.about or known
            holds.append(holding.Hold(reason, record, row, subject.report_id if subject else None))
            intake.held.append(Problem(row.where, message(f"held.{reason}")))
        else:
            sent.append(record)
            accepted.append((entry, row))
    holding.hold(connection, source_id, holds, sent, now)
    return accepted


def _reason_to_hold(
    connection: Connection, entry: Entry, returning: bool, cleared: str | None
) -> str | None:
    if returning:
        return "removed_person"
    if entry.record.status == UNREAD:
        return "unread_status"
    if entry.is_ambiguous and cleared != "shared_id":
        return "shared_id"
    if entry.known and cleared != "takes_back" and entry.record.full_name:
        if takes_back_undated(entry.record, entry.known.record):
            return "takes_back"
        return "takes_back" if _repeats_a_corrected_death(connection, entry) else None
    return None


def _repeats_a_corrected_death(connection: Connection, entry: Entry) -> bool:
    """The injured may die, but this very row was corrected once: it is an old list, sent again."""
    if not (entry.known and entry.row and entry.record.status == "deceased"):
        return False
    stored, version = entry.known.record, [entry.known.report_id, _as_json(entry.row.fields)]
    return stored.status != "deceased" and bool(scalar(connection, _WAS_A_VERSION, version))


def _supersedes(record: Record, row: Row, known: Known, now: datetime) -> bool:
    stored = known.record
    if record.has_expired(now):
        return known.received is not None  # a placeholder may keep the record's first date
    if known.received is None:
        # Only a source's later word brings back what has expired; an old copy does not.
        return stored.is_before(record) or (
            record.expiry_date is not None and not record.is_before(stored)
        )
    differs = record.status != stored.status or _as_json(row.fields) != known.received
    return differs and not record.is_before(stored)


def _store(
    connection: Connection,
    source_id: str,
    accepted: Sequence[tuple[Entry, Row]],
    now: datetime,
    intake: Intake,
) -> None:
    last_id = scalar(connection, "SELECT max(report_id) FROM localize.reports") or 0
    new = dict(enumerate((pair for pair in accepted if not pair[0].known), last_id + 1))
    changed = {entry.known.report_id: (entry, row) for entry, row in accepted if entry.known}
    everything = new | changed
    intake.new, intake.changed, intake.report_ids = len(new), len(changed), list(everything)

    new_rows = (  # encoded as they are sent, so that PostgreSQL works meanwhile
        (n, source_id, now, _as_json(row.fields), *entry.record, entry.turn, None, None)
        for n, (entry, row) in new.items()
    )
    insert_rows(connection, "reports", new_rows)
    for statement in (_SUPERSEDE, _NOTES_MAY_MOVE):
        connection.execute(statement, [list(changed)])
    cursor = connection.cursor()
    cursor.executemany(
        _UPDATE,
        [
            (now, _as_json(row.fields), *entry.record[1:], entry.turn, _keeps_status(entry), n)
            for n, (entry, row) in changed.items()
        ],
    )
    cursor.executemany(
        _KEEP_VERSION,
        [(n, now, _as_json(row.fields)) for n, (e, _) in everything.items() for row in e.earlier],
    )
    mark_pending(connection, everything)
    expired = {n: e for n, (e, _) in everything.items() if e.record.has_expired(now)}
    erase(connection, {n: e.known.record if e.known else e.record for n, e in expired.items()})


def _keeps_status(entry: Entry) -> bool:
    return entry.known is not None and entry.known.record.status == entry.record.status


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
