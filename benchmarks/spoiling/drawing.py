"""Takes a PDF's pages apart, and draws one again with its words where they stood."""

import io
from dataclasses import dataclass

import pypdfium2

from compuerta.pdf.document import read_pages
from compuerta.results.model.report import Box
from tests.pdf.raw_pdf import GLYPH_WIDTH, RawFont, raw_pdf

_HEIGHT_OF_SIZE = 1.11


@dataclass
class Cell:
    words: list[str]
    lefts: list[float]
    rights: list[float]
    y: float
    height: float

    def is_in(self, box: Box) -> bool:
        left, bottom, right, top = box
        return bottom < self.y < top and left - 1 <= self.lefts[0] <= right

    def move(self, across: float) -> None:
        self.lefts = [left + across for left in self.lefts]
        self.rights = [right + across for right in self.rights]


def cells_of(pdf: bytes, number: int) -> list[Cell]:
    (page,) = read_pages(bound((pdf, [number - 1])))
    cells = (cell for line in page.lines for cell in line.cells())
    return [Cell(c.text.split(" "), list(c.lefts), list(c.rights), c.y, c.height) for c in cells]


def bound(*parts: tuple[bytes, list[int] | None]) -> bytes:
    """Some pages of each file, or all of them."""
    document, file = pypdfium2.PdfDocument.new(), io.BytesIO()
    for pdf, indices in parts:
        if indices != []:
            document.import_pages(pypdfium2.PdfDocument(pdf), indices)
    document.save(file)
    return file.getvalue()


def with_page(pdf: bytes, number: int, page: bytes | None) -> bytes:
    """The file with another page in the place of one, or with none."""
    indices = list(range(len(pypdfium2.PdfDocument(pdf))))
    middle = [(page, None)] if page else []
    return bound((pdf, indices[: number - 1]), *middle, (pdf, indices[number:]))


def drawn(cells: list[Cell]) -> bytes:
    """Each cell is one string, stretched to its width."""
    font, strings = RawFont(), []
    for cell in cells:
        size, text = cell.height / _HEIGHT_OF_SIZE, " ".join(cell.words)
        scale = 100 * max(cell.rights[-1] - cell.lefts[0], 0.1) / (len(text) * GLYPH_WIDTH * size)
        start = f"{cell.lefts[0]:.2f} {cell.y - 0.345 * size:.2f}"
        strings.append(f"BT /F {size:.2f} Tf {scale:.3f} Tz {start} Td {font.encode(text)} Tj ET")
    return raw_pdf(["\n".join(strings).encode()], font)


def scanned(pdf: bytes, number: int) -> bytes:
    file = io.BytesIO()
    pypdfium2.PdfDocument(pdf)[number - 1].render(grayscale=True).to_pil().save(file, "PDF")
    return file.getvalue()
