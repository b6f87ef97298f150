"""Reads stored files again with today's readers. What would alter an approved value waits."""

from typing import NamedTuple

from compuerta.platform.database import Connection
from compuerta.platform.store import ObjectStore
from compuerta.results.catalog.results.rebuild import rebuild_meet
from compuerta.results.formats.registry import FORMATS
from compuerta.results.lifecycle.assess import Assessment, assess
from compuerta.results.lifecycle.load import report_key_of
from compuerta.results.lifecycle.parse import Parsed, parse_stored_file
from compuerta.results.lifecycle.reading import differences_of
from compuerta.results.lifecycle.receive import record_parsed
from compuerta.results.lifecycle.state import check_document, follow_meet, reassess
from compuerta.results.model.differences import Differences
from compuerta.results.model.states import State
from compuerta.results.store import audit
from compuerta.results.store.documents import FOLDER, Document, list_documents, lock_document
from compuerta.results.store.loads import latest_loads, lock_core, refill_load


class Reprocessed(NamedTuple):
    document: Document
    differences: Differences | None = None  # from what was loaded, if it was


def outdated_documents(db: Connection) -> list[Document]:
    """Those read by another version or by none, and those whose load was never counted through."""
    return [
        document
        for document in list_documents(db, set(State) - {State.REJECTED, State.REPLACED})
        if (document.has_pdf and document.format != FOLDER and not is_read_by_todays(document))
        or (document.state == State.LOADED and "repeats" not in document.counts)
    ]


def is_read_by_todays(document: Document) -> bool:
    known = FORMATS.get(document.format or "")
    return known is not None and known.version == document.parser_version


def reprocess(db: Connection, store: ObjectStore, document: Document) -> Reprocessed:
    """Read a document again. A curated folder keeps its reading, and is only stored anew."""
    is_ours = document.has_pdf and document.format != FOLDER
    parsed = parse_stored_file(store, document.sha256) if is_ours else None
    return take_new_reading(db, store, document.sha256, parsed)


def take_new_reading(
    db: Connection, store: ObjectStore, sha256: str, parsed: Parsed | None
) -> Reprocessed:
    """A loaded document stays loaded if the reading only fills fields that were empty."""
    with db.transaction():
        lock_core(db)
        was_loaded = lock_document(db, sha256).state == State.LOADED
        if parsed:
            record_parsed(db, sha256, parsed, anew=True)
        if not was_loaded:
            return Reprocessed(check_document(db, store, sha256))
        document = lock_document(db, sha256)
        assessment = assess(db, store, document)
        differences = differences_of(store, assessment.reading)
        if not differences or (differences.only_fill and not assessment.blockers):
            _refill(db, store, document, assessment, differences)
        return Reprocessed(reassess(db, store, document)[0], differences)


def _refill(
    db: Connection, store: ObjectStore, document: Document, assessment: Assessment, by: Differences
) -> None:
    reading, loads = assessment.reading, latest_loads(db, document)
    for n, (load, part) in enumerate(zip(loads, reading.parts, strict=True)):
        key = report_key_of(store, document, reading, n, assessment.digest[:16])
        refill_load(db, load, document, part.report, key)
        rebuild_meet(db, store, load.competition_id)
        follow_meet(db, store, load.competition_id, done={document.id})
    filled = by.rows_by_field()
    audit.record(
        db, audit.SYSTEM, "refilled", document.id, version=document.parser_version, filled=filled
    )
