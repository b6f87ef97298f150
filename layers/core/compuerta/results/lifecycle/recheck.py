"""Runs the gates again on the documents that wait, when what they are judged by has changed."""

import math
import time

from compuerta.platform.database import Connection
from compuerta.platform.store import ObjectStore
from compuerta.results.lifecycle.state import check_document
from compuerta.results.model.states import WAITING
from compuerta.results.store.documents import list_documents


def recheck_waiting(
    db: Connection, store: ObjectStore, scope: str | None = None, deadline: float = math.inf
) -> None:
    """Those of one scope, or all, until `time.monotonic()` passes the deadline."""
    for document in list_documents(db, WAITING):
        if scope in (None, document.competition_scope) and time.monotonic() < deadline:
            check_document(db, store, document.sha256)
