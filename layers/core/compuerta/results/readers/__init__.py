"""A results PDF to a report, with one reader for each program that prints results."""

from contextlib import closing
from itertools import chain, islice

from compuerta.errors import UnreadableDocumentError
from compuerta.pdf.document import read_pages
from compuerta.results.model import Report
from compuerta.results.readers import recognition
from compuerta.results.readers.common.assembly import assemble
from compuerta.results.readers.common.sheet import Sheet

# Raise it when a document would be read differently: that voids approvals of the old reading.
PARSER_VERSION = "1"

_MOST_COVER_PAGES = 12


def read_results(pdf: bytes) -> Report:
    """Read a whole document, or raise `UnreadableDocumentError`. Safe to call from any thread."""
    sheet = Sheet()
    with closing(read_pages(pdf)) as pages:
        opening, program = [], None
        for page in islice(pages, _MOST_COVER_PAGES):
            opening.append(page)
            if program := recognition.program_of(page):
                break
        if program is None:
            raise recognition.refusal(opening)
        first = opening[-1]
        if kind := recognition.other_kind(first):
            raise recognition.not_results(kind)
        reader = program.new_reader(sheet)
        for page in chain(opening, pages):
            sheet.turn_to(page)
            reader.read_page(page)
    sheet.close()
    report = assemble(sheet)
    if not report.swims and not report.unread:
        raise UnreadableDocumentError(
            "not_results", f"This {program.title} report holds no swimming results."
        )
    report.program, report.parser_version = program.key, PARSER_VERSION
    return report
