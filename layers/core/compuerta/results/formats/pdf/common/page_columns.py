"""Finds the page columns of a report that flows down two or three of them."""

import re
from bisect import bisect_right
from itertools import pairwise

from compuerta.pdf.lines import Line, Page

# Shares of the text's width, since a report may be printed at any scale.
_NARROWEST = 0.21  # a column holds at least a place, a name and a time
_INDENT = 0.035  # the most that a row stands to the right of its heading


class PageColumns:
    """Columns stand in the same place on every page, so what one page shows serves the next.

    `opener` matches what only ever stands at the left of a column, such as a heading or a whole
    row. It sees each line with a tab in front, and its match starts at the tab before the cell.
    """

    def __init__(self, opener: re.Pattern[str]) -> None:
        self._opener = opener
        self._cuts: list[float] = []

    def flow(self, page: Page, body: list[Line]) -> list[Line]:
        """The lines under a page's banner, in reading order."""
        if not body:
            return body
        narrowest, indent = _NARROWEST * page.text_width, _INDENT * page.text_width
        margin = min([line.lefts[0] for line in body])
        starts = [
            line.lefts[line.word_at(match.start())]
            for line in body
            if line.lefts[-1] > margin + narrowest
            for match in self._opener.finditer("\t" + line.text)
        ]
        firsts = _firsts([start for start in starts if start > margin + narrowest], narrowest / 2)
        gutters = [_gutter(body, first, indent) for first in firsts]
        self._cuts = _firsts([*self._cuts, *gutters], narrowest / 2)
        if not self._cuts:
            return body
        top, bottom = body[0].y + body[0].height / 2, body[-1].y - body[-1].height / 2
        return [line for column in page.columns(self._cuts, top, bottom) for line in column]


def _firsts(places: list[float], apart: float) -> list[float]:
    """The leftmost of each cluster."""
    return [b for a, b in pairwise([float("-inf"), *sorted(places)]) if b - a > apart]


def _gutter(body: list[Line], first: float, indent: float) -> float:
    """Just left of all that a column holds: a title may start before the leftmost place."""
    edge = first
    for line in body:
        at = bisect_right(line.lefts, first - indent)
        if at < len(line.lefts) and line.lefts[at] < edge - 0.1:
            for cell in line.cells():
                is_title = cell.text[0].isalpha() and len(cell.text) > 4
                if is_title and first - indent < cell.lefts[0] < edge and cell.rights[-1] > first:
                    edge = cell.lefts[0]
    return edge - 0.5
