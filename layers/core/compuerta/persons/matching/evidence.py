"""All that the reports of one group say beside those of another, for many pairs of groups."""

from typing import NamedTuple

import numpy as np

from compuerta.persons.matching.columns import Column
from compuerta.persons.matching.comparison import Comparison, kinship
from compuerta.persons.matching.fields import FIELDS, ROW, ROWS, UNKNOWN
from compuerta.persons.matching.rates import Rates

_MOST_WITNESSES = 4  # further reports that say the same have probably copied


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
        shares, likeness, vetoes = rates.by_level
        cell = seen.level + np.arange(len(FIELDS))[:, None] * shares.shape[1]
        known = np.ones((len(ROWS), len(seen.gap)), np.uint8)
        total, best = np.ones(known.shape, np.float32), np.ones(known.shape, np.float32)
        fields = slice(len(FIELDS))
        known[fields] = seen.level != UNKNOWN
        total[fields], best[fields] = shares.take(cell) / seen.chance, likeness.take(cell)
        ages = slice(ROW["generation_apart"], ROW["near_in_age"] + 1)
        known[ages] = seen.gap >= 0
        total[ages] = kinship(seen.gap) * known[ages]
        total[ROW["name_is_rare"]] = 1 / (1 + seen.crowd / rates.others["namesake"])
        return cls(total, known, best, vetoes.take(cell).any(axis=0))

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
        known = self.known[:, groups]
        witnesses = np.minimum(
            np.sqrt(known).astype(int), np.minimum(smaller[groups], _MOST_WITNESSES)
        )
        weights[:, groups] *= self.best[:, groups] ** np.maximum(witnesses - 1, 0).astype(
            np.float32
        )
        return weights
