"""A results PDF to a report, with one reader for each program that prints results."""

from collections.abc import Iterable
from contextlib import closing
from itertools import chain, islice, takewhile

from compuerta.pdf.document import read_pages
from compuerta.pdf.lines import Page
from compuerta.results.formats.pdf import recognition
from compuerta.results.formats.pdf.common.assembly import assemble
from compuerta.results.formats.pdf.common.sheet import Reader, Sheet
from compuerta.results.formats.pdf.common.times import FIND_TIME
from compuerta.results.formats.pdf.common.titles import ENTRY_KINDS, RESULTS_KIND
from compuerta.results.formats.pdf.evidence import Witness
from compuerta.results.model.canon import Method
from compuerta.results.model.report import Report

_MOST_COVER_PAGES = 12


def read_results(pdf: bytes) -> Report:
    """Read a whole document, or raise `UnreadableDocumentError`. Safe to call from any thread."""
    with closing(read_pages(pdf)) as pages:
        return report_of(pages)


def report_of(unseen: Iterable[Page]) -> Report:
    sheet, witness = Sheet(), Witness()
    pages = map(witness.see, unseen)
    opening, program = [], None
    for page in islice(pages, _MOST_COVER_PAGES):
        opening.append(page)
        if program := recognition.program_of(page):
            break
    if program is None:
        raise recognition.refusal(opening)
    covers = list(takewhile(_is_cover, opening[:-1]))
    for cover in covers:
        sheet.turn_to(cover)
        sheet.skip(cover.lines)
    _read_pages(chain(opening[len(covers) :], pages), program.new_reader(sheet), sheet)
    report = assemble(sheet)
    if not report.swims and sheet.other_kind:
        raise recognition.not_results(sheet.other_kind)
    # Results whose every row is unread go on to the gates, which show the lines to a person.
    is_titled_results = RESULTS_KIND in map(recognition.kind_of, opening[-1:])
    if not report.swims and not (report.unread and is_titled_results):
        raise recognition.refusal(opening, program)
    report.program, report.method = program.key, Method.TEXT
    witness.testify(report)
    return report


def _is_cover(page: Page) -> bool:
    """Of a page ahead of the program's own. Its words must not pass for the meet's name."""
    return not any(FIND_TIME(line.text) for line in page.lines)


def _read_pages(pages: Iterable[Page], reader: Reader, sheet: Sheet) -> None:
    lists_entries = False  # until a page is titled as results again
    previous: list[str] = []
    for page in pages:
        # Read again, the rows at the top of a page would join the event at its bottom.
        texts = [line.text for line in page.lines]
        is_repeat, previous = texts == previous, texts
        if kind := recognition.kind_of(page):
            lists_entries = kind in ENTRY_KINDS
            if kind != RESULTS_KIND:
                sheet.other_kind = sheet.other_kind or kind
        sheet.turn_to(page)
        if lists_entries or is_repeat:
            sheet.skip(page.lines)
        elif page.lines:
            reader.read_page(page)
    sheet.close()
