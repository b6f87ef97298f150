"""From reports to persons.

A neighbourhood is the reports that plausible links or reviewers' verdicts connect. Nothing outside
it bears on its persons, so a cycle need only decide again the neighbourhoods that it touches.
"""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence

from compuerta.persons.matching.blocking import Pair
from compuerta.persons.matching.grouping import Doubt, Group, Grouping
from compuerta.persons.matching.linking import Linked

Neighbourhood = tuple[list[Group], list[Doubt]]  # its persons, and what is left in doubt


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
    for start, profile in enumerate(profiles):
        if start not in neighbours:
            yield [Group(profile, [[start]], found[start])], []
        elif start not in seen:
            members = _connected(start, neighbours)
            seen.update(members)
            groups = {n: Group(profiles[n], [[n]], found[n]) for n in members}
            for one in members:
                for other in neighbours[one]:
                    if link := links.get((one, other)):
                        groups[one].links[other] = groups[other].links[one] = link
            grouping = Grouping(model, groups)
            if verdicts:
                pairs = {(n, other) for n in members for other in neighbours[n]}
                grouping.obey({pair: verdicts[pair] for pair in sorted(pairs) if pair in verdicts})
            doubts = grouping.settle()
            yield list(groups.values()), doubts


def _connected(start: int, neighbours: Mapping[int, list[int]]) -> list[int]:
    members, waiting = {start}, [start]
    for member in waiting:
        for other in neighbours[member]:
            if other not in members:
                members.add(other)
                waiting.append(other)
    return sorted(members)
