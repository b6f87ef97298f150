"""Joins reports into persons, in rounds, the near-certain links first.

Each round weighs all that one group says against all that the other says, so nothing is joined
through a chain of weak links, and a report that fits two people joins neither.
"""

from typing import NamedTuple

import numpy as np

from compuerta.persons.matching.columns import (
    Column,
    distinct,
    mixed,
    ordered_by,
    rank_in_run,
    runs,
    starts,
)
from compuerta.persons.matching.fields import ROW
from compuerta.persons.matching.groups import Groups
from compuerta.persons.matching.linking import PLAUSIBLE
from compuerta.persons.matching.model import Weighed
from compuerta.persons.matching.rivals import probabilities

# The least probability, and the fewest agreeing facts, for each decision.
JOIN, JOIN_FACTS = 0.955, 3
JOIN_WITH_NEWS = 0.97  # the join would tell a family that somebody is found
JOIN_OF_WHOLES, WHOLE = 0.99, 3  # two groups of this many reports are likely two whole people
NEAR_CERTAIN, NEAR_CERTAIN_FACTS = 0.999, 5
DOUBTFUL = 0.4
# A duplicate that hides no news is worth less of a reviewer's time, the more reports there are.
_DOUBTFUL_WITHOUT_NEWS = (1000, 8000), (DOUBTFUL, 0.94)

_NEAREST = 4  # the links of a group that are tried, and that may be rivals
_AGREES, _DISAGREES = 1.5, 0.5  # weights
_FACTS = {
    "given_name": 1,
    "second_given_name": 1,
    "family_name": 1,
    "second_family_name": 1,
    "age": 1,
    "date_of_birth": 2,
    "identity_number": 3,
    "place": 1,
    "phone": 1,
    "address": 1,
    "description": 1,
}


class Links(NamedTuple):
    one: Column
    other: Column
    odds: Column  # on the two groups alone
    facts: Column
    probability: Column  # with rivals; NaN until it is needed

    def where(self, kept: Column) -> "Links":
        return Links(*(column[kept] for column in self))


