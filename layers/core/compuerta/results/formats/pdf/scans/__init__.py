"""Puts what OCR reads in place of a PDF's pictures, so that no reader knows of scans.

OCR's modules are imported only when a picture is met, so a PDF of text pays nothing for them.
"""

from collections.abc import Iterator

from compuerta.errors import UnreadableDocumentError
from compuerta.messages import message
from compuerta.ocr.scan import ReadScans, Scan
from compuerta.pdf.lines import Page
from compuerta.results.formats.pdf.common.times import FIND_TIME
from compuerta.results.model.canon import Method
from compuerta.results.model.report import Report

MAX_SCANNED_PAGES = 1_000  # the state machine's history holds the steps of about 3,000
# Marks the version of a reading that lacks its scanned pages, so that `reprocess` does it again.
WITHOUT_OCR = "-without-ocr"


class Scans:
    def __init__(self, pdf: bytes, read_scans: ReadScans | None) -> None:
        self._pdf, self._read_scans = pdf, read_scans
        self._pages: list[Page] = []  # all of them, if any was read by OCR
        self._lacks_ocr = False

    def among(self, pages: Iterator[Page]) -> Iterator[Page]:
        last = None
        for page in pages:
            if page.may_be_scan:
                yield from self._with_scans([page, *pages], last)
                return
            last = page if page.lines else last
            yield page

    def testify(self, report: Report) -> Report:
        """Say which pages OCR read, and which cells it is not sure of."""
        if self._pages:
            from compuerta.results.formats.pdf.scans.doubts import add_doubts

            report.method = Method.OCR
            add_doubts(report, self._pages)
        if self._lacks_ocr:
            report.parser_version = WITHOUT_OCR
        return report

    def _with_scans(self, pages: list[Page], before: Page | None) -> list[Page]:
        from compuerta.ocr.cores import read_here
        from compuerta.results.formats.pdf.scans.pages import with_scans

        numbers = [page.number for page in pages if page.may_be_scan]
        if len(numbers) > MAX_SCANNED_PAGES:
            why = message("scan.too_many_pages", pages=len(numbers), most=MAX_SCANNED_PAGES)
            raise UnreadableDocumentError("too_large", why)
        scans = dict((self._read_scans or read_here)(self._pdf, numbers))
        self._lacks_ocr = len(scans) < len(numbers)
        if before or any(page.lines and not page.may_be_scan for page in pages):
            # Among pages of text, a picture without a time is a poster or a cover.
            scans = {number: scan for number, scan in scans.items() if _has_a_time(scan)}
        elif self._lacks_ocr:
            raise UnreadableDocumentError("scanned", message("scan.not_installed"))
        self._pages = with_scans(pages, scans, before) if scans else []
        return self._pages or pages


def _has_a_time(scan: Scan) -> bool:
    return any(FIND_TIME(word.text) for cell in scan.cells for word in cell.words)
