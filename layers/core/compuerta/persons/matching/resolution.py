"""From reports to persons.

A neighbourhood is the reports that plausible links or reviewers' verdicts connect. Nothing outside
it bears on its persons, so a cycle need only decide again the neighbourhoods that it touches.
"""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

import numpy as np

from compuerta.persons.matching.blocking import Pair
from compuerta.persons.matching.columns import Column, connected, mixed, ordered_by, rank_in_run
from compuerta.persons.matching.grouping import Grouping
from compuerta.persons.matching.groups import Groups
from compuerta.persons.matching.linking import Linked


class Group(NamedTuple):
    circles: list[list[int]]  # its reports; within a circle every link is near-certain
    weakest: float  # the probability of its least certain join


class Doubt(NamedTuple):
    one: int
    other: int
    probability: float
    brings_news: bool


Neighbourhood = tuple[list[Group], list[Doubt]]  # its persons, and what is left in doubt


def resolve(
    linked: Linked, found: Sequence[bool], verdicts: Mapping[Pair, bool]
) -> Iterator[Neighbourhood]:
    """`found` is of each report. `verdicts` says of some pairs whether they are one person."""
    judged = np.array(list(verdicts), np.intp).reshape(-1, 2).T
    same = np.array(list(verdicts.values()), bool)
    neighbourhood = connected(len(found), np.hstack([linked.links, judged]))
    groups = Groups(linked, np.array(found, bool), judged[:, ~same])
    host = connected(len(found), judged[:, same])
    mover = np.flatnonzero(host != groups.of)
    groups.join(mover, host[mover], np.ones(len(mover)), np.ones(len(mover), bool))
    order = ordered_by(neighbourhood)
    salt = np.empty(len(found), np.int64)
    salt[order] = mixed(rank_in_run(neighbourhood[order]))
    left = Grouping(groups, linked.links, salt).settle()
    doubts = defaultdict(list)
    news = groups.has_news[left.one] | groups.has_news[left.other]
    columns = (neighbourhood[left.one], left.one, left.other, left.probability, news)
    for near, *doubt in sorted(zip(*(column.tolist() for column in columns), strict=True)):
        doubts[near].append(Doubt(*doubt))
    for near, persons in _persons(groups, neighbourhood).items():
        yield persons, doubts.get(near, [])


def _persons(groups: Groups, neighbourhood: Column) -> dict[int, list[Group]]:
    """By neighbourhood, all in the order of their first reports."""
    persons: dict[int, list[Group]] = {}
    by_group: dict[int, Group] = {}
    circles: dict[int, list[int]] = {}
    columns = (neighbourhood, groups.of, groups.circle, groups.weakest)
    rows = zip(*(column.tolist() for column in columns), strict=True)
    for report, (near, group, circle, weakest) in enumerate(rows):
        if group == report:
            by_group[group] = Group([], weakest)
            persons.setdefault(near, []).append(by_group[group])
        if circle not in circles:
            circles[circle] = []
            by_group[group].circles.append(circles[circle])
        circles[circle].append(report)
    return persons
