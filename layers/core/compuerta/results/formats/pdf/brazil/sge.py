"""SGE, the Brazilian confederation's program."""

import re

from compuerta.pdf.lines import Line, Page
from compuerta.results.formats.pdf.brazil.headings import HEADING, meet_of, race_of
from compuerta.results.formats.pdf.common.columns import Header, is_header
from compuerta.results.formats.pdf.common.dates import day_in
from compuerta.results.formats.pdf.common.headings import read_section, round_of, stated_course
from compuerta.results.formats.pdf.common.names import birth_year
from compuerta.results.formats.pdf.common.outcomes import Outcome, outcome_of
from compuerta.results.formats.pdf.common.sheet import Sheet, Use
from compuerta.results.formats.pdf.common.splits import STARTS_WITH_DISTANCE, labelled_splits
from compuerta.results.formats.pdf.common.times import TIME, number, reaction_ms
from compuerta.results.formats.pdf.common.vocabulary import Column
from compuerta.results.model.canon import Course, Round, Status
from compuerta.results.model.report import Leg, Split, Swim

_ROW = re.compile(
    rf"""(?:(?P<place>\d*[º°]|[A-Z/]{{3}})\t)?(?:\d{{1,2}}\t\d{{1,2}}\t)?
    (?P<who>[^\t]{{2}}.*?)(?:\s|(?<=\D))(?P<born>(?:18|19|20)\d\d)\t(?!(?:19|20)\d\d\t)
    (?:(?P<licence>\w?\d{{4,}}\w?)\t)?
    (?P<club>[^\t]+?(?:\t[^\d\t][^\t]*?)*?)
    (?:\s?(?P<time>(?=\d\d:){TIME}))?
    (?:\t(?P<points>\d+,\d\d))?(?:\t(?P<rating>\d+))?(?:\t(?P<marks>[A-Z][A-Z\\/ ]*))?""",
    re.VERBOSE,
).fullmatch
# No place, heat or lane: its time is an entry's.
_NEVER_SEEDED = re.compile(r"0?[º°]\t(?:0\t0\t|\D)").match
_CUT_SHORT = re.compile(r"\s?\(\.+\)$")
_REGISTRATION = re.compile(r"\t(\w?\d+\w?)(?:\s[\w()]{1,5})?$")
_LEG = re.compile(r"(\w?\d+\w?)\t(\D+)").fullmatch
_NUMBER_ALONE = re.compile(r"Prova N\S*\s(\d+)").match
_FOOT = re.compile(r"Software\sde\sApuração|SGE\s-\s|Piscina\s-\sVersão").match


