"""The digits of chosen pages according to pdfminer.six, which shares no code with PDFium."""

import io
import logging
from bisect import bisect_left
from collections.abc import Collection, Iterator
from typing import Any, NamedTuple

from pdfminer.pdfdevice import PDFTextDevice
from pdfminer.pdffont import PDFFont, PDFUnicodeNotDefined
from pdfminer.pdfinterp import PDFPageInterpreter, PDFResourceManager
from pdfminer.pdfpage import PDFPage
from pdfminer.utils import MATRIX_IDENTITY, Matrix, apply_matrix_pt

_MARGIN = 2.0  # points: the two libraries size a glyph differently

logging.getLogger("pdfminer").setLevel(logging.ERROR)


class _Digit(NamedTuple):
    y: float
    x: float
    drawn: int
    text: str


class PageDigits:
    def __init__(self, digits: list[_Digit]) -> None:
        self._digits = sorted(digits)

    def within(self, box: tuple[float, float, float, float]) -> tuple[str, str]:
        """The digits in a box, as drawn and from left to right. An overlap spoils only one."""
        left, bottom, right, top = box
        low = bisect_left(self._digits, (bottom - _MARGIN,))
        high = bisect_left(self._digits, (top + _MARGIN,))
        inside = [d for d in self._digits[low:high] if left - _MARGIN <= d.x <= right + _MARGIN]
        as_drawn = sorted(inside, key=lambda digit: digit.drawn)
        across = sorted(inside, key=lambda digit: digit.x)
        return "".join(d.text for d in as_drawn), "".join(d.text for d in across)


class _DigitCollector(PDFTextDevice):
    def __init__(self, resources: PDFResourceManager) -> None:
        super().__init__(resources)
        self.digits: list[_Digit] = []

    def render_char(
        self, matrix: Matrix, font: PDFFont, fontsize: float, scaling: float, rise: float,
        cid: int, *_: Any, **__: Any,
    ) -> float:  # fmt: skip
        advance = font.char_width(cid) * fontsize * scaling
        try:
            text = font.to_unichr(cid)
        except PDFUnicodeNotDefined:
            return advance
        if text.isdigit():
            x, y = apply_matrix_pt(matrix, (advance / 2, rise + fontsize / 3))
            self.digits.append(_Digit(y, x, len(self.digits), text))
        return advance


def digits_by_page(pdf: bytes, numbers: Collection[int]) -> Iterator[tuple[int, PageDigits]]:
    resources = PDFResourceManager()
    pages = PDFPage.get_pages(io.BytesIO(pdf), maxpages=max(numbers))
    for number, page in enumerate(pages, start=1):
        if number in numbers:
            collector = _DigitCollector(resources)
            interpreter = PDFPageInterpreter(resources, collector)
            interpreter.render_contents(page.resources, page.contents, ctm=MATRIX_IDENTITY)
            yield number, PageDigits(collector.digits)
