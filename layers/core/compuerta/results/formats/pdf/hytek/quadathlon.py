"""A Quadathlon sheet ranks by the total of four 50s. It loads as those four events."""

import re
from typing import NamedTuple

from compuerta.names.folding import fold
from compuerta.pdf.lines import Line
from compuerta.results.formats.pdf.common.sheet import Sheet, Use
from compuerta.results.formats.pdf.common.times import TIME
from compuerta.results.formats.pdf.common.vocabulary import STATUSES
from compuerta.results.formats.pdf.hytek.row_text import FIRST_VALUE, STATUS
from compuerta.results.formats.pdf.hytek.rows import Rows
from compuerta.results.model.canon import Status, Stroke
from compuerta.results.model.report import Spot

_STROKES = (Stroke.BUTTERFLY, Stroke.BACKSTROKE, Stroke.BREASTSTROKE, Stroke.FREESTYLE)
_VALUE = re.compile(rf"([xX]?)J?(?:({TIME})|({STATUS}|NT)(?:(?<=DQ) ({TIME}))?)")
_NEVER_SWAM = (Status.DID_NOT_START, Status.SCRATCH)


class _Row(NamedTuple):
    line: Line
    spot: Spot
    who: str


class Quadathlon:
    def __init__(self, sheet: Sheet, rows: Rows) -> None:
        self._sheet = sheet
        self._rows = rows
        self._ends: list[float] = []  # of the four times, from the end of the place
        self.waiting: _Row | None = None  # a swimmer whose times are on the next line

    def read_row(self, line: Line, start: int) -> Use:
        first = FIRST_VALUE(line.text, start)
        if first is None:
            return self._sheet.cannot_read_row()
        who = line.text[start : first.start()]
        values = list(_VALUE.finditer(line.text, first.start()))
        ends = [line.rights[line.word_at(value.end() - 1)] - line.rights[0] for value in values]
        if len(values) == 5:
            self._ends = ends[1:]
            return self._add(line, who, dict(enumerate(values[1:])))
        by_slot = {
            slot: value
            for value, end in zip(values, ends, strict=True)
            for slot, known in enumerate(self._ends)
            if abs(known - end) < 1.3 * line.height
        }
        if len(values) == 1 and not by_slot:
            if STATUSES.get(fold(values[0][0])) in _NEVER_SWAM:
                return self._add(line, who, dict.fromkeys(range(len(_STROKES)), values[0]))
            self.waiting = _Row(line, self._sheet.spot(line), who)
            return "result"
        if len(by_slot) < len(values) - 1 or not by_slot:
            return self._sheet.cannot_read_row()
        return self._add(line, who, by_slot)

    def read_times(self, line: Line) -> Use:
        assert self.waiting is not None
        values = list(_VALUE.finditer(line.text))
        if len(values) != len(_STROKES):
            self.give_up()
            return self._sheet.cannot_read_row()
        who, self.waiting = self.waiting.who, None
        return "detail" if self._add(line, who, dict(enumerate(values))) == "result" else "unread"

    def give_up(self) -> None:
        assert self.waiting is not None
        line, spot, _ = self.waiting
        self._sheet.take_back(line, spot, "quadathlon_total")
        self.waiting = None

    def _add(self, line: Line, who: str, values: dict[int, re.Match[str]]) -> Use:
        """The place is the total's, so no single swim gets one."""
        race = self._sheet.race
        assert race is not None
        for slot, value in values.items():
            flag, time, status, void = value.groups("")
            outcome = STATUSES.get(fold(status), Status.UNKNOWN) if status else Status.VALID
            self._sheet.narrow(race._replace(stroke=_STROKES[slot], kind=""))
            swim = self._rows.add_athlete(line, who, time or void, outcome)
            self._sheet.narrow(race)
            if swim is None:
                return self._sheet.cannot_read_row()
            swim.exhibition = bool(flag)
        return "result"
