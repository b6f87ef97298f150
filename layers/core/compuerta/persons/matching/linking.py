"""Finds the plausible links among reports, and fits the model on the way if there is none."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from compuerta.persons.matching.blocking import Keys, keys_of, propose
from compuerta.persons.matching.claim import Claim
from compuerta.persons.matching.columns import Column, connected, distinct
from compuerta.persons.matching.comparison import compare
from compuerta.persons.matching.evidence import Evidence
from compuerta.persons.matching.learning import learn
from compuerta.persons.matching.model import Model, Sides
from compuerta.persons.matching.rates import MOST_SIZES
from compuerta.persons.matching.table import Table, tabulate

PLAUSIBLE = 0.25  # odds below which a pair is neither a match nor a rival to one
_LIKELY = 5
_AT_ONCE = 20_000  # pairs


class Linked(NamedTuple):
    """Reports are known by position, which breaks ties: give them in an order of their own."""

    model: Model
    table: Table
    keys: Keys
    links: Column  # two rows: the earlier report of each link, and the later


def fit_and_link(claims: Sequence[Claim]) -> Linked:
    table = tabulate(claims)
    keys = keys_of(table)
    proposals = propose(table, keys)
    rough = Model(table.census, learn(table, proposals))
    pairs, odds = _weighed(rough, table, proposals.one, proposals.other)
    # The likely links show how many reports a person tends to have.
    sizes = np.bincount(connected(len(table), pairs[:, odds >= _LIKELY]), ~proposals.crowded)
    counts = np.bincount(sizes.astype(int), minlength=MOST_SIZES + 1)[1 : MOST_SIZES + 1]
    model = Model(table.census, replace(rough.rates, sizes=counts.tolist()))
    alone = np.ones(1, np.intp)
    odds *= model.rates.together(alone, alone) / rough.rates.together(alone, alone)
    return Linked(model, table, keys, pairs[:, odds >= PLAUSIBLE])


def link(model: Model, claims: Sequence[Claim], wanted: Column | None = None) -> Linked:
    """With `wanted`, only the links of the reports that it marks."""
    table = tabulate(claims, model.census)
    keys = keys_of(table)
    one, other, *_ = propose(table, keys)
    if wanted is not None:
        one, other = (side[wanted[one] | wanted[other]] for side in (one, other))
    pairs, odds = _weighed(model, table, one, other)
    return Linked(model, table, keys, pairs[:, odds >= PLAUSIBLE])


def _weighed(model: Model, table: Table, one: Column, other: Column) -> tuple[Column, Column]:
    """The distinct pairs, and the odds that each is one person."""
    pairs = np.array(np.divmod(distinct(one * len(table) + other), len(table)))
    sides = Sides.of(table)
    odds = []
    for one, other in np.array_split(pairs, pairs.shape[1] // _AT_ONCE + 1, axis=1):
        evidence = Evidence.of(compare(table, one, other), model.rates)
        odds.append(model.weigh(evidence, sides.where(one), sides.where(other)).odds)
    return pairs, np.concatenate(odds)
