"""EasyWk's German protocols."""

import re
from collections import defaultdict
from dataclasses import replace
from datetime import date

from compuerta.pdf.lines import Line, Page
from compuerta.results.formats.pdf.common.ages import age_group
from compuerta.results.formats.pdf.common.columns import Header, is_header
from compuerta.results.formats.pdf.common.dates import DATE, day_in, read_meet
from compuerta.results.formats.pdf.common.headings import NUMBERED, Race, read_race, stated_course
from compuerta.results.formats.pdf.common.names import birth_year, tidy
from compuerta.results.formats.pdf.common.outcomes import Outcome, outcome_of
from compuerta.results.formats.pdf.common.sheet import Sheet, Use
from compuerta.results.formats.pdf.common.splits import STARTS_WITH_DISTANCE, labelled_splits
from compuerta.results.formats.pdf.common.times import FIND_TIME, TIME, number
from compuerta.results.formats.pdf.common.vocabulary import GENDER_LETTERS, Column
from compuerta.results.model.canon import Course, Status
from compuerta.results.model.report import Leg, Meet, Swim

_HEADING = re.compile(rf"(?:noch )?{NUMBERED}\s-\s(.*)").match
_ROW = re.compile(
    rf"""(?:(?P<place>\d+)\.\t)?(?P<name>[^\t]+?)\s(?P<born>\d{{4}}|AK\s?\d+\+?|(?<=\t)[^\t]+?(?=\t))
    (?:\s\((?P<gender>[MW])\)|/AK\s?\d+)?\t(?P<club>[^\t]+?)(?:\s(?P<time>{TIME})(?P<rest>.*))?""",
    re.VERBOSE,
).fullmatch
_LEG = re.compile(r"([^\t\d]+)\s(\d{4})(?:\s\(([MW])\))?(?:\t\d+m:.*)?").fullmatch
_PAGE_NUMBER = re.compile(r"\sSeite \d+$").search
_DATED = re.compile(rf"(?:vom|am) {DATE}").match
_FINAL = re.compile(r"\(([A-Z])-Finale\)").search
_SESSION = re.compile(r"Abschnitt \d+ - ").match
_TOWN = re.compile(r"\d{4,5} (\D+)").fullmatch
_COLUMN = 15  # points; less than one column of figures is wide
_FOOT = re.compile(r"EasyWk|https?://|www\.").search


