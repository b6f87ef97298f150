"""Learns the sources' habits from their own reports, by expectation-maximisation.

A pair that was proposed for sharing a fact cannot show how often that fact differs. So each rate is
learned from the pairs that would have met whatever it is about.
"""

from collections.abc import Sequence
from dataclasses import replace
from functools import cache

import numpy as np

from compuerta.persons.matching.blocking import Proposals
from compuerta.persons.matching.columns import Column, mixed
from compuerta.persons.matching.comparison import Compared
from compuerta.persons.matching.evidence import pair_weights
from compuerta.persons.matching.fields import FIELDS, ROW, SECOND_WORDS, UNKNOWN, Fact, Order
from compuerta.persons.matching.model import Sides
from compuerta.persons.matching.news import NO_NEWS, at_random, compare_news, moments, news_weights
from compuerta.persons.matching.odds import of_one_person, of_two_people
from compuerta.persons.matching.rates import Rates
from compuerta.persons.matching.table import Table

_SAMPLE = 40_000  # proposals, of which several are the same pair
_MOST_ROUNDS, _SETTLED = 12, 0.002  # of the pairs that are one person's, the share that may move
_MOST_REPEATS, _MOST_NAMED_ALIKE = 4, 0.1
_MOST_TOLD = 0.85
_GUESS = Rates()
# The first guesses count as this many observations.
_GUESS_PAIRS, _GUESS_VETOES, _GUESS_PERSONS = 50, 200, 40
_LEAST_ERRORS = 12  # pairs, before a contradiction is taken for a habit of the sources
_PERSONAL = Fact.AGE | Fact.IDENTITY
# What each kind of other person does not share.
_UNSHARED = {
    "heir": _PERSONAL | Fact.LATER_WORD,
    "heiress": _PERSONAL | Fact.LATER_WORD,
    "namesake": _PERSONAL | Fact.PHONE | Fact.DETAILS | Fact.PLACE,
    "sibling": _PERSONAL | Fact.GIVEN_NAME,
    "relative": _PERSONAL | Fact.GIVEN_NAME,
    "misread_relative": _PERSONAL | Fact.SURNAME,
}
_TWINS = _GUESS.others["twin"] / _GUESS.others["sibling"]


def learn(table: Table, proposals: Proposals, compared: Compared) -> Rates:
    sample = _Sample(table, proposals, compared)
    rates, before = _GUESS, 0.0
    for _ in range(_MOST_ROUNDS):
        rates, same = sample.improved(rates)
        if abs(same - before) <= _SETTLED * same:
            break
        before = same
    return rates


