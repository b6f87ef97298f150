"""Pictures of a PDF's pages, upright, with a line highlighted."""

import ctypes
import io
import math
from contextlib import closing
from typing import Any

import pypdfium2
import pypdfium2.raw as pdfium
from PIL import Image, ImageChops, ImageDraw

from compuerta.errors import CompuertaError
from compuerta.pdf.engine import PDFIUM_LOCK, Glyphs

Box = tuple[float, float, float, float]  # left, bottom, right, top, in the page's own coordinates
Pixels = tuple[int, int, int, int]  # left, top, right, bottom
Size = tuple[int, int]

HIGHLIGHT = (255, 232, 110)
_OUTLINE = (200, 90, 0)
_PIXELS_PER_POINT = 2.4
_LONGEST_SIDE = 2000  # pixels, however large the page says it is
_LINES_AROUND = 6
_NARROWEST = 700  # pixels: a short line is shown with what is beside it
_MARGIN = 24


class NoPictureError(CompuertaError):
    pass


def page_picture(
    pdf: bytes,
    number: int,
    box: Box | None = None,
    *,
    whole: bool = False,
    degrees: float | None = None,
) -> bytes:
    """A PNG of the box and the lines around it, or of the whole page. Pages count from 1.

    A scan has no text to say which way is up, so it is turned by `degrees`, anticlockwise.
    """
    try:
        with (
            PDFIUM_LOCK,
            closing(pypdfium2.PdfDocument(pdf)) as document,
            closing(document[min(number, len(document) + 1) - 1]) as page,
        ):
            picture = (
                _draw(page, box, whole)
                if degrees is None
                else _draw_scan(page, box, whole, degrees)
            )
    except pypdfium2.PdfiumError as error:
        raise NoPictureError(f"Page {number} of the PDF cannot be drawn.") from error
    file = io.BytesIO()
    # A palette keeps even a photographed page within what Lambda can send.
    picture.quantize(64, Image.Quantize.FASTOCTREE).save(file, "PNG", compress_level=2)
    return file.getvalue()


def _draw(page: Any, box: Box | None, whole: bool) -> Image.Image:
    with closing(page.get_textpage()) as text:
        view = _view(page, -Glyphs(text.raw).turns)
    line = box and _in_pixels(page, view, box)
    window = _around(line, *view[:2]) if line and not whole else (0, 0, *view[:2])
    return _marked(_rendered(page, view, window), window, line)


def _draw_scan(page: Any, box: Box | None, whole: bool, degrees: float) -> Image.Image:
    view = _view(page, 0)
    picture = _rendered(page, view, (0, 0, *view[:2]))
    picture = picture.rotate(degrees, Image.Resampling.BICUBIC, expand=True, fillcolor="white")
    line = box and _straightened(_in_pixels(page, view, box), degrees, view[:2], picture.size)
    window = _around(line, *picture.size) if line and not whole else (0, 0, *picture.size)
    return _marked(picture.crop(window), window, line)


def _straightened(box: Pixels, degrees: float, old: Size, new: Size) -> Pixels:
    """The level line that a box was drawn around while it was askew."""
    cos, sin = math.cos(math.radians(degrees)), math.sin(math.radians(degrees))
    left, top, right, bottom = box
    x, y = (left + right - old[0]) / 2, (top + bottom - old[1]) / 2
    x, y = new[0] / 2 + x * cos + y * sin, new[1] / 2 + y * cos - x * sin
    wide, high, both = right - left, bottom - top, 2 * (cos**2 - sin**2)
    across = abs((wide * abs(cos) - high * abs(sin)) / both)
    down = abs((high * abs(cos) - wide * abs(sin)) / both)
    return round(x - across), round(y - down), round(x + across), round(y + down)


def _view(page: Any, turns: int) -> tuple[int, int, int]:
    """The width and height of the whole picture, and the quarter turns to draw it with."""
    turns = (turns - page.get_rotation() // 90) % 4
    sides = page.get_size()[:: -1 if turns % 2 else 1]
    scale = min(_PIXELS_PER_POINT, _LONGEST_SIDE / max(*sides, 1))
    width, height = (max(1, round(side * scale)) for side in sides)
    return width, height, turns


def _rendered(page: Any, view: tuple[int, int, int], window: Pixels) -> Image.Image:
    left, top, right, bottom = window
    size = (right - left, bottom - top)
    with closing(pypdfium2.PdfBitmap.new_native(*size, pdfium.FPDFBitmap_BGR)) as bitmap:
        pdfium.FPDFBitmap_FillRect(bitmap, 0, 0, bitmap.width, bitmap.height, 0xFFFFFFFF)
        pdfium.FPDF_RenderPageBitmap(bitmap, page, -left, -top, *view, 0)
        picture: Image.Image = bitmap.to_pil().copy()
    return picture


def _marked(picture: Image.Image, window: Pixels, line: Pixels | None) -> Image.Image:
    if line is None:
        return picture
    left, top = window[:2]
    marker = Image.new("RGB", picture.size, "white")
    marked = (line[0] - left - 8, line[1] - top - 3, line[2] - left + 8, line[3] - top + 3)
    ImageDraw.Draw(marker).rounded_rectangle(marked, 5, HIGHLIGHT, _OUTLINE, width=2)
    return ImageChops.multiply(picture, marker)


def _in_pixels(page: Any, view: tuple[int, int, int], box: Box) -> Pixels:
    corners = []
    for x, y in (box[:2], box[2:]):
        across, down = ctypes.c_int(), ctypes.c_int()
        pdfium.FPDF_PageToDevice(page, 0, 0, *view, x, y, across, down)
        corners.append((min(max(across.value, 0), view[0]), min(max(down.value, 0), view[1])))
    (left, right), (top, bottom) = map(sorted, zip(*corners, strict=True))
    return left, top, right, bottom


def _around(line: Pixels, width: int, height: int) -> Pixels:
    left, top, right, bottom = line
    context = max(round((bottom - top) * _LINES_AROUND), _MARGIN)
    return (
        max(left - 2 * _MARGIN, 0),
        max(top - context, 0),
        min(max(right + _MARGIN, left + _NARROWEST), width),
        min(bottom + context, height),
    )
