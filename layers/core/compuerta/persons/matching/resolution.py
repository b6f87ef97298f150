"""From reports to persons.

A neighbourhood is the reports that plausible links or reviewers' verdicts connect. Nothing outside
it bears on its persons, so a cycle need only decide again the neighbourhoods that it touches.
"""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from compuerta.persons.matching.grouping import Doubt, Group, Grouping
from compuerta.persons.matching.linking import Linked, Pair


class Neighbourhood(NamedTuple):
    persons: list[Group]
    doubts: list[Doubt]


def resolve(
    linked: Linked, found: Sequence[bool], verdicts: Mapping[Pair, bool]
) -> Iterator[Neighbourhood]:
    """`found` is of each report. `verdicts` says of some pairs whether they are one person."""
    model, profiles, _, links = linked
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
