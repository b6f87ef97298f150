"""A result row: place, who, and then times, marks and points."""

import re

from compuerta.names.folding import fold
from compuerta.pdf.lines import Line
from compuerta.results.canon import Status
from compuerta.results.model import Swim
from compuerta.results.readers.common.columns import Header
from compuerta.results.readers.common.names import birth_year, tidy
from compuerta.results.readers.common.sheet import Sheet, Use
from compuerta.results.readers.common.times import TIME, milliseconds, number
from compuerta.results.readers.common.vocabulary import GENDER_LETTERS, STATUSES, Column

PLACE = re.compile(r"(?:\*?(\d{1,4})|-{2,3}|[–—])\s(?=\S)").match
STATUS = r"(?:DQ|DSQ|NS|DNS|DFS|DNF|SCR)(?![^\W\d])"
SCHOOL_YEAR = r"FR|SO|JR|SR|GR|GS|[56][YT]|Fr|So|Jr|Sr"
PARA_CLASS = r"S[BM]?\d{1,2}"

_NO_TIME = r"N[TP]\b"
FIRST_VALUE = re.compile(rf"\s[xXJ]{{0,2}}(?:{TIME}|{STATUS}|{_NO_TIME}|\d[.,]\d\d\b)").search
_MARK = rf"(?![xXJ]*(?:\d+[:.,]\d|{STATUS}))[^\s\d.,]\S*+"  # q, a standard, a record's sign
_VALUES = re.compile(
    rf"""
    (?: [xX]?(?P<seed>{TIME}|{_NO_TIME}) (?P<seed_mark>\s?(?!{STATUS})[^\s\d]{{1,2}})?? \s
        (?:(?:{TIME}|{_NO_TIME})\s)?? )?
    (?P<flags>[xXJ]{{0,2}}\s?)
    (?: (?P<status>{STATUS}|{_NO_TIME}) (?:\s?[xXJ]?(?P<void>{TIME})|(?<=DQ)\sDQ)?
      | (?P<time>{TIME}|(?(seed)(?!)|\d[.,]\d\d)) )
    (?P<marks>(?:\s?{_MARK})*)
    (?: \s(?P<points>\d{{1,4}}(?:\s?[.,]\s?\d{{1,2}})?|[.,]\d\d) (?:\s\d{{1,4}})? )?
    (?P<late_marks>(?:\s{_MARK})*)
    """,
    re.VERBOSE,
).fullmatch
# Points that could pass for a time: whole, or shared by two, three or four who tied.
_COULD_BE_POINTS = re.compile(r"\d\d[.,](?:00|50|33|66|67|25|75)").fullmatch
_GLUED_TIME = re.compile(rf"(?<=[^\W\d])(?<!\s[xXJ])(?<!\s[xXJ]{{2}})(?<!DQ){TIME}").search
_ATHLETE = re.compile(
    rf"""
    (?: (?=\S*\d{{3}})\S+\s )?  # a registration number
    (?P<name>\D+?) (?:\s(?P<para>{PARA_CLASS}(?:[\s,/-]+{PARA_CLASS})*))?
    (?: \s?(?P<age>(?:(?<=\s)[WMF])?\d{{1,4}}) (?:\s|$|(?=[A-Z]{{2}}))
      | \s(?P<year>{SCHOOL_YEAR})(?:\s|$) (?!\d+\t|(?:{SCHOOL_YEAR})\t)
      | \t(?![WMF]?\d+\t|(?:{SCHOOL_YEAR})\s) )
    (?P<club>.*)
    """,
    re.VERBOSE,
).fullmatch
_TIME_COLUMNS = (Column.SEED, Column.HEATS_TIME, Column.TIME)
_TEAM = re.compile(r"(.+?)(?:\t|\s(?=')|(\s))'?([A-Z])'?(?:\s[WMFX]?\d+[-+]?\d*)?").fullmatch


