"""Knows a swim again in another edition of its meet, though its time or its name has changed."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Sequence
from datetime import date
from typing import NamedTuple, TypeVar

from compuerta.names.folding import fold
from compuerta.results.model.report import Event, Swim

Token = TypeVar("Token", bound=Hashable)


class Trace(NamedTuple):
    """What a swim is recognised by."""

    is_relay: bool
    distance: int | None
    stroke: str
    round: str
    number: str
    day: date | None
    gender: str
    age_group: str
    name_key: str
    club_key: str
    time_ms: int | None

    @classmethod
    def of(cls, swim: Swim, e: Event) -> "Trace":
        return cls(
            swim.is_relay, e.distance, e.stroke, e.round, e.number, e.day, e.gender, e.age_group,
            fold(swim.name), fold(swim.club), swim.time_ms,
        )  # fmt: skip

    @property
    def race(self) -> Hashable:
        return self.is_relay, self.distance, self.stroke, self.round


# Surest first. A way that gives nothing does not apply to that swim.
_WAYS: tuple[Callable[[Trace], Hashable], ...] = (
    lambda t: t,
    lambda t: (t.race, t.number, t.name_key, t.club_key, t.time_ms),
    lambda t: t.time_ms and (t.race, t.name_key, t.time_ms),
    lambda t: (t.race, t.number, t.day, t.gender, t.age_group, t.name_key, t.club_key),
    lambda t: (t.race, t.number, t.day, t.gender, t.name_key),
    lambda t: t.time_ms and (t.race, t.number, t.day, t.gender, t.age_group, t.time_ms),
    lambda t: t.time_ms and (t.is_relay, t.name_key, t.time_ms),
    lambda t: not t.time_ms and (t.is_relay, t.number, t.day, t.name_key, t.club_key),
)


def pair(old: Sequence[tuple[Token, Trace]], new: Sequence[Trace]) -> dict[int, Token]:
    """The token of the old swim that each new one is, by position. No token is given twice."""
    paired: dict[int, Token] = {}
    taken: set[Token] = set()
    for way in _WAYS:
        waiting = defaultdict(list)
        for token, trace in reversed(old):
            if token not in taken and (key := way(trace)):
                waiting[key].append(token)
        if not waiting:
            continue
        for position, trace in enumerate(new):
            candidates = [] if position in paired else waiting.get(way(trace), [])
            while candidates and position not in paired:
                if (token := candidates.pop()) not in taken:
                    paired[position] = token
                    taken.add(token)
    return paired
