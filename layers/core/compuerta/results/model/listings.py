"""The lists that reports print, and how one file's list stands to another's."""

import re
from collections import defaultdict
from collections.abc import Hashable
from dataclasses import dataclass
from enum import Enum, auto
from functools import cached_property, lru_cache

from compuerta.names.folding import fold
from compuerta.results.model.canon import Course, Method, Round
from compuerta.results.model.report import Event, Report, Swim

_DECIDING = (Round.FINAL, Round.TIMED_FINAL, Round.UNKNOWN)


@dataclass(eq=False)
class Listing:
    """An event's swims: those that it ranks, or else those printed only beside its final."""

    event: Event
    swims: list[Swim]
    beside_final: bool = False
    form: str = ""  # of its file

    @cached_property
    def outcomes(self) -> dict[tuple[str, str], set[int | str]]:
        """What each entrant did. Namesakes did several things."""
        found = defaultdict(set)
        for swim in self.swims:
            found[fold(swim.name), fold(swim.club)].add(swim.time_ms or swim.status)
        return found

    @cached_property
    def times(self) -> set[tuple[str, int]]:
        return {(fold(swim.name), swim.time_ms) for swim in self.swims if swim.time_ms}


class Kinship(Enum):
    NONE = auto()
    AGREES = auto()  # the same event, or the same swims ranked another way, and nothing differs
    REVISES = auto()  # mostly the same swims, but some differ
    RIVALS = auto()  # it has the same heading, and other swims


def form_of(report: Report) -> str:
    """An export's format. It is empty for whatever was printed, or made from what was."""
    return report.format if report.method == Method.STRUCTURED else ""


def listings_of(report: Report) -> list[Listing]:
    found, form = [], form_of(report)
    for name, swims in report.swims_by_event().items():
        if event := report.events.get(name):
            beside = [swim for swim in swims if swim.beside_final]
            if len(beside) < len(swims) or not swims:
                found.append(Listing(event, [s for s in swims if not s.beside_final], form=form))
            if beside:
                found.append(Listing(event, beside, beside_final=True, form=form))
    return found


def race_of(event: Event) -> Hashable:
    """What was swum, and in which round."""
    return event.distance, event.stroke, event.legs, round_of(event.round)


def round_of(round_: str) -> str:
    """Programs differ in what they call a deciding round."""
    return Round.FINAL if round_ in _DECIDING else round_


@lru_cache(maxsize=1024)
def digits_of(number: str) -> str:
    """Event 12A is part of event 12."""
    return re.sub(r"\D", "", number)


def is_same_event(one: Event, other: Event) -> bool:
    """Never by name. What either leaves unsaid, such as its day, does not tell them apart."""
    return (
        one.gender == other.gender
        and fold(one.age_group) == fold(other.age_group)
        and _is_same_moment(one, other)
        and agree(one.number, other.number)
        and agree(fold(one.note), fold(other.note))
        and (one.course == other.course or Course.UNKNOWN in (one.course, other.course))
    )


def kinship(one: Listing, other: Listing) -> Kinship:
    is_same, shared = is_same_event(one.event, other.event), one.times & other.times
    is_related = shared or _is_reheaded(one, other)
    if not (is_same or (is_related and _is_same_moment(one.event, other.event))):
        return Kinship.NONE
    if not (_times_differ(one, other) or (is_same and _places_differ(one, other))):
        return Kinship.AGREES
    is_mostly_shared = shared and 2 * len(shared) >= min(len(one.times), len(other.times))
    return Kinship.REVISES if is_mostly_shared else Kinship.RIVALS


def _is_reheaded(one: Listing, other: Listing) -> bool:
    """Nobody swims one round of a numbered event twice, whatever course or ages it is given."""
    is_numbered = one.event.number == other.event.number != ""
    return is_numbered and not one.outcomes.keys().isdisjoint(other.outcomes)


def _is_same_moment(one: Event, other: Event) -> bool:
    return (
        (race_of(one), one.time_trial) == (race_of(other), other.time_trial)
        and agree(one.day, other.day)
        and agree(digits_of(one.number), digits_of(other.number))
    )


def agree(one: object, other: object) -> bool:
    """They are equal, or one is not stated."""
    return not one or not other or one == other


def _times_differ(one: Listing, other: Listing) -> bool:
    both = one.outcomes.keys() & other.outcomes.keys()
    return any(one.outcomes[entrant].isdisjoint(other.outcomes[entrant]) for entrant in both)


def _places_differ(one: Listing, other: Listing) -> bool:
    """One place has two times, or one time has two places or two names."""
    ranked = [s for s in one.swims if s.place]
    time_at = {(s.heat, s.place): s.time_ms for s in ranked}
    place_of = {(fold(s.name), s.time_ms): s.place for s in ranked}
    for swim in (s for s in other.swims if s.place):
        if (place := place_of.get((fold(swim.name), swim.time_ms))) is not None:
            if place != swim.place:
                return True
        elif (swim.heat, swim.place) in time_at:
            return True
    return False
