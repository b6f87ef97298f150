"""The reviewer's excerpt: the flagged pages of a PDF, with their lines highlighted."""

import io
from collections.abc import Iterable
from typing import NamedTuple

import pypdf
from pypdf.annotations import Highlight
from pypdf.generic import ArrayObject, FloatObject, NameObject, TextStringObject


class Mark(NamedTuple):
    page: int  # from 1
    box: tuple[float, float, float, float] | None  # left, bottom, right, top
    note: str


def excerpt(pdf: bytes, marks: Iterable[Mark]) -> bytes:
    reader, writer = pypdf.PdfReader(io.BytesIO(pdf)), pypdf.PdfWriter()
    positions: dict[int, int] = {}
    for page, box, note in sorted(marks, key=lambda mark: mark.page):
        if not 1 <= page <= len(reader.pages):
            continue
        if page not in positions:
            positions[page] = len(positions)
            # The original's own links and scripts stay behind.
            writer.add_page(reader.pages[page - 1], excluded_keys=["/Annots", "/AA"])
        if box:
            left, bottom, right, top = box
            corners = (left, top, right, top, left, bottom, right, bottom)
            highlight = Highlight(
                rect=box,
                quad_points=ArrayObject(map(FloatObject, corners)),
                highlight_color="ffe86e",
                printing=True,
            )
            highlight[NameObject("/Contents")] = TextStringObject(note)
            writer.add_annotation(positions[page], highlight)
    file = io.BytesIO()
    writer.write(file)
    return file.getvalue()
