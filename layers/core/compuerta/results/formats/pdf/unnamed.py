"""A report that names no program, read by its headings and column labels alone.

Nothing is known of its layout, so a line that could be read two ways is unread, and the gates
stop the document.
"""

import re
from itertools import accumulate

from compuerta.names.folding import fold
from compuerta.pdf.lines import Line, Page
from compuerta.results.formats.pdf.common import vocabulary as words
from compuerta.results.formats.pdf.common.ages import age_band
from compuerta.results.formats.pdf.common.columns import Header, is_header
from compuerta.results.formats.pdf.common.dates import DATE, read_meet
from compuerta.results.formats.pdf.common.headings import (
    Race,
    gender_of,
    read_race,
    read_section,
    stated_course,
)
from compuerta.results.formats.pdf.common.names import SCHOOL_YEAR, birth_year, surname_first
from compuerta.results.formats.pdf.common.outcomes import Outcome, outcome_of
from compuerta.results.formats.pdf.common.page_columns import PageColumns
from compuerta.results.formats.pdf.common.sheet import EarlierTime, Sheet, Use
from compuerta.results.formats.pdf.common.splits import splits_of
from compuerta.results.formats.pdf.common.times import TIME, milliseconds, number
from compuerta.results.formats.pdf.common.titles import kind_in
from compuerta.results.formats.pdf.common.vocabulary import Column
from compuerta.results.model.canon import Course, Round, Status
from compuerta.results.model.report import Leg, Split, Swim

_TIMES = re.compile(rf"(?<![\d.,/-])(?<!\d:){TIME}(?![.,/-]?\d)")
_NUMBERED = re.compile(r"(\D{0,14}?)(\d{1,3}[A-Z]?)[ªº.:)-]?\s(.*)").match
_PLACE = re.compile(r"=?\*?(\d{1,3})(?:[.)=ºª°]|st|nd|rd|th)?\s|-{1,3}\s").match
_LEGS = re.compile(r"(?<!\S)([1-9])\)\s([^\d:]+)")
_ENDS_IN_YEAR = re.compile(rf"\s({SCHOOL_YEAR})$")
_YEAR_AND_CLUB = re.compile(rf"({SCHOOL_YEAR}|\d\d?|\d{{4}})(?: (\D.*))?").fullmatch
_RELAY_LETTER = re.compile(r"""\s["']?[A-H]["']?$""")
_POINTS = re.compile(r"\d{1,4}(?:[.,]\d\d?)?").fullmatch
_SCORES = re.compile(rf"\b(?:{'|'.join(words.SCORES)})\b").search
_DATED = re.compile(DATE).search
_TIME_COLUMNS = (Column.SEED, Column.HEATS_TIME, Column.TIME)
_EVENT_WORDS = {"", *map(fold, words.EVENT_WORDS)}


def race_in(line: Line) -> Race | None:
    """The event that a line heads. It must name a gender, so that no other text passes for one."""
    text = " ".join(line.text.split())
    if len(text) > 120 or not gender_of(text) or _TIMES.search(text):
        return None
    numbered = _NUMBERED(text)
    if not numbered or fold(numbered[1]).replace(" ", "") not in _EVENT_WORDS:
        return read_race(text)
    race = read_race(numbered[3])
    return race._replace(number=numbered[2]) if race else read_race(text)


