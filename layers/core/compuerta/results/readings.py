"""From a stored PDF to its stored parse output. The parse function has no database."""

from typing import TypedDict

from compuerta.errors import UnreadableDocumentError
from compuerta.platform.store import ObjectStore
from compuerta.results import readers
from compuerta.results.folder.writing import to_archive
from compuerta.results.keys import pdf_key, reading_key
from compuerta.results.model import Report
from compuerta.results.parsing import parse_pdf


class Parsed(TypedDict, total=False):
    """The version that read a PDF, or why it cannot be read."""

    parser_version: str
    issue_key: str
    message: str


def parse_stored_pdf(store: ObjectStore, sha256: str) -> Parsed:
    """Each parser version reads a PDF once."""
    if not store.list_keys(reading_key(sha256, readers.PARSER_VERSION)):
        pdf = store.get(pdf_key(sha256))
        if pdf is None:
            return Parsed(issue_key="missing_pdf", message="The bucket lacks it. Drop it in again.")
        try:
            store_reading(store, parse_pdf(pdf, f"{sha256}.pdf"))
        except UnreadableDocumentError as error:
            return Parsed(issue_key=error.issue_key, message=error.message)
    return Parsed(parser_version=readers.PARSER_VERSION)


def store_reading(store: ObjectStore, report: Report) -> None:
    key = reading_key(report.pdf_sha256, report.parser_version)
    store.put(key, to_archive(report), "application/zip")
