"""Learns the sources' habits from their own reports, by expectation-maximisation."""

from collections.abc import Iterable, Sequence

from compuerta.persons.matching.census import Census
from compuerta.persons.matching.comparison import NO_NEWS, SAME, UNKNOWN, Comparison
from compuerta.persons.matching.odds import Odds, Rates, weigh

_FIRST_ROUND_PAIRS = 2500
_MOST_REPEATS = 2  # a few much-reported people must not make every pair seem one person
_GUESS = Rates()
# The first guesses count as this many observations.
_GUESS_PAIRS, _GUESS_PERSONS = 50, 100


def learn(sample: Sequence[Comparison], sampled_reports: float, census: Census) -> Rates:
    """`sample` holds as many comparisons as `sampled_reports` reports take part in."""
    thinned = len(sample) // _FIRST_ROUND_PAIRS + 1  # the first round only has to come near
    rough = _round(sample[::thinned], sampled_reports / thinned, census, _GUESS)
    return _round(sample, sampled_reports, census, rough)


def _round(
    sample: Sequence[Comparison], sampled_reports: float, census: Census, rates: Rates
) -> Rates:
    people = rates.people(census.reports)
    chances = [_chances(seen, rates, people) for seen in sample]
    same = [chance[0] for chance in chances]
    # With n reports on a person in a geometric law, a report has twice `repeats` others.
    repeats = min(_ratio(sum(same) / 2, sampled_reports, _GUESS.repeats), _MOST_REPEATS)
    # Ages tell look-alikes from repeats, so pairs with both ages show how many there are.
    aged = [p for p in zip(sample, chances, strict=True) if _met_whatever_their_ages(p[0], census)]
    namesakes = [namesake for _, (_, _, _, namesake) in aged]
    persons_per_pair = (1 + repeats) / (2 * repeats)
    persons = sum(chance[0] for _, chance in aged) * persons_per_pair
    return Rates(
        repeats=repeats,
        heirs=_heirs(aged, persons_per_pair),
        namesakes=_ratio(sum(namesakes), persons, _GUESS.namesakes),
        namesakes_nearby=_shares([seen.place for seen, _ in aged], namesakes, (0.5, 0.5))[SAME],
        given=_shares([seen.given.shape for seen in sample], same, _GUESS.given),
        family=_shares([seen.family.shape for seen in sample], same, _GUESS.family),
        age=_shares([seen.age for seen in sample], same, _GUESS.age),
        place=_shares([seen.place for seen in sample], same, _GUESS.place),
        phone=_shares([seen.phone for seen in sample], same, _GUESS.phone),
        news=_news_weights([seen.news for seen in sample], same, census.news_share, repeats),
    )


def _met_whatever_their_ages(seen: Comparison, census: Census) -> bool:
    """Both give an age, yet names and place alone were rare enough to propose the pair."""
    rarity = seen.given.first * seen.given.rest * seen.family.first * seen.family.rest
    if seen.place == SAME:
        rarity /= seen.place_chance
    return seen.age != UNKNOWN and rarity > 2 * census.reports


def _chances(seen: Comparison, rates: Rates, people: float) -> Odds:
    same, heir, relative, namesake = weigh(seen, rates, people)
    same /= (1 + rates.repeats) * rates.news[NO_NEWS]  # from two whole groups to any two reports
    total = 1 + same + heir + relative + namesake
    return same / total, heir / total, relative / total, namesake / total


def _news_weights(
    levels: Iterable[int], same: Sequence[float], share: float, repeats: float
) -> tuple[float, ...]:
    """All 1 if news, which `share` of the reports bring, falls on a person's reports at random.

    But some sources give it once, or stop reporting after it. Then more is somebody else's.
    """
    once = share * (1 - share)
    _, last, first, twice = _shares(levels, same, ((1 - share) ** 2, once, once, share**2))
    repeated = min(twice / share**2, 1)
    persons_with_news = min(share * (1 + repeats * (1 - repeated)), (1 + share) / 2)
    none = (1 - repeated * share) / (1 - persons_with_news)
    one = none * (1 + repeated) / (last + first)
    return none, one * last, one * first, repeated


def _heirs(aged: Sequence[tuple[Comparison, Odds]], persons_per_pair: float) -> tuple[float, ...]:
    heirs = [0.0] * len(_GUESS.heirs)
    persons = heirs.copy()
    for seen, (same, heir, _, _) in aged:
        if seen.family.words == 1:  # a second surname would have told most heirs apart
            heirs[seen.female] += heir
            persons[seen.female] += same * persons_per_pair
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
