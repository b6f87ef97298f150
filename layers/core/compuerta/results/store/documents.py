"""The record of each document, and its findings."""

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
from compuerta.messages import message
from compuerta.platform.database import Connection, scalar
from compuerta.results.model.findings import ALREADY_LOADED, Finding
from compuerta.results.model.states import Facts, Standing, State, standing
from compuerta.results.store.keys import pdf_key

FOLDER = "folder"  # the format of a reading that was handed in, and so may have been curated


@dataclass(frozen=True)
class Document:
    id: int
    sha256: str
    pdf_name: str
    has_pdf: bool
    source_url: str | None
    state: str
    competition_scope: str | None  # the corrected one, or else the given one
    given_scope: str | None
    corrected_scope: str | None
    governing_body_code: str | None
    governing_body_name: str | None
    requested_competition_id: int | None
    format: str | None
    method: str | None
    parser_version: str | None
    reading_key: str | None
    last_correction_id: int
    competition_name: str | None
    printed_name: str | None  # the meet's, before any correction
    competition_start_date: date | None
    competition_end_date: date | None
    counts: dict[str, int]
    received_at: datetime
    state_changed_at: datetime
    announced: bool
    assessed_as: str | None
    has_failed: bool
    resembled_load_run_ids: list[int]
    decision_id: int | None
    verdict: str | None
    is_blocked: bool
    active_load_ids: list[int]
    has_replaced_load: bool

    @property
    def pdf_key(self) -> str:
        return pdf_key(self.sha256)

    @property
    def standing(self) -> Standing:
        return standing(
            Facts(
                is_read=self.reading_key is not None,
                is_assessed=self.assessed_as is not None,
                has_failed=self.has_failed,
                is_blocked=self.is_blocked,
                resembles_a_load=bool(self.resembled_load_run_ids),
                verdict=self.verdict,
                has_active_load=bool(self.active_load_ids),
                has_replaced_load=self.has_replaced_load,
            )
        )


_ITS_LOADS = "FROM core.load_run WHERE source_document_id = document.id"
_GATHERED = {
    "verdict": "(SELECT verdict FROM core.decision WHERE id = decision_id)",
    "is_blocked": f"""EXISTS (SELECT FROM core.validation_issue
        WHERE source_document_id = document.id AND severity = 'error'
            AND issue_key <> '{ALREADY_LOADED}' OFFSET 0)""",
    "active_load_ids": f"ARRAY(SELECT id {_ITS_LOADS} AND is_active ORDER BY id)",
    "has_replaced_load": f"""EXISTS (SELECT {_ITS_LOADS}
        AND replaced_by IS NOT NULL AND undone_at IS NULL OFFSET 0)""",
}
_COLUMNS = ", ".join(f"{_GATHERED.get(f.name, f.name)} AS {f.name}" for f in fields(Document))
_FINDING = ", ".join(field.name for field in fields(Finding))


def select_documents(db: Connection, condition: str, *parameters: object) -> list[Document]:
    query = f"SELECT {_COLUMNS} FROM core.source_document AS document WHERE {condition}"
    return db.cursor(row_factory=class_row(Document)).execute(query, parameters).fetchall()


def find_document(db: Connection, prefix: str) -> Document:
    if not re.fullmatch(r"[0-9a-fA-F]{1,64}", prefix):
        raise UsageError(message("document.bad_prefix", prefix=prefix))
    found = select_documents(db, "sha256 LIKE %s LIMIT 2", prefix.lower() + "%")
    if len(found) != 1:
        raise UsageError(message("document.ambiguous" if found else "document.none", prefix=prefix))
    return found[0]


def document_by_id(db: Connection, document_id: int) -> Document:
    return select_documents(db, "id = %s", document_id)[0]


def list_documents(db: Connection, states: Collection[str] = tuple(State)) -> list[Document]:
    return select_documents(db, "state = ANY(%s) ORDER BY id", list(map(str, states)))


