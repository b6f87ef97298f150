"""A document's way in: kept by its checksum, then read."""

import hashlib
import re
from dataclasses import dataclass

from compuerta.platform.database import Connection, scalar
from compuerta.platform.store import ObjectStore
from compuerta.results import audit
from compuerta.results.documents import (
    Document,
    find_document,
    findings_of,
    locked_document,
    set_state,
    store_findings,
    update_document,
)
from compuerta.results.findings import blocking
from compuerta.results.folder.writing import to_archive
from compuerta.results.keys import pdf_key, reading_key
from compuerta.results.loading.runs import active_load_of, competition_exists
from compuerta.results.model import Report
from compuerta.results.readings import Parsed, parse_stored_pdf, store_reading
from compuerta.results.states import State

TECHNICAL_FAULT = "technical_fault"


@dataclass(frozen=True)
class Origin:
    """What is known of a document before it is opened."""

    name: str
    url: str | None = None
    scope: str | None = None
    source: int | str | None = None  # a source's id or name
    governing_body_code: str | None = None
    governing_body_name: str | None = None
    competition_id: int | None = None


def receive_pdf(db: Connection, store: ObjectStore, pdf: bytes, origin: Origin) -> Document:
    """Safe to repeat: known bytes only gain a name or an address."""
    sha256 = hashlib.sha256(pdf).hexdigest()
    store.put(pdf_key(sha256), pdf, "application/pdf")
    with db.transaction():
        return update_document(db, register(db, sha256, origin), has_pdf=True, pdf_sha256=sha256)


def receive_folder(db: Connection, store: ObjectStore, report: Report, origin: Origin) -> Document:
    """A parse output made elsewhere. It is the PDF that it names, or else its own content."""
    archive = to_archive(report)
    digest = hashlib.sha256(archive).hexdigest()
    names_pdf = re.fullmatch(r"[0-9a-f]{64}", report.pdf_sha256)
    sha256 = report.pdf_sha256 if names_pdf else digest
    key = reading_key(sha256, f"folder-{digest[:16]}")
    store.put(key, archive, "application/zip")
    with db.transaction():
        document = register(db, sha256, origin)
        document = update_document(db, document, pdf_sha256=report.pdf_sha256 or None)
        return _take_reading(db, document, key, report.parser_version)


def parse_document(
    db: Connection, store: ObjectStore, sha256: str, *, anew: bool = False
) -> Document:
    return record_parsed(db, sha256, parse_stored_pdf(store, sha256), anew=anew)


def keep_reading(db: Connection, store: ObjectStore, report: Report) -> Document:
    """Store our parser's reading of a received PDF, and make it the document's."""
    store_reading(store, report)
    parsed = Parsed(parser_version=report.parser_version)
    return record_parsed(db, report.pdf_sha256, parsed, anew=True)


def record_parsed(db: Connection, sha256: str, parsed: Parsed, *, anew: bool = False) -> Document:
    """A document keeps the reading that it has, which people may have seen, unless `anew`."""
    with locked_document(db, sha256) as document:
        if not document.has_pdf or (document.reading_key and not anew):
            return document
        if version := parsed.get("parser_version"):
            return _take_reading(db, document, reading_key(sha256, version), version)
        return record_failure(db, sha256, parsed["issue_key"], parsed["message"])


def record_failure(db: Connection, sha256: str, issue_key: str, message: str) -> Document:
    """A fault leaves a loaded or rejected document as it is: nothing about it has changed."""
    with locked_document(db, sha256) as document:
        audit.record(db, audit.SYSTEM, "failure", document.id, key=issue_key, message=message)
        if document.state not in (State.LOADED, State.REJECTED, State.REPLACED):
            earlier = [f for f in findings_of(db, document) if f.issue_key != issue_key]
            kept = earlier if document.reading_key else []
            store_findings(db, document.id, [blocking(issue_key, message), *kept])
            set_state(db, document.id, State.FAILED)
    return find_document(db, sha256)


def register(db: Connection, sha256: str, origin: Origin) -> Document:
    with db.transaction():
        is_new = db.execute(
            "INSERT INTO core.source_document (sha256, pdf_name, source_id, state) "
            "VALUES (%s, %s, %s, 'downloaded') ON CONFLICT (sha256) DO NOTHING",
            [sha256, origin.name, _source_id(db, origin.source)],
        ).rowcount
        with locked_document(db, sha256) as document:
            if db.execute(
                "INSERT INTO core.document_origin (source_document_id, pdf_name, source_url) "
                "VALUES (%s, %s, %s) ON CONFLICT DO NOTHING",
                [document.id, origin.name, origin.url],
            ).rowcount:
                action = "received" if is_new else "received_again"
                audit.record(
                    db, audit.SYSTEM, action, document.id, name=origin.name, url=origin.url
                )
            return _with_origin(db, document, origin)


def _with_origin(db: Connection, document: Document, origin: Origin) -> Document:
    given: dict[str, object] = {"source_url": origin.url}
    if active_load_of(db, document.id) is None:  # a second drop must not relabel a loaded meet
        given |= {
            "competition_scope": origin.scope,
            "governing_body_code": origin.governing_body_code,
            "governing_body_name": origin.governing_body_name,
            "requested_competition_id": origin.competition_id,
        }
    changes = {k: value for k, value in given.items() if value and value != getattr(document, k)}
    if origin.competition_id is None and _asks_for_unknown_competition(db, document):
        changes["requested_competition_id"] = None
    if "competition_scope" in changes and document.state == State.VALIDATED:
        set_state(db, document.id, State.PARSED)  # it passed under other limits
    return update_document(db, document, **changes) if changes else document


def _asks_for_unknown_competition(db: Connection, document: Document) -> bool:
    requested = document.requested_competition_id
    return requested is not None and not competition_exists(db, requested)


def _source_id(db: Connection, source: int | str | None) -> int:
    if isinstance(source, str):
        db.execute("INSERT INTO core.source (name) VALUES (%s) ON CONFLICT DO NOTHING", [source])
        return int(scalar(db, "SELECT id FROM core.source WHERE name = %s", [source]))
    if source is not None:
        insert = "INSERT INTO core.source (id, name) VALUES (%s, %s) ON CONFLICT DO NOTHING"
        db.execute(insert, [source, f"source {source}"])
    return 1 if source is None else source


def _take_reading(db: Connection, document: Document, key: str, parser_version: str) -> Document:
    if key == document.reading_key:
        return document
    if document.state != State.REPLACED:
        set_state(db, document.id, State.PARSED)
    return update_document(
        db, document, reading_key=key, parser_version=parser_version or None, announced=False
    )
