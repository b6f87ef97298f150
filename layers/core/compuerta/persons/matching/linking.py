"""Finds the plausible links among reports, and fits the model on the way if there is none."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from compuerta.persons.matching.blocking import Keys, keys_of, propose
from compuerta.persons.matching.claim import Claim
from compuerta.persons.matching.columns import Column, connected
from compuerta.persons.matching.comparison import Compared
from compuerta.persons.matching.evidence import pair_weights, vetoed
from compuerta.persons.matching.learning import learn
from compuerta.persons.matching.model import Model, Sides
from compuerta.persons.matching.rates import MOST_SIZES
from compuerta.persons.matching.table import Table, tabulate

PLAUSIBLE = 0.25  # odds below which a pair is neither a match nor a rival to one
_LIKELY = 5


class Linked(NamedTuple):
    """Reports are known by position, which breaks ties: give them in an order of their own."""

    model: Model
    table: Table
    keys: Keys
    compared: Compared
    links: Column  # two rows: the earlier report of each link, and the later


def fit_and_link(claims: Sequence[Claim]) -> Linked:
    table = tabulate(claims)
    keys = keys_of(table)
    proposals = propose(table, keys)
    compared = Compared(table, proposals.one, proposals.other)
    rough = Model(table.census, learn(table, proposals, compared))
    pairs, odds = compared.pairs, _odds(rough, table, compared)
    # The likely links show how many reports a person tends to have.
    sizes = np.bincount(connected(len(table), pairs[:, odds >= _LIKELY]), ~proposals.crowded)
    counts = np.bincount(sizes.astype(int), minlength=MOST_SIZES + 1)[1 : MOST_SIZES + 1]
    model = Model(table.census, replace(rough.rates, sizes=counts.tolist()))
    alone = np.ones(1, np.intp)
    odds *= model.rates.together(alone, alone) / rough.rates.together(alone, alone)
    return Linked(model, table, keys, compared, pairs[:, odds >= PLAUSIBLE])


def link(model: Model, claims: Sequence[Claim], wanted: Column | None = None) -> Linked:
    """With `wanted`, only the links of the reports that it marks."""
    table = tabulate(claims, model.census)
    keys = keys_of(table)
    one, other, *_ = propose(table, keys)
    if wanted is not None:
        one, other = (side[wanted[one] | wanted[other]] for side in (one, other))
    compared = Compared(table, one, other)
    links = compared.pairs[:, _odds(model, table, compared) >= PLAUSIBLE]
    return Linked(model, table, keys, compared, links)


def _odds(model: Model, table: Table, compared: Compared) -> Column:
    """That each pair is one person."""
    sides, odds = Sides.of(table), np.zeros(compared.pairs.shape[1])
    for part in compared.parts():
        possible = part.start + np.flatnonzero(~vetoed(compared.seen.part(part), model.rates))
        weights = pair_weights(compared.seen.where(possible), model.rates)
        ours, theirs = map(sides.where, compared.pairs[:, possible])
        two_people = 1 + sum(model.of_two_people(weights, ours, theirs).values())
        odds[possible] = model.of_one_person(weights, ours, theirs) / two_people
    return odds
