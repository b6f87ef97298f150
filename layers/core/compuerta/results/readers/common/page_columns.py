"""Finds the page columns of a report that flows down two or three of them."""

import re
from itertools import pairwise

from compuerta.pdf.lines import Line, Page

_NARROWEST = 120  # points; a column holds at least a place, a name and a time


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
        margin = min([line.lefts[0] for line in body])
        starts = [
            line.lefts[line.word_at(match.start())]
            for line in body
            if line.lefts[-1] > margin + _NARROWEST
            for match in self._opener.finditer("\t" + line.text)
        ]
        firsts = _firsts(margin, [start for start in starts if start > margin + _NARROWEST])
        self._cuts = _firsts(-_NARROWEST, [*self._cuts, *(_gutter(body, x) for x in firsts)])
        if not self._cuts:
            return body
        top, bottom = body[0].y + body[0].height / 2, body[-1].y - body[-1].height / 2
        return [line for column in page.columns(self._cuts, top, bottom) for line in column]


def _firsts(margin: float, places: list[float]) -> list[float]:
    """The leftmost of each cluster."""
    return [b for a, b in pairwise([margin, *sorted(places)]) if b - a > _NARROWEST / 2]


def _gutter(body: list[Line], first: float) -> float:
    """Just left of all that a column holds: a heading may start before the leftmost place."""
    edge = first
    for line in body:
        if first - 20 < line.lefts[0] < edge and line.text[0].isalpha() and len(line.text) > 4:
            edge = line.lefts[0]
    return edge - 0.5
