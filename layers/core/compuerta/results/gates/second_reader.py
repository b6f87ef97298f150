"""The gate that has another library read the times again."""

import random
import re
from collections import defaultdict
from contextlib import suppress

from compuerta.messages import message
from compuerta.results.gates.subject import Flags, Subject
from compuerta.results.model.report import Swim

SAMPLE_PAGES = 2


def readers_disagree(subject: Subject) -> Flags:
    timed: dict[int, list[Swim]] = defaultdict(list)
    for swim in subject.report.swims:
        if swim.time_ms and swim.spot.page and not swim.time_is_corrected:
            timed[swim.spot.page].append(swim)
    if subject.pdf is None or not timed:
        return
    # Seeded by the file, so that checking it again gives the same findings.
    sample = random.Random(subject.report.pdf_sha256).sample(
        sorted(timed), min(SAMPLE_PAGES, len(timed))
    )
    doubtful = subject.doubtful_pages | {line.spot.page for line in subject.report.unread}
    pending = {page: swims for page, swims in timed.items() if page in sample or page in doubtful}
    yield from _compare(subject.pdf, pending)


def _compare(pdf: bytes, pending: dict[int, list[Swim]]) -> Flags:
    from compuerta.pdf.second_reading import digits_by_page  # slow to import; folders skip it

    with suppress(Exception):  # pdfminer raises anything on a page that it cannot read
        for page, digits in digits_by_page(pdf, set(pending)):
            for swim in pending.pop(page):
                printed = re.sub(r"\D", "", swim.time_text)
                readings = digits.within(swim.spot.box) if swim.spot.box else ()
                if not any(printed in reading for reading in readings):
                    yield swim, swim.time_text
    for swims in pending.values():
        yield swims[0], message("detail.page_not_reread")
