"""Says what each line of a Splash result list is."""

import re

from compuerta.pdf.lines import Line, Page
from compuerta.results.formats.pdf.common.ages import age_group
from compuerta.results.formats.pdf.common.columns import Header, is_header
from compuerta.results.formats.pdf.common.dates import DATE, day_in, read_meet, span_all
from compuerta.results.formats.pdf.common.headings import (
    NUMBERED,
    Race,
    gender_of,
    read_race,
    read_section,
    round_of,
    stated_course,
)
from compuerta.results.formats.pdf.common.outcomes import Outcome, outcome_of
from compuerta.results.formats.pdf.common.sheet import Sheet, Use
from compuerta.results.formats.pdf.common.splits import STARTS_WITH_DISTANCE, labelled_splits
from compuerta.results.formats.pdf.common.times import FIND_TIME
from compuerta.results.formats.pdf.splash.legs import Legs
from compuerta.results.formats.pdf.splash.rows import read_row
from compuerta.results.model.canon import Course, EventGender, Round, Status
from compuerta.results.model.report import Meet

_HEADING = re.compile(rf"{NUMBERED}([,\s])(.*)").match
_RACE_PART = re.compile(r"\d\s?[mмy]\b").search
_RACE_TIME = re.compile(r"\d:\d\d[.,]\d\d|\t\d\d\.\d\d(?![.\d])").search
_DATED = re.compile(DATE).search
_FOOTER_HEIGHT = 45


