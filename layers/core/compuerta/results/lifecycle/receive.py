"""A document's way in: it is kept by its checksum, and then given its reading."""

import hashlib
import re
from dataclasses import dataclass

from compuerta.platform.database import Connection
from compuerta.platform.store import ObjectStore
from compuerta.results.formats.folder.writing import to_archive
from compuerta.results.lifecycle.parse import Parsed, parse_stored_file
from compuerta.results.lifecycle.state import record_facts, record_failure
from compuerta.results.model.findings import failure
from compuerta.results.model.report import Report
from compuerta.results.store import audit
from compuerta.results.store.decisions import was_rejected_for_its_load
from compuerta.results.store.documents import (
    FOLDER,
    Document,
    add_origin,
    insert_document,
    lock_document,
    locked_document,
    update_document,
)
from compuerta.results.store.keys import pdf_key, reading_key
from compuerta.results.store.loads import is_known_competition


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


def receive_file(db: Connection, store: ObjectStore, content: bytes, origin: Origin) -> Document:
    """Keep a file. Known bytes only gain a name or an address, so this is safe to repeat."""
    sha256 = hashlib.sha256(content).hexdigest()
    store.put(pdf_key(sha256), content, "application/pdf")
    with db.transaction():
        return update_document(db, register(db, sha256, origin), has_pdf=True, pdf_sha256=sha256)


def receive_folder(db: Connection, store: ObjectStore, report: Report, origin: Origin) -> Document:
    """Keep a parse output made elsewhere. It is the PDF that it names, or else its own content."""
    archive = to_archive(report)
    digest = hashlib.sha256(archive).hexdigest()
    names_pdf = re.fullmatch(r"[0-9a-f]{64}", report.pdf_sha256)
    sha256 = report.pdf_sha256 if names_pdf else digest
    key = reading_key(sha256, f"folder-{digest[:16]}")
    store.put(key, archive, "application/zip")
    with db.transaction():
        document = register(db, sha256, origin)
        document = update_document(db, document, pdf_sha256=report.pdf_sha256 or None)
        return take_reading(db, document, key, FOLDER, report.parser_version)


def parse_document(
    db: Connection, store: ObjectStore, sha256: str, *, anew: bool = False
) -> Document:
    return record_parsed(db, sha256, parse_stored_file(store, sha256), anew=anew)


def record_parsed(db: Connection, sha256: str, parsed: Parsed, *, anew: bool = False) -> Document:
    """Give a document its reading. It keeps one that people may have seen, unless `anew`."""
    with locked_document(db, sha256) as document:
        if not document.has_pdf or (document.reading_key and not anew):
            return document
        if version := parsed.get("parser_version"):
            key = reading_key(sha256, version)
            return take_reading(db, document, key, parsed["format"], version)
        return record_failure(db, sha256, failure(parsed["issue_key"], parsed["message"]))


def take_reading(
    db: Connection, document: Document, key: str, format_name: str, version: str
) -> Document:
    if key == document.reading_key or was_rejected_for_its_load(db, document, key):
        return document
    return record_facts(
        db, document, reading_key=key, format=format_name, parser_version=version or None,
        announced=False, assessed_as=None, has_failed=False,
    )  # fmt: skip


def register(db: Connection, sha256: str, origin: Origin) -> Document:
    with db.transaction():
        is_new = insert_document(db, sha256, origin.name, origin.source)
        document = lock_document(db, sha256)
        if add_origin(db, document, origin.name, origin.url):
            action = "received" if is_new else "received_again"
            audit.record(db, audit.SYSTEM, action, document.id, name=origin.name, url=origin.url)
        return record_facts(db, document, **_labels(db, document, origin))


def _labels(db: Connection, document: Document, origin: Origin) -> dict[str, object]:
    """What an arrival changes. It never relabels a loaded meet, nor overrules a correction."""
    given: dict[str, object] = {"source_url": origin.url}
    if not document.active_load_ids:
        given |= {
            "given_scope": origin.scope,
            "competition_scope": document.corrected_scope or origin.scope,
            "governing_body_code": origin.governing_body_code,
            "governing_body_name": origin.governing_body_name,
            "requested_competition_id": origin.competition_id,
        }
    changes = {k: value for k, value in given.items() if value and value != getattr(document, k)}
    requested = document.requested_competition_id
    if origin.competition_id is None and requested and not is_known_competition(db, requested):
        changes["requested_competition_id"] = None
    if {"competition_scope", "requested_competition_id"} & changes.keys():
        changes["assessed_as"] = None
    if origin.scope and document.competition_scope not in (None, origin.scope):
        action = "scope_changed" if "competition_scope" in changes else "scope_kept"
        scopes = {"scope": document.competition_scope, "asked": origin.scope}
        audit.record(db, audit.SYSTEM, action, document.id, **scopes)
    return changes
