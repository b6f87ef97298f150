"""A pen that lays rows of cells down page columns, as a report writer does."""

import io
from typing import NamedTuple

from reportlab.pdfbase.pdfmetrics import stringWidth
from reportlab.pdfgen.canvas import Canvas

from tests.pdf.raw_pdf import GLYPH_WIDTH, RawFont, raw_pdf


class Right(NamedTuple):
    """A cell that ends at `x`. A plain pair starts there."""

    x: float
    text: str


class Pen:
    def __init__(self, font="Helvetica", size=8, columns=1, banner=(), footer=(), bottom=60):
        self.font, self.size, self.pages = font, size, []
        self.repeat = None  # called at the top of each new column
        self._columns, self._banner, self._footer, self._bottom = columns, banner, footer, bottom
        self.new_page()

    def new_page(self):
        self.pages.append([])
        self._column, self._y = 0, 765
        for cells in self._banner:
            self.row(*cells)
        self._top = self._y
        for at, cells in enumerate(self._footer):
            self._draw(cells, 32 - 10 * at)

    def row(self, *cells):
        if self._y < self._bottom:
            self.next_column()
        self._draw(cells, self._y)
        self._y -= 1.45 * self.size

    def keep_together(self, rows):
        if self._y - rows * 1.45 * self.size < self._bottom:
            self.next_column()

    def next_column(self):
        self._column, self._y = self._column + 1, self._top
        if self._column == self._columns:
            self.new_page()
        if self.repeat:
            self.repeat()

    def _draw(self, cells, y):
        for cell in cells:
            x, text = cell[0] + self._column * 582 / self._columns, str(cell[1])
            if text:
                x -= self._width(text) if isinstance(cell, Right) else 0
                self.pages[-1].append((x, y, self.size, text))

    def _width(self, text):
        if isinstance(self.font, RawFont):
            return len(text) * GLYPH_WIDTH * self.size
        return stringWidth(text, self.font, self.size)

    def pdf(self, shuffle=None, **options):
        """`shuffle` is a random generator, for cells that are drawn in no order."""
        if shuffle:
            for page in self.pages:
                shuffle.shuffle(page)
        if isinstance(self.font, RawFont):
            return raw_pdf(self.pages, self.font)
        buffer = io.BytesIO()
        canvas = Canvas(buffer, pagesize=(612, 792), invariant=True, **options)
        for page in self.pages:
            for x, y, size, text in page:
                canvas.setFont(self.font, size)
                canvas.drawString(x, y, text)
            canvas.showPage()
        canvas.save()
        return buffer.getvalue()


def sketch(text, **options):
    """Draw a page typed as text: `@` lines set where cells start (`48`) or end (`400>`).

    Cells are parted by `|`, and `~~~` starts the next page column or page.
    """
    pen, stops = Pen(**options), ["18"]
    for line in (line.strip() for line in text.strip().splitlines()):
        if line == "~~~":
            pen.next_column()
        elif line.startswith("@"):
            stops = line[1:].split()
        else:
            pen.row(*[
                Right(float(stop[:-1]), cell) if stop.endswith(">") else (float(stop), cell)
                for stop, cell in zip(stops, line.split("|"), strict=False)
            ])  # fmt: skip
    return pen