class _Sample:
    def __init__(self, table: Table, proposals: Proposals, compared: Compared) -> None:
        # A crowd has very many pairs, and would teach its own habits in place of everybody's.
        usual = ~proposals.crowded & (table.crowd[0] == 0)
        one, other, facts, _ = proposals
        pair = one * len(table) + other
        step = len(pair) // _SAMPLE + 1
        kept = usual[one] & usual[other] & (mixed(pair) % step == 0)
        pair, self._pair = np.unique(pair[kept], return_inverse=True)
        one, other = np.divmod(pair, len(table))
        self._facts = facts[kept]
        self._reports = table.census.reports
        self._sampled_reports = usual.sum() / step / 2  # two reports share each pair
        self._seen = compared.of(one, other)
        self._female = table.female[one] | table.female[other]
        times = moments(table.dated, table.has_news)
        longer = Sides.of(table).longer
        self._longer = longer[:, one] + longer[:, other]
        self._news = compare_news(times[:, one], times[:, other])
        self._news_share = float(table.has_news[usual].sum() + 1) / float(usual.sum() + 2)
        self._met_without = cache(self._find_met_without)

    def _find_met_without(self, facts: Fact) -> Column:
        met = np.zeros(len(self._news), bool)
        met[self._pair[self._facts & facts == 0]] = True
        return met

    def improved(self, rates: Rates) -> tuple[Rates, float]:
        """Rates that fit the sample better, and how many of its pairs seem one person's."""
        weights = pair_weights(self._seen, rates)
        chances = self._chances(weights, rates)
        alike = rates.named_alike * weights[ROW["given_name"]]
        alike /= alike + 1 - rates.named_alike
        kin = (chances["sibling"] + chances["relative"]) * self._met_without(_UNSHARED["sibling"])
        named_alike = min(
            _ratio((kin * alike).sum(), kin.sum(), _GUESS.named_alike), _MOST_NAMED_ALIKE
        )
        return replace(self._rates(chances), named_alike=named_alike), float(chances["same"].sum())

    def _chances(self, weights: Column, rates: Rates) -> dict[str, Column]:
        people = rates.people(self._reports)
        odds = of_two_people(weights, self._female, rates, people)
        odds["same"] = of_one_person(weights, people)
        news = np.array([*rates.news, rates.news[NO_NEWS]]) / rates.news[NO_NEWS]
        odds["same"] *= _pairs_per_person(rates.repeats) * news[self._news]
        total = 1 + sum(odds.values())
        return {kind: own / total for kind, own in odds.items()}

    def _rates(self, chances: dict[str, Column]) -> Rates:
        same, level = chances["same"], self._seen.level
        # With n reports on a person in a geometric law, a report has twice `repeats` others.
        repeats = min(_ratio(same.sum() / 2, self._sampled_reports, _GUESS.repeats), _MOST_REPEATS)
        # Ages tell look-alikes from repeats, so pairs with both ages show how many there are.
        aged = self._seen.gap >= 0
        in_order = aged & (level[ROW["order"]] == Order.KEPT)
        among = {"heir": in_order & ~self._female, "heiress": in_order & self._female}
        others = dict(_GUESS.others)
        for kind, unshared in _UNSHARED.items():
            met = self._met_without(unshared) & among.get(kind, aged)
            persons = (same * met).sum() / _pairs_per_person(repeats)
            others[kind] = _ratio((chances[kind] * met).sum(), persons, others[kind])
        others["twin"] = _TWINS * others["sibling"]
        news = _shares(self._news, same, at_random(self._news_share))
        levels, forgiven = {}, []
        for (name, guess, fact, veto_below), seen in zip(FIELDS, level, strict=True):
            free = same * self._met_without(fact)
            levels[name] = _shares(seen, free, guess, _GUESS_VETOES if veto_below else _GUESS_PAIRS)
            often = 0 < veto_below <= levels[name][-1]
            if often and free[seen == len(guess) - 1].sum() >= _LEAST_ERRORS:
                forgiven.append(name)
        return Rates(
            repeats=repeats,
            levels=levels,
            forgiven=forgiven,
            others=others,
            second_words={
                name: self._second_word(row, same) for row, name in enumerate(SECOND_WORDS)
            },
            news=news_weights(news, self._news_share, repeats),
        )

    def _second_word(self, row: int, same: Column) -> list[float]:
        has, tells = _GUESS.second_words[SECOND_WORDS[row]]
        guess = [1 - has + has * (1 - tells) ** 2, 2 * has * tells * (1 - tells), has * tells**2]
        _, one, both = _shares(self._longer[row], same, guess)
        tells = min(both / (both + one / 2), _MOST_TOLD)
        return [min((both + one / 2) / tells, 0.99), tells]


def _pairs_per_person(repeats: float) -> float:
    """How often two reports are of one person, beside how often two people are one another's."""
    return 2 * repeats / (1 + repeats)


def _ratio(total: Column | float, persons: Column | float, guess: float) -> float:
    return float((total + guess * _GUESS_PERSONS) / (persons + _GUESS_PERSONS))


def _shares(
    levels: Column, chances: Column, guess: Sequence[float], trust: int = _GUESS_PAIRS
) -> list[float]:
    totals = np.bincount(levels - UNKNOWN, chances, len(guess) + 1)[1:]
    totals = totals + np.array(guess) * trust
    shares: list[float] = (totals / totals.sum()).tolist()
    return shares
