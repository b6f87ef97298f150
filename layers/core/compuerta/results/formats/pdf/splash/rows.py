"""A row after its place: name, year of birth, club, seed, time, and what follows the time."""

import re

from compuerta.pdf.lines import Line
from compuerta.results.formats.pdf.common.columns import Header
from compuerta.results.formats.pdf.common.dates import DATE, birth_date
from compuerta.results.formats.pdf.common.names import birth_year, surname_first
from compuerta.results.formats.pdf.common.outcomes import Outcome, outcome_of
from compuerta.results.formats.pdf.common.sheet import Sheet
from compuerta.results.formats.pdf.common.splits import splits_of
from compuerta.results.formats.pdf.common.times import IS_TIME, milliseconds, number, reaction_ms
from compuerta.results.formats.pdf.common.vocabulary import GENDER_LETTERS, Column
from compuerta.results.model.report import Swim

_VALUE = re.compile(
    r"(?:\d{1,2}:){0,2}\d\d\.\d\d(?![\d.])|(?:\d{1,2}:)+\d\d,\d\d|\bNT\b|\t\d\d,\d\d"
)
_YEAR_AFTER_NAME = re.compile(r"(\D+?)\s?(\d\d|\d{4})(?:\s(.*))?").fullmatch
_LICENCE = re.compile(r"[A-Z]{0,3}[\d/-]{5,}\w?").fullmatch
_CLUB_LICENCE_YEAR = re.compile(r"(\S+)/\w+/(\d\d)").fullmatch  # the Belgian federation's
_DATE = re.compile(DATE).fullmatch
_NUMBER = re.compile(r"\d{1,4}(?:[.,]\d\d?)?").fullmatch
_NATION = re.compile(r"[A-Z]{3}").fullmatch


def read_row(sheet: Sheet, line: Line, start: int, outcome: Outcome, header: Header) -> Swim | None:
    text = line.text
    values = list(_VALUE.finditer(text, start))
    result = _result_among(line, values, header)
    time = result[0].strip() if result else ""
    who = text[start : values[0].start() if values else None].rstrip("\t -")
    after = text[result.end() :].split() if result else []
    if (
        not result
        and (printed := outcome_of(last := who.rpartition("\t")[2]))
        and not printed.place
    ):
        outcome, who = printed, who.removesuffix(last).rstrip()
    holds_second_row = any(word[-1] == "." and word[:-1].isdecimal() for word in after)
    if not who or (not time and outcome.place) or holds_second_row:
        return None
    swim = _add(sheet, line, who, time, outcome, header)
    if values and values[0] is not result and (not result or values[0].start() < result.start()):
        seed = values[0][0].strip()
        if result or Column.SEED in header:
            swim.seed_text, swim.seed_ms = seed, None if seed == "NT" else milliseconds(seed)
    if after:
        _read_after_time(swim, line, after, header)
    return swim


def _result_among(line: Line, values: list[re.Match[str]], header: Header) -> re.Match[str] | None:
    label = header.get(Column.TIME)
    for value in values:
        if value[0] != "NT":
            if label is None:
                follower = values[1] if len(values) > 1 and value is values[0] else None
                is_seed = follower and follower.start() == value.end() + 1 and not header.splits
                if not is_seed:
                    return value
            elif abs(line.rights[line.word_at(value.end() - 1)] - label.right) < 20:
                return value
    return None


def _add(sheet: Sheet, line: Line, who: str, time: str, outcome: Outcome, header: Header) -> Swim:
    is_relay = bool(sheet.race and sheet.race.legs)
    name, *cells = who.replace("\t,", ",").split("\t")
    if not is_relay and not name.replace(" ", "").isalpha() and (glued := _YEAR_AFTER_NAME(name)):
        name, cells = glued[1], [*filter(None, glued.groups()[1:]), *cells]
    year = gender = nation = licence = ""
    born = None
    reaction = None
    clubs: list[str] = []
    for cell in cells:
        if not year and not clubs and cell.isdecimal() and len(cell) <= 4:
            year = cell
        elif not clubs and cell in GENDER_LETTERS:
            gender = GENDER_LETTERS[cell]
        elif not cell[-1].isdigit():
            clubs.append(cell)
        elif belgian := _CLUB_LICENCE_YEAR(cell):
            clubs.append(belgian[1])
            year, licence = belgian[2], cell
        elif _DATE(cell):
            born = birth_date(cell)
            year = str(born.year) if born else cell[-4:] if cell[-4:].isdecimal() else ""
        elif cell[0] == "+":
            reaction = reaction_ms(cell)
        elif _LICENCE(cell):
            licence = cell
        else:
            clubs.append(cell)
    if len(clubs) > 1 and (label := header.get(Column.CLUB)):  # a grade may stand before the club
        starts = {cell.text: cell.lefts[0] for cell in reversed(list(line.cells()))}
        clubs = [cell for cell in clubs if starts.get(cell, label.left) > label.left - 8] or clubs
    if len(clubs) > 1 and _NATION(clubs[0]):
        nation = clubs.pop(0)
    elif len(clubs) > 1 and _NATION(clubs[-1]) and Column.NATION in header:
        nation = clubs.pop()
    if len(clubs) > 1 and not time and len(clubs[-1]) <= 5 and Column.NATION not in header:
        del clubs[-1]  # a mark in a column to the right of the missing time
    club = " ".join(clubs)
    name = name if is_relay else surname_first(name)
    swim = sheet.add(line, name, club or (name if is_relay else ""), time, outcome.status)
    swim.place, swim.exhibition, swim.gender = outcome.place, outcome.exhibition, gender
    swim.reaction_ms, swim.nation, swim.licence, swim.birth_date = reaction, nation, licence, born
    if year and not is_relay:
        if Column.AGE in header and len(year) < 4:
            swim.age = int(year)
        else:
            swim.birth_year = birth_year(year, sheet.meet.year)
    return swim


def _read_after_time(swim: Swim, line: Line, words: list[str], header: Header) -> None:
    laps: list[tuple[int, int]] = []
    marks = []
    for at, word in enumerate(words, len(line.lefts) - len(words)):
        if word[0] in "+-" and len(word) > 1:
            swim.reaction_ms = reaction_ms(word)
        elif word[0].isdigit():
            label = header.label_over(line.lefts[at], line.rights[at])
            if isinstance(label.column, int) and IS_TIME(word):
                laps.append((label.column, milliseconds(word)))
            elif word.isdecimal() and label.column in (Column.POINTS, Column.RATING):
                swim.performance_points = number(word)  # a club's points always have decimals
            elif label.column == Column.RATING and _NUMBER(word):
                swim.performance_points = number(word)
            elif label.column == Column.POINTS and _NUMBER(word):
                swim.points = number(word)
            else:
                marks.append(word)
        elif word != "-" and not word.endswith("."):
            marks.append(word)
    swim.remark = " ".join(marks)
    if laps:
        _set_splits(swim, laps, header)


def _set_splits(swim: Swim, laps: list[tuple[int, int]], header: Header) -> None:
    """Columns of laps add up only until one is missing. Some reports print running times."""
    distances, times = [distance for distance, _ in laps], [time for _, time in laps]
    if times[-1] != swim.time_ms:
        elapsed, times = 0, []
        for (distance, lap), label in zip(laps, header.splits, strict=False):
            if distance != label.column:
                break
            elapsed += lap
            times.append(elapsed)
    swim.splits = splits_of(distances, times)
