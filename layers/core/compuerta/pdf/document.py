"""A PDF's pages, one at a time."""

import ctypes
import re
from collections.abc import Generator, Iterator
from contextlib import contextmanager
from typing import Any

import pypdfium2.raw as pdfium

from compuerta.pdf import intake
from compuerta.pdf.engine import PDFIUM_LOCK, Glyphs, outline_text
from compuerta.pdf.lines import Page
from compuerta.pdf.scanned import has_hidden_text, is_stamped_picture
from compuerta.pdf.words import runs_of

MAX_PAGE_CHARACTERS = 200_000
MAX_LINE_CHARACTERS = 1_000


# PDFium keeps every object that it has parsed, images too, until the document is closed.
_PAGES_PER_OPENING = 40
# These draw the cells of a line as one string.
_RESAVERS = re.compile("Ghostscript|cairo|Quartz|Distiller").search


def read_pages(pdf: bytes) -> Generator[Page, None, None]:
    """Check a file and yield its pages. Close the generator if you stop early."""
    count = _checked_page_count(pdf)
    blank = []
    step = max(_PAGES_PER_OPENING, count // 25)  # opening a long file takes longer too
    for first in range(0, count, step):
        with _opened(pdf) as document:
            creator = _about(document, b"Creator")
            is_resaved = bool(_RESAVERS(_about(document, b"Producer")))
            for index in range(first, min(first + step, count)):
                with PDFIUM_LOCK:
                    page = _read_page(document, index, is_resaved)
                page.creator = creator
                if not page.lines and not page.is_picture:
                    blank.append(index)
                yield page
    if blank:
        intake.examine(pdf, blank)


def _checked_page_count(pdf: bytes) -> int:
    intake.check_bytes(pdf)
    with _opened(pdf) as document, PDFIUM_LOCK:
        count: int = pdfium.FPDF_GetPageCount(document)
        is_mended = not pdfium.FPDF_DocumentHasValidCrossReferenceTable(document)
        is_encrypted = pdfium.FPDF_GetSecurityHandlerRevision(document) >= 0
    intake.check_page_count(count)
    if not is_encrypted:
        intake.check_streams(pdf)
    if is_mended or is_encrypted:
        intake.examine(pdf)
    return count


@contextmanager
def _opened(pdf: bytes) -> Iterator[Any]:
    with PDFIUM_LOCK:
        document = pdfium.FPDF_LoadMemDocument64(pdf, len(pdf), None)
        error = 0 if document else pdfium.FPDF_GetLastError()
    if error in (pdfium.FPDF_ERR_PASSWORD, pdfium.FPDF_ERR_SECURITY):
        raise intake.password_protected()
    if not document:
        intake.examine(pdf)
        raise intake.damaged("cannot_open")
    try:
        yield document
    finally:
        with PDFIUM_LOCK:
            pdfium.FPDF_CloseDocument(document)


def _about(document: Any, key: bytes) -> str:
    text = ctypes.create_string_buffer(512)  # left empty by a longer value
    with PDFIUM_LOCK:
        pdfium.FPDF_GetMetaText(document, key, text, len(text))
    return text.raw.decode("utf-16-le", "replace").replace("\0", "")


def _read_page(document: Any, index: int, is_resaved: bool) -> Page:
    page = pdfium.FPDF_LoadPage(document, index)
    if not page:
        raise intake.damaged("page", page=index + 1)
    text_page = pdfium.FPDFText_LoadPage(page)
    try:
        if pdfium.FPDFText_CountChars(text_page) > MAX_PAGE_CHARACTERS:
            raise intake.too_large("page_too_full", page=index + 1, most=MAX_PAGE_CHARACTERS)
        glyphs = Glyphs(text_page)
        # PDFium orders characters as the page is displayed, so backwards if it is upside down.
        upright = -glyphs.turns % 4
        lacks_a_font = glyphs.lacks_a_font()
        if lacks_a_font or pdfium.FPDFPage_GetRotation(page) != upright:
            pdfium.FPDFPage_SetRotation(page, upright)
            if lacks_a_font:
                outline_text(page)
            pdfium.FPDFText_ClosePage(text_page)
            text_page = pdfium.FPDFText_LoadPage(page)
            glyphs = Glyphs(text_page)
        runs = [] if has_hidden_text(text_page) else runs_of(glyphs, is_resaved)
        result = Page(index + 1, glyphs.turns, runs)
        if [line for line in result.lines if len(line.text) > MAX_LINE_CHARACTERS]:
            raise intake.too_large("line_too_long", page=index + 1, most=MAX_LINE_CHARACTERS)
        result.is_picture = not result.lines and pdfium.FPDFPage_CountObjects(page) > 0
        result.may_be_scan = result.is_picture or is_stamped_picture(page, text_page)
        return result
    finally:
        pdfium.FPDFText_ClosePage(text_page)
        pdfium.FPDF_ClosePage(page)
