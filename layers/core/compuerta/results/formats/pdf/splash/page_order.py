"""The reading order of a Splash page in two columns.

Either the whole report flows down one column and then the other, or headings span the page and
each list is shared out between the columns under its title.
"""

from itertools import groupby

from compuerta.pdf.lines import Line, Page
from compuerta.results.formats.pdf.common.columns import is_header
from compuerta.results.formats.pdf.common.outcomes import outcome_of
from compuerta.results.formats.pdf.common.page_columns import PageColumns

_UNEVEN = 4  # lines: a swim is never parted from its splits or legs


def in_reading_order(page: Page, body: list[Line], columns: PageColumns) -> list[Line]:
    if not columns.find(page, body):
        return body
    ordered, spanning = [], _spanning(body, columns.cuts[0])
    for spans, lines in groupby(body, spanning.__contains__):
        band = list(lines)
        if spans:
            ordered += band
        else:
            left, *others = columns.split(page, band)
            right = [line for column in others for line in column]
            ordered += _list_by_list(left, right) or left + right
    return ordered


def _spanning(body: list[Line], cut: float) -> set[Line]:
    """Lines that cross the gutter, and those after them down to the next table."""
    spanning, spans = set(), False
    for line in body:
        if is_header(line.text) or _is_row(line):
            spans = False
        elif not spans:
            reach = line.height
            spans = any(c.lefts[0] < cut - reach < c.rights[-1] - 2 * reach for c in line.cells())
        if spans:
            spanning.add(line)
    return spanning


def _list_by_list(left: list[Line], right: list[Line]) -> list[Line]:
    """Empty unless each title on the left heads both columns, which are then about as long."""
    titles = [line for line in left if _is_title(line, left)]
    if any(_is_title(line, left) for line in right) or any(
        abs(line.y - title.y) < title.height / 2 for title in titles for line in right
    ):
        return []
    ordered: list[Line] = []
    tops = [float("inf"), *(title.y + 0.1 for title in titles)]
    for top, bottom in zip(tops, [*tops[1:], float("-inf")], strict=True):
        first, second = ([one for one in side if bottom < one.y < top] for side in (left, right))
        if len(first) - len(second) > _UNEVEN:
            return []
        ordered += first + second
    return ordered


def _is_row(line: Line) -> bool:
    return line.text.count("\t") > 1 and outcome_of(line.text.partition("\t")[0]) is not None


def _is_title(line: Line, left: list[Line]) -> bool:
    """It starts left of the names."""
    return "\t" not in line.text and all(line.lefts[0] < o.lefts[1] for o in left if _is_row(o))
