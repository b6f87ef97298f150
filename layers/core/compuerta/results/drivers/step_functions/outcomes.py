"""The ways in which an execution ends without a decision."""

from compuerta.platform.database import Connection
from compuerta.results.lifecycle.state import record_failure
from compuerta.results.model.findings import technical_fault
from compuerta.results.store import audit
from compuerta.results.store.documents import Document, find_document
from compuerta.results.store.tasks import stop_waiting


def record_timeout(db: Connection, sha256: str, execution: str) -> Document:
    """The document goes on waiting. A decision will start a new execution."""
    document = find_document(db, sha256)
    with db.transaction():
        stop_waiting(db, execution)
        audit.record(db, audit.SYSTEM, "wait_timed_out", document.id)
    return document


def record_fault(db: Connection, sha256: str, execution: str, error: str) -> Document:
    stop_waiting(db, execution)
    return record_failure(db, sha256, technical_fault(error))
