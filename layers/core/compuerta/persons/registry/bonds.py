"""What verdicts ask of matching. Pure.

A verdict is given on people as the reviewer saw them, so the reports on each side of it stay
together. Where two verdicts clash, the later one holds.
"""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from typing import NamedTuple

Pair = tuple[int, int]


class PairVerdict(NamedTuple):
    same: bool
    one: int
    other: int
    sides: Sequence[Sequence[int]]  # the reports that went with each of the two


class Bonds(NamedTuple):
    """Of reports by their position."""

    judged: dict[Pair, bool]  # whether they are one person
    kept: list[Pair]  # together, although nobody said that their link is certain


class _Persons:
    """Disjoint sets, some of which must stay apart."""

    def __init__(self) -> None:
        self._parent: dict[int, int] = {}
        self._apart: dict[int, set[int]] = defaultdict(set)

    def of(self, report: int) -> int:
        while (parent := self._parent.get(report)) is not None:
            report = parent
        return report

    def part(self, one: int, other: int) -> bool:
        one, other = self.of(one), self.of(other)
        if one != other:
            self._apart[one].add(other)
            self._apart[other].add(one)
        return one != other

    def join(self, one: int, other: int) -> bool:
        one, other = self.of(one), self.of(other)
        if any(self.of(report) == other for report in self._apart[one]):
            return False
        if one != other:
            self._parent[other] = one
            self._apart[one] |= self._apart.pop(other, set())
        return True


def bonds_among(report_ids: Sequence[int], verdicts: Iterable[PairVerdict]) -> Bonds:
    """`verdicts` begin with the latest. Reports that are not among these are passed over."""
    position = {report_id: n for n, report_id in enumerate(report_ids)}
    persons, bonds, parted = _Persons(), Bonds({}, []), []
    for verdict in verdicts:
        sides = [[position[n] for n in side if n in position] for side in verdict.sides]
        if verdict.same:
            pair = [position[n] for n in (verdict.one, verdict.other) if n in position]
            if len(pair) == 2 and persons.join(*pair):
                bonds.judged[_pair(*pair)] = True
            sides = [sides[0] + sides[1]]
        elif all(sides):
            parted.append(sides)
            if persons.part(sides[0][0], sides[1][0]):
                bonds.judged[_pair(sides[0][0], sides[1][0])] = False
        for side in sides:
            for report in side[1:]:
                if persons.of(side[0]) != persons.of(report) and persons.join(side[0], report):
                    bonds.kept.append(_pair(side[0], report))
    for ones, others in parted:  # a later verdict may have split a side
        for one in {persons.of(report) for report in ones}:
            for other in {persons.of(report) for report in others} - {one}:
                bonds.judged[_pair(one, other)] = False
    return bonds


def _pair(one: int, other: int) -> Pair:
    return min(one, other), max(one, other)
