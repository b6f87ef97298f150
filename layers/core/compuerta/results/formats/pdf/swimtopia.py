"""SwimTopia's Meet Maestro, printed from a browser. A row takes two lines."""

import re

from compuerta.names.folding import fold
from compuerta.pdf.lines import Line, Page
from compuerta.results.formats.pdf.common.columns import is_header
from compuerta.results.formats.pdf.common.dates import read_meet
from compuerta.results.formats.pdf.common.headings import read_race
from compuerta.results.formats.pdf.common.names import tidy
from compuerta.results.formats.pdf.common.outcomes import Outcome, outcome_of
from compuerta.results.formats.pdf.common.page_columns import PageColumns
from compuerta.results.formats.pdf.common.sheet import Sheet, Use
from compuerta.results.formats.pdf.common.times import FIND_TIME, TIME, milliseconds, number
from compuerta.results.formats.pdf.common.vocabulary import SCORES
from compuerta.results.model.report import Leg, Swim

_RESULT = rf"{TIME}|\d\.\d\d|DQ|NS|DNF|SCR"
_HEADING = re.compile(r"#(\d+[A-Z]?)\s(.*)").match
_ROW = re.compile(
    rf"""(?P<place>\d+\*?|--|X)\s(?P<who>.+?)(?:\t(?P<seed>{TIME}|NT)(?=\t(?:{_RESULT})))??
    \s(?P<result>{_RESULT})(?:\s(?P<points>\d+(?:\.\d+)?))?(?:\s(?P<marks>\D.*))?""",
    re.VERBOSE,
).fullmatch
_ABOUT = re.compile(r"(?:Age\s(\d+)|Relay\s(\w+))\s·\s(.+)").fullmatch
_LEG = re.compile(r"(\d)\)\s([^()]+?)(?:\s\((\d+)\))?(?=\s\d\)|$)")
_FOOT = re.compile(r"SwimTopia|https?://").match


class SwimTopiaReader:
    def __init__(self, sheet: Sheet) -> None:
        self._sheet = sheet
        self._columns = PageColumns(r"\d+\*?|--|X")
        self._in_scores = False

    def read_page(self, page: Page) -> None:
        lines, sheet = page.lines, self._sheet
        top = next((at + 1 for at, line in enumerate(lines[:4]) if "Results\t" in line.text), 0)
        end = next(
            (at for at, line in enumerate(lines) if at > top and _FOOT(line.text)), len(lines)
        )
        if top:
            title = re.sub(r"^Results\s|\sPage \d.*", "", lines[top - 1].text)
            name, _, dated = title.replace("\t", " ").rpartition(" — ")
            sheet.enter(read_meet(name or dated, dated, day_first=False))
        sheet.skip(lines[:top])
        sheet.read(self._columns.flow(page, lines[top:end]), self._read_line)
        sheet.skip(lines[end:])

    def _read_line(self, line: Line) -> Use:
        text, sheet = line.text, self._sheet
        swim = sheet.swim
        if heading := _HEADING(text):
            return self._begin(line, heading[1], heading[2])
        if self._in_scores:
            return "furniture"
        if swim and (about := _ABOUT(text)):
            _describe(swim, *about.groups(""))
            return "detail"
        if swim and swim.is_relay and text[1:2] == ")":
            spot = sheet.spot(line)
            swim.legs += [
                Leg(int(order), tidy(name), age=int(age) if age else None, spot=spot)
                for order, name, age in _LEG.findall(text)
                if name != "—"
            ]
            return "detail"
        if row := _ROW(text):
            return self._read_row(line, row) if sheet.race else sheet.cannot_read_row()
        if any(title in fold(text) for title in SCORES):
            sheet.end_event()
            self._in_scores = True
            return "furniture"
        if is_header(text) or (sheet.race and not swim and not text[0].isdigit()):
            return "furniture"  # records stand between a heading and its rows
        if swim and not swim.time_ms and not FIND_TIME(text):
            return sheet.add_remark(text)
        return sheet.cannot_read_row()

    def _begin(self, line: Line, number: str, text: str) -> Use:
        race = read_race(text.replace("\t", " "))
        self._in_scores, self._sheet.swim = False, None
        return self._sheet.begin(race and race._replace(number=number), line)

    def _read_row(self, line: Line, row: re.Match[str]) -> Use:
        place, who, seed, result, points, marks = row.groups("")
        ranked = outcome_of(place) or Outcome()
        status = outcome_of(result) or Outcome()
        # A report in one column prints age and team beside the name.
        beside = re.fullmatch(r"(.+)\t(\d{1,3})\t(.+)", who)
        name = tidy(beside[1] if beside else who)
        above = self._sheet.swim
        swim = self._sheet.add(line, name, "", result if result[0].isdigit() else "", status.status)
        swim.place, swim.exhibition, swim.remark = ranked.place, ranked.exhibition, marks
        # A star marks a shared place: a tie if the times are equal, and else a decision.
        swim.judges_decision = place.endswith("*")
        if above and swim.judges_decision and above.time_ms == swim.time_ms:
            above.judges_decision = swim.judges_decision = False
        swim.points = number(points) if points else None
        swim.seed_text, swim.seed_ms = seed, milliseconds(seed) if seed[:1].isdigit() else None
        if swim.is_relay:
            swim.club = name
        elif beside:
            _describe(swim, beside[2], "", beside[3])
        return "result"


def _describe(swim: Swim, age: str, relay_letter: str, team: str) -> None:
    if relay_letter:
        swim.name = f"{swim.club} {relay_letter}"
    else:
        swim.age, swim.club = int(age), team.replace("\t", " ")
