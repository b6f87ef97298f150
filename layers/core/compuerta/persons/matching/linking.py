"""Finds the plausible links among reports, and fits the model on the way if there is none."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from compuerta.persons.matching.blocking import Index, keys_of
from compuerta.persons.matching.census import Census
from compuerta.persons.matching.claim import Claim
from compuerta.persons.matching.comparison import Comparison, compare
from compuerta.persons.matching.learning import learn
from compuerta.persons.matching.model import Link, Model
from compuerta.persons.matching.names import written_name
from compuerta.persons.matching.profile import Profile, profile_of

_SAMPLED_REPORTS = 5000

Pair = tuple[int, int]  # positions, the earlier first


class Linked(NamedTuple):
    """Reports are known by position, which breaks ties: give them in an order of their own."""

    model: Model
    profiles: Sequence[Profile]
    keys: Sequence[list[int]]
    links: dict[Pair, Link]


def fit_and_link(claims: Sequence[Claim]) -> Linked:
    names = [written_name(claim) for claim in claims]
    census = Census.take(claims, names)
    profiles = [profile_of(*pair, census) for pair in zip(claims, names, strict=True)]
    keys = [keys_of(profile, census) for profile in profiles]
    index = Index(keys)
    step = len(claims) // _SAMPLED_REPORTS + 1
    sampled = range(0, len(claims), step)
    sample: dict[Pair, Comparison] = {
        (one, other): seen
        for one in sampled
        for other in index.later_candidates(one)
        if not isinstance(seen := compare(profiles[one], profiles[other], census, far=True), str)
    }
    # A report is the earlier one in half of its pairs.
    model = Model(census, learn(list(sample.values()), len(sampled) / 2, len(claims)))
    links = {pair: link for pair, seen in sample.items() if (link := model.weighed(seen))}
    links |= _links(model, profiles, index, (n for n in range(len(claims)) if n % step))
    return Linked(model, profiles, keys, links)


def link(model: Model, profiles: Sequence[Profile], keys: Sequence[list[int]]) -> Linked:
    return Linked(model, profiles, keys, _links(model, profiles, Index(keys), range(len(keys))))


def _links(
    model: Model, profiles: Sequence[Profile], index: Index, reports: Iterable[int]
) -> dict[Pair, Link]:
    return {
        (one, other): link
        for one in reports
        for other in index.later_candidates(one)
        if (link := model.link(profiles[one], profiles[other]))
    }