class Grouping:
    def __init__(self, groups: Groups, links: Column, salt: Column) -> None:
        """`salt` breaks ties among each report's links. At random, a crowd takes few rounds."""
        self._groups, self._salt = groups, salt
        self._links = self._weighed(*groups.of[links])
        self._rank()

    def settle(self) -> Links:
        """Join all that the evidence allows, and return the links that are left in doubt."""
        self._round(NEAR_CERTAIN, tried=1)  # most groups need no more than their best link
        for least in (NEAR_CERTAIN, JOIN):
            while self._round(least, _NEAREST):
                pass
        self._find_probabilities(DOUBTFUL, _NEAREST)
        links, groups = self._links, self._groups
        harmless = np.interp(groups.model.census.reports, *_DOUBTFUL_WITHOUT_NEWS)
        news = groups.has_news[links.one] | groups.has_news[links.other]
        doubts = links.where(links.probability >= np.where(news, DOUBTFUL, harmless))
        return doubts.where(distinct(self._best(doubts, doubts.probability)[2]))

    def _round(self, least: float, tried: int) -> bool:
        """Whether it joined some groups."""
        self._find_probabilities(least, tried)
        links, groups = self._links, self._groups
        needed = np.where(
            groups.found[links.one] == groups.found[links.other], JOIN, JOIN_WITH_NEWS
        )
        size = groups.sides.size
        needed[np.minimum(size[links.one], size[links.other]) >= WHOLE] = JOIN_OF_WHOLES
        enough = links.probability >= np.maximum(needed, least)
        links = links.where(enough & (links.facts >= JOIN_FACTS))
        if not len(links.one):
            return False
        mover, host, link = self._best(links, links.odds)
        choice = np.full(groups.size, -1)
        choice[mover] = host
        # Of two groups that choose each other, the larger stays, and takes all that chose it.
        larger = (size[mover] > size[host]) | (size[mover] == size[host]) & (mover < host)
        mutual = choice[host] == mover
        stays = np.zeros(groups.size, bool)
        stays[mover[mutual & larger]] = True
        moves = stays[host] & (mutual | ~groups.judged()[mover])
        joined = links.where(link[moves])
        certain = (joined.probability >= NEAR_CERTAIN) & (joined.facts >= NEAR_CERTAIN_FACTS)
        renamed = groups.join(mover[moves], host[moves], joined.probability, certain)
        self._relink(renamed, renamed[host[moves]])
        return True

    def _ends(self, links: Links, strength: Column) -> tuple[Column, Column, Column]:
        """Each link from both ends (the group, its neighbour, the link), the strongest first."""
        tie = mixed(self._salt[links.one] + self._salt[links.other]) & 0xFFFFFFFF
        # Positive floats sort as their bits do.
        bits = np.log1p(strength).astype(np.float32).view(np.int32).astype(np.int64)
        strongest = np.argsort(tie - (bits << 32))
        link = np.repeat(strongest, 2)
        group = np.column_stack([links.one[strongest], links.other[strongest]]).ravel()
        order = ordered_by(group)
        group, link = group[order], link[order]
        return group, links.one[link] + links.other[link] - group, link

    def _best(self, links: Links, strength: Column) -> tuple[Column, Column, Column]:
        group, neighbour, link = self._ends(links, strength)
        first = starts(runs(group))
        return group[first], neighbour[first], link[first]

    def _rank(self) -> None:
        group, neighbour, link = self._ends(self._links, self._links.odds)
        nth = rank_in_run(group)
        self._place = np.full(len(self._links.one), _NEAREST)  # among either end's links
        np.minimum.at(self._place, link, nth)
        near = nth <= _NEAREST
        self._nearest = np.full((self._groups.size, _NEAREST + 1), -1)
        self._nearest[group[near], nth[near]] = neighbour[near]

    def _find_probabilities(self, least: float, tried: int) -> None:
        links = self._links
        strong = links.odds >= least / (1 - least) / 4  # a witness may add to the odds
        due = np.flatnonzero(np.isnan(links.probability) & strong & (self._place < tried))
        if not len(due):
            return
        one, other, size = links.one[due], links.other[due], self._groups.size
        third = np.hstack([self._nearest[one], self._nearest[other]])
        link, nth = np.nonzero((third >= 0) & (third != one[:, None]) & (third != other[:, None]))
        link, third = np.divmod(distinct(link * size + third[link, nth]), size)
        links.probability[due] = probabilities(
            self._groups, one, other, links.odds[due], link, third
        )

    def _relink(self, renamed: Column, grown: Column) -> None:
        """Weigh the new groups against their neighbours, whose other links gain or lose a rival."""
        links = self._links._replace(one=renamed[self._links.one], other=renamed[self._links.other])
        affected = np.zeros(self._groups.size, bool)
        affected[grown] = True
        stale = affected[links.one] | affected[links.other]
        affected[links.one[stale]] = affected[links.other[stale]] = True
        kept = links.where(~stale)
        kept.probability[affected[kept.one] | affected[kept.other]] = np.nan
        renewed = self._weighed(links.one[stale], links.other[stale])
        self._links = Links(*map(np.concatenate, zip(kept, renewed, strict=True)))
        self._rank()

    def _weighed(self, one: Column, other: Column) -> Links:
        groups = self._groups
        one, other = np.divmod(distinct(groups.pair(one, other)[one != other]), groups.size)
        weighed = groups.weigh(one, other)
        links = Links(one, other, weighed.odds, self._facts(weighed), np.full(len(one), np.nan))
        return links.where(links.odds >= PLAUSIBLE)

    def _facts(self, weighed: Weighed) -> Column:
        """How many separate things agree."""
        model, weights = self._groups.model, weighed.weights
        agrees = weights[[ROW[name] for name in _FACTS]] > _AGREES
        facts: Column = np.array(list(_FACTS.values())) @ agrees
        named_alike = weighed.given_name_agrees
        if model.census.knows_common_names:
            named_alike |= weights[ROW["given_name"]] > _AGREES
        else:
            facts -= weights[ROW["place"]] < _DISAGREES
        if "given_name" not in model.rates.forgiven:
            facts *= named_alike  # only that tells twins apart
        return facts
