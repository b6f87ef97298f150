"""Finds the plausible links among reports, and fits the model on the way if there is none."""

from collections.abc import Iterable, Sequence
from math import sqrt
from typing import NamedTuple

from compuerta.persons.matching.blocking import Index, Keys, Pair
from compuerta.persons.matching.census import Census
from compuerta.persons.matching.claim import Claim
from compuerta.persons.matching.comparison import Comparison, compare
from compuerta.persons.matching.learning import learn
from compuerta.persons.matching.model import Link, Model
from compuerta.persons.matching.names import written_name
from compuerta.persons.matching.profile import Profile, profile_of

_SAMPLE_SCALE = (
    4000  # up to about this many reports, all are learned from; of 100 times more, a tenth
)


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
    keys = list(map(Keys(census).of, profiles))
    pairs = sorted(Index(keys).pairs())
    step = round(sqrt(len(claims) / _SAMPLE_SCALE)) or 1
    sample: dict[Pair, Comparison] = {
        (one, other): seen
        for one, other in pairs
        if one % step == 0
        and not isinstance(seen := compare(profiles[one], profiles[other], census, far=True), str)
    }
    # A report is the earlier one in half of its pairs.
    model = Model(census, learn(list(sample.values()), len(claims) / step / 2, census))
    links = {pair: link for pair, seen in sample.items() if (link := model.weighed(seen))}
    links |= _links(model, profiles, (pair for pair in pairs if pair[0] % step))
    return Linked(model, profiles, keys, links)


def link(model: Model, profiles: Sequence[Profile], keys: Sequence[list[int]]) -> Linked:
    return Linked(model, profiles, keys, _links(model, profiles, Index(keys).pairs()))


def _links(model: Model, profiles: Sequence[Profile], pairs: Iterable[Pair]) -> dict[Pair, Link]:
    return {
        pair: link for pair in pairs if (link := model.link(profiles[pair[0]], profiles[pair[1]]))
    }
