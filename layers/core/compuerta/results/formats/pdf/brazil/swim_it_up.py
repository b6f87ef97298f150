"""Swim It Up, used by Brazil's masters."""

import re

from compuerta.pdf.lines import Line, Page
from compuerta.results.formats.pdf.brazil.headings import HEADING, meet_of, race_of
from compuerta.results.formats.pdf.common.ages import age_group
from compuerta.results.formats.pdf.common.columns import is_header
from compuerta.results.formats.pdf.common.headings import stated_course
from compuerta.results.formats.pdf.common.outcomes import Outcome, outcome_of
from compuerta.results.formats.pdf.common.sheet import Sheet, Use
from compuerta.results.formats.pdf.common.splits import STARTS_WITH_DISTANCE, labelled_splits
from compuerta.results.formats.pdf.common.times import FIND_TIME, TIME, number
from compuerta.results.model.canon import Course, Status
from compuerta.results.model.report import Leg

_AGE_BAND = re.compile(
    r"FAIXA\s?(?:ET[ÁA]RIA)?:?\s*([^\t]*\d[^\t]*(?:\t\+)?|.*)", re.IGNORECASE
).match
_PLACE = re.compile(r"(\d{1,3}\s?[ºª°o]|-{2,}|[A-Z]/?[A-Z]{1,2}(?=\t))\s").match
_REGISTRATION = re.compile(r"[A-Z]{0,2}\d[\d./-]*[A-Z]?\t|\d{3,} ").match
_RESULT = re.compile(rf"(?<![\d:.,]){TIME}|(?<=\t)(?:[A-Za-z/.]{{2,15}}|-+)(?=\t[\d,.]+$|$)")
_POINTS = re.compile(r"\s(\d+(?:[.,]\d+)?)(?!\S)").search
_FURNITURE = re.compile(
    r"swim[ -]?it[ -]?up|www\.|https?:|\.com\b|\bp[áa]g(?:ina\b|\.)|^[-_=\s]+$"
    r"|^(?:recordes?|r[a-z]{1,2}:|[íi]ndice|\d+\s?ª etapa)",
    re.IGNORECASE,
).search


class SwimItUpReader:
    def __init__(self, sheet: Sheet) -> None:
        self._sheet = sheet
        self._course: str = Course.UNKNOWN
        self._banner: set[str] = set()
        self._name_left = self._club_left = 0.0

    def read_page(self, page: Page) -> None:
        lines, sheet = page.lines, self._sheet
        if not self._banner:
            top = next((at for at, line in enumerate(lines) if HEADING(line.text)), 0)
            banner = [line.text for line in lines[:top]]
            sheet.enter(meet_of(banner))
            self._course = stated_course(" ".join(banner))
            self._banner = set(banner)
        sheet.read(lines, self._read_line)

    def _read_line(self, line: Line) -> Use:
        text, sheet = line.text, self._sheet
        swim, race = sheet.swim, sheet.race
        if text in self._banner:
            return "furniture"
        if heading := HEADING(text):
            new = race_of(heading[1], heading[2], self._course)
            if new and race and new.number == race.number and not new.age_group:
                return "furniture"  # repeated at the top of a page
            sheet.swim = None
            return sheet.begin(new, line)
        if (band := _AGE_BAND(text)) and race:
            label = re.sub(r"\s+\+", "+", band[1])
            sheet.narrow(race._replace(age_group=age_group(label)))
            return "furniture"
        place = _PLACE(text)
        is_row = place and "\t" in text[place.end() :]
        if place and is_row and (not text[0].isalpha() or outcome_of(place[1])):
            return self._read_row(line, place)
        if _FURNITURE(text) or is_header(text):
            return "furniture"
        if swim and STARTS_WITH_DISTANCE(text):
            swim.splits += labelled_splits(text)
            return "detail"
        if swim and race and race.legs:
            return self._read_leg(line)
        if swim and swim.status != Status.VALID and not FIND_TIME(text) and "\t" not in text:
            return sheet.add_remark(text)
        return sheet.cannot_read_row()

    def _read_row(self, line: Line, place: re.Match[str]) -> Use:
        text = line.text
        registration = _REGISTRATION(text, place.end())
        start = (registration or place).end()
        outcome = outcome_of(place[1].replace(" ", "").rstrip("o")) or Outcome(exhibition=True)
        time, end = "", len(text)
        for value in _RESULT.finditer(text, start):
            printed = outcome_of(value[0])
            if value[0][0].isdigit():
                time, end = value[0], value.start()
                printed = next(filter(None, map(_status_in, text[value.end() :].split())), None)
            elif printed or value[0][0] == "-":
                end = value.start()
            else:
                continue  # a club's initials
            outcome = printed or outcome
            break
        cells = [
            cell for cell in text[start:end].split("\t") if not re.fullmatch(r"[\d,.-]*", cell)
        ]
        if not cells or self._sheet.race is None or (outcome.place and not time):
            return self._sheet.cannot_read_row()
        self._name_left = line.lefts[line.word_at(start)]
        name, club = self._name_and_club(line, start, cells)
        swim = self._sheet.add(line, name, club, time, outcome.status)
        swim.place, swim.exhibition = outcome.place, outcome.exhibition and bool(swim.time_ms)
        if registration and not swim.is_relay:
            swim.licence = registration[0].strip()
        if swim.is_relay:
            swim.club = club or re.sub(r"\s\"?[A-Z]\"?$", "", name)
        if swim.place and (points := _POINTS(text, end + len(time))):
            swim.points = number(points[1])
        return "result"

    def _name_and_club(self, line: Line, start: int, cells: list[str]) -> tuple[str, str]:
        """Two cells are name and club. Any other number parts where the last club began."""
        words, first = " ".join(cells).split(), line.word_at(start)
        if len(cells) == 2:
            self._club_left = line.lefts[first + len(cells[0].split())]
            return cells[0].strip(), cells[1].strip()
        lefts = line.lefts[first : first + len(words)]
        count = sum(left < self._club_left - 1 for left in lefts) or len(
            " ".join(cells[:-1] or cells).split()
        )
        return " ".join(words[:count]), " ".join(words[count:])

    def _read_leg(self, line: Line) -> Use:
        swim, race = self._sheet.swim, self._sheet.race
        assert swim is not None
        assert race is not None
        registration = _REGISTRATION(line.text)
        start = registration.end() if registration else 0
        name = line.text[start:].partition("\t")[0]
        in_name_column = abs(line.lefts[line.word_at(start)] - self._name_left) < 25
        if not in_name_column or any(map(str.isdigit, name)):
            return self._sheet.cannot_read()
        if len(swim.legs) < race.legs:
            licence, spot = line.text[:start].strip(), self._sheet.spot(line)
            swim.legs.append(Leg(len(swim.legs) + 1, name, spot=spot, licence=licence))
            return "detail"
        return self._sheet.cannot_read("too_many_legs")


def _status_in(word: str) -> Outcome | None:
    return None if word[0].isdigit() else outcome_of(word)
