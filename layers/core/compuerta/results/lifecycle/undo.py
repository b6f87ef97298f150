"""Takes a load back, and restores what it replaced."""

from compuerta.errors import CompuertaError
from compuerta.messages import message
from compuerta.platform.database import Connection
from compuerta.platform.store import ObjectStore
from compuerta.results.catalog.results.rebuild import rebuild_meet
from compuerta.results.lifecycle.state import follow_meet, reassess
from compuerta.results.lifecycle.versions import require_unchanged
from compuerta.results.store import audit
from compuerta.results.store.documents import Document, document_by_id, lock_document
from compuerta.results.store.loads import (
    LoadRun,
    give_way_like,
    latest_loads,
    lock_core,
    select_loads,
    set_replaced,
    set_undone,
)


def undo_load(
    db: Connection, store: ObjectStore, sha256: str, by: str, reason: str, seen: str | None = None
) -> Document:
    """Undo a document's latest load. It then waits for a new decision."""
    with db.transaction():
        lock_core(db)
        document = lock_document(db, sha256)
        require_unchanged(document, seen)
        if not (loads := latest_loads(db, document)):
            raise CompuertaError(message("refusal.nothing_to_undo", name=document.pdf_name))
        changed: set[int] = set()
        for load in loads:
            set_undone(db, load)
            audit.record(db, by, "load_undone", document.id, load_run_id=load.id, reason=reason)
        for load in loads:
            restored = _hand_on(db, load)
            changed |= {x.competition_id for x in [load, *restored]} if load.is_active else set()
        for competition_id in sorted(changed):
            rebuild_meet(db, store, competition_id)
        for competition_id in sorted(changed):
            follow_meet(db, store, competition_id, done={document.id})
        return reassess(db, store, document_by_id(db, document.id))[0]


def _hand_on(db: Connection, load: LoadRun) -> list[LoadRun]:
    """What a load replaced comes back, or passes to whatever replaced that load in its turn."""
    freed = select_loads(db, "replaced_by = %s AND undone_at IS NULL", load.id)
    for old in freed:
        # A file that was loaded again meanwhile is not loaded twice.
        again = select_loads(
            db,
            "is_active AND source_document_id = %s AND decision_id <> %s",
            *(old.source_document_id, old.decision_id),
        )
        set_replaced(db, [old.id], by=load.replaced_by or next((x.id for x in again), None))
        give_way_like(db, load, old)
    return freed
