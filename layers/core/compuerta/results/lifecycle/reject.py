"""A person's rejection of a document, or of a new reading of one that is loaded."""

from dataclasses import replace

from compuerta.errors import UsageError
from compuerta.messages import message
from compuerta.platform.database import Connection
from compuerta.platform.store import ObjectStore
from compuerta.results.lifecycle.reading import corrections_in, reading_of
from compuerta.results.lifecycle.state import reassess, record_facts
from compuerta.results.lifecycle.versions import RefusedError, require_unchanged
from compuerta.results.model.correction import withdrawal
from compuerta.results.model.states import State, Verdict
from compuerta.results.store.corrections import append
from compuerta.results.store.decisions import record_decision
from compuerta.results.store.documents import Document, locked_document, update_document
from compuerta.results.store.loads import latest_loads


def reject(
    db: Connection, store: ObjectStore, sha256: str, by: str, reason: str, seen: str | None = None
) -> Document:
    if not reason.strip():
        raise UsageError(message("refusal.no_reason"))
    with locked_document(db, sha256) as document:
        require_unchanged(document, seen)
        if document.state in (State.LOADED, State.REPLACED):
            raise RefusedError(message(f"refusal.is_{document.state}", name=document.pdf_name))
        document = record_decision(db, document, Verdict.REJECTED, by, reason=reason)
        if not document.active_load_ids:
            return record_facts(db, document)
        return reassess(db, store, _back_to_its_load(db, store, document, by, reason))[0]


def _back_to_its_load(
    db: Connection, store: ObjectStore, document: Document, by: str, reason: str
) -> Document:
    """Take back the reading, the scope and the corrections that came since the load."""
    loads = latest_loads(db, document)
    load = loads[0]
    then, now = corrections_in(db, loads), reading_of(db, store, document).corrected.corrections
    pairs = enumerate(zip(then, now, strict=False))
    kept = next((n for n, (was, is_) in pairs if was.id != is_.id), min(len(then), len(now)))
    again = [replace(c, inherited_from=None) for c in then[kept:]]
    document = append(db, document, [*(withdrawal(c, reason) for c in now[kept:]), *again], by)
    return update_document(
        db,
        document,
        decision_id=None,
        given_scope=load.competition_scope,
        reading_key=load.reading_key,
        parser_version=load.parser_version,
        format=load.format,
    )
