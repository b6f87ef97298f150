"""A document's pages, with those that OCR read among them."""

from collections.abc import Mapping
from functools import cache

from compuerta.names.folding import fold
from compuerta.ocr.concord import reconciled
from compuerta.ocr.layout import ScannedPage
from compuerta.ocr.scan import Scan
from compuerta.pdf.lines import Page
from compuerta.results.formats.pdf.common import vocabulary as words
from compuerta.results.formats.pdf.recognition import PROGRAMS


def with_scans(pages: list[Page], scans: Mapping[int, Scan], before: Page | None) -> list[Page]:
    printed = [word for page in pages for line in page.lines for word in line.text.split()]
    scans = reconciled(scans, printed, lambda text: fold(text) in _terms())
    merged = []
    for page in pages:
        if page.number in scans:
            page = ScannedPage(page.number, scans[page.number], before)
        merged.append(page)
        before = page if page.lines else before
    return merged


@cache
def _terms() -> frozenset[str]:
    """The words that headings, column labels, statuses and signatures are made of."""
    tables = (words.GENDERS, words.STROKES, words.KINDS, words.ROUNDS, words.COLUMNS)
    phrases = [*words.EVENT_WORDS, *words.RESULTS, *words.METRES, *words.STATUSES, *words.UNRANKED]
    phrases += [program.title for program in PROGRAMS]
    phrases += [phrase for table in tables for phrase in table]
    return frozenset(word for phrase in phrases for word in (fold(phrase), *fold(phrase).split()))
