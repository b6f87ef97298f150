"""All that the reports of one group say beside those of another, for many pairs of groups."""

from typing import NamedTuple

import numpy as np

from compuerta.persons.matching.columns import Column
from compuerta.persons.matching.comparison import KINSHIP, Comparison
from compuerta.persons.matching.fields import FIELDS, ROW, ROWS, SAME, UNKNOWN
from compuerta.persons.matching.rates import Rates

_MOST_WITNESSES = 4  # further reports that say the same have probably copied
_AGES = slice(ROW["generation_apart"], ROW["near_in_age"] + 1)
_ROOT = np.maximum(np.sqrt(np.arange(256)).astype(int), 1)  # reports on a side, for so many pairs


class Evidence(NamedTuple):
    """Over the pairs of reports between two groups: a row for each of ROWS.

    A weight is how much likelier a field's level is for one person than for two strangers.
    """

    total: Column  # of the weights
    known: Column  # how many pairs have one
    best: Column  # how usual the closest level is for one person; 1 for agreement
    vetoed: Column  # one row: some two of the reports contradict each other

    @classmethod
    def of(cls, seen: Comparison, rates: Rates) -> "Evidence":
        """Of single pairs of reports."""
        likeness = rates.likeness
        known = np.ones((len(ROWS), len(seen.gap)), np.uint8)
        known[: len(FIELDS)], known[_AGES] = seen.level != UNKNOWN, seen.gap >= 0
        best = np.ones(known.shape, np.float32)
        for row, level in enumerate(seen.level):
            likeness[row].take(level, out=best[row], mode="wrap")
        return cls(pair_weights(seen, rates) * known, known, best, vetoed(seen, rates))

    def where(self, kept: Column) -> "Evidence":
        return Evidence(*(column.take(kept, axis=-1) for column in self))

    def plus(self, other: "Evidence") -> "Evidence":
        """One group beside two others together."""
        best = np.maximum(self.best, other.best)
        return Evidence(
            self.total + other.total, self.known + other.known, best, self.vetoed | other.vetoed
        )

    def summed(self, starts: Column) -> "Evidence":
        """Each run of pairs as one."""
        if len(starts) == len(self.vetoed):
            return self
        steps = (np.add, np.add, np.maximum, np.logical_or)
        return Evidence(
            *(step.reduceat(c, starts, -1, c.dtype) for step, c in zip(steps, self, strict=True))
        )

    def weights(self, smaller: Column) -> Column:
        """The truth is what one of a group's reports says, so the pairs' weights are averaged.

        If none agree, all the `smaller` group's reports must be wrong, and each error counts.
        """
        weights: Column = (self.total + (self.known == 0)) / np.maximum(self.known, 1)
        groups = np.flatnonzero(smaller > 1)
        most = np.minimum(smaller[groups], _MOST_WITNESSES)
        witnesses = np.minimum(_ROOT[self.known.take(groups, axis=1)], most)
        weights[:, groups] *= self.best.take(groups, axis=1) ** (witnesses - 1).astype(np.float32)
        return weights


def pair_weights(seen: Comparison, rates: Rates) -> Column:
    """Of single pairs of reports; 1 where a field is unknown."""
    weights = np.ones((len(ROWS), len(seen.gap)), np.float32)
    for row, level in enumerate(seen.level):
        rates.shares[row].take(level, out=weights[row], mode="wrap")
    weights[: len(FIELDS)] /= seen.chance
    weights[_AGES] = KINSHIP.take(seen.gap, axis=1)
    weights[ROW["name_is_rare"]] = 1 / (1 + seen.crowd / rates.others["namesake"])
    return weights


def vetoed(seen: Comparison, rates: Rates) -> Column:
    """One identity number lifts any veto but the given name's: it may be a parent's."""
    contradicts = seen.level == rates.vetoes[:, None]
    numbered_alike = seen.level[ROW["identity_number"]] == SAME
    ruled_out: Column = contradicts.any(axis=0) & ~numbered_alike | contradicts[ROW["given_name"]]
    return ruled_out
