"""A page as the witness remembers it."""

import re
from typing import NamedTuple

from compuerta.pdf.lines import Page

_EDGE_LINES = 4
_PAGE = r"page|p[aá]gina|p[aá]g\.|seite|strona|strana|sayfa|side|sida|sivu|oldal|страница|стр\."
# The surest first: a browser's `2 of 59` counts the file's pages, the program's own may not.
_NUMBERS = [
    re.compile(pattern, re.MULTILINE).search
    for pattern in (
        rf"(?:{_PAGE}):?\s(\d{{1,4}})\s?(?:/|of|de|von|van|sur|di|из)\s?(\d{{1,4}})\b",
        r"^(\d{1,4}) of (\d{1,4})\t",
        r"://\S+\t(\d{1,4})/(\d{1,4})$",
        rf"(?:{_PAGE}):?\s(\d{{1,4}})()$",
        r"\d:\d\d - [^\W\d]+\.?\s(\d{1,4})()$",  # Splash, in any language
        r":\d\d\t(?:qrltotal\t)?(\d{1,4})()(?:\tqrltotal)?\Z",  # SGE, after the time of printing
    )
]


class SeenPage(NamedTuple):
    position: int  # in the file, from 1
    text: str  # each line follows a line break, and a tab parts its cells
    is_picture: bool
    number: int | None  # as printed
    total: int | None


def seen_page(page: Page) -> SeenPage:
    texts = [line.text for line in page.lines]
    edges = texts if len(texts) <= 2 * _EDGE_LINES else texts[:_EDGE_LINES] + texts[-_EDGE_LINES:]
    return SeenPage(page.number, "\n" + "\n".join(texts), page.is_picture, *_number(edges))


def _number(edges: list[str]) -> tuple[int | None, int | None]:
    text = "\n".join([line[-60:] for line in edges if line[-1:].isdigit() or "qrl" in line
                      or " of " in line[:9]]).lower()  # fmt: skip
    for search in _NUMBERS if text else ():
        if found := search(text):
            number, total = int(found[1]), int(found[2] or 0)
            return number, total if total >= number else None
    return None, None
