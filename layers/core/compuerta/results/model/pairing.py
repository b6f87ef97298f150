"""Knows a swim again in another edition of its meet, though its time or its name has changed."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Sequence
from datetime import date
from functools import lru_cache
from typing import NamedTuple, TypeVar

from compuerta.names.folding import fold
from compuerta.results.model.canon import EventGender
from compuerta.results.model.listings import agree, digits_of, round_of
from compuerta.results.model.report import Event, Swim

Token = TypeVar("Token", bound=Hashable)


class Moment(NamedTuple):
    """One round of one race, with all its age groups."""

    distance: int | None
    stroke: str
    round: str
    number: str
    day: date | None
    gender: str

    @classmethod
    def of(cls, e: Event) -> "Moment":
        return cls(e.distance, e.stroke, e.round, e.number, e.day, e.gender)

    def may_be(self, other: "Moment") -> bool:
        """What either leaves unsaid does not tell them apart, and a mixed race may rank by sex."""
        return (
            (self.distance, self.stroke) == (other.distance, other.stroke)
            and round_of(self.round) == round_of(other.round)
            and agree(self.day, other.day)
            and agree(digits_of(self.number), digits_of(other.number))
            and (self.gender == other.gender or EventGender.MIXED in (self.gender, other.gender))
        )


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
        return self.is_relay, self.distance, self.stroke, round_of(self.round)

    @property
    def moment(self) -> Moment:
        return Moment._make(self[1:7])

    def at(self, moment: Moment) -> "Trace":
        return self._replace(**moment._asdict())


@lru_cache(maxsize=8192)
def are_alike(one: str, other: str) -> bool:
    """Of folded names. Files turn a name round, leave a part out, or cut one to fit a column."""
    if one.replace(" ", "") == other.replace(" ", ""):
        return True
    fewer, more = sorted((one.split(), other.split()), key=len)
    for word in sorted(fewer, key=len, reverse=True):
        fitting = [x for x in more if x.startswith(word) or word.startswith(x)]
        if not fitting:
            return False
        more.remove(max(fitting, key=len) if word not in fitting else word)
    return bool(fewer)


def _same_moment(one: Trace, other: Trace) -> bool:
    return one.moment.may_be(other.moment)


def _same_entrant(one: Trace, other: Trace) -> bool:
    """A club's relay is `Delfines`, `Delfines A` or `Delfines 1`, by the program."""
    return are_alike(one.name_key, other.name_key) or (
        one.is_relay and are_alike(one.club_key, other.club_key)
    )


def _same_start(one: Trace, other: Trace) -> bool:
    return _same_moment(one, other) and _same_entrant(one, other)


class _Way(NamedTuple):
    key: Callable[[Trace], Hashable]  # a way that gives nothing does not apply to that swim
    fits: Callable[[Trace, Trace], bool] = lambda one, other: True


# Surest first.
_WAYS = (
    _Way(lambda t: t),
    _Way(lambda t: (t.race, t.number, t.name_key, t.club_key, t.time_ms)),
    _Way(lambda t: t.time_ms and (t.race, t.time_ms), _same_start),
    _Way(lambda t: t.time_ms and (t.race, t.time_ms), _same_entrant),
    _Way(lambda t: (t.race, t.number, t.day, t.gender, t.age_group, t.name_key, t.club_key)),
    _Way(lambda t: (t.race, t.number, t.day, t.gender, t.name_key)),
    _Way(lambda t: t.time_ms and (t.race, t.number, t.day, t.gender, t.age_group, t.time_ms)),
    _Way(lambda t: (t.race, *sorted(t.name_key.split())), _same_moment),
    _Way(lambda t: t.time_ms and (t.race, t.time_ms), _same_moment),
    _Way(lambda t: t.time_ms and (t.is_relay, t.time_ms), _same_entrant),
    _Way(lambda t: not t.time_ms and (t.is_relay, t.number, t.day, t.name_key, t.club_key)),
    _Way(lambda t: (t.race, t.club_key), _same_start),
)


def pair(old: Sequence[tuple[Token, Trace]], new: Sequence[Trace]) -> dict[int, Token]:
    """The token of the old swim that each new one is, by position. No token is given twice."""
    paired: dict[int, Token] = {}
    taken: set[Token] = set()
    for way in _WAYS:
        waiting = defaultdict(list)
        for token, trace in old:
            if token not in taken and (key := way.key(trace)):
                waiting[key].append((token, trace))
        if not waiting:
            continue
        for position, trace in enumerate(new):
            for token, was in () if position in paired else waiting.get(way.key(trace), ()):
                if token not in taken and way.fits(was, trace):
                    paired[position] = token
                    taken.add(token)
                    break
        if len(paired) == len(new):
            break
    return paired
