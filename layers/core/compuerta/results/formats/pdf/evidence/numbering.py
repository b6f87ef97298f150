"""What page numbers prove: that no page is missing, and that a picture is not one of them.

A file may bind several reports, each numbered from 1.
"""

from collections.abc import Container, Iterable, Iterator
from itertools import accumulate, pairwise
from typing import NamedTuple

from compuerta.results.formats.pdf.evidence.seen import SeenPage
from compuerta.results.model.evidence import PageGap

_LINES_OF_A_COVER = 3


class _Numbered(NamedTuple):
    position: int
    counted: int  # its position among the pages that may stand for a number
    number: int
    total: int | None


def page_gaps(pages: list[SeenPage], with_swims: Container[int | None]) -> list[PageGap]:
    counts = _counts(pages, with_swims)
    if not (numbered := _numbered(pages, counts)):
        return []
    start = _Numbered(0, 0, 0, None)
    end = _Numbered(numbered[-1].position, counts[-1] + 1, 1, None)
    return [gap for pair in pairwise([start, *numbered, end]) for gap in _between(*pair)]


def _between(before: _Numbered, after: _Numbered) -> Iterator[PageGap]:
    unnumbered = after.counted - before.counted - 1
    goes_on = after.number > before.number and before.total in (None, after.total)
    if goes_on:
        lacking = [(after.position, before.number + 1, after.number - 1)]
    elif after[2:] == before[2:] and after.number > 1:  # a page printed twice
        lacking = []
    else:
        lacking = [
            (before.position, before.number + 1, before.total or 0),
            (after.position, 1, after.number - 1),
        ]
    gaps = [PageGap(*gap) for gap in lacking if gap[1] <= gap[2]]
    if sum(gap.last - gap.first + 1 for gap in gaps) > unnumbered:
        yield from gaps


def inserts(pages: list[SeenPage]) -> list[int]:
    """Pictures where the numbers leave no room for a page: a cover, a sponsor, a back cover."""
    numbered = _numbered(pages, range(len(pages)))
    spans = [(a.position, b.position) for a, b in pairwise(numbered) if b.number == a.number + 1]
    if numbered and sum(page.number == 1 for page in numbered) == numbered[0].number == 1:
        spans.append((0, numbered[0].position))
        if numbered[-1].number == numbered[-1].total:
            spans.append((numbered[-1].position, len(pages) + 1))
    spare = {position for before, after in spans for position in range(before + 1, after)}
    return [page.position for page in pages if page.is_picture and page.position in spare]


def _numbered(pages: list[SeenPage], counts: Iterable[int]) -> list[_Numbered]:
    """None if most pages have no number: a report flowed onto other paper shows one by chance."""
    numbered = [
        _Numbered(page.position, counted, page.number, page.total)
        for page, counted in zip(pages, counts, strict=True)
        if page.number
    ]
    return numbered if 2 * len(numbered) >= sum(len(page.text) > 1 for page in pages) else []


def _counts(pages: list[SeenPage], with_swims: Container[int | None]) -> list[int]:
    """A page with no number stands for one if it was read, is a picture, or is a cover.

    Any other is no proof: a scan that an app has stamped, or a page in a font that names no letter.
    """
    first = next((page.position for page in pages if page.number), 0)
    return list(
        accumulate(
            int(
                bool(page.number or page.is_picture or page.position in with_swims)
                or (page.position < first and page.text.count("\n") >= _LINES_OF_A_COVER)
            )
            for page in pages
        )
    )
