"""Takes a load back, and restores what it replaced."""

from compuerta.errors import CompuertaError
from compuerta.platform.database import Connection
from compuerta.platform.store import ObjectStore
from compuerta.results import audit
from compuerta.results.checking import ALREADY_LOADED, assess, check_document, conclude, reassess
from compuerta.results.documents import Document, find_document, locked_document, set_state
from compuerta.results.loading.competitions import rebuild_competition
from compuerta.results.loading.runs import active_load_of, lock_core, select_loads
from compuerta.results.states import State


def undo_load(db: Connection, store: ObjectStore, sha256: str, by: str, reason: str) -> Document:
    """Undo a document's latest load. It then waits for a new decision."""
    with db.transaction():
        lock_core(db)
        with locked_document(db, sha256) as document:
            stands = "status = 'completed' AND undone_at IS NULL AND source_document_id = %s"
            loads = select_loads(db, stands, document.id)
            if not loads:
                raise CompuertaError(f"{document.pdf_name} has no load to undo.")
            run = max(loads, key=lambda load: (load.is_active, load.id))
            db.execute("UPDATE core.load_run SET undone_at = now() WHERE id = %s", [run.id])
            # If this load was itself replaced, what it replaced passes to its successor.
            freed = db.execute(
                "UPDATE core.load_run SET replaced_by = %s WHERE replaced_by = %s "
                "RETURNING source_document_id, "
                "(SELECT sha256 FROM core.source_document WHERE id = source_document_id)",
                [run.replaced_by, run.id],
            ).fetchall()
            if run.is_active:
                rebuild_competition(db, store, run.competition_id)
            audit.record(db, by, "load_undone", document.id, load_run_id=run.id, reason=reason)
            for document_id, restored in freed:
                if active_load_of(db, document_id):
                    set_state(db, document_id, State.LOADED)
                    check_document(db, store, restored)  # it may have been corrected meanwhile
            conclude(db, store, assess(db, store, document))
        _release_revisions(db, store)
    return find_document(db, sha256)


def _release_revisions(db: Connection, store: ObjectStore) -> None:
    """Those that were stopped by a loaded meet may now find it changed, or gone."""
    stopped = db.execute(
        "SELECT sha256 FROM core.source_document WHERE id IN "
        "(SELECT source_document_id FROM core.validation_issue WHERE issue_key = %s) "
        "AND state = 'requires_review' ORDER BY id",
        [ALREADY_LOADED],
    )
    for (sha256,) in stopped.fetchall():
        with locked_document(db, sha256) as document:
            if document.state == State.REQUIRES_REVIEW:
                conclude(db, store, reassess(db, store, document))