class Rows:
    def __init__(self, sheet: Sheet) -> None:
        self._sheet = sheet
        self.header = Header()
        self.lines: list[Line] = []  # of the page
        self._last_time_edge = 0.0

    def read(self, line: Line, place: str | None, start: int, is_relay: bool) -> Use:
        text = line.text
        found = _split_row(text, start)
        add = self.add_team if is_relay else self.add_athlete
        if found is None:
            # An entrant who has neither a place nor a result is printed with nothing after them.
            is_bare = not place and "\t" in text[start:] and not re.search(r"\d[:.,]\d", text)
            if is_bare and add(line, text[start:], "", Status.UNKNOWN):
                return "result"
            return self._sheet.cannot_read_row()
        who, values = found
        seed, seed_mark, flags, status, void, time, marks, points, late_marks = values.groups("")
        if seed and time and not points and not marks:
            if _COULD_BE_POINTS(time) and seed[0] != "N" and self._ends_in_points(line):
                seed, time, marks, points = "", seed, seed_mark, time
                flags = text[len(who) + start + 1 : values.start("seed")]
        elif time and not seed and not place and self._ends_in_seed(line):
            seed, time = time, ""
        outcome = STATUSES.get(fold(status), Status.UNKNOWN) if status else Status.VALID
        swim = add(line, who, time or void, outcome)
        if swim is None:
            return self._sheet.cannot_read_row()
        if place:
            swim.place = int(place)
        if seed:
            swim.seed_text = seed
            swim.seed_ms = None if seed[0] == "N" else milliseconds(seed) or None
        if points:
            swim.points = number(points)
        if flags:
            swim.exhibition = "x" in flags.lower()
            swim.judges_decision = "J" in flags
        if marks or late_marks:
            swim.remark = " ".join((marks + late_marks).split())
        return "result"

    def add_team(self, line: Line, who: str, time: str, status: str) -> Swim | None:
        team = _TEAM(who)
        # After a mere space, a letter is part of the name unless there is a column for it.
        if team and (not team[2] or Column.RELAY in self.header):
            club = team[1].replace("\t", " ")
            return self._sheet.add(line, f"{club} {team[3]}", club, time, status)
        club = who.replace("\t", " ")
        return self._sheet.add(line, club, club, time, status)

    def add_athlete(self, line: Line, who: str, time: str, status: str) -> Swim | None:
        if who.count("\t") > 1:  # a wide gap after a name's comma parts no columns
            who = who.replace(",\t", ", ")
        cells = who.split("\t")
        if len(cells) == 3 and len(cells[1]) <= 2 and not cells[0][-1].isdigit():
            name, para, club = cells[0], "", cells[2]
            age, year = (cells[1], "") if cells[1].isdecimal() else ("", cells[1])
        elif athlete := _ATHLETE(who):
            name, para, age, year, club = athlete.groups("")
        elif not any(map(str.isdigit, who)):
            name, para, age, year, club = who, "", "", "", ""
        else:
            return None
        if name[0] in "*#x" and not name[1:2].islower():  # a guest, or swimming exhibition
            name = name.lstrip("*#x ")
        swim = self._sheet.add(line, tidy(name), club.replace("\t", " "), time, status)
        swim.category = para or year
        if age:
            self._set_age(swim, age)
        return swim

    def _set_age(self, swim: Swim, printed: str) -> None:
        if not printed.isdecimal():
            swim.gender, printed = GENDER_LETTERS[printed[0]], printed[1:]
        if len(printed) == 4 or Column.BORN in self.header:
            swim.birth_year = birth_year(printed, self._sheet.meet.year)
        elif Column.SCHOOL_YEAR in self.header:
            swim.category = swim.category or printed
        else:
            swim.age = int(printed) or None

    def _ends_in_seed(self, line: Line) -> bool:
        return self.header.label_over(line.lefts[-1], line.rights[-1]).column == Column.SEED

    def _ends_in_points(self, line: Line) -> bool:
        """Whether a row's last number, which could be a time or points, is points."""
        header, last, before = self.header, line.rights[-1], line.rights[-2]
        if result := header.get(Column.TIME) or header.get(Column.HEATS_TIME):
            if sum(label.column in _TIME_COLUMNS for label in header.labels) == 1:
                return True
            shift = line.lefts[1] - header.labels[0].left  # the header may be a page column away
            edge = result.right + (shift if abs(shift) > 100 else 0)
        else:
            edge = line.rights[0] + self._time_edge(line)
        return abs(edge - before) < abs(edge - last)

    def _time_edge(self, near: Line) -> float:
        """How far from its place a row's time ends, going by rows that leave no doubt of it."""
        at = self.lines.index(near)
        for line in (*self.lines[at + 1 : at + 60], *self.lines[max(at - 60, 0) : at][::-1]):
            place = PLACE(line.text)
            found = place and _split_row(line.text, place.end())
            if found and (time := found[1]["time"]):
                values = found[1]
                if values["points"] or not _COULD_BE_POINTS(time):
                    end = line.rights[line.word_at(values.start("time"))]
                    self._last_time_edge = end - line.rights[0]
                    break
        return self._last_time_edge or near.rights[-1] - near.rights[0]


def _split_row(text: str, start: int) -> tuple[str, re.Match[str]] | None:
    """Who swam, and the values that follow."""
    first = FIRST_VALUE(text, start)
    end = first.start() if first else len(text)
    if text[end - 1].isdigit() and (glued := _GLUED_TIME(text, start, end)):
        values = _VALUES(text, glued.start())
        return (text[start : glued.start()], values) if values else None
    while first:
        values = _VALUES(text, end + 1)
        # A club may be called NS: a status with a valid time or another status after it is none.
        if values and not (values["void"] and values["status"] not in ("DQ", "DSQ", "DNF")):
            return text[start:end], values
        if not text[end + 1].isalpha():
            return None
        first = FIRST_VALUE(text, end + 1)
        end = first.start() if first else end
    return None