class EasyWkReader:
    def __init__(self, sheet: Sheet) -> None:
        self._sheet = sheet
        self._course: str = Course.UNKNOWN
        self._heading: Race | None = None
        self._heat = ""
        self._day: date | None = None
        self._agenda: set[str] | None = None  # the events seen so far in a session's list of them
        self._cover: Meet | None = None
        self._name = ""
        self._in_table = False
        self._margin = 0.0
        self._outcome = Outcome()  # of the rows that have no place
        self._figures: dict[Race | None, list[tuple[Swim, float, float]]] = defaultdict(list)
        sheet.at_end.append(self._award_points)

    def read_page(self, page: Page) -> None:
        texts = [line.text for line in page.lines]
        if numbered := _PAGE_NUMBER(texts[0]):
            self._enter(texts[0][: numbered.start()].replace("\t", " "))
        elif dated := next(filter(_DATED, texts), ""):
            self._cover = meet = read_meet("", dated)
            meet.venue, meet.city = _address(texts)
            courses = (stated_course(text) for text in texts if "Bahn" in text)
            self._course = next(courses, Course.UNKNOWN)
        if self._cover and any(map(_HEADING, texts)):  # its pages have no name on them
            self._enter(self._name)
        top = 1 if _PAGE_NUMBER(texts[0]) else 0
        self._sheet.skip(page.lines[:top])
        self._sheet.read(page.lines[top:], self._read_line)

    def _enter(self, name: str) -> None:
        """A cover has the dates and the place, and the pages after it the name."""
        if self._cover or name != self._name:
            self._sheet.enter(replace(self._cover or Meet(), name=name))
        self._cover, self._name = None, name

    def _read_line(self, line: Line) -> Use:
        text, sheet = line.text, self._sheet
        if self._in_table and line.lefts[0] > self._margin + 1 and (use := self._read_table(line)):
            return use
        if _FOOT(text):
            return "furniture"
        if heading := _HEADING(text):
            return self._begin(line, heading[1], heading[2])
        if text.startswith("Platz") and is_header(text):
            self._in_table = Column.TIME in Header(line)
        elif text[0].isdigit() and "\t" in text and FIND_TIME(text):
            return sheet.cannot_read_row()
        else:
            self._read_title(text)
        return "furniture"

    def _read_title(self, text: str) -> None:
        """Only a table of times that follows shows that a title was an age group's."""
        self._in_table = False
        if _SESSION(text):
            self._day = day_in(text, self._sheet.meet)
        self._agenda = set() if text.startswith("Wettkampffolge") else None
        if not text.startswith("noch "):
            self._outcome, self._sheet.swim = Outcome(), None
        if self._heading and not FIND_TIME(text):
            label = age_group(text.removeprefix("noch "))
            self._sheet.narrow(self._heading._replace(age_group=label))

    def _begin(self, line: Line, number: str, text: str) -> Use:
        if self._agenda is not None and number not in self._agenda:
            self._agenda.add(number)
            return "furniture"
        self._agenda, self._in_table, self._margin = None, False, line.lefts[0]
        if line.text.startswith("noch ") and self._heading and self._heading.number == number:
            return "furniture"
        race, self._heat = read_race(text), final[1] if (final := _FINAL(text)) else ""
        self._heading = race and race._replace(number=number, course=self._course, day=self._day)
        self._outcome, self._sheet.swim = Outcome(), None
        return self._sheet.begin(self._heading, line)

    def _read_table(self, line: Line) -> Use | None:
        text, sheet = line.text, self._sheet
        swim = sheet.swim
        if swim and STARTS_WITH_DISTANCE(text):
            swim.splits += labelled_splits(text)
            return "detail"
        if swim and swim.is_relay and (leg := _LEG(text)):
            gender, year = GENDER_LETTERS.get(leg[3], ""), birth_year(leg[2], None)
            order, spot = len(swim.legs) + 1, sheet.spot(line)
            swim.legs.append(Leg(order, tidy(leg[1]), gender, None, year, None, spot))
            swim.splits += labelled_splits(text)
            return "detail"
        if "\t" in text:
            if text.startswith("Platz"):
                return None
            row = _ROW(text)
            return self._read_row(line, row) if row and sheet.race else sheet.cannot_read_row()
        if outcome := outcome_of(text):
            self._outcome, sheet.swim = outcome, None
            return "furniture"
        is_indented = line.lefts[0] > self._margin + 20 and not _FOOT(text)
        return sheet.add_remark(text) if swim and is_indented else None

    def _read_row(self, line: Line, row: re.Match[str]) -> Use:
        place, name, born, gender, club, time, rest = row.groups("")
        outcome = Outcome(place=int(place)) if place else self._outcome
        above = self._sheet.swim
        if outcome == Outcome() and above and above.time_text == time:
            outcome = Outcome(place=above.place)
        is_relay = bool(self._sheet.race and self._sheet.race.legs)
        name = f"{club} {name}" if is_relay else tidy(name)
        swim = self._sheet.add(line, name, club, time, outcome.status)
        swim.place, swim.exhibition, swim.heat = outcome.place, outcome.exhibition, self._heat
        swim.gender = GENDER_LETTERS.get(gender, "")
        if born.isdecimal() and not is_relay:
            swim.birth_year = birth_year(born, self._sheet.meet.year)
        words = rest.split()
        for at, word in enumerate(words, len(line.lefts) - len(words)):
            if not re.fullmatch(r"\d+(?:,\d+)?", word):
                swim.remark = f"{swim.remark} {word}".lstrip()
            elif swim.status == Status.VALID:
                self._figures[self._heading].append((swim, line.rights[at], number(word)))
        return "result"

    def _award_points(self) -> None:
        """Unlabelled columns follow the time: a rating, and then any points for the team."""
        tables = [(rows, [right for _, right, _ in rows]) for rows in self._figures.values()]
        has_both = any(max(ends) - min(ends) > _COLUMN for _, ends in tables)
        for rows, ends in tables:
            points_left = max(ends) - _COLUMN
            is_single = min(ends) >= points_left
            rates = is_single and (not has_both or max(figure for *_, figure in rows) >= 100)
            for swim, right, figure in rows:
                if rates or right < points_left:
                    swim.performance_points = figure
                else:
                    swim.points = figure


def _address(cover: list[str]) -> tuple[str, str]:
    """The pool's name and its town, from the cover's right-hand column."""
    at = next((at for at, text in enumerate(cover) if text.endswith("Adresse")), len(cover))
    cells = [text.rpartition("\t")[2] for text in cover[at + 1 : at + 5] if "\t" in text]
    town = next(filter(None, map(_TOWN, cells)), None)
    return cells[0] if len(cells) > 1 else "", town[1] if town else ""