class SgeReader:
    def __init__(self, sheet: Sheet) -> None:
        self._sheet = sheet
        self._header = Header()
        self._course: str = Course.UNKNOWN
        self._round: str = Round.TIMED_FINAL
        self._in_records = False  # between a heading and its header row
        self._final = ""
        self._name = ""  # the banner's first line

    def read_page(self, page: Page) -> None:
        lines, sheet = page.lines, self._sheet
        top = next((at for at, line in enumerate(lines) if _starts_body(line.text)), 0)
        banner = [line.text for line in lines[:top]]
        if len(banner) > 2 and banner[0].partition("\t")[0] != self._name:
            self._name, self._course = banner[0].partition("\t")[0], Course.UNKNOWN
            sheet.enter(meet_of(banner))
        if title := next((text for text in banner if "Resultado" in text), ""):
            # SGE calls every timed final a final, so only earlier rounds are told apart.
            round_ = round_of(title.rpartition("\t")[2])
            self._round = round_ if round_ not in ("", Round.FINAL) else Round.TIMED_FINAL
        if self._course == Course.UNKNOWN:
            self._course = stated_course(" ".join(banner))
        self._read_heading_in_banner(lines[:top])
        sheet.read(lines[top:], self._read_line)

    def _read_heading_in_banner(self, banner: list[Line]) -> None:
        """In one layout each event starts a page: category, `Prova N° 2`, then race and pool."""
        sheet = self._sheet
        at = next((at for at, line in enumerate(banner[:-1]) if _NUMBER_ALONE(line.text)), None)
        if at is None or not (numbered := _NUMBER_ALONE(banner[at].text)):
            sheet.skip(banner)
            return
        described, _, pool = banner[at + 1].text.rpartition("\t")
        category = banner[at - 1].text if at and ":" not in banner[at - 1].text else ""
        session = next((line.text for line in banner[at:] if line.text.startswith("Etapa")), "")
        text = f"{described or pool} - {category}"
        race = race_of(numbered[1], text, stated_course(f"piscina {pool}" if described else ""))
        race = race and race._replace(round=self._round, day=day_in(session, sheet.meet))
        if race and self._final and sheet.race == race._replace(round=Round.FINAL):
            race = sheet.race
        if race != sheet.race:
            sheet.swim, self._final = None, ""
        self._in_records = True
        sheet.skip(banner[: at + 1])
        sheet.read(banner[at + 1 : at + 2], lambda line: sheet.begin(race, line))
        sheet.skip(banner[at + 2 :])

    def _read_line(self, line: Line) -> Use:
        text, sheet = line.text, self._sheet
        swim = sheet.swim
        if swim and sheet.race and STARTS_WITH_DISTANCE(text):
            _add_splits(swim, text, sheet.race.distance)
            return "detail"
        if swim and text.startswith("RT:"):
            reaction = text[3:].strip()  # printed as a number: 0,8 is 0.80, and 0 is none
            swim.reaction_ms = reaction_ms(reaction.ljust(4, "0")) if "," in reaction else None
            return "detail"
        if heading := HEADING(text):
            race = race_of(heading[1], heading[2], self._course)
            sheet.swim, self._in_records, self._final = None, True, ""
            return sheet.begin(race and race._replace(round=self._round), line)
        if text.startswith("Col.") and is_header(text):
            self._header, self._in_records = Header(line), False
            return "furniture"
        if text in ("Tempo", "Obtido") or _FOOT(text) or text.startswith("Etapa:"):
            return "furniture"
        if swim and swim.is_relay and (leg := _LEG(text)):
            if sheet.race and len(swim.legs) < sheet.race.legs:
                name = _CUT_SHORT.sub("", leg[2].replace("\t", " "))
                order, spot = len(swim.legs) + 1, sheet.spot(line)
                swim.legs.append(Leg(order, name, spot=spot, licence=leg[1]))
            return "detail"
        if self._in_records and text[0].isalpha() and not outcome_of(text.partition("\t")[0]):
            return "furniture"
        if section := "\t" not in text and read_section(text):
            self._final = section[1]
            if self._final and sheet.race:  # lettered finals follow heats
                sheet.narrow(sheet.race._replace(round=Round.FINAL))
            return "furniture"
        if _NEVER_SEEDED(text):
            sheet.swim = None
            return "furniture"
        row = _ROW(text)
        return self._read_row(line, row) if row and sheet.race else sheet.cannot_read_row()

    def _read_row(self, line: Line, row: re.Match[str]) -> Use:
        place, who, born, licence, club, time, points, rating, marks = row.groups("")
        outcome = outcome_of(place) or Outcome()
        cells = _REGISTRATION.sub("", who).split("\t")
        sponsor = self._header.get(Column.SPONSOR)
        while len(cells) > 1 and sponsor:
            start = row.start("who") + len("\t".join(cells[:-1])) + 1
            if line.lefts[line.word_at(start)] < sponsor.left - 8:
                break
            cells.pop()
        name = _CUT_SHORT.sub("", " ".join(cells))
        swim = self._sheet.add(line, name, club.replace("\t", " "), time, outcome.status)
        swim.place, swim.exhibition, swim.remark = outcome.place, outcome.exhibition, marks
        swim.birth_year, swim.heat = birth_year(born, None), self._final
        if not swim.is_relay:
            swim.licence = licence or (found[1] if (found := _REGISTRATION.search(who)) else "")
        if rating and swim.time_ms:
            swim.performance_points = number(rating) or None
        if points and swim.place and swim.status == Status.VALID:
            swim.points = number(points)
        return "result"


def _add_splits(swim: Swim, text: str, distance: int) -> None:
    """SGE may label each split with twice its distance. The one that is the result shows it."""
    swim.splits += labelled_splits(text)
    if swim.splits and swim.splits[-1] == (2 * distance, swim.time_ms):
        swim.splits = [Split(at // 2, time) for at, time in swim.splits]


def _starts_body(text: str) -> bool:
    if (
        text.startswith(("Final ", "RT:"))
        or HEADING(text)
        or text == "Tempo"
        or STARTS_WITH_DISTANCE(text)
    ):
        return True
    return (text.count("\t") > 3 and not text.startswith("Etapa")) or bool(_LEG(text))
