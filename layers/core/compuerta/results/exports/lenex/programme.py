"""A meet's events as Lenex has them: one for each round of a race, under a number of its own."""

import re
from collections import defaultdict
from dataclasses import dataclass
from datetime import date
from itertools import count

from compuerta.names.folding import fold
from compuerta.results.exports.lenex.values import ages_of
from compuerta.results.exports.meet import ExportedMeet
from compuerta.results.model.canon import EventGender, Round
from compuerta.results.queries.meets import LoadedEvent
from compuerta.results.queries.swims import EventResults

_TURNS = {Round.HEATS: 0, Round.SWIM_OFF: 1, Round.SEMIFINAL: 2}  # any other round decides
_MASTERS = re.compile(r"\b(?:masters?|m.itres|veteranos)\b").search
_MASTERS_BODIES = ("fchmn",)
_YOUNGEST_ADULT, _YOUNGEST_MASTER = 18, 25


@dataclass
class Race:
    """Women and men who swam under one printed number are one race, ranked apart."""

    id: int
    groups: EventResults
    number: int = 0
    previous_id: int | None = None
    is_masters: bool = False

    @property
    def event(self) -> LoadedEvent:
        """Any of its groups, for what they have in common."""
        return self.groups[0][0]

    @property
    def gender(self) -> str:
        genders = {event.gender for event, _ in self.groups}
        return genders.pop() if len(genders) == 1 else EventGender.MIXED


def races_of(exported: ExportedMeet) -> list[Race]:
    """By day, and then as printed."""
    grouped: dict[object, EventResults] = defaultdict(list)
    for event, swims in sorted(exported.results, key=lambda entry: entry[0].day or date.min):
        grouped[_contest(event), event.round, event.day].append((event, swims))
    races = [Race(id_, groups) for id_, groups in enumerate(grouped.values(), start=1)]
    meet = exported.meet
    is_for_masters = meet.governing_body_code in _MASTERS_BODIES or bool(_MASTERS(fold(meet.name)))
    for race in races:
        race.is_masters = _is_masters(race, is_for_masters)
    _number(_with_their_rounds(races))
    return races


def _contest(e: LoadedEvent) -> object:
    """What its rounds share."""
    return e.number or e.gender, e.distance, e.stroke, e.legs, e.course, e.time_trial


def _is_masters(race: Race, is_for_masters: bool) -> bool:
    bands = [ages_of(event.age_group, event.is_relay) for event, _ in race.groups]
    if any(0 < band.most < _YOUNGEST_ADULT for band in bands):
        return False
    return is_for_masters or any(band.least >= _YOUNGEST_MASTER for band in bands)


def _with_their_rounds(races: list[Race]) -> list[list[Race]]:
    """Each race's rounds, in order, with each pointing at the one before it."""
    contests: dict[object, list[list[Race]]] = defaultdict(list)
    for race in sorted(races, key=lambda race: _TURNS.get(Round(race.event.round), len(_TURNS))):
        chains = contests[_contest(race.event)]
        chain = next((rounds for rounds in chains if _leads_to(rounds[-1], race)), None)
        if chain is None:
            chains.append([race])
        else:
            swum = [x for x in chain if x.event.round != Round.SWIM_OFF] or chain
            race.previous_id = swum[-1].id
            chain.append(race)
    every = (rounds for chains in contests.values() for rounds in chains)
    return sorted(every, key=lambda rounds: min(race.id for race in rounds))


def _leads_to(earlier: Race, later: Race) -> bool:
    rounds = earlier.event.round, later.event.round
    return rounds[0] in _TURNS and rounds[1] not in (rounds[0], Round.TIMED_FINAL, Round.UNKNOWN)


def _number(contests: list[list[Race]]) -> None:
    """The printed number, unless another race has it already. Then the next after them all."""
    printed = [re.match("[0-9]{0,6}", rounds[0].event.number or "") for rounds in contests]
    numbers = [int(found[0] or 0) if found else 0 for found in printed]
    spare, taken = count(max(numbers, default=0) + 1), {0}
    for rounds, wanted in zip(contests, numbers, strict=True):
        number = next(spare) if wanted in taken else wanted
        taken.add(number)
        for race in rounds:
            race.number = number
