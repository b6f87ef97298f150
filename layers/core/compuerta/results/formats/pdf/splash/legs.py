"""The swimmers under a relay team: in columns with their times, or as one list with commas."""

import re
from typing import NamedTuple

from compuerta.pdf.lines import Line
from compuerta.results.formats.pdf.common.names import birth_year, surname_first
from compuerta.results.formats.pdf.common.splits import relay_splits
from compuerta.results.formats.pdf.common.times import IS_TIME, milliseconds, reaction_ms
from compuerta.results.formats.pdf.common.vocabulary import GENDER_LETTERS
from compuerta.results.model.report import Leg, Split, Spot, Swim

# A name, and the figures that follow it.
_SWIMMER = re.compile(
    r"([^\W\d][^\d\t+]*(?:\t,[^\d\t+]*)?)((?:\s?(?:[+-]?\d[\d:.,]*|[MFW](?!\S)))*)"
)


class _Swimmer(NamedTuple):
    left: float
    leg: Leg
    times: list[int]


class Legs:
    def __init__(self) -> None:
        self._swimmers: list[_Swimmer] = []
        self._listed = ""

    def clear(self) -> None:
        self._swimmers, self._listed = [], ""

    def read(
        self, team: Swim, line: Line, spot: Spot, distance: int, size: int, year: int | None
    ) -> bool:
        text = line.text
        if "\t" not in text and (self._listed or text.count(",") >= 3):
            return self._read_list(team, text, spot, size)
        found = list(_SWIMMER.finditer(text))
        is_sentence = (
            len(found) == 1 and not found[0][2] and team.time_ms is None and "," not in text
        )
        if not found or is_sentence or _SWIMMER.sub("", text).strip():
            return False
        for match in found:
            leg = Leg(None, surname_first(match[1].strip(" -")), spot=spot)
            swimmer = _Swimmer(line.lefts[line.word_at(match.start())], leg, [])
            for figure in match[2].split():
                if figure in GENDER_LETTERS:
                    leg.gender = GENDER_LETTERS[figure]
                elif figure.isdecimal():
                    leg.birth_year = birth_year(figure, year) if len(figure) <= 4 else None
                elif IS_TIME(figure):
                    swimmer.times.append(milliseconds(figure))
                else:
                    leg.reaction_ms = reaction_ms(figure)
            self._swimmers.append(swimmer)
        self._put_in_order(team, distance // size, size)
        return True

    def _put_in_order(self, team: Swim, leg_distance: int, size: int) -> None:
        """The order runs down the first column and then down the second."""
        leftmost = self._swimmers[0].left
        swimmers = sorted(self._swimmers, key=lambda one: round((one.left - leftmost) / 80))[:size]
        team.legs = [swimmer.leg for swimmer in swimmers]
        for order, leg in enumerate(team.legs, 1):
            leg.order = order
        # With fewer times than the others, there is no telling which of a swimmer's are missing.
        count = max(len(swimmer.times) for swimmer in swimmers)
        step = leg_distance // (count or 1)
        own = [
            [Split(step * at, time) for at, time in enumerate(swimmer.times, 1)]
            if len(swimmer.times) == count and step % 25 == 0
            else []
            for swimmer in swimmers
        ]
        team.splits = relay_splits(own, leg_distance)

    def _read_list(self, team: Swim, text: str, spot: Spot, size: int) -> bool:
        if len(team.legs) == size and len(self._listed.split(",")) in (size, 2 * size):
            return False
        self._listed = f"{self._listed}, {text}".lstrip(", ")
        parts = [part.strip() for part in self._listed.split(",") if part.strip()]
        if len(parts) > size or parts[0].isupper():
            parts = [", ".join(parts[at : at + 2]) for at in range(0, len(parts), 2)]
        names = [re.sub(r"\s*\(?\d+\)?$", "", part) for part in parts[:size]]
        team.legs = [Leg(at, surname_first(name), spot=spot) for at, name in enumerate(names, 1)]
        return True
