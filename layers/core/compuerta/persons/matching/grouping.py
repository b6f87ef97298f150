"""Joins the reports of one neighbourhood into persons, strongest evidence first.

Each step weighs all that one group says against all that the other says, so nothing is joined
through a chain of weak links, and a report that fits two people joins neither.
"""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field
from heapq import heapify, heappop, heappush
from typing import NamedTuple

from compuerta.persons.matching.blocking import Pair
from compuerta.persons.matching.model import Link, Model
from compuerta.persons.matching.profile import Profile, combine

# The least probability, and the fewest agreeing facts, for each decision.
JOIN, JOIN_FACTS = 0.97, 3
JOIN_OF_WHOLES, WHOLE = 0.998, 3  # two groups of this many reports are likely two whole people
JOIN_WITH_NEWS = 0.985  # the join would tell a family that somebody is found
NEAR_CERTAIN, NEAR_CERTAIN_FACTS = 0.999, 5
DOUBTFUL = 0.4
_MOST_DOUBTS = 3  # about one group, at a time


class Doubt(NamedTuple):
    one: int
    other: int
    probability: float


@dataclass(slots=True)
class Group:
    profile: Profile
    circles: list[list[int]]  # its reports; within a circle every link is near-certain
    found: bool
    links: dict[int, Link] = field(default_factory=dict)
    apart: set[int] = field(default_factory=set)  # groups that a reviewer said are other people
    weakest: float = 1  # the probability of its least certain join


def _needed(one: Group, other: Group) -> float:
    if one.profile.size >= WHOLE and other.profile.size >= WHOLE:
        return JOIN_OF_WHOLES
    return JOIN if one.found == other.found else JOIN_WITH_NEWS


class Grouping:
    """A group is known by its first report."""

    def __init__(self, model: Model, groups: dict[int, Group]) -> None:
        self._model = model
        self.groups = groups

    def obey(self, verdicts: Mapping[Pair, bool]) -> None:
        for one, other in (pair for pair, same in verdicts.items() if not same):
            self.groups[one].apart.add(other)
            self.groups[other].apart.add(one)
            self.groups[one].links.pop(other, None)
            self.groups[other].links.pop(one, None)
        for pair in (pair for pair, same in verdicts.items() if same):
            one, other = sorted(map(self._group_of, pair))
            if one != other and other not in self.groups[one].apart:
                self._join(one, other, self._union(one, other), 1, certain=True)

    def settle(self) -> list[Doubt]:
        """Join all that the evidence allows, and return the pairs of groups left in doubt."""
        while len(self.groups) > 1 and self._one_round():
            pass  # a join may have taken a rival away from a pair that was held back
        if len(self.groups) == 1:
            return []
        doubts = []
        asked: Counter[int] = Counter()
        for _, one, other in sorted(self._links_from(DOUBTFUL)):
            if asked[one] < _MOST_DOUBTS and asked[other] < _MOST_DOUBTS:
                asked.update((one, other))
                probability = self._probability(one, other, self._union(one, other))
                if probability >= DOUBTFUL:
                    doubts.append(Doubt(one, other, probability))
        return doubts

    def _links_from(self, probability: float) -> list[tuple[float, int, int]]:
        """Those that would reach a probability but for rivals; the strongest sorts first."""
        least = probability / (1 - probability)
        return [
            (-link.odds, one, other)
            for one, group in self.groups.items()
            for other, link in group.links.items()
            if one < other and link.odds >= least
        ]

    def _one_round(self) -> bool:
        """Whether it joined some groups and held others back."""
        groups = self.groups
        before, held = len(groups), False
        queue = self._links_from(JOIN)
        heapify(queue)
        while queue:
            odds, one, other = heappop(queue)
            link = groups[one].links.get(other) if one in groups else None
            if link is None or link.odds != -odds:
                continue
            needed = _needed(groups[one], groups[other])
            facts = link.seen.facts
            if facts < JOIN_FACTS or link.odds < needed / (1 - needed):
                continue
            union = self._union(one, other)
            probability = self._probability(one, other, union)
            if probability < needed:
                held = True
                continue
            certain = probability >= NEAR_CERTAIN and facts >= NEAR_CERTAIN_FACTS
            self._join(one, other, union, probability, certain)
            for third, renewed in union.links.items():
                heappush(queue, (-renewed.odds, min(one, third), max(one, third)))
        return held and len(groups) < before

    def _union(self, one: int, other: int) -> Group:
        """The group that these two would make, weighed against their neighbours."""
        first, second = self.groups[one], self.groups[other]
        union = Group(first.profile, first.circles + second.circles, first.found or second.found)
        if len(self.groups) == 2:
            return union  # there is nothing left to weigh it against
        profile = union.profile = combine(first.profile, second.profile, self._model.census)
        union.apart = first.apart | second.apart
        for third in sorted((first.links.keys() | second.links) - {one, other} - union.apart):
            if link := self._model.link(profile, self.groups[third].profile):
                union.links[third] = link
        return union

    def _probability(self, one: int, other: int, union: Group) -> float:
        """A third group is a rival as far as it fits one of the two but not both together."""
        link = self.groups[one].links[other]
        rivals = 0.0
        for side in (one, other):
            for third, rival in self.groups[side].links.items():
                if with_both := union.links.get(third):
                    rivals += rival.likelihood / (1 + with_both.likelihood)
                elif third != one and third != other:
                    # A shared phone does not choose between two people of one household.
                    phone = max(self._model.phone_weight(link) / self._model.phone_weight(rival), 1)
                    rivals += rival.likelihood * (1 - rival.kin + rival.kin * phone)
        return 1 / (1 + 1 / link.odds + rivals / link.likelihood)

    def _join(self, one: int, other: int, union: Group, probability: float, certain: bool) -> None:
        first, second = self.groups[one], self.groups.pop(other)
        if certain and len(union.circles) == 2:
            union.circles = [union.circles[0] + union.circles[1]]
        union.weakest = min(probability, first.weakest, second.weakest)
        self.groups[one] = union
        for third in (first.links.keys() | second.links) - {one, other}:
            self.groups[third].links.pop(one, None)
            self.groups[third].links.pop(other, None)
        for third, link in union.links.items():
            self.groups[third].links[one] = link
        for third in union.apart:
            self.groups[third].apart.discard(other)
            self.groups[third].apart.add(one)

    def _group_of(self, report: int) -> int:
        return next(
            first
            for first, group in self.groups.items()
            if any(report in circle for circle in group.circles)
        )