def lock_document(db: Connection, sha256: str) -> Document:
    """Keep others from changing it until the transaction ends. For several, lock `core` first."""
    query = "SELECT id FROM core.source_document WHERE sha256 = %s FOR NO KEY UPDATE"
    return document_by_id(db, scalar(db, query, [sha256]))  # read after the wait, not before it


@contextmanager
def locked_document(db: Connection, sha256: str) -> Iterator[Document]:
    with db.transaction():
        yield lock_document(db, sha256)


def insert_document(db: Connection, sha256: str, name: str, source: int | str | None) -> bool:
    """Record a document, and say whether it is new. `source` is a source's id or name."""
    inserted = db.execute(
        "INSERT INTO core.source_document (sha256, pdf_name, source_id, state) "
        "VALUES (%s, %s, %s, 'downloaded') ON CONFLICT (sha256) DO NOTHING",
        [sha256, name, _source_id(db, source)],
    )
    return bool(inserted.rowcount)


def _source_id(db: Connection, source: int | str | None) -> int:
    if isinstance(source, str):
        db.execute("INSERT INTO core.source (name) VALUES (%s) ON CONFLICT DO NOTHING", [source])
        return int(scalar(db, "SELECT id FROM core.source WHERE name = %s", [source]))
    if source is not None:
        insert = "INSERT INTO core.source (id, name) VALUES (%s, %s) ON CONFLICT DO NOTHING"
        db.execute(insert, [source, f"source {source}"])
    return 1 if source is None else source


def add_origin(db: Connection, document: Document, name: str, url: str | None) -> bool:
    """Record a name and an address that it came by, and say whether they are new."""
    inserted = db.execute(
        "INSERT INTO core.document_origin (source_document_id, pdf_name, source_url) "
        "VALUES (%s, %s, %s) ON CONFLICT DO NOTHING",
        [document.id, name, url],
    )
    return bool(inserted.rowcount)


def sharing_an_address(db: Connection, document_id: int) -> list[int]:
    rows = db.execute(
        "SELECT theirs.source_document_id FROM core.document_origin AS ours "
        "JOIN core.document_origin AS theirs USING (source_url) WHERE ours.source_document_id = %s",
        [document_id],
    )
    return [other for (other,) in rows]


def update_document(db: Connection, document: Document, **columns: object) -> Document:
    assignments = sql.SQL(", ").join(sql.SQL("{} = %s").format(sql.Identifier(c)) for c in columns)
    statement = sql.SQL("UPDATE core.source_document SET {} WHERE id = %s").format(assignments)
    db.execute(statement, [*map(_as_stored, columns.values()), document.id])
    return document_by_id(db, document.id)


def _as_stored(value: object) -> object:
    return Jsonb(value) if isinstance(value, dict) else value


def store_findings(db: Connection, document: Document, findings: list[Finding]) -> None:
    """Replace a document's findings. Those of a loaded one name its load."""
    db.execute("DELETE FROM core.validation_issue WHERE source_document_id = %s", [document.id])
    load_run_id = min(document.active_load_ids, default=None)
    db.cursor().executemany(
        f"INSERT INTO core.validation_issue (source_document_id, load_run_id, {_FINDING}) "
        "VALUES (%s, %s, %s, %s, %s, %s, %s, %s, %s, %s)",
        [
            (document.id, load_run_id, f.issue_key, str(f.severity), f.message, f.count,
             Jsonb(f.rows), f.waived, f.code, Jsonb(f.parameters))
            for f in findings
        ],
    )  # fmt: skip


def findings_by_document(db: Connection, ids: Collection[int]) -> dict[int, list[Finding]]:
    found = defaultdict(list)
    for document_id, *finding in db.execute(
        f"SELECT source_document_id, {_FINDING} "
        "FROM core.validation_issue WHERE source_document_id = ANY(%s) ORDER BY id",
        [list(ids)],
    ):
        found[document_id].append(Finding(*finding))
    return found


def findings_of(db: Connection, document: Document) -> list[Finding]:
    return findings_by_document(db, [document.id])[document.id]
