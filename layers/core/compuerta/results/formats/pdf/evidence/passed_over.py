"""Lines that look like swims, and that a reader neither read nor gave up on."""

import re
from collections.abc import Iterator

from compuerta.results.formats.pdf.common.times import TIME
from compuerta.results.formats.pdf.evidence.seen import SeenPage
from compuerta.results.model.report import Report, Spot, UnreadLine

# A place, or what stands for it in a swim that has none; a name; and at least one more cell.
_RANKED = re.compile(
    r"\n(?:\*?[1-9]\d?\d?[.º]?(?!\d)|---?|DSQ|DNS|DNF|N/C)[\t ]?(?:\d\d?\t){0,2}"
    r"[^\W\d_]{2}[^\t\n]*\t[^\n]*"
).findall
# Any times after its status are splits, or belong to the next page column.
_WITHOUT_A_TIME = re.compile(
    r"\n(?:---?\s(?=.*?\s(?:DQ|NS|DNF|DFS|SCR)\b)"
    r"|(?:DSQ|DNS|DNF|N/C)\s(?=.*\t\d\d)(?:\d\d?\t){0,2})(\w+)"  # a legend has no year of birth
).match
_WORDS = re.compile(r"\w+").findall
_TIMES = re.compile(rf"(?<![\d.,:]){TIME}(?![.,]?\d)").findall
_IS_LABELLED = re.compile(r":\s").search  # as standards and records are
_HAS_OTHER_NUMBERS = re.compile("Diving|Scores|Rankings").search  # that may pass for seconds


def ranked_times(page: SeenPage) -> list[str]:
    """The lines that have a place, a name and a time."""
    return [line for line in _RANKED(page.text) if _TIMES(line) and not _IS_LABELLED(line)]


def rows_passed_over(report: Report, pages: list[SeenPage]) -> Iterator[UnreadLine]:
    """Only on pages that gave some swim: others may rank clubs, medals, records or entries."""
    with_swims = {swim.spot.page for swim in report.swims}
    known = {text for swim in report.swims for text in (swim.time_text, swim.seed_text)}
    known.update(time for line in report.unread for time in _TIMES(line.text))
    unplaced = [f"{swim.name} {swim.club}" for swim in report.swims if not swim.place]
    names = set(_WORDS(" ".join(unplaced + [line.text for line in report.unread])))
    for page in pages:
        for line in _RANKED(page.text) if page.position in with_swims else ():
            if known.isdisjoint(line.split()) and _is_unknown_swim(line, page, known, names):
                number = page.text.count("\n", 0, page.text.index(line)) + 1
                text = line.strip().replace("\t", "  ")
                yield UnreadLine(text, "passed_over", "", Spot(page.position, number))


def _is_unknown_swim(line: str, page: SeenPage, known: set[str], names: set[str]) -> bool:
    if _IS_LABELLED(line):
        return False
    if untimed := _WITHOUT_A_TIME(line):
        return untimed[1] not in names and not _HAS_OTHER_NUMBERS(page.text)
    times = _TIMES(line)
    is_timed = any(":" in time for time in times) or not _HAS_OTHER_NUMBERS(page.text)
    return bool(times and is_timed and known.isdisjoint(times))
