"""The lines above a page's first event: the meet's name, then `City, dates`."""

import re

from compuerta.pdf.lines import Line
from compuerta.results.formats.pdf.common.dates import DATE, read_meet
from compuerta.results.model.report import Meet

# `2 - Saturday morning`, and at the right its date and hour.
IS_SESSION = re.compile(rf"\d{{1,3}} - [^\n]*\t{DATE}(?: - \d\d?:\d\d)?").fullmatch
_DATED = re.compile(rf"{DATE}|\d(?:st|nd|rd|th) \w+ \d{{4}}").search
_CITY = re.compile(r"(.*?)\s?,\s?([^,]*\d[^,]*(?:, \d{4})?)").fullmatch


def banner_texts(lines: list[Line]) -> list[str]:
    end = next((at for at, line in enumerate(lines) if IS_SESSION(line.text)), len(lines))
    return [line.text.replace("\t,", ",").replace("\t", " ") for line in lines[:end]]


def read_banner(texts: list[str]) -> Meet:
    """Organisers may type more lines above these two, and leave either out."""
    at = next((at for at in range(len(texts))[::-1] if _DATED(texts[at])), None)
    if at is None:
        return read_meet(texts[-1], "")
    placed = _CITY(texts[at])
    city, dated = placed.groups() if placed else ("", texts[at])
    # Alone, a line is the name unless it holds nothing but a place and dates.
    is_name = not placed and not dated[0].isdigit()
    name = texts[at - 1] if at else texts[0] if is_name else ""
    day_first = None if re.search(r"\d/\d+/\d+\s*-\s*\d+/", dated) else True
    meet = read_meet(name.rstrip(", "), dated, day_first)
    meet.city = city
    return meet
