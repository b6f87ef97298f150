"""A Quadathlon sheet ranks by the total of four 50s. It loads as those four events."""

import re

from compuerta.names.folding import fold
from compuerta.pdf.lines import Line
from compuerta.results.canon import Status, Stroke
from compuerta.results.readers.common.sheet import Sheet, Use
from compuerta.results.readers.common.times import TIME
from compuerta.results.readers.common.vocabulary import STATUSES
from compuerta.results.readers.hytek.rows import FIRST_VALUE, STATUS, Rows

_STROKES = (Stroke.BUTTERFLY, Stroke.BACKSTROKE, Stroke.BREASTSTROKE, Stroke.FREESTYLE)
_VALUE = re.compile(rf"([xX]?)J?(?:({TIME})|({STATUS}|NT))")


class Quadathlon:
    def __init__(self, sheet: Sheet, rows: Rows) -> None:
        self._sheet = sheet
        self._rows = rows
        self._ends: list[float] = []  # of the four times, from the end of the place
        self.waiting = ""  # a swimmer whose times are on the next line

    def read_row(self, line: Line, start: int) -> Use:
        first = FIRST_VALUE(line.text, start)
        if first is None:
            return self._sheet.cannot_read_row()
        who = line.text[start : first.start()]
        values = list(_VALUE.finditer(line.text, first.start()))
        if len(values) == 1:
            self.waiting = who
            return "result"
        ends = [line.rights[line.word_at(value.start())] - line.rights[0] for value in values]
        if len(values) == 5:
            self._ends = ends[1:]
            return self._add(line, who, dict(enumerate(values[1:])))
        by_slot = {
            slot: value
            for value, end in zip(values, ends, strict=True)
            for slot, known in enumerate(self._ends)
            if abs(known - end) < 12
        }
        if len(by_slot) < len(values) - 1 or not by_slot:
            return self._sheet.cannot_read_row()
        return self._add(line, who, by_slot)

    def read_times(self, line: Line) -> Use:
        who, self.waiting = self.waiting, ""
        values = list(_VALUE.finditer(line.text))
        if len(values) != len(_STROKES):
            return self._sheet.cannot_read_row()
        return "detail" if self._add(line, who, dict(enumerate(values))) == "result" else "unread"

    def _add(self, line: Line, who: str, values: dict[int, re.Match[str]]) -> Use:
        """The place is the total's, so no single swim gets one."""
        race = self._sheet.race
        assert race is not None
        for slot, value in values.items():
            flag, time, status = value.groups("")
            outcome = STATUSES.get(fold(status), Status.UNKNOWN) if status else Status.VALID
            self._sheet.narrow(race._replace(stroke=_STROKES[slot], kind=""))
            swim = self._rows.add_athlete(line, who, time, outcome)
            self._sheet.narrow(race)
            if swim is None:
                return self._sheet.cannot_read_row()
            swim.exhibition = bool(flag)
        return "result"
