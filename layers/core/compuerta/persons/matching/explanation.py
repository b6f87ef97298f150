"""Why two reports are, or are not, taken for one person."""

from collections.abc import Sequence
from itertools import chain
from math import log2, prod
from typing import NamedTuple

import numpy as np

from compuerta.persons.matching.claim import Claim
from compuerta.persons.matching.comparison import compare
from compuerta.persons.matching.evidence import pair_weights, vetoed
from compuerta.persons.matching.fields import FIELDS, ROW
from compuerta.persons.matching.model import Model, Sides
from compuerta.persons.matching.table import tabulate

# What a reviewer sees as part of another field, or of another explanation.
_SHOWN_AS = {
    "second_given_name": "given_name",
    "second_family_name": "family_name",
    "order": "family_name",
    "address": "place",
    "heiress": "heir",
    "sibling": "relative",
    "twin": "relative",
    "misread_relative": "relative",
    "neighbour": "stranger",
}


class Explanation(NamedTuple):
    contradiction: str | None  # the field that rules a match out
    bits: dict[str, float]  # each field's evidence: for a match above zero, against it below
    chances: dict[str, float]  # of each explanation of the pair, other reports aside


def explain(model: Model | None, pairs: Sequence[tuple[Claim, Claim]]) -> list[Explanation]:
    """Without a model, the pairs are weighed by first guesses."""
    table = tabulate(list(chain.from_iterable(pairs)), model.census if model else None)
    model = model or Model(table.census)
    one, other = np.arange(len(table)).reshape(-1, 2).T
    ours, theirs = map(Sides.of(table).where, (one, other))
    seen = compare(table, one, other)
    weights, ruled_out = pair_weights(seen, model.rates), vetoed(seen, model.rates)
    odds = {"same": model.of_one_person(weights, ours, theirs)}
    odds |= model.of_two_people(weights, ours, theirs) | {"stranger": np.ones(len(pairs))}
    news = model.news_weight(ours, theirs)
    explained = []
    for n, levels in enumerate(seen.level.T):
        if ruled_out[n]:
            name = FIELDS[np.argmax(levels == model.rates.vetoes)].name
            explained.append(Explanation(_SHOWN_AS.get(name, name), {}, {"same": 0.0}))
            continue
        evidence = {field.name: weights[ROW[field.name], n] for field in FIELDS}
        bits = {
            name: round(log2(prod(parts)), 1)
            for name, parts in _gathered(evidence | {"status": news[n]}).items()
        }
        likelihoods = _gathered({kind: own[n] for kind, own in odds.items()})
        total = sum(map(sum, likelihoods.values()))
        chances = {kind: round(sum(parts) / total, 4) for kind, parts in likelihoods.items()}
        explained.append(Explanation(None, {name: b for name, b in bits.items() if b}, chances))
    return explained


def _gathered(values: dict[str, float]) -> dict[str, list[float]]:
    shown: dict[str, list[float]] = {}
    for name, value in values.items():
        shown.setdefault(_SHOWN_AS.get(name, name), []).append(float(value))
    return shown
