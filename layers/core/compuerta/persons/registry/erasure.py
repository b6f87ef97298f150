"""Removal and expiry. An erased report keeps only its ids and dates, so that it stays away."""

from collections.abc import Sequence
from datetime import datetime, timedelta
from hashlib import sha256

from compuerta.errors import CompuertaError, UsageError
from compuerta.names.parts import name_parts
from compuerta.names.phonetics import sound
from compuerta.persons.places import locate
from compuerta.persons.records import Record
from compuerta.persons.registry.loading import NOTE_IS_ON_REPORT, load_reports
from compuerta.persons.registry.lookup import current_id
from compuerta.persons.registry.writing import mark_pending, writing
from compuerta.platform.database import Connection

SET_ASIDE_LIFE = timedelta(days=30)

_KEPT = {"external_id", "about", "source_date", "expiry_date"}
_BLANKS = ", ".join(f"{field} = NULL" for field in Record._fields if field not in _KEPT)
_ERASE = [
    f"""DELETE FROM localize.reports note USING localize.reports report
    WHERE report.report_id = ANY(%b) AND report.about IS NULL AND {NOTE_IS_ON_REPORT}""",
    """DELETE FROM localize.set_aside aside USING localize.reports report
    WHERE report.report_id = ANY(%b)
      AND (aside.source_id, aside.external_id) = (report.source_id, report.external_id)""",
    "DELETE FROM localize.earlier_versions WHERE report_id = ANY(%b)",
    f"UPDATE localize.reports SET received = NULL, {_BLANKS} WHERE report_id = ANY(%b)",
]
_ERASED = """
SELECT external_id FROM localize.reports
WHERE external_id = ANY(%b) AND about IS NULL AND received IS NULL
  AND (source_id = %s OR external_id LIKE '%%/%%')"""
_REMOVALS = """
SELECT source_id, external_id, fingerprint
FROM localize.removals JOIN localize.reports USING (report_id)"""


def remove(connection: Connection, person_record_id: str, reason: str, author: str) -> int:
    """Erase every report on a person, for good, and return their number. Reconcile afterwards."""
    if not reason.strip():
        raise UsageError("A removal needs a reason.")
    with writing(connection):
        person = current_id(connection, person_record_id)
        if person is None:
            raise CompuertaError(f"No person has the id {person_record_id}.")
        reports = load_reports(connection, "placed.person_record_id = %s", [person])
        connection.cursor().executemany(
            "INSERT INTO localize.removals VALUES (%s, %s, %s, %s)",
            [(r.report_id, _fingerprint(r.record), reason, author) for r in reports],
        )
        erase(connection, [report.report_id for report in reports])
    return len(reports)


def expire(connection: Connection, now: datetime) -> None:
    due = "SELECT report_id FROM localize.reports WHERE expiry_date <= %s AND received IS NOT NULL"
    erase(connection, [report_id for (report_id,) in connection.execute(due, [now])])
    connection.execute(
        "DELETE FROM localize.set_aside WHERE received_at < %s", [now - SET_ASIDE_LIFE]
    )


def erase(connection: Connection, report_ids: list[int]) -> None:
    if report_ids:
        for statement in _ERASE:
            connection.execute(statement, [report_ids])
        mark_pending(connection, report_ids)


def erased_among(connection: Connection, source_id: str, external_ids: Sequence[str]) -> set[str]:
    return {found for (found,) in connection.execute(_ERASED, [external_ids, source_id])}


class Removed:
    """Recognises what one source sends about removed persons."""

    def __init__(self, connection: Connection, source_id: str) -> None:
        rows = connection.execute(_REMOVALS).fetchall()
        self._ids = {found for source, found, _ in rows if source == source_id or "/" in found}
        self._fingerprints = {fingerprint for _, _, fingerprint in rows if fingerprint}

    def covers(self, record: Record) -> bool:
        return (record.about or record.external_id) in self._ids or (
            bool(self._fingerprints) and _fingerprint(record) in self._fingerprints
        )


def _fingerprint(record: Record) -> str | None:
    """Only a name with an age and a place: on less, a namesake's report would be turned away."""
    place = locate(record.last_known_location or "")
    if not (record.full_name and place) or record.age_low is None:
        return None
    name = sorted(map(sound, name_parts(record.full_name)))
    return sha256(f"{name}|{record.age_low}|{place}".encode()).hexdigest()
