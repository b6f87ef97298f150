"""From a stored file to its stored parse output. The parse function has no database."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import TypedDict

from compuerta.errors import UnreadableDocumentError
from compuerta.messages import Message, message
from compuerta.platform.store import ObjectStore
from compuerta.results.formats.registry import format_of, parse_file
from compuerta.results.lifecycle.scans import Scans, read_now
from compuerta.results.model.report import Report
from compuerta.results.store.keys import pdf_key, reading_key
from compuerta.results.store.readings import store_report


class Parsed(TypedDict, total=False):
    """What read a file, or why it cannot be read."""

    format: str
    parser_version: str
    issue_key: str
    message: Message | str


def parse_stored_file(
    store: ObjectStore,
    sha256: str,
    scans: Callable[[ObjectStore, str, bytes, Sequence[int]], Scans] = read_now,
) -> Parsed:
    """Read a file, unless this version of its format's reader has already."""
    content = store.get(pdf_key(sha256))
    if content is None:
        return Parsed(issue_key="missing_pdf", message=message("unreadable.missing"))
    try:
        known = format_of(content)
        if not store.list_keys(reading_key(sha256, known.version)):
            report = parse_file(content, f"{sha256}.pdf", partial(scans, store, sha256))
            return store_reading(store, report)
    except UnreadableDocumentError as error:
        return Parsed(issue_key=error.issue_key, message=error.message)
    return Parsed(format=known.name, parser_version=known.version)


def store_reading(store: ObjectStore, report: Report) -> Parsed:
    store_report(store, reading_key(report.pdf_sha256, report.parser_version), report)
    return Parsed(format=report.format, parser_version=report.parser_version)
