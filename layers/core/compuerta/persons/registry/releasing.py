"""Reviewers' answers on held rows."""

import json
from collections.abc import Sequence
from datetime import UTC, datetime
from typing import Any

from compuerta.errors import UsageError
from compuerta.persons.feeds.formats import Row
from compuerta.persons.feeds.reading import RowReader, status_key
from compuerta.persons.records import STATUSES, UNREAD
from compuerta.persons.registry import holding, verdicts
from compuerta.persons.registry.erasure import erase
from compuerta.persons.registry.holding import Held, Hold
from compuerta.persons.registry.intake import take_in
from compuerta.persons.registry.reconciling import reconcile
from compuerta.persons.registry.removal import remove_reports
from compuerta.persons.registry.writing import mark_pending, writing
from compuerta.platform.database import Connection, scalar

ANSWERS = {
    "unread_status": (*STATUSES, "discard"),
    "takes_back": ("accept", "discard"),
    "shared_id": ("accept", "discard"),
    "removed_person": ("accept", "remove"),
}

_DISCARD = "UPDATE localize.held SET discarded_at = %s WHERE held_id = %s"
_STATUS = "SELECT status FROM localize.reports WHERE report_id = %s"
_SET_STATUS = "UPDATE localize.reports SET status = %s WHERE report_id = %s"
_RECEIVED = """
SELECT report_id, about IS NOT NULL, received, received_at FROM localize.reports
WHERE source_id = %s AND received IS NOT NULL AND """


def answer(connection: Connection, held_id: int, reply: str, author: str) -> int | None:
    """Returns the verdict's number. To remove is final, and has none."""
    with writing(connection):
        found = holding.load_held(connection, "held_id = %s AND discarded_at IS NULL", [held_id])
        if not found:
            raise verdicts.ConflictError(f"There is no held row {held_id} that awaits an answer.")
        (held,) = found
        if reply not in ANSWERS[held.reason]:
            raise UsageError(f"The answer on that row is one of {', '.join(ANSWERS[held.reason])}.")
        detail = {"source_id": held.source_id, "reason": held.reason}
        verdict_id = None
        if reply == "discard":
            connection.execute(_DISCARD, [datetime.now(UTC), held_id])
            concerned = [held.report_id] if held.report_id else []
            verdict_id = verdicts.record(
                connection, reply, author, concerned, detail | {"held_id": held_id}
            )
        elif reply == "accept":
            before = {"before": scalar(connection, _STATUS, [held.report_id])}
            stored = _release(connection, [held], held.reason)
            verdict_id = verdicts.record(connection, reply, author, stored, detail | before)
        elif reply == "remove":
            _remove(connection, held, author)
        else:
            meaning = {"word": held.word, "status": reply}
            verdict_id = verdicts.record(connection, "means", author, [], detail | meaning)
            alike = "(source_id, word, reason) = (%s, %s, %s) AND discarded_at IS NULL"
            rows = holding.load_held(connection, alike, [held.source_id, held.word, held.reason])
            _release(connection, rows, None)
        reconcile(connection, refit="if quick")
    return verdict_id


def hold_again(
    connection: Connection, verdict: str, reports: Sequence[int], detail: dict[str, Any]
) -> None:
    """Takes back what an answer did, now that its verdict is undone."""
    if verdict == "discard":
        connection.execute(_DISCARD, [None, detail["held_id"]])
    if verdict not in ("accept", "means"):
        return
    source_id, reason = detail["source_id"], detail["reason"]
    which, value = (
        ("status = %s", detail["status"])
        if verdict == "means"
        else ("report_id = ANY(%s)", reports)
    )
    for number, is_note, received, at in connection.execute(
        _RECEIVED + which, [source_id, value]
    ).fetchall():
        row = Row("", is_note, json.loads(received))
        if verdict == "means" and status_key(str(row.fields.get("status"))) != detail["word"]:
            continue
        record = RowReader(at).read(row)
        stays = reason in ("unread_status", "takes_back")
        if stays:
            connection.execute(_SET_STATUS, [detail.get("before"), number])
            mark_pending(connection, [number])
        else:
            erase(connection, {number: record})
        holding.hold(
            connection, source_id, [Hold(reason, record, row, number if stays else None)], [], at
        )


def _release(connection: Connection, rows: Sequence[Held], cleared: str | None) -> list[int]:
    """As of when they came, so that an old undated row is not taken for the latest news."""
    holding.forget(connection, [held.held_id for held in rows])
    stored = []
    for at in sorted({held.received_at for held in rows}):
        batch = [held.row for held in rows if held.received_at == at]
        stored += take_in(connection, rows[0].source_id, batch, at, cleared=cleared).report_ids
    return stored


def _remove(connection: Connection, held: Held, author: str) -> None:
    """Stored and removed in one transaction, so that the row is recognised from now on."""
    fields = held.row.fields | ({"status": None} if held.record.status == UNREAD else {})
    stored = _release(
        connection, [held._replace(row=held.row._replace(fields=fields))], held.reason
    )
    remove_reports(connection, dict.fromkeys(stored, held.record), "removed before", author)