class UnnamedReader:
    def __init__(self, sheet: Sheet) -> None:
        self._sheet = sheet
        self._columns = PageColumns(r"\d{1,3}\.")
        self._header = Header()
        self._banner: set[str] | None = None
        self._course: str = Course.UNKNOWN
        self._heading: Race | None = None
        self._final = ""
        self._place = 0  # the last in the current list
        self._name_left = 0.0
        self._in_other_table = False  # of divers, teams or entries
        self._times: list[int] = []  # under the current row

    def read_page(self, page: Page) -> None:
        lines, sheet = page.lines, self._sheet
        top = 0
        if self._banner is None:
            top = next((at for at, line in enumerate(lines) if race_in(line)), 0)
            self._read_banner([line.text for line in lines[:top]])
        sheet.skip(lines[:top])
        sheet.read(self._columns.flow(page, lines[top:]), self._read_line)

    def _read_banner(self, texts: list[str]) -> None:
        self._banner = set(texts)
        names = (text for text in texts if "\t" not in text and re.search(r"[^\W\d]{4}", text))
        name = next((text for text in names if not kind_in(text)), "")
        self._sheet.enter(read_meet(name, next(filter(_DATED, texts), ""), day_first=None))
        self._course = stated_course(" ".join(texts))

    def _read_line(self, line: Line) -> Use:
        text, sheet = line.text, self._sheet
        if race := race_in(line):
            return self._begin(race, line)
        if self._in_other_table or text in (self._banner or ()):
            return "furniture"
        if is_header(text):
            return self._read_header(line)
        swim, race = sheet.swim, sheet.race
        if swim and race and line.lefts[0] > self._name_left - 1:
            if swim.is_relay and _LEGS.match(text):
                return self._read_legs(swim, line, race)
            if _TIMES.search(text) and not any(map(_is_word, text.split())):
                self._times += _times_in(text)
                swim.splits = _splits(self._times, swim, race.distance)
                return "detail"
        if _TIMES.search(text) or _status_in(text):
            if not self._place and not _PLACE(text) and (":" in _TIMES.sub("", text) or not race):
                return "furniture" if race else sheet.cannot_read_row()  # a record or a standard
            return self._read_row(line, race) if race else sheet.cannot_read_row()
        return self._read_title(line)

    def _begin(self, race: Race, line: Line) -> Use:
        if race.course == Course.UNKNOWN:
            race = race._replace(course=self._course)
        self._in_other_table = bool(race.kind)
        if race == self._heading:  # repeated on a new page
            return "furniture"
        self._heading, self._final, self._place, self._sheet.swim = race, "", 0, None
        return self._sheet.begin(race, line)

    def _read_header(self, line: Line) -> Use:
        header = self._header = Header(line)
        if Column.SEED in header and Column.TIME not in header:
            self._sheet.kinds.append("entry_list")
            self._in_other_table = True
        elif Column.HEATS_TIME in header and self._sheet.race and not self._place:
            round_ = Round.FINAL if Column.TIME in header else Round.HEATS
            self._sheet.narrow(self._sheet.race._replace(round=round_))
        return "furniture"

    def _read_title(self, line: Line) -> Use:
        text, sheet, race = line.text, self._sheet, self._sheet.race
        if race and (section := read_section(text)):
            self._final, self._place = section[1], 0
            sheet.narrow(race._replace(round=section[0]))
        elif race and (ages := age_band(text)) and not text.isdecimal():
            self._place = 0
            sheet.narrow(race._replace(age_group=ages))
        elif _SCORES(fold(text)):
            self._in_other_table = True
        elif "NT" in text.split() and _PLACE(text):
            sheet.kinds.append("entry_list")
            return sheet.cannot_read_row()
        elif self._place and any(map(str.isdigit, text)) and not _is_page_number(text):
            return sheet.cannot_read()
        return "furniture"

    def _read_row(self, line: Line, race: Race) -> Use:
        sheet, text = self._sheet, line.text
        placed = _PLACE(text)
        place = int(placed[1]) if placed and placed[1] else None
        if place and place < self._place:  # a new list, under a title that was not understood
            self._heading = None
            sheet.end_event()
            return sheet.cannot_read_row()
        start = placed.end() if placed else 0
        outcome, reason = _status_in(text) or (Outcome(), "")
        times = list(_TIMES.finditer(text, start))
        cells = text[start : times[0].start() if times else None].strip("\t :").split("\t")
        cells = [cell for cell in cells if not _status_in(cell)]
        by_column = self._by_column(times, outcome)
        if not cells or by_column is None or _DATED(text):
            return sheet.cannot_read_row()
        who = _who(cells, race.legs > 0)
        if who is None:
            return sheet.cannot_read_row()
        swim = sheet.add(line, who[0], who[2], by_column.get(Column.TIME, ""), outcome.status)
        swim.place, swim.heat, swim.remark = place, self._final, reason
        self._place, self._name_left = place or self._place, line.lefts[line.word_at(start)]
        self._set_year(swim, who[1])
        self._read_other_values(swim, line, times, by_column, race)
        return "result"

    def _by_column(self, times: list[re.Match[str]], outcome: Outcome) -> dict[Column, str] | None:
        """Labels may stand askew, so times are matched to them in order. None if they don't fit."""
        columns = [Column(one.column) for one in self._header.labels if one.column in _TIME_COLUMNS]
        if Column.TIME not in columns:
            columns[-1:] = [Column.TIME]
        texts, is_valid = [time[0] for time in times], outcome.status == Status.VALID
        if not texts or (is_valid and len(texts) == 1):
            return dict(zip([Column.TIME], texts, strict=False))
        if len(texts) < len(columns) - (not is_valid):
            return None
        # With no label for it, a second time as long as the first is a seed or the result.
        spare = texts[len(columns) :]
        if spare and milliseconds(spare[0]) > 0.8 * milliseconds(texts[len(columns) - 1]):
            return None
        return dict(zip(columns, texts, strict=False))

    def _set_year(self, swim: Swim, printed: str) -> None:
        if not printed.isdecimal():
            swim.category = printed
        elif len(printed) == 4 or Column.BORN in self._header:
            swim.birth_year = birth_year(printed, self._sheet.meet.year)
        elif Column.AGE in self._header:
            swim.age = int(printed)

    def _read_other_values(
        self, swim: Swim, line: Line, times: list[re.Match[str]], by_column: dict[Column, str],
        race: Race,
    ) -> None:  # fmt: skip
        if seed := by_column.get(Column.SEED):
            swim.seed_text, swim.seed_ms = seed, milliseconds(seed)
        if heat := by_column.get(Column.HEATS_TIME):
            self._sheet.earlier_times.append(EarlierTime(swim, Round.HEATS, heat))
        self._times = [milliseconds(time[0]) for time in times[len(by_column) :]]
        swim.splits = _splits(self._times, swim, race.distance)
        last = line.text.rpartition("\t")[2]
        if _POINTS(last) and times and len(line.text) - len(last) > times[0].start():
            column = self._header.column_at(line.lefts[-1], line.rights[-1])
            if column == Column.POINTS:
                swim.points = number(last)
            elif column == Column.RATING:
                swim.performance_points = number(last)

    def _read_legs(self, team: Swim, line: Line, race: Race) -> Use:
        spot = self._sheet.spot(line)
        for order, cells in _LEGS.findall(line.text):
            if int(order) <= race.legs:
                name = " ".join(cell for cell in cells.split("\t") if not _status_in(cell))
                name = _ENDS_IN_YEAR.sub("", name.strip())
                team.legs.append(Leg(int(order), surname_first(name), spot=spot))
        self._times += _times_in(line.text)
        if len(self._times) == len(team.legs):  # they may be listed across, or down
            laps = sorted(zip([leg.order or 0 for leg in team.legs], self._times, strict=True))
            team.splits = _splits([time for _, time in laps], team, race.distance)
        if len(team.legs) == race.legs:
            team.legs.sort(key=lambda leg: leg.order or 0)
        return "detail"


