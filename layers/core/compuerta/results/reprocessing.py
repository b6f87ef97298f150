"""Reads stored PDFs again with today's parser. Nothing loads: what differs waits for a steward."""

from collections.abc import Iterator

from compuerta.platform.database import Connection
from compuerta.platform.store import ObjectStore
from compuerta.results import readers
from compuerta.results.checking import check_document
from compuerta.results.documents import Document, list_documents
from compuerta.results.receiving import parse_document
from compuerta.results.states import State


def outdated_documents(db: Connection) -> list[Document]:
    """Those read by another parser version, or by none. Curated folders are left as they are."""
    return [
        document
        for document in list_documents(db, set(State) - {State.REJECTED, State.REPLACED})
        if document.has_pdf
        and not document.is_from_folder
        and document.parser_version != readers.PARSER_VERSION
    ]


def reprocess(db: Connection, store: ObjectStore, documents: list[Document]) -> Iterator[Document]:
    for document in documents:
        parse_document(db, store, document.sha256, anew=True)
        yield check_document(db, store, document.sha256)
