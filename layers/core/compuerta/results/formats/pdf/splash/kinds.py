"""Tells an event's results from its entries, in any language.

Both have the same heading and columns. But a place ends in a full stop (`1.`), and an entry's rank
or lane does not.
"""

import re

from compuerta.pdf.lines import Line
from compuerta.results.formats.pdf.common.dates import DATE
from compuerta.results.formats.pdf.common.outcomes import outcome_of
from compuerta.results.formats.pdf.common.titles import RESULTS_KIND, kind_in

_DATED = re.compile(DATE).match
_PLACED = re.compile(r"\d{1,4}\.\s?[^\W\d].*\t").match
_NUMBERED = re.compile(r"\d{1,4}\s[^\W\d].*\t").match


def kind_of_event(lines: list[Line]) -> str:
    """From the lines under its heading. The first has the date, and ends in the list's title."""
    is_titled = bool(lines and _DATED(lines[0].text))
    if is_titled and (kind := kind_in(lines[0].whole_cells()[-1].text)):
        return kind
    texts = [line.text for line in lines[is_titled:] if line.text.count("\t") > 1]
    if any(map(_PLACED, texts)):
        return RESULTS_KIND
    if any(map(_NUMBERED, texts)):
        return "entry_list"
    has_status = any(outcome_of(text.partition("\t")[0]) for text in texts)
    return "entry_list" if is_titled and not has_status else RESULTS_KIND
