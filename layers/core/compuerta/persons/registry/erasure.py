"""Erases reports. One keeps only its ids, its dates and a digest, so that it stays away."""

from collections.abc import Mapping, Sequence
from datetime import datetime, timedelta

from compuerta.persons.records import Record
from compuerta.persons.registry.likeness import name_digest
from compuerta.persons.registry.loading import NOTE_IS_ON_REPORT
from compuerta.persons.registry.writing import mark_pending
from compuerta.platform.database import Connection

SET_ASIDE_LIFE = timedelta(days=30)
UPLOAD_LIFE = timedelta(hours=1)

_KEPT = {"external_id", "about", "source_date", "expiry_date", "date_only"}
_BLANKS = ", ".join(f"{field} = NULL" for field in Record._fields if field not in _KEPT)
_DELETE = [
    f"""DELETE FROM localize.reports note USING localize.reports report
    WHERE report.report_id = ANY(%b) AND report.about IS NULL AND {NOTE_IS_ON_REPORT}""",
    """DELETE FROM localize.set_aside aside USING localize.reports report
    WHERE report.report_id = ANY(%b)
      AND (aside.source_id, aside.external_id) = (report.source_id, report.external_id)""",
    "DELETE FROM localize.earlier_versions WHERE report_id = ANY(%b)",
    "DELETE FROM localize.held WHERE report_id = ANY(%b)",
]
_BLANK = f"""
UPDATE localize.reports SET received = NULL, {_BLANKS}, name_digest = erased.digest
FROM unnest(%b::bigint[], %s::text[]) erased (number, digest) WHERE report_id = erased.number"""
_ERASED = """
SELECT external_id FROM localize.reports
WHERE external_id = ANY(%b) AND about IS NULL AND received IS NULL
  AND (source_id = %s OR external_id LIKE '%%/%%')"""
_DUE = """
SELECT report_id, full_name FROM localize.reports
WHERE expiry_date <= %s AND received IS NOT NULL"""


def expire(connection: Connection, now: datetime) -> None:
    erase(
        connection, {n: Record("", full_name=name) for n, name in connection.execute(_DUE, [now])}
    )
    old = now - SET_ASIDE_LIFE
    connection.execute("DELETE FROM localize.set_aside WHERE received_at < %s", [old])
    connection.execute(
        "DELETE FROM localize.held WHERE expiry_date <= %s OR discarded_at < %s", [now, old]
    )
    connection.execute("DELETE FROM localize.uploads WHERE uploaded_at < %s", [now - UPLOAD_LIFE])


def erase(connection: Connection, reports: Mapping[int, Record]) -> None:
    if reports:
        for statement in _DELETE:
            connection.execute(statement, [list(reports)])
        connection.execute(_BLANK, [list(reports), list(map(name_digest, reports.values()))])
        mark_pending(connection, reports)


def erased_among(connection: Connection, source_id: str, external_ids: Sequence[str]) -> set[str]:
    return {found for (found,) in connection.execute(_ERASED, [external_ids, source_id])}
