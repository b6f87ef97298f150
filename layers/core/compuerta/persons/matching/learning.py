"""Learns the sources' habits from their own reports, by expectation-maximisation."""

from collections.abc import Iterable, Sequence

from compuerta.persons.matching.comparison import UNKNOWN, Comparison
from compuerta.persons.matching.odds import GROUP_PRIOR, Odds, Rates, weigh

_ROUNDS = 2
_MOST_REPEATS = 2  # a few much-reported people must not make every pair seem one person
_GUESS = Rates()
# The first guesses count as this many observations.
_GUESS_PAIRS, _GUESS_PERSONS = 50, 200


def learn(sample: Sequence[Comparison], sampled_reports: float, reports: int) -> Rates:
    """`sample` holds as many comparisons as `sampled_reports` reports take part in."""
    rates = _GUESS
    for _ in range(_ROUNDS):
        chances = [_chances(seen, rates, reports) for seen in sample]
        same = [chance.same for chance in chances]
        # With n reports on a person in a geometric law, a report has twice `repeats` others.
        repeats = min(_ratio(sum(same) / 2, sampled_reports, _GUESS.repeats), _MOST_REPEATS)
        # Ages tell look-alikes from repeats, so pairs with both ages show how many there are.
        aged = [pair for pair in zip(sample, chances, strict=True) if pair[0].age != UNKNOWN]
        nearby, _ = _shares((s.place for s, _ in aged), [c.namesake for _, c in aged], (0.5, 0.5))
        persons_per_pair = (1 + repeats) / (2 * repeats)
        rates = Rates(
            repeats=repeats,
            heirs=_heirs(aged, persons_per_pair),
            namesakes=_ratio(
                sum(c.namesake for _, c in aged),
                sum(c.same for _, c in aged) * persons_per_pair,
                _GUESS.namesakes,
            ),
            namesakes_nearby=nearby,
            given=_shares((seen.given.shape for seen in sample), same, _GUESS.given),
            family=_shares((seen.family.shape for seen in sample), same, _GUESS.family),
            age=_shares((seen.age for seen in sample), same, _GUESS.age),
            place=_shares((seen.place for seen in sample), same, _GUESS.place),
            phone=_shares((seen.phone for seen in sample), same, _GUESS.phone),
        )
    return rates


def _chances(seen: Comparison, rates: Rates, reports: int) -> Odds:
    same, heir, relative, namesake = weigh(seen, rates, reports)
    same *= 2 / GROUP_PRIOR / (1 + rates.repeats)  # from two groups to any two reports
    total = 1 + same + heir + relative + namesake
    return Odds(same / total, heir / total, relative / total, namesake / total)


def _heirs(aged: Sequence[tuple[Comparison, Odds]], persons_per_pair: float) -> tuple[float, ...]:
    heirs = [0.0] * len(_GUESS.heirs)
    persons = heirs.copy()
    for seen, chance in aged:
        if seen.family.words == 1:  # a second surname would have told most heirs apart
            heirs[seen.female] += chance.heir
            persons[seen.female] += chance.same * persons_per_pair
    return tuple(map(_ratio, heirs, persons, _GUESS.heirs))


def _ratio(total: float, persons: float, guess: float) -> float:
    return (total + guess * _GUESS_PERSONS) / (persons + _GUESS_PERSONS)


def _shares(
    levels: Iterable[int], chances: Sequence[float], guess: Sequence[float]
) -> tuple[float, ...]:
    totals = [share * _GUESS_PAIRS for share in guess]
    for level, chance in zip(levels, chances, strict=True):
        if level != UNKNOWN:
            totals[level] += chance
    return tuple(total / sum(totals) for total in totals)
