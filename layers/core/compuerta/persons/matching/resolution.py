"""From reports to persons.

A neighbourhood is the reports that plausible links or reviewers' verdicts connect. Nothing outside
it bears on its persons, so a cycle need only decide again the neighbourhoods that it touches.
"""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from compuerta.persons.matching.blocking import Index
from compuerta.persons.matching.grouping import Doubt, Group, Grouping, Pair
from compuerta.persons.matching.model import Link, Model
from compuerta.persons.matching.profile import Profile


class Neighbourhood(NamedTuple):
    persons: list[Group]
    doubts: list[Doubt]


def resolve(
    model: Model,
    profiles: Sequence[Profile],
    keys: Sequence[Sequence[int]],
    found: Sequence[bool],
    verdicts: Mapping[Pair, bool],
) -> Iterator[Neighbourhood]:
    """Reports are known by position, which breaks ties: give them in an order of their own.

    `verdicts` says of some pairs, the earlier report first, whether they are one person.
    """
    links = _links(model, profiles, keys)
    neighbours = defaultdict(list)
    for one, other in (*links, *verdicts):
        neighbours[one].append(other)
        neighbours[other].append(one)
    seen: set[int] = set()
    for start in range(len(profiles)):
        if start in seen:
            continue
        seen.add(start)
        members = [start]
        for member in members:
            for other in neighbours.get(member, ()):
                if other not in seen:
                    seen.add(other)
                    members.append(other)
        groups = {n: Group(profiles[n], [[n]], found[n]) for n in sorted(members)}
        doubts = []
        if len(members) > 1:
            pairs = sorted({(n, other) for n in members for other in neighbours[n] if n < other})
            grouping = Grouping(model, groups, {p: links[p] for p in pairs if p in links})
            judged = [pair for pair in pairs if pair in verdicts]
            grouping.obey(
                [p for p in judged if verdicts[p]], [p for p in judged if not verdicts[p]]
            )
            doubts = grouping.settle()
        yield Neighbourhood(list(groups.values()), doubts)


def _links(
    model: Model, profiles: Sequence[Profile], keys: Sequence[Sequence[int]]
) -> dict[Pair, Link]:
    index = Index(keys)
    return {
        (one, other): link
        for one, profile in enumerate(profiles)
        for other in index.candidates(one)
        if one < other and (link := model.link(profile, profiles[other]))
    }
