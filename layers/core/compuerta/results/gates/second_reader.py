"""Has another library read the page again: to check times, and to confirm what looks odd."""

import random
import re
from collections import defaultdict
from difflib import SequenceMatcher

from compuerta.messages import message
from compuerta.names.folding import fold
from compuerta.results.gates.subject import Flags, Subject
from compuerta.results.model.report import NOWHERE, Leg, Spot, Swim
from compuerta.results.model.rows import Row

SAMPLE_PAGES = 2
_LETTERS_IT_MAY_LACK = 1  # pdfminer drops a glyph that its font does not name
_LETTERS_BESIDE_A_LEG = 4  # a gender, a school year, the mark of a reaction time


def readers_disagree(subject: Subject) -> Flags:
    timed: dict[int, list[Swim]] = defaultdict(list)
    for swim in subject.report.swims:
        if swim.time_ms and swim.spot.page and not swim.time_is_corrected:
            timed[swim.spot.page].append(swim)
    for page in subject.report.evidence.scanned_pages:  # OCR has its own second reader
        timed.pop(page, None)
    if not (timed and subject.second_reading):
        return
    # Seeded by the file, so that checking it again gives the same findings.
    sample = random.Random(subject.report.pdf_sha256).sample(
        sorted(timed), min(SAMPLE_PAGES, len(timed))
    )
    doubtful = subject.doubtful_pages | {line.spot.page for line in subject.report.unread}
    for page in sorted(timed.keys() & {*sample, *doubtful}):
        if subject.second_reading.page(page) is None:
            yield timed[page][0], message("detail.page_not_reread")
        else:
            yield from ((s, s.time_text) for s in timed[page] if not _has(subject, s, s.time_text))


def confirms(subject: Subject, row: Row | None) -> bool:
    """Whether it finds a row printed as we read it. With no page, nothing says otherwise."""
    if not (subject.second_reading and getattr(row, "spot", NOWHERE).page):
        return True
    if isinstance(row, Leg):
        return _has_name(subject, row)
    if not isinstance(row, Swim):
        return bool(row and _text_at(subject, getattr(row, "spot", NOWHERE)))
    printed = [
        row.place,
        row.seed_text,
        row.time_ms and not row.time_is_corrected and row.time_text,
    ]
    ages = [row.age, row.birth_year and f"{row.birth_year % 100:02}"]
    if not all(_has(subject, row, value) for value in printed if value):
        return False
    if row.is_relay:
        return _has_no_other_leg(subject, row)
    has_age = row.age is None or any(_has(subject, row, age) for age in ages if age)
    return has_age and _has_name(subject, row)


def _has_no_other_leg(subject: Subject, team: Swim) -> bool:
    lines = dict.fromkeys(leg.spot for leg in team.legs)
    printed = "".join(_text_at(subject, spot) for spot in lines)
    spare = _letters(printed) - sum(_letters(leg.name) for leg in team.legs)
    return spare <= _LETTERS_BESIDE_A_LEG * len(team.legs)


def _has(subject: Subject, swim: Swim, value: object) -> bool:
    digits = re.sub(r"\D", "", str(value))
    return any(digits in re.sub(r"\D", "", text) for text in _readings(subject, swim.spot))


def _has_name(subject: Subject, person: Swim | Leg) -> bool:
    """Word by word, since readers reorder names, and in pieces, since an accent may part them."""
    printed, lacking = fold(_text_at(subject, person.spot)), 0
    for word in fold(person.name).split():
        if word not in printed:
            pieces = SequenceMatcher(None, word, printed, autojunk=False).get_matching_blocks()
            lacking += len(word) - sum(piece.size for piece in pieces if piece.size > 1)
    return lacking <= _LETTERS_IT_MAY_LACK


def _letters(text: str) -> int:
    return sum(map(str.isalpha, text))


def _text_at(subject: Subject, spot: Spot) -> str:
    return next(iter(_readings(subject, spot)), "")


def _readings(subject: Subject, spot: Spot) -> tuple[str, ...]:
    page = subject.second_reading.page(spot.page) if subject.second_reading and spot.page else None
    return page.within(spot.box) if page and spot.box else ()