def _who(cells: list[str], is_relay: bool) -> tuple[str, str, str] | None:
    """Name, year or age, and club. None if there are more cells than those."""
    while cells and cells[0].isdecimal():  # a heat or a lane
        cells = cells[1:]
    if is_relay:
        name = " ".join(cells)
        if len(cells) == 2 and not _RELAY_LETTER.search(name):
            return cells[0], "", cells[1]
        return (name, "", _RELAY_LETTER.sub("", name)) if 0 < len(cells) <= 2 else None
    year, clubs = "", list[str]()
    for cell in cells[1:]:
        found = None if year else _YEAR_AND_CLUB(cell)
        year = found[1] if found else year
        clubs += filter(None, [found[2] if found else cell])
    if not cells or len(clubs) > 1:
        return None
    name = cells[0]
    if not year and (glued := _ENDS_IN_YEAR.search(name)):
        name, year = name[: glued.start()], glued[1]
    return surname_first(name), year, "".join(clubs)


def _status_in(text: str) -> tuple[Outcome, str] | None:
    """A cell that is a status, and the reason that may follow it after a colon."""
    for cell in text.split("\t"):
        status, _, reason = cell.partition(":")
        if status.isupper() and (outcome := outcome_of(status)) and outcome.status != Status.VALID:
            return outcome, reason.strip()
    return None


def _splits(times: list[int], swim: Swim, distance: int) -> list[Split]:
    """Only if they prove their distances: even laps that add up to the result, or run up to it."""
    total = swim.time_ms
    if not total or not times:
        return []
    running = list(accumulate(times)) if abs(sum(times) - total) <= 30 else times
    running = running if running[-1] >= total - 30 else [*running, total]
    step, uneven = divmod(distance, len(running))
    is_steady = all(
        abs(time * len(running) / (at * total) - 1) < 0.3 for at, time in enumerate(running, 1)
    )
    if uneven or step % 25 or not is_steady:
        return []
    return splits_of(range(step, distance + 1, step), running)


def _times_in(text: str) -> list[int]:
    return [milliseconds(time) for time in _TIMES.findall(text)]


def _is_word(word: str) -> bool:
    return any(map(str.isalpha, word)) and not _status_in(word)


def _is_page_number(text: str) -> bool:
    return text.isdecimal() or bool(re.search(r"(?i)\b(?:page|página|seite) \d", text))
