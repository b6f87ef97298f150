"""Runs the gates again on the documents that wait, when what they are judged by has changed."""

from compuerta.platform.database import Connection
from compuerta.platform.store import ObjectStore
from compuerta.results.lifecycle.state import check_document
from compuerta.results.model.states import WAITING
from compuerta.results.store.documents import list_documents


def recheck_waiting(db: Connection, store: ObjectStore) -> None:
    for document in list_documents(db, WAITING):
        check_document(db, store, document.sha256)
