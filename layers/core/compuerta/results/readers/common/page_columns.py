"""Finds the page columns of a report that flows down two or three of them."""

import re
from itertools import pairwise

from compuerta.pdf.lines import Line, Page

_NARROWEST = 120  # points; a column holds at least a place, a name and a time


def flow(page: Page, body: list[Line], opener: re.Pattern[str]) -> list[Line]:
    """The body's lines in reading order.

    `opener` matches cells that only ever stand at the left of a column, such as a heading or a
    place with a name after it. It sees each line with a tab in front, and its match starts at
    that tab or at the one before the cell.
    """
    if not body:
        return body
    margin = min(line.lefts[0] for line in body)
    starts = []
    for line in body:
        if line.lefts[-1] > margin + _NARROWEST:
            text = "\t" + line.text
            for match in opener.finditer(text, 0 if line.lefts[0] > margin + _NARROWEST else 1):
                left = line.lefts[line.word_at(match.start())]
                if left > margin + _NARROWEST:
                    starts.append(left)
    if not starts:
        return body
    starts.sort()
    firsts = [b for a, b in pairwise([margin, *starts]) if b - a > _NARROWEST / 2]
    cuts = [_gutter(body, first) for first in firsts]
    top = body[0].y + body[0].height / 2
    return [line for column in page.columns(cuts, top) for line in column]


def _gutter(body: list[Line], first: float) -> float:
    """Just left of all that a column holds: a heading may start before the leftmost place."""
    edge = first
    for line in body:
        if first - 20 < line.lefts[0] < edge and line.text[0].isalpha() and len(line.text) > 4:
            edge = line.lefts[0]
    return edge - 0.5
