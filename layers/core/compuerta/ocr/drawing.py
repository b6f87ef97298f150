"""A page of a PDF as a grey picture, and the way back from the picture to the page."""

import ctypes
import math
from contextlib import closing
from typing import Any, NamedTuple

import pypdfium2
import pypdfium2.raw as pdfium
from PIL import Image

from compuerta.ocr.scan import Matrix
from compuerta.pdf import intake
from compuerta.pdf.engine import PDFIUM_LOCK

Point = tuple[float, float]

_LONGEST_SIDE = 3400  # pixels: about 300 dpi, whatever size the page claims
_PAPER_SIDES = (590, 1230)  # points, from A5 to tabloid. A scanner may claim a point per pixel
_A4 = 842


class Drawing(NamedTuple):
    picture: Image.Image
    points_per_pixel: float
    corners: tuple[Point, Point, Point]  # top left, top right and bottom left, on the page

    def matrix(self, degrees: float, width: int, height: int) -> Matrix:
        """From points on the picture, once it is turned onto a sheet of this size, to the page."""
        cos, sin = math.cos(math.radians(degrees)), math.sin(math.radians(degrees))
        (x0, y0), (x1, y1), (x2, y2) = self.corners

        def on_page(x: float, y: float) -> Point:
            x, y = x / self.points_per_pixel - width / 2, y / self.points_per_pixel - height / 2
            across = 0.5 + (x * cos + y * sin) / self.picture.width
            down = 0.5 - (y * cos - x * sin) / self.picture.height
            return (
                x0 + across * (x1 - x0) + down * (x2 - x0),
                y0 + across * (y1 - y0) + down * (y2 - y0),
            )

        (e, f), (a, b), (c, d) = on_page(0, 0), on_page(1, 0), on_page(0, 1)
        return a - e, b - f, c - e, d - f, e, f


def draw_page(pdf: bytes, number: int) -> Drawing:
    try:
        with (
            PDFIUM_LOCK,
            closing(pypdfium2.PdfDocument(pdf)) as document,
            closing(document[number - 1]) as page,
        ):
            return _draw(page)
    except pypdfium2.PdfiumError as error:
        raise intake.damaged("page", page=number) from error


def _draw(page: Any) -> Drawing:
    longest = max(*page.get_size(), 1)
    width, height = (max(round(side * _LONGEST_SIDE / longest), 8) for side in page.get_size())
    with closing(pypdfium2.PdfBitmap.new_native(width, height, pdfium.FPDFBitmap_Gray)) as bitmap:
        pdfium.FPDFBitmap_FillRect(bitmap, 0, 0, width, height, 0xFFFFFFFF)
        pdfium.FPDF_RenderPageBitmap(bitmap, page, 0, 0, width, height, 0, 0)
        picture = bitmap.to_pil().copy()

    def on_page(across: int, down: int) -> Point:
        x, y = ctypes.c_double(), ctypes.c_double()
        pdfium.FPDF_DeviceToPage(page, 0, 0, width, height, 0, across, down, x, y)
        return x.value, y.value

    paper = longest if _PAPER_SIDES[0] <= longest <= _PAPER_SIDES[1] else _A4
    corners = on_page(0, 0), on_page(width, 0), on_page(0, height)
    return Drawing(picture, paper / _LONGEST_SIDE, corners)
