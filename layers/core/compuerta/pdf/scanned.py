"""Tells a scanned page that also has some text from a page that a program printed."""

import ctypes
from typing import Any

import pypdfium2.raw as pdfium

_STAMP = 200  # characters: a scanning app's name, a date, a page number


def has_hidden_text(text_page: Any) -> bool:
    """Whether its text is a scanner's own OCR, which nothing has read a second time."""
    count = pdfium.FPDFText_CountChars(text_page)
    seen = 0
    for at in range(0, count, count // 9 + 1):
        if string := pdfium.FPDFText_GetTextObject(text_page, at):
            if pdfium.FPDFTextObj_GetTextRenderMode(string) != pdfium.FPDF_TEXTRENDERMODE_INVISIBLE:
                return False
            seen += 1
    return seen > 0


def is_stamped_picture(page: Any, text_page: Any) -> bool:
    if pdfium.FPDFText_CountChars(text_page) > _STAMP:
        return False
    covered = 0.0
    left, bottom, right, top = (ctypes.c_float() for _ in range(4))
    for index in range(pdfium.FPDFPage_CountObjects(page)):
        drawn = pdfium.FPDFPage_GetObject(page, index)
        if pdfium.FPDFPageObj_GetType(drawn) in (
            pdfium.FPDF_PAGEOBJ_IMAGE,
            pdfium.FPDF_PAGEOBJ_FORM,
        ):
            pdfium.FPDFPageObj_GetBounds(drawn, left, bottom, right, top)
            covered += (right.value - left.value) * (top.value - bottom.value)
    return bool(covered > pdfium.FPDF_GetPageWidthF(page) * pdfium.FPDF_GetPageHeightF(page) / 2)
