"""What page numbers prove: that no page is missing, and that a picture is not one of them.

A file may bind several reports, each numbered from 1.
"""

from collections.abc import Iterator
from itertools import accumulate, pairwise
from typing import NamedTuple

from compuerta.results.formats.pdf.evidence.seen import SeenPage
from compuerta.results.model.evidence import PageGap


class _Numbered(NamedTuple):
    position: int
    drawn: int  # its position among the pages that are not blank
    number: int
    total: int | None


def page_gaps(pages: list[SeenPage]) -> list[PageGap]:
    if not (numbered := _numbered(pages)):
        return []
    start = _Numbered(0, 0, 0, None)
    end = _Numbered(numbered[-1].position, sum(map(_is_drawn, pages)) + 1, 1, None)
    return [gap for pair in pairwise([start, *numbered, end]) for gap in _between(*pair)]


def _between(before: _Numbered, after: _Numbered) -> Iterator[PageGap]:
    unnumbered = after.drawn - before.drawn - 1  # each may stand for a number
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
    numbered = _numbered(pages)
    spans = [(a.position, b.position) for a, b in pairwise(numbered) if b.number == a.number + 1]
    if numbered and sum(page.number == 1 for page in numbered) == numbered[0].number == 1:
        spans.append((0, numbered[0].position))
        if numbered[-1].number == numbered[-1].total:
            spans.append((numbered[-1].position, len(pages) + 1))
    spare = {position for before, after in spans for position in range(before + 1, after)}
    return [page.position for page in pages if page.is_picture and page.position in spare]


def _numbered(pages: list[SeenPage]) -> list[_Numbered]:
    """None if most pages have no number: a report flowed onto other paper shows one by chance."""
    numbered = [
        _Numbered(page.position, drawn, page.number, page.total)
        for page, drawn in zip(pages, accumulate(map(_is_drawn, pages)), strict=True)
        if page.number
    ]
    return numbered if 2 * len(numbered) >= sum(len(page.text) > 1 for page in pages) else []


def _is_drawn(page: SeenPage) -> bool:
    return page.is_picture or len(page.text) > 1
