"""Lines that look like swims, and that a reader neither read nor gave up on."""

import re
from collections import defaultdict
from collections.abc import Iterator
from functools import cached_property

from compuerta.results.formats.pdf.common.times import TIME
from compuerta.results.formats.pdf.evidence.entries import is_titled_results
from compuerta.results.formats.pdf.evidence.seen import SeenPage
from compuerta.results.model.report import Report, Spot, UnreadLine

# A place, or what stands for it in a swim that has none; a name; and at least one more cell.
_RANKED = re.compile(
    r"\n(?:\*?[1-9]\d?\d?[.º]?(?!\d)|---?|DSQ|DNS|DNF|EXH|N/C)[\t ]?(?:\d\d?\t){0,2}"
    r"[^\W\d_]{2}[^\t\n]*\t[^\n]*"
).findall
# Any times after its status are splits, or belong to the next page column.
_WITHOUT_A_TIME = re.compile(
    r"\n(?:---?\s(?=.*?\s(?:DQ|NS|DNF|DFS|SCR)\b)"
    r"|(?:DSQ|DNS|DNF|N/C)\s(?!Disqualified|Did\s)(?:\d\d?\t){0,2})(\w+)"  # not in a legend
).match
_WORDS = re.compile(r"[^\W\d]{2,}").findall
_TIMES = re.compile(rf"(?<![\d.,:]){TIME}(?![.,]?\d)").findall
_IS_LABELLED = re.compile(r":\s").search  # as standards and records are
_HAS_OTHER_NUMBERS = re.compile("Diving|Scores|Rankings").search  # that may pass for seconds


def ranked_times(page: SeenPage) -> list[str]:
    """The lines that have a place, a name and a time."""
    return [line for line in _RANKED(page.text) if _TIMES(line) and not _IS_LABELLED(line)]


def rows_passed_over(report: Report, pages: list[SeenPage]) -> Iterator[UnreadLine]:
    """A row is known by its time on its own page, or by its time and name on any other."""
    times_on: dict[int | None, set[str]] = defaultdict(set)
    for swim in report.swims:
        times_on[swim.spot.page].add(swim.time_text or swim.seed_text)
    read = _Read(report)
    for page in pages:
        has_swims, own = page.position in times_on, times_on.get(page.position, set())
        for line in _RANKED(page.text):
            if not own.isdisjoint(line.split()) or _IS_LABELLED(line):
                continue
            if _is_a_swim(line, page, has_swims) and not read.has(line):
                number = page.text.count("\n", 0, page.text.index(line)) + 1
                text = line.strip().replace("\t", "  ")
                yield UnreadLine(text, "passed_over", "", Spot(page.position, number))


def _is_a_swim(line: str, page: SeenPage, has_swims: bool) -> bool:
    """Pages that gave no swim may rank clubs, divers, records or entries."""
    times = _TIMES(line)
    if any(":" in time for time in times) and not _WITHOUT_A_TIME(line):
        return has_swims or is_titled_results(page)
    return has_swims and bool(times or _WITHOUT_A_TIME(line)) and not _HAS_OTHER_NUMBERS(page.text)


class _Read:
    """Who was read with each time, or with none. Lines given up on count too."""

    def __init__(self, report: Report) -> None:
        self._report = report

    @cached_property
    def _names(self) -> dict[str, list[str]]:
        names = defaultdict(list)
        for swim in self._report.swims:
            who = f"{swim.name} {swim.club}"
            for time in (swim.time_text or swim.seed_text, *([] if swim.place else [""])):
                names[time].append(who)
        for line in self._report.unread:
            for time in ("", *_TIMES(line.text)):
                names[time].append(line.text)
        return names

    def has(self, line: str) -> bool:
        if untimed := _WITHOUT_A_TIME(line):
            return any(untimed[1] in who for who in self._names[""])
        words = _WORDS(line)
        return any(w in who for t in _TIMES(line) for who in self._names[t] for w in words)
