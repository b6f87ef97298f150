"""The ways in which an execution ends without a decision."""

from compuerta.platform.database import Connection
from compuerta.results import audit
from compuerta.results.documents import Document, find_document
from compuerta.results.receiving import TECHNICAL_FAULT, record_failure
from compuerta.results.waiting import stop_waiting


def record_timeout(db: Connection, sha256: str, execution: str) -> Document:
    """The document goes on waiting. A decision will start a new execution."""
    document = find_document(db, sha256)
    with db.transaction():
        stop_waiting(db, execution)
        audit.record(db, audit.SYSTEM, "wait_timed_out", document.id)
    return document


def record_fault(db: Connection, sha256: str, execution: str, error: str) -> Document:
    stop_waiting(db, execution)
    return record_failure(db, sha256, TECHNICAL_FAULT, fault_message(error))


def fault_message(error: str) -> str:
    return (
        f"A technical fault ({error}) stopped this document, and nothing of it was loaded. "
        "The logs and core.load_run have the details. Drop it in or approve it again to retry."
    )
