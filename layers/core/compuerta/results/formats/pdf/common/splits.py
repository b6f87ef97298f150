"""Split times."""

import re
from collections.abc import Iterable
from itertools import repeat

from compuerta.results.formats.pdf.common.times import TIME, milliseconds
from compuerta.results.model.report import Split

STARTS_WITH_DISTANCE = re.compile(r"\d{2,4} ?[mMмy]\b").match
_LABELLED = re.compile(rf"(\d{{2,4}}) ?[mMмy](?: ?:)?\s(?:\(=?\d+\)\s)?({TIME})")


def splits_of(distances: Iterable[int], times_ms: Iterable[int]) -> list[Split]:
    # A named tuple's own constructor is written in Python, and a long meet has 100,000 splits.
    return list(map(tuple.__new__, repeat(Split), zip(distances, times_ms, strict=False)))


def labelled_splits(text: str) -> list[Split]:
    """`50m: 30.19 30.19  100m: 1:02.80 32.61`: the first time after a distance is cumulative."""
    new = tuple.__new__
    return [
        new(Split, (int(distance), time_ms))
        for distance, time in _LABELLED.findall(text)
        if (time_ms := milliseconds(time))
    ]


def relay_splits(legs: list[list[Split]], leg_distance: int) -> list[Split]:
    """Each swimmer's splits from their own start, to the team's: as far as they can be added up."""
    splits: list[Split] = []
    elapsed = 0
    for number, own in enumerate(legs):
        splits += [Split(number * leg_distance + at, elapsed + time) for at, time in own]
        if not own or own[-1].distance != leg_distance:
            break
        elapsed += own[-1].time_ms
    return splits