class SplashReader:
    def __init__(self, sheet: Sheet) -> None:
        self._sheet = sheet
        self._header = Header()
        self._legs = Legs()
        self._course: str = Course.UNKNOWN
        self._heading: Race | None = None
        self._final = ""
        self._margin = self._name_left = 0.0
        self._in_preamble = False  # under a heading, where records and standards are printed
        self._footer_top = 0.0
        self._session_days: list[Meet] = []
        sheet.at_end.append(self._date_by_sessions)

    def read_page(self, page: Page) -> None:
        lines = page.lines
        end = next((at for at in range(len(lines))[::-1] if "Splash Meet" in lines[at].text), 0)
        end = end if end > len(lines) / 2 else len(lines)
        self._footer_top = lines[end].y + _FOOTER_HEIGHT if end < len(lines) else float("-inf")
        top = next((at for at, line in enumerate(lines[:end]) if _starts_body(line.text)), end)
        if 0 < top < end and not self._sheet.meet.name:
            self._read_banner([line.text.replace("\t", " ") for line in lines[:top]])
        body = lines[top:end]
        # Every page of results has a heading and times. Others rank clubs or list officials.
        if not any(_HEADING(line.text) or _RACE_TIME(line.text) for line in body):
            top, body = end, []
        self._sheet.skip(lines[:top])
        self._sheet.read(body, self._read_line)
        self._sheet.skip(lines[end:])

    def _read_banner(self, texts: list[str]) -> None:
        """Its last two lines are the meet's name, and `City, dates`."""
        at = next((at for at in range(len(texts))[::-1] if _DATED(texts[at])), len(texts))
        dated = texts[at].rpartition(",")[2] if at < len(texts) else ""
        day_first = None if re.search(r"\d/\d+/\d+\s*-\s*\d+/", dated) else True
        meet = read_meet(texts[max(at - 1, 0)], dated, day_first)
        meet.city = texts[at].rpartition(",")[0].strip() if at < len(texts) else ""
        self._sheet.enter(meet)
        self._course = stated_course(" ".join(texts))

    def _date_by_sessions(self) -> None:
        """For a meet whose banner is a picture."""
        if self._sheet.meet.start_date is None and self._session_days:
            span_all(self._sheet.meet, self._session_days)

    def _read_line(self, line: Line) -> Use:
        text, sheet = line.text, self._sheet
        if sheet.swim and STARTS_WITH_DISTANCE(text):
            sheet.swim.splits += labelled_splits(text)
            sheet.swim.splits.sort()
            return "detail"
        first, tab, _ = text.partition("\t")
        if tab and (outcome := outcome_of(first)):
            return self._read_row(line, len(first) + 1, outcome)
        if heading := _HEADING(text):
            return self._begin(line, *heading.groups())
        if is_header(text):
            return self._read_header(line)
        if self._in_preamble and _DATED(first) and self._heading:
            self._session_days.append(read_meet("", first))
            round_ = round_of(text) or self._heading.round
            self._heading = self._heading._replace(round=round_, day=day_in(first, sheet.meet))
            sheet.narrow(self._heading)
            return "furniture"
        if line.lefts[0] < self._margin + 4 and (self._in_preamble or not FIND_TIME(text)):
            return self._read_title(line)
        return self._read_indented(line)

    def _read_header(self, line: Line) -> Use:
        self._header = Header(line)
        if self._in_preamble and self._heading:
            self._sheet.narrow(self._heading)  # what stood above was no age group
        self._in_preamble = False
        return "furniture"

    def _read_row(self, line: Line, start: int, outcome: Outcome) -> Use:
        self._legs.clear()
        self._in_preamble = False
        swim = self._sheet.race and read_row(self._sheet, line, start, outcome, self._header)
        if not swim:
            return self._sheet.cannot_read_row()
        swim.heat, self._name_left = self._final, line.lefts[line.word_at(start)]
        return "result"

    def _read_title(self, line: Line) -> Use:
        """A line at the margin names a final or an age group."""
        text, race = line.text, self._sheet.race
        is_foot = line.y < self._footer_top and "\t" in text
        if is_foot or (self._in_preamble and (":" in text or "\t" in text)):
            return "furniture"
        if race is None:
            return self._sheet.cannot_read()
        if text.count("\t") > 1:  # a row whose status is in no table
            return self._read_row(line, text.index("\t") + 1, Outcome(Status.UNKNOWN))
        self._narrow(text.replace("\t", " ").split(", "))
        return "furniture"

    def _narrow(self, labels: list[str]) -> None:
        race = self._sheet.race
        assert race is not None
        assert self._heading is not None
        groups = []
        for label in labels:
            if section := read_section(label):
                self._final = section[1]
                if self._heading.round == Round.TIMED_FINAL or section[0] == Round.SWIM_OFF:
                    race = race._replace(round=section[0])
            elif len(labels) > 1 and " " not in label and (gender := gender_of(label)):
                race = race._replace(gender=gender) if not race.legs else race
            else:
                groups.append(label)
        if groups:
            race = race._replace(age_group=age_group(", ".join(groups)))
        self._sheet.narrow(race)

    def _read_indented(self, line: Line) -> Use:
        text, sheet = line.text, self._sheet
        swim, race = sheet.swim, sheet.race
        if race is None:
            return sheet.cannot_read()
        if swim and swim.time_text and f"\t{swim.time_text}" in text:  # a tie repeats no place
            return self._read_row(line, 0, Outcome(swim.status, swim.place, swim.exhibition))
        if swim and race.legs:
            spot, year = sheet.spot(line), sheet.meet.year
            if self._legs.read(swim, line, spot, race.distance, race.legs, year):
                return "detail"
        if text.count("\t") > 1 and not self._in_preamble:
            first, _, _ = text.partition("\t")
            if line.lefts[0] < self._name_left - 4 and len(first) < 12:
                return self._read_row(line, len(first) + 1, Outcome(Status.UNKNOWN))
            if race.legs or not FIND_TIME(text):
                return sheet.cannot_read_row()
            return self._read_row(line, 0, Outcome())
        if self._in_preamble or (line.y < self._footer_top and not (swim and not swim.time_ms)):
            return "furniture"
        return sheet.add_remark(text) if swim and "\t" not in text else sheet.cannot_read()

    def _begin(self, line: Line, number: str, separator: str, rest: str) -> Use:
        """A comma after the number marks a heading that is repeated at the top of a page."""
        self._margin = line.lefts[0]
        parts = [part.strip() for part in re.split(r"\t|,\s", rest.replace("\t,", ","))]
        at = next((at for at, part in enumerate(parts) if _RACE_PART(part)), len(parts))
        race, labels = read_race(" ".join(parts[: at + 1])), list(filter(None, parts[at + 1 :]))
        if separator == "," and race and self._heading and number == self._heading.number:
            if labels:
                self._narrow([*parts[:at], *labels])
            return "furniture"
        self._sheet.swim, self._final, self._in_preamble = None, "", separator != ","
        self._heading = race and race._replace(
            number=number,
            gender=race.gender or EventGender.MIXED,
            course=self._course if race.course == Course.UNKNOWN else race.course,
        )
        use = self._sheet.begin(self._heading, line)
        if self._heading:
            self._narrow(labels)
            self._heading = self._sheet.race
        return use


def _starts_body(text: str) -> bool:
    return bool(_HEADING(text) or is_header(text) or (FIND_TIME(text) and "\t" in text))
