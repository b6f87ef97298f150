"""Refuses files that are not whole, open PDFs of a size that can be read.

PDFium mends what it can and says nothing, which would turn damage into missing rows. So compressed
streams are checked against their checksums, and a file that gives any cause for doubt is examined
by pypdf. A sound file never pays for that: importing pypdf takes as long as reading 50 pages.
"""

import io
import re
import zlib
from collections.abc import Iterable
from typing import Any

from compuerta.errors import UnreadableDocumentError
from compuerta.messages import message

MAX_BYTES = 150 * 2**20
MAX_PAGES = 3_000
MAX_PAGE_BYTES = 64 * 2**20  # of drawing instructions, once decompressed

_STREAM = re.compile(rb"stream\r?\n")
_ONLY_FLATE = re.compile(rb"/Filter\s*(?:\[\s*)?/FlateDecode\s*[^/\s]|/Filter\s*/FlateDecode")
_HOLDS_NO_TEXT = re.compile(rb"/Subtype\s*/Image|/Length1|/EmbeddedFile|/Metadata|/N\s+[134]\b")


def damaged(how: str, **where: int) -> UnreadableDocumentError:
    """`how` is a key of the catalogue's table `damage`."""
    why = message("unreadable.damaged", how=message(f"damage.{how}", **where))
    return UnreadableDocumentError("damaged_pdf", why)


def check_bytes(pdf: bytes) -> None:
    if not pdf.strip():
        raise UnreadableDocumentError("empty_file", message("unreadable.empty"))
    if len(pdf) > MAX_BYTES:
        raise too_large("too_many_bytes", size=round(len(pdf) / 2**20), most=MAX_BYTES >> 20)
    if b"%PDF-" not in pdf[:1024]:
        raise UnreadableDocumentError("not_a_pdf", message("unreadable.unknown_format"))
    end = pdf.rfind(b"%%EOF")
    # A server may append a page of HTML to a whole file; objects there are a cut-off revision.
    if end < 0 or re.search(rb"\d\s+obj\b", pdf[end:]):
        raise damaged("cut_off")


def check_page_count(pages: int) -> None:
    if pages > MAX_PAGES:
        raise too_large("too_many_pages", pages=pages, most=MAX_PAGES)
    if pages < 1:
        raise UnreadableDocumentError("empty_file", message("unreadable.no_pages"))


def check_streams(pdf: bytes) -> None:
    """Check the compressed streams of a file that is not encrypted."""
    view, position = memoryview(pdf), 0
    while start := _STREAM.search(pdf, position):
        end = pdf.find(b"endstream", start.end())
        if end < 0:
            raise damaged("missing")
        described = pdf[max(pdf.rfind(b" obj", position, start.start()), position) : start.start()]
        if _ONLY_FLATE.search(described) and not _HOLDS_NO_TEXT.search(described):
            _check_flate(view[start.end() : end])
        position = end + len(b"endstream")


def _check_flate(compressed: bytes | memoryview) -> None:
    inflater = zlib.decompressobj()
    try:
        inflater.decompress(compressed, MAX_PAGE_BYTES)
    except zlib.error as error:
        raise damaged("corrupt") from error
    if inflater.unconsumed_tail:
        raise too_large("too_complex", most=MAX_PAGE_BYTES >> 20)
    if not inflater.eof and len(compressed) > 2:
        raise damaged("missing")


def examine(pdf: bytes, page_indices: Iterable[int] | None = None) -> None:
    """Have pypdf open a doubtful file and find the content of the given pages, or of all."""
    import logging

    import pypdf

    logging.getLogger("pypdf").setLevel(logging.CRITICAL)
    try:
        reader = pypdf.PdfReader(io.BytesIO(pdf))
        if reader.is_encrypted and not reader.decrypt(""):
            raise password_protected()
        check_page_count(len(reader.pages))
        for index in range(len(reader.pages)) if page_indices is None else page_indices:
            page = reader.pages[index]
            contents = page["/Contents"] if "/Contents" in page else pypdf.generic.ArrayObject()
            for part in contents if isinstance(contents, list) else [contents]:
                stream: Any = part.get_object()
                if stream.get("/Filter") in ("/FlateDecode", ["/FlateDecode"]):
                    _check_flate(stream._data)
                else:
                    stream.get_data()
    except UnreadableDocumentError:
        raise
    except Exception as error:  # pypdf meets damage with errors of every built-in kind
        raise damaged("no_pages") from error


def password_protected() -> UnreadableDocumentError:
    return UnreadableDocumentError("password_protected", message("unreadable.password"))


def too_large(how: str, **amounts: int) -> UnreadableDocumentError:
    return UnreadableDocumentError("too_large", message(f"unreadable.{how}", **amounts))
