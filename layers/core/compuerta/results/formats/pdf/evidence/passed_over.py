"""Lines that look like ranked swims, and that a reader neither read nor gave up on."""

import re
from collections.abc import Iterator

from compuerta.results.formats.pdf.common.times import TIME
from compuerta.results.formats.pdf.evidence.seen import SeenPage
from compuerta.results.model.report import Report, Spot, UnreadLine

# A place or the dashes of a swim that has none, a name, and at least one more cell.
_RANKED = re.compile(
    r"\n(?:\*?[1-9]\d?\d?[.º]?|---)[\t ]?(?:\d\d?\t){0,2}[^\W\d_]{2}[^\t\n]*\t[^\n]*"
).findall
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
    for page in pages:
        for line in _RANKED(page.text) if page.position in with_swims else ():
            if not known.isdisjoint(line.split()) or _IS_LABELLED(line):
                continue
            times = _TIMES(line)
            is_timed = any(":" in time for time in times) or not _HAS_OTHER_NUMBERS(page.text)
            if times and is_timed and known.isdisjoint(times):
                text = line.strip().replace("\t", "  ")
                yield UnreadLine(text, "passed_over", "", Spot(page.position))
