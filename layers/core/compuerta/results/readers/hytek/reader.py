"""Says what each line of a Meet Manager report is."""

import re
from functools import lru_cache

from compuerta.names.folding import fold
from compuerta.pdf.lines import Line, Page
from compuerta.results.canon import Round, Status
from compuerta.results.model import Swim
from compuerta.results.readers.common import vocabulary as words
from compuerta.results.readers.common.columns import Header, labels_in
from compuerta.results.readers.common.headings import Race, age_band, read_race, read_section
from compuerta.results.readers.common.page_columns import flow
from compuerta.results.readers.common.sheet import Sheet, Use
from compuerta.results.readers.common.times import FIND_TIME, TIME
from compuerta.results.readers.common.vocabulary import Column, Kind
from compuerta.results.readers.hytek import legs
from compuerta.results.readers.hytek.banner import SIGNATURE, banner_length, is_title, read_banner
from compuerta.results.readers.hytek.quadathlon import Quadathlon
from compuerta.results.readers.hytek.rows import PLACE, STATUS, Rows
from compuerta.results.readers.hytek.splits import STARTS_SPLITS, Splits, is_splits

_NUMBERED = rf"(?:(?i:{'|'.join(sorted(words.EVENT_WORDS))})\.?\s#?|#\s?)(\d{{1,4}}[A-Za-z]?)\b"
_HEADING = re.compile(rf"(?:(.*?)\s?\.\.\.\s?)?\(?{_NUMBERED}(.*)").match
_GENDER_FIRST = re.compile(r"(?:(.*?)\s?\.\.\.\s?)?\(?(([^\W\d]+)\s.*)").match
_OPENS_COLUMN = re.compile(
    r"\t(?:\(?(?:Evento? |#)\d+[A-Za-z]?\s\D"
    rf"|(?<!\D\D\t)(?:\*?\d{{1,3}}|---)\t(?=[^\t]*[^\W\d][^\t]*\t(?:[^\t]+\t){{0,2}}?[^\t]*?(?:{TIME}|{STATUS})))"
)
_RULE = re.compile(r"[-=_\s]{5,}").fullmatch
_WEB_ADDRESS = re.compile(r"www\.|https?://|\.(?:com|org|net|cl)\b|@\w", re.IGNORECASE).search
_RECORD = re.compile(r"[^\t]{1,40}:\s").match
_SCORES = re.compile(rf"\b(?:{'|'.join(words.SCORES)})\b").search
_STANDARD = re.compile(rf"{TIME}\s?\S*(?:\s\S+){{0,8}}").fullmatch


