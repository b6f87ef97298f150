"""`35ª PROVA - REVEZAMENTO 4X50 METROS LIVRE MISTO (13/04/2026)`, and the meet's banner."""

import re

from compuerta.results.formats.pdf.common.ages import age_group
from compuerta.results.formats.pdf.common.dates import DATE, day_in, read_meet
from compuerta.results.formats.pdf.common.headings import Race, read_race
from compuerta.results.model.canon import Course
from compuerta.results.model.report import Meet

HEADING = re.compile(r"(\d{1,3})\s?[ªºa°]?\s?PROVA\b[\s-]*(.*)", re.IGNORECASE).match
_DATE = re.compile(rf"\(?{DATE}\)?")
_VENUE = re.compile(r"Local:\s([^\t]+)|([^\t:]+/[A-Z]{2})$").match
_PRINT_TIME = re.compile(r"\d:\d\d").search


def race_of(number: str, text: str, course: str) -> Race | None:
    """A category may follow a dash."""
    day = day_in(text, Meet())
    text = _DATE.sub("", text).replace("\t", " ").strip()
    described, _, category = text.rpartition(" - ")
    race = read_race(described) if described else None
    if race is None or not race.gender:
        race, category = read_race(text), ""
    return race and race._replace(
        number=number,
        day=day,
        age_group=age_group(category) or race.age_group,
        course=course if race.course == Course.UNKNOWN else race.course,
    )


def meet_of(banner: list[str]) -> Meet:
    texts = [text for text in banner if not re.search(r"swim[ -]?it[ -]?up", text, re.IGNORECASE)]
    dated = next((text for text in texts if _DATE.search(text) and not _PRINT_TIME(text)), "")
    name = texts[0].split("\t")[0] if texts else ""
    meet = read_meet(re.sub(rf"(?:\d\d? [aà] )?{DATE}.*", "", name), dated.replace("\t", " "))
    meet.venue = next(
        (found[found.lastindex or 0] for found in map(_VENUE, texts[1:]) if found), ""
    )
    return meet
