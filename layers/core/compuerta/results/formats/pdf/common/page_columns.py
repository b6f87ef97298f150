"""Finds the page columns of a report that flows down two or three of them.

Page columns are one table, drawn again at equal steps. So the step is the distance at which
landmarks repeat: names that follow a place, and headings. Every column is then moved onto the
first, and a reader sees one long table.
"""

import math
import re
from collections import Counter, defaultdict
from statistics import median

from compuerta.pdf.lines import Line, Page
from compuerta.results.formats.pdf.common.headings import NUMBERED
from compuerta.results.formats.pdf.common.times import TIME

# Shares of the text's width, since a report may be printed at any scale.
_NARROWEST = 0.21  # a column holds at least a place, a name and a time
_WIDEST = 0.56
_INDENT = 0.035  # the most that a row stands to the right of its heading

_RESULT = rf"(?:{TIME}|\b(?:DQ|DSQ|NS|DNS|DNF|DFS|SCR|NT)\b)"
_HEADING = rf"(?:[^\t]{{1,30}}\.\.\. ?)?\(?{NUMBERED},?\s\D|Scores - "


class PageColumns:
    """What one page shows serves the next, whose columns may hold nothing but splits."""

    def __init__(self, place: str) -> None:
        """`place` is the pattern of what a program prints ahead of a name."""
        row = rf"(?:{place})\s(?P<name>)(?=[^\t]*[^\W\d])(?:[^\t]+\t){{1,5}}?[^\t]*?{_RESULT}"
        self._row = re.compile(row).match
        self._landmarks = re.compile(rf"(?:^|(?<=\t))(?:{row}|{_HEADING})").finditer
        self._step = 0.0
        self._margin = math.inf
        self._firsts: dict[bool, Counter[float]] = {}  # the first column's rows, and headings
        self.cuts: list[float] = []

    def flow(self, page: Page, body: list[Line]) -> list[Line]:
        """The lines under a page's banner, in reading order."""
        if not self.find(page, body):
            return body
        return [line for column in self.split(page, body) for line in column]

    def find(self, page: Page, body: list[Line]) -> bool:
        """Whether the page has several columns."""
        self.cuts = []
        if not body or (not self._step and self._has_wide_rows(body, page.text_width)):
            return False
        self._measure(body, page.text_width)
        if self._step:
            last = max([line.lefts[-1] for line in body])
            edges = (self._margin + self._step * number for number in (1, 2, 3))
            indent = _INDENT * page.text_width
            self.cuts = [_gutter(body, edge, indent) for edge in edges if edge - indent < last]
        return bool(self.cuts)

    def split(self, page: Page, band: list[Line]) -> list[list[Line]]:
        """Some consecutive lines of the page, as columns that all stand where the first does."""
        top, bottom = band[0].y + band[0].height / 2, band[-1].y - band[-1].height / 2
        first, *others = page.columns(self.cuts, top, bottom)
        return [first] + [
            [line.moved_left(self._step * number) for line in column]
            for number, column in enumerate(others, 1)
        ]

    def _has_wide_rows(self, body: list[Line], width: float) -> bool:
        """Whether the first rows leave no room for a second column, which saves a search."""
        seen = 0
        for line in body:
            if row := self._row(line.text):
                if line.rights[line.word_at(row.end() - 1)] - line.lefts[0] < _WIDEST * width:
                    return False
                if (seen := seen + 1) == 2:
                    return True
        return False

    def _measure(self, body: list[Line], width: float) -> None:
        margin = min([line.lefts[0] for line in body])
        if abs(margin - self._margin) > _INDENT * width or margin < self._margin:
            self._margin = min(margin, self._margin) if self._step else margin
        near, far, reaches = self._landmarks_in(body, self._margin + _NARROWEST * width)
        self._firsts |= near
        reach = median(reaches) - self._margin if reaches else 0
        if reach > self._step > 0:  # another report, in wider columns
            self._step, self._margin = 0, margin
        votes: Counter[float] = Counter()
        for is_row, places in far.items():
            for first, count in self._firsts.get(is_row, Counter()).items():
                for place, repeats in places.items():
                    step = place - first
                    is_third = step > _WIDEST * width and 0 < reach < step / 2
                    if (self._step and abs(step - 2 * self._step) < 2) or is_third:
                        step /= 2
                    votes[round(step, 1)] += min(count, repeats)
        step = next((step for step, _ in votes.most_common() if step > reach), 0)
        if step and not 2 < abs(step - self._step) < _INDENT * width:
            self._step = step

    def _landmarks_in(
        self, body: list[Line], border: float
    ) -> tuple[dict[bool, Counter[float]], dict[bool, Counter[float]], list[float]]:
        """Where they stand in the first column and beyond it, and where the first's times end."""
        near: dict[bool, Counter[float]] = defaultdict(Counter)
        far: dict[bool, Counter[float]] = defaultdict(Counter)
        reaches = []
        for line in body:
            for found in self._landmarks(line.text):
                is_row = found["name"] is not None
                at = line.word_at(found.start("name") if is_row else found.start())
                x = line.lefts[at]
                if is_row and x - line.rights[at - 1] > 2.2 * line.height:
                    continue  # one column's points, and a record in the next
                (near if x < border else far)[is_row][round(x, 1)] += 1
                if is_row and x < border:
                    reaches.append(line.rights[line.word_at(found.end() - 1)])
        return near, far, reaches


def _gutter(body: list[Line], edge: float, indent: float) -> float:
    """Just left of all that a column holds: its titles may start before any in the first."""
    cut, nearest = edge, edge - indent
    for line in body:
        if [left for left in line.lefts if left < cut and left > nearest]:
            for cell in line.cells():
                if nearest < cell.lefts[0] < cut and cell.rights[-1] > edge + line.height / 2:
                    is_figure = cell.text[0].isdigit() and " " not in cell.text
                    cut = cut if is_figure or len(cell.text) <= 4 else cell.lefts[0]
    return cut - 1