class HytekReader:
    def __init__(self, sheet: Sheet) -> None:
        self._sheet = sheet
        self._rows = Rows(sheet)
        self._splits = Splits()
        self._quadathlon = Quadathlon(sheet, self._rows)
        self._heading: Race | None = None  # as printed, before a section says which round
        self._section: tuple[str, str] | None = None
        self._final = ""
        self._in_scores = False  # or diving: rows, but not of swims
        self._before_rows = True  # where records and standards are printed
        self._row: tuple[Swim, int, float] | None = None
        self._has_school_years = False
        sheet.at_end.append(self._finish)

    def read_page(self, page: Page) -> None:
        lines = page.lines
        first = next((at for at, line in enumerate(lines) if _is_body(line.text)), len(lines))
        top = banner_length(lines, first)
        if top and not self._sheet.meet.name:
            self._sheet.meet = read_banner(lines[:top], lines[top:])
        self._sheet.skip(lines[:top])
        self._rows.lines = flow(page, lines[top:], _OPENS_COLUMN)
        self._sheet.read(self._rows.lines, self._read_line)

    def _read_line(self, line: Line) -> Use:
        text, sheet = line.text, self._sheet
        if (place := PLACE(text)) and not self._in_scores:
            return self._read_row(line, place)
        swim, race = sheet.swim, sheet.race
        if (
            swim
            and race
            and not self._in_scores
            and ((self._row and not self._before_rows) or self._continues)
        ):
            if STARTS_SPLITS(text) and is_splits(text):
                self._splits.lines.append(line)
                return "detail"
            if race.legs and legs.IS_NUMBERED(text):
                legs.read_numbered(swim, line, sheet.spot(line), race.legs)
                return "detail"
        return self._read_other(line)

    _continues = False

    def _read_row(self, line: Line, place: re.Match[str]) -> Use:
        race = self._sheet.race
        if self._before_rows and not FIND_TIME(line.text) and age_band(line.text):
            return self._read_other(line)
        self._end_row()
        if race is None:
            return self._sheet.cannot_read_row()
        self._before_rows = False
        if race.kind:
            return self._quadathlon.read_row(line, place.end())
        use = self._rows.read(line, place, race.legs > 0)
        if swim := self._sheet.swim:
            swim.heat = self._final
            self._row = swim, race.distance, line.rights[0]
        return use

    def _end_row(self) -> None:
        if self._splits.lines and self._row:
            self._splits.settle(*self._row)
        self._row = None
        self._continues = False
        self._quadathlon.waiting = ""

    def _read_other(self, line: Line) -> Use:
        text, sheet = line.text, self._sheet
        if heading := _HEADING(text):
            return self._begin(line, heading[1], heading[2], heading[3])
        if _is_header(text):
            self._rows.header = Header(line)
            self._has_school_years |= Column.SCHOOL_YEAR in self._rows.header
            self._choose_round()
            return "furniture"
        if len(text) < 40 and (section := read_section(text)):
            self._section = section
            self._choose_round()
            return "furniture"
        if not FIND_TIME(text):
            if _SCORES(fold(text)):
                self._end_row()
                sheet.end_event()
                self._in_scores = True
                return "furniture"
            unnumbered = _GENDER_FIRST(text)
            if unnumbered and fold(unnumbered[3]) in words.GENDERS and self._is_heading(text):
                return self._begin(line, unnumbered[1], "", unnumbered[2])
        if self._in_scores or _RULE(text) or SIGNATURE(text) or _WEB_ADDRESS(text):
            return "furniture"
        if self._quadathlon.waiting:
            return self._quadathlon.read_times(line)
        if self._heading and len(text) < 30 and (ages := age_band(text)) and not text.isdecimal():
            self._heading = self._heading._replace(age_group=ages)
            self._choose_round()
            return "furniture"
        if self._before_rows and not self._continues:
            is_known = not FIND_TIME(text) or _RECORD(text) or _STANDARD(text)
            return "furniture" if is_known and not legs.IS_NUMBERED(text) else sheet.cannot_read()
        return self._read_text_under_row(line)

    def _is_heading(self, text: str) -> bool:
        """Whether a line that starts with a gender is a heading, readable or not."""
        return (any(map(str.isdigit, text)) and "," not in text) or bool(read_race(text))

    def _read_text_under_row(self, line: Line) -> Use:
        text, sheet = line.text, self._sheet
        swim, race = sheet.swim, sheet.race
        if (_RECORD(text) and FIND_TIME(text)) or _is_notice(text) or is_title(text):
            return "furniture"
        if swim is None or race is None or FIND_TIME(text):
            return sheet.cannot_read()
        could_be_reason = swim.status != Status.VALID and not swim.legs and "\t" not in text
        if race.legs and not (could_be_reason and text.count(",") != 1):
            if legs.read_unnumbered(swim, line, sheet.spot(line), race.legs):
                return "detail"
        if swim.status != Status.VALID or swim.exhibition:
            return sheet.add_remark(text)
        return sheet.cannot_read()

    def _begin(self, line: Line, section: str | None, number: str, rest: str) -> Use:
        race = read_race(rest.replace("\t", " ").strip(" )"))
        race = race and race._replace(number=number)
        # A bracketed heading repeats the current one, even between a row and its splits.
        resumes = (
            race is not None and race == self._heading and (line.text[0] == "(" or bool(section))
        )
        if not resumes:
            self._end_row()
            self._sheet.swim = self._section = None
        self._continues = resumes and self._row is not None
        self._section = (section and read_section(section)) or self._section
        self._heading, self._before_rows = race, True
        self._in_scores = race is not None and race.kind == Kind.DIVING
        use = self._sheet.begin(race, line)
        self._choose_round()
        return use

    def _choose_round(self) -> None:
        """The heading, a section's title and the columns each may tell the round."""
        if self._heading is None or self._sheet.race is None:
            return
        header = self._rows.header
        round_, self._final = self._section or ("", "")
        if self._heading.round == Round.SWIM_OFF or self._heading.note.startswith(Kind.TIME_TRIAL):
            round_ = self._heading.round
        elif not round_ or (round_ == Round.FINAL and not self._final):
            if Column.HEATS_TIME in header:
                round_ = round_ or (Round.FINAL if Column.TIME in header else Round.HEATS)
            elif not round_ or header.labels:
                round_ = self._heading.round
        same = round_ == self._heading.round
        self._sheet.narrow(self._heading if same else self._heading._replace(round=round_))

    def _finish(self) -> None:
        self._end_row()
        self._splits.place_the_rest()
        if self._has_school_years:  # so the number after a relay swimmer is no age either
            for listing in self._sheet.listings.values():
                for leg in (leg for swim in listing.swims for leg in swim.legs):
                    leg.age = None


@lru_cache(maxsize=256)
def _is_header(text: str) -> bool:
    labels = labels_in(text)
    starts_well = labels and labels[0][0] in (Column.NAME, Column.CLUB, Column.PLACE)
    return bool(starts_well) and len(labels) > 1 and labels[0][1] <= 1 and not FIND_TIME(text)


def _is_body(text: str) -> bool:
    return bool(
        _HEADING(text)
        or (PLACE(text) and FIND_TIME(text))
        or legs.IS_NUMBERED(text)
        or _is_header(text)
        or (fold(text.split(None, 1)[0]) in words.GENDERS and read_race(text))
    )


def _is_notice(text: str) -> bool:
    return fold(text) in ("swim off required", "se requiere desempate")
