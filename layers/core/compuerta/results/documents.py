"""The record of each document: its state and its findings."""

import re
from collections import defaultdict
from collections.abc import Collection, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, fields
from datetime import date, datetime

from psycopg import sql
from psycopg.rows import class_row
from psycopg.types.json import Jsonb

from compuerta.errors import UsageError
from compuerta.platform.database import Connection
from compuerta.results import audit
from compuerta.results.findings import Finding
from compuerta.results.keys import pdf_key
from compuerta.results.states import State


@dataclass(frozen=True)
class Document:
    id: int
    sha256: str
    pdf_name: str
    has_pdf: bool
    source_url: str | None
    state: str
    competition_scope: str | None
    governing_body_code: str | None
    governing_body_name: str | None
    requested_competition_id: int | None
    parser_version: str | None
    reading_key: str | None
    last_correction_id: int
    competition_name: str | None
    competition_start_date: date | None
    counts: dict[str, int]
    received_at: datetime
    state_changed_at: datetime

    @property
    def pdf_key(self) -> str:
        return pdf_key(self.sha256)

    @property
    def is_from_folder(self) -> bool:
        """Its reading was handed in, and may have been curated: the page is no check on it."""
        return "/folder-" in (self.reading_key or "")


_SELECT = f"SELECT {', '.join(field.name for field in fields(Document))} FROM core.source_document"


def _select(db: Connection, condition: str, *parameters: object) -> list[Document]:
    cursor = db.cursor(row_factory=class_row(Document))
    return cursor.execute(f"{_SELECT} WHERE {condition}", parameters).fetchall()


def find_document(db: Connection, prefix: str) -> Document:
    if not re.fullmatch(r"[0-9a-fA-F]{1,64}", prefix):
        raise UsageError(f"{prefix!r} is not the start of a SHA-256. See `compuerta documents`.")
    found = _select(db, "sha256 LIKE %s LIMIT 2", prefix.lower() + "%")
    if len(found) != 1:
        problem = "More than one document starts" if found else "No document starts"
        raise UsageError(f"{problem} with {prefix}. See `compuerta documents`.")
    return found[0]


def list_documents(db: Connection, states: Collection[str] = tuple(State)) -> list[Document]:
    return _select(db, "state = ANY(%s) ORDER BY id", list(map(str, states)))


@contextmanager
def locked_document(db: Connection, sha256: str) -> Iterator[Document]:
    """A transaction in which nobody else changes the document."""
    with db.transaction():
        (document,) = _select(db, "sha256 = %s FOR NO KEY UPDATE", sha256)
        yield document


def update_document(db: Connection, document: Document, **columns: object) -> Document:
    assignments = sql.SQL(", ").join(sql.SQL("{} = %s").format(sql.Identifier(c)) for c in columns)
    statement = sql.SQL("UPDATE core.source_document SET {} WHERE id = %s").format(assignments)
    db.execute(statement, [*columns.values(), document.id])
    return _select(db, "id = %s", document.id)[0]


def set_state(db: Connection, document_id: int, state: State) -> None:
    changed = db.execute(
        "UPDATE core.source_document SET state = %(state)s, state_changed_at = now() "
        "WHERE id = %(id)s AND state <> %(state)s",
        {"id": document_id, "state": state.value},
    )
    if changed.rowcount:
        audit.record(db, audit.SYSTEM, "state", document_id, state=state)


def store_findings(db: Connection, document_id: int, findings: list[Finding]) -> None:
    db.execute("DELETE FROM core.validation_issue WHERE source_document_id = %s", [document_id])
    db.cursor().executemany(
        "INSERT INTO core.validation_issue "
        "(source_document_id, issue_key, severity, message, count, rows, waived) "
        "VALUES (%s, %s, %s, %s, %s, %s, %s)",
        [
            (document_id, f.issue_key, str(f.severity), f.message, f.count, Jsonb(f.rows), f.waived)
            for f in findings
        ],
    )


def findings_by_document(db: Connection, ids: Collection[int]) -> dict[int, list[Finding]]:
    found = defaultdict(list)
    for document_id, *finding in db.execute(
        "SELECT source_document_id, issue_key, severity, message, count, rows, waived "
        "FROM core.validation_issue WHERE source_document_id = ANY(%s) ORDER BY id",
        [list(ids)],
    ):
        found[document_id].append(Finding(*finding))
    return found


def findings_of(db: Connection, document: Document) -> list[Finding]:
    return findings_by_document(db, [document.id])[document.id]
