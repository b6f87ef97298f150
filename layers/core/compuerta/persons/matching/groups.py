"""The groups that reports have been joined into so far. A group is known by its first report."""

import numpy as np

from compuerta.persons.matching.columns import Column, look_up, rank_in_run, spread, starts
from compuerta.persons.matching.evidence import Evidence
from compuerta.persons.matching.linking import Linked
from compuerta.persons.matching.model import Sides, Weighed

_SPEAKERS = 6  # reports that speak for a group, so that a much-reported person is as quick to weigh


class Groups:
    def __init__(self, linked: Linked, found: Column, apart: Column) -> None:
        """`apart` has two rows: reports that a reviewer said are different people."""
        self.model, self._compared, self._apart = linked.model, linked.compared, apart
        self.size = len(found)
        self.of = np.arange(self.size)  # each report's group
        self.circle = np.arange(self.size)  # within a circle every link is near-certain
        self.sides = Sides.of(linked.table)
        self.found, self.has_news = found.copy(), found | linked.table.has_news
        self.weakest = np.ones(self.size)  # the probability of a group's least certain join
        self._one_circle = np.ones(self.size, bool)
        self._speakers = np.zeros((_SPEAKERS, self.size), np.intp)
        self._speakers[0] = self.of
        table = linked.table
        self._said = (table.names.word > 0).sum(axis=0) + 2 * (table.age[0] >= 0) + (table.sex > 0)
        self._said += sum(trait.value > 0 for trait in table.traits.values())

    def evidence(self, one: Column, other: Column) -> Evidence:
        pair, which = np.unique(self.pair(one, other), return_inverse=True)
        one, other = np.divmod(pair, self.size)
        ours, theirs = (np.minimum(self.sides.size[side], _SPEAKERS) for side in (one, other))
        owner, nth = spread(ours * theirs)
        row, their_row = np.divmod(nth, theirs[owner])
        first, second = self._speakers[row, one[owner]], self._speakers[their_row, other[owner]]
        seen = self._compared.of(np.minimum(first, second), np.maximum(first, second))
        evidence = Evidence.of(seen, self.model.rates).summed(starts(ours * theirs))
        evidence.vetoed[look_up(np.sort(self.pair(*self.of[self._apart])), pair) >= 0] = True
        return evidence.where(which)

    def weigh(self, one: Column, other: Column) -> Weighed:
        ours, theirs = self.sides.where(one), self.sides.where(other)
        return self.model.weigh(self.evidence(one, other), ours, theirs)

    def pair(self, one: Column, other: Column) -> Column:
        """One number for two groups, in either order."""
        number: Column = np.minimum(one, other) * self.size + np.maximum(one, other)
        return number

    def judged(self) -> Column:
        """Of each group: whether a reviewer said that it is not some other one."""
        judged = np.zeros(self.size, bool)
        judged[self.of[self._apart]] = True
        return judged

    def join(self, mover: Column, host: Column, probability: Column, certain: Column) -> Column:
        """No host moves. Returns each former group's new one."""
        certain = certain & self._one_circle[mover] & self._one_circle[host]
        circle = np.arange(self.size)
        circle[self.circle[mover[certain]]] = self.circle[host[certain]]
        self.circle = circle[self.circle]
        first = np.arange(self.size)
        np.minimum.at(first, host, mover)
        first[mover] = first[host]
        self.weakest[mover] = np.minimum(self.weakest[mover], probability)
        self._one_circle[mover] = certain
        moved = np.flatnonzero(first != np.arange(self.size))
        for step, column in (
            (np.add, self.sides.size),
            (np.logical_or, self.sides.female),
            *((np.maximum, row) for row in self.sides.moments),
            *((np.add, row) for row in self.sides.longer),
            (np.logical_or, self.found),
            (np.logical_or, self.has_news),
            (np.minimum, self.weakest),
            (np.logical_and, self._one_circle),
        ):
            step.at(column, first[moved], column[moved])
        self.of = first[self.of]
        self._choose_speakers(first[host])
        return first

    def _choose_speakers(self, groups: Column) -> None:
        """Those that say most."""
        grown = np.zeros(self.size, bool)
        grown[groups] = True
        report = np.flatnonzero(grown[self.of])
        report = report[np.lexsort((-self._said[report], self.of[report]))]
        nth = rank_in_run(self.of[report])
        report, nth = report[nth < _SPEAKERS], nth[nth < _SPEAKERS]
        self._speakers[nth, self.of[report]] = report
