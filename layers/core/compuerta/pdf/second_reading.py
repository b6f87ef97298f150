"""The characters of chosen pages according to pdfminer.six, which shares no code with PDFium."""

import io
import logging
from bisect import bisect_left
from typing import Any, NamedTuple

from pdfminer.pdfdevice import PDFTextDevice
from pdfminer.pdffont import PDFFont, PDFUnicodeNotDefined
from pdfminer.pdfinterp import PDFPageInterpreter, PDFResourceManager
from pdfminer.pdfpage import PDFPage
from pdfminer.utils import MATRIX_IDENTITY, Matrix, apply_matrix_pt

_MARGIN = 2.0  # points: the two libraries size a glyph differently

logging.getLogger("pdfminer").setLevel(logging.ERROR)


class _Character(NamedTuple):
    y: float
    x: float
    drawn: int
    text: str


class PageText:
    def __init__(self, characters: list[_Character]) -> None:
        self._characters = sorted(characters)

    def within(self, box: tuple[float, float, float, float]) -> tuple[str, str]:
        """A box's letters and digits, as drawn and left to right. An overlap spoils only one."""
        left, bottom, right, top = box
        low = bisect_left(self._characters, (bottom - _MARGIN,))
        high = bisect_left(self._characters, (top + _MARGIN,))
        inside = [c for c in self._characters[low:high] if left - _MARGIN <= c.x <= right + _MARGIN]
        as_drawn = sorted(inside, key=lambda character: character.drawn)
        across = sorted(inside, key=lambda character: character.x)
        return "".join(c.text for c in as_drawn), "".join(c.text for c in across)


class _Collector(PDFTextDevice):
    def __init__(self, resources: PDFResourceManager) -> None:
        super().__init__(resources)
        self.characters: list[_Character] = []

    def render_char(
        self, matrix: Matrix, font: PDFFont, fontsize: float, scaling: float, rise: float,
        cid: int, *_: Any, **__: Any,
    ) -> float:  # fmt: skip
        advance = font.char_width(cid) * fontsize * scaling
        try:
            text = font.to_unichr(cid)
        except PDFUnicodeNotDefined:
            return advance
        if text.isalnum():
            x, y = apply_matrix_pt(matrix, (advance / 2, rise + fontsize / 3))
            self.characters.append(_Character(y, x, len(self.characters), text))
        return advance


class SecondReading:
    """Reads a page when it is first asked for."""

    def __init__(self, pdf: bytes) -> None:
        self._resources = PDFResourceManager()
        self._unlisted = PDFPage.get_pages(io.BytesIO(pdf))
        self._listed: list[PDFPage] = []
        self._read: dict[int, PageText | None] = {}

    def page(self, number: int) -> PageText | None:
        """None if pdfminer cannot read it."""
        if number not in self._read:
            try:
                self._read[number] = self._text_of(number)
            except Exception:  # pdfminer meets trouble with errors of every built-in kind
                self._read[number] = None
        return self._read[number]

    def _text_of(self, number: int) -> PageText:
        while len(self._listed) < number:
            self._listed.append(next(self._unlisted))
        page, collector = self._listed[number - 1], _Collector(self._resources)
        interpreter = PDFPageInterpreter(self._resources, collector)
        interpreter.render_contents(page.resources, page.contents, ctm=MATRIX_IDENTITY)
        return PageText(collector.characters)
