"""What a row's cells are, by the labels above them and by their shapes."""

import re
from functools import lru_cache
from itertools import accumulate

from compuerta.pdf.lines import Line
from compuerta.results.formats.pdf.common.columns import Header
from compuerta.results.formats.pdf.common.dates import DATE, birth_date
from compuerta.results.formats.pdf.common.names import SCHOOL_YEAR, birth_year, surname_first
from compuerta.results.formats.pdf.common.outcomes import Outcome, outcome_of
from compuerta.results.formats.pdf.common.splits import splits_of
from compuerta.results.formats.pdf.common.times import TIME, milliseconds, number, reaction_ms
from compuerta.results.formats.pdf.common.vocabulary import GENDER_LETTERS, Column
from compuerta.results.model.canon import Status
from compuerta.results.model.report import Split, Swim

TIMES = re.compile(rf"(?=[0-9])(?<![\d.,/+-])(?<!\d:){TIME}(?![.,/-]?\d)")
ENDS_IN_YEAR = re.compile(rf"\s({SCHOOL_YEAR}|\(?(?:19|20)?\d\d\)?)$")
_YEAR_AND_CLUB = re.compile(rf"({SCHOOL_YEAR}|\d\d?|\d{{4}})(?: (\D.*))?").fullmatch
_RUN_TOGETHER = re.compile(rf"(.+?) ({SCHOOL_YEAR}|\d\d|\d{{4}})(?: (\D.*))?").fullmatch
_RELAY_LETTER = re.compile(r"""\s["']?[A-H]["']?$""")
_POINTS = re.compile(r"(\d{1,4}(?:[.,]\d\d?)?)( pts?\.?)?", re.IGNORECASE).fullmatch
_NATION = re.compile(r"[A-Z]{3}").fullmatch
_LICENCE = re.compile(r"[A-Z]{0,3}\d{5,}").fullmatch
_DATE = re.compile(DATE).fullmatch
_BEFORE_REASON = re.compile(r":|\s(?=\d|SW\b)")
_TIME_COLUMNS = (Column.SEED, Column.HEATS_TIME, Column.TIME)
_ROUNDING_MS = 30


@lru_cache(maxsize=512)
def status_in(text: str) -> tuple[Outcome, str] | None:
    """A cell that is a status, and the reason that may follow it."""
    cells = text.split("\t")
    for at, cell in enumerate(cells):
        status, reason = [*_BEFORE_REASON.split(cell, maxsplit=1), ""][:2]
        is_marked = status.isupper() or (len(cells) > 2 and at in (0, len(cells) - 1))
        if is_marked and (outcome := outcome_of(status)) and outcome.status != Status.VALID:
            return outcome, reason.strip()
    return None


def times_by_column(line: Line, header: Header, is_valid: bool) -> dict[Column | int, str] | None:
    """None if the times do not fit the labels."""
    times = list(TIMES.finditer(line.text))
    words = [line.word_at(time.start()) for time in times]
    above = [header.column_at(line.lefts[at], line.rights[at]) for at in words]
    texts = [time[0] for time in times]
    has_two_results = sum(label.column == Column.TIME for label in header.labels) > 1
    if has_two_results and len(times) > 1:
        return None  # `Best time` and `Swum time`
    if Column.TIME in above and Column.OTHER not in above and len(set(above)) == len(above):
        return dict(zip(above, texts, strict=True))
    # Labels may stand askew, or be missing. Then the times are matched to them in order.
    columns = [label.column for label in header.labels if label.column in _TIME_COLUMNS]
    if Column.TIME not in columns:
        columns[-1:] = [Column.TIME]
    if not texts or (is_valid and len(texts) == 1):
        return dict(zip([Column.TIME], texts, strict=False))
    if len(texts) < len(columns) - (not is_valid):
        return None
    # With no label for it, a second time as long as the first is a seed or the result.
    spare = texts[len(columns) :]
    if spare and milliseconds(spare[0]) > 0.8 * milliseconds(texts[len(columns) - 1]):
        return None
    return dict(zip(columns, texts, strict=False))


def describe(swim: Swim, cells: list[str], header: Header, year: int | None) -> bool:
    """Fill in who swam, from the cells ahead of the times. False if one cannot be placed."""
    while cells and cells[0].isdecimal():  # a heat, a lane or a licence
        swim.licence, cells = cells[0] if _LICENCE(cells[0]) else swim.licence, cells[1:]
    if not cells:
        return False
    name, *others = cells
    if swim.is_relay:
        return _describe_team(swim, name, others)
    if not any(map(_YEAR_AND_CLUB, others)) and (glued := _RUN_TOGETHER(name)):
        name, others = glued[1], [*filter(None, glued.groups()[1:]), *others]
    clubs = [club for cell in others if (club := _read_cell(swim, cell, header, year))]
    swim.name = surname_first(name)
    return _set_club(swim, clubs, Column.NATION in header)


def _describe_team(swim: Swim, name: str, others: list[str]) -> bool:
    if others and _RELAY_LETTER.fullmatch(f" {others[0]}"):
        name, others = f"{name} {others[0]}", others[1:]
    clubs = [cell for cell in others if not (cell.isdecimal() or reaction_ms(cell) is not None)]
    swim.name = name
    return _set_club(swim, clubs or [_RELAY_LETTER.sub("", name)], has_nations=False)


def _set_club(swim: Swim, texts: list[str], has_nations: bool) -> bool:
    nations = [text for text in texts if _NATION(text)]
    if len(nations) == 1 and (has_nations or len(texts) > 1):
        swim.nation, texts = nations[0], [text for text in texts if text not in nations]
    swim.club = texts[0] if texts else swim.nation
    return len(texts) <= 1


def _read_cell(swim: Swim, cell: str, header: Header, year: int | None) -> str:
    """Returns what is left of it, which can only be a club or a nation."""
    has_age = swim.birth_year or swim.age or swim.category
    if not has_age and (found := _YEAR_AND_CLUB(cell)):
        if not found[1].isdecimal():
            swim.category = found[1]
        elif len(found[1]) == 4 or Column.BORN in header:
            swim.birth_year = birth_year(found[1], year)
        elif Column.AGE in header:
            swim.age = int(found[1])
        return found[2] or ""
    if _DATE(cell):
        swim.birth_date = born = birth_date(cell)
        whole_year = re.search(r"\d{4}", cell)  # it holds whichever of day and month comes first
        swim.birth_year = born.year if born else int(whole_year[0]) if whole_year else None
    elif _LICENCE(cell):
        swim.licence = cell
    elif cell in GENDER_LETTERS:
        swim.gender = GENDER_LETTERS[cell]
    elif (reaction := reaction_ms(cell)) is not None:
        swim.reaction_ms = reaction
    else:
        return cell
    return ""


def read_points(swim: Swim, line: Line, header: Header) -> None:
    """Figures after the result that a label, or their own word, calls points."""
    cells = list(line.cells())
    timed = next((at for at, cell in enumerate(cells) if swim.time_text in cell.text), len(cells))
    for cell in cells[timed + 1 :] if swim.time_text else ():
        if figure := _POINTS(cell.text):
            column = header.column_at(cell.lefts[0], cell.rights[-1])
            if column == Column.RATING:
                swim.performance_points = number(figure[1])
            elif column == Column.POINTS or figure[2]:
                swim.points = number(figure[1])


def proved_splits(times: list[int], total: int | None, distance: int) -> list[Split]:
    """Only if they prove their distances: even laps that add up to the result, or run up to it."""
    if not total or not times:
        return []
    running = list(accumulate(times)) if abs(sum(times) - total) <= _ROUNDING_MS else times
    running = running if running[-1] >= total - _ROUNDING_MS else [*running, total]
    step, uneven = divmod(distance, len(running))
    is_steady = all(
        abs(time * len(running) / (at * total) - 1) < 0.3 for at, time in enumerate(running, 1)
    )
    if uneven or step % 25 or not is_steady:
        return []
    return splits_of(range(step, distance + 1, step), running)


def times_in(text: str) -> list[int]:
    return [milliseconds(time) for time in TIMES.findall(text)]
