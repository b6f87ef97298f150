"""An old meet's events, results and relays as a report, with who swam each. Pure."""

from collections import defaultdict
from collections.abc import Hashable
from dataclasses import dataclass, field, replace
from itertools import chain, count
from typing import NamedTuple

from compuerta.messages import message
from compuerta.names.folding import fold
from compuerta.results.catalog.athletes.identity import Identity, identity_of
from compuerta.results.drivers.adoption import values
from compuerta.results.drivers.adoption.events import event_of
from compuerta.results.drivers.adoption.ledger import Kind, Ledger
from compuerta.results.drivers.adoption.outcomes import swim_of
from compuerta.results.drivers.adoption.register import Register
from compuerta.results.drivers.adoption.tables import MeetRows, OldMember, OldRelay, OldResult
from compuerta.results.formats.folder.joining import join_relay_clubs
from compuerta.results.model.canon import GENDER_OF_EVENT, USUAL_LEGS
from compuerta.results.model.report import Club, Event, Leg, Meet, Report, Swim
from compuerta.results.model.scopes import Profile


class Entry(NamedTuple):
    """An athlete's part in a swim."""

    swim_id: int
    leg_order: int  # 0 in an individual race
    athlete_id: int
    identity: Identity


@dataclass
class Swims:
    report: Report
    rows: list[OldResult | OldRelay] = field(default_factory=list)  # one for each of its swims
    entries: list[Entry] = field(default_factory=list)
    # Relay legs as their documents printed them, before their athletes were merged or renamed.
    printed: set[tuple[int, Identity]] = field(default_factory=set)


def swims_of(
    meet: Meet, course: str, rows: MeetRows, register: Register, profile: Profile, ledger: Ledger
) -> Swims:
    builder = _Builder(meet, register, ledger)
    builder.add_events(rows, course, profile)
    for result in rows.results:
        builder.add_result(result)
    members = defaultdict(list)
    for member in rows.members:
        members[member.relay_result_id].append(member)
    for relay in sorted(rows.relays, key=lambda relay: not members[relay.id]):
        builder.add_relay(relay, members[relay.id])
    return builder.finish()


class _Sitting(NamedTuple):
    """One of our events, and who is in it. An athlete enters an event once."""

    event: Event
    entrants: dict[Hashable, Hashable]


class _Builder:
    def __init__(self, meet: Meet, register: Register, ledger: Ledger) -> None:
        self._register, self._ledger = register, ledger
        self._made = Swims(Report(meet))
        self._sittings: dict[int, list[_Sitting]] = {}  # by the old event's id, in their order
        self._names: set[str] = set()
        self._first_with: dict[Hashable, int] = {}
        self._clubs = [Club(club.name) for club in register.clubs.values()]

    def add_events(self, rows: MeetRows, course: str, profile: Profile) -> None:
        genders = defaultdict(set)
        for result in rows.results:
            athlete = self._register.athletes.get(result.athlete_id)
            genders[result.event_id].add(athlete and athlete.gender)
        only_relays = {relay.event_id for relay in rows.relays} - genders.keys()
        for old in sorted(rows.events, key=lambda e: (e.event_order is None, e.event_order or 0)):
            event = event_of(
                old, self._ledger, course=course, genders=genders[old.id],
                has_only_relays=old.id in only_relays, follows_contract=profile.follows_contract,
            )  # fmt: skip
            if event:
                event.day = event.day or self._made.report.meet.only_day
                if (named := self._with_its_own_name(event)).name != event.name:
                    said = message("adopted.renamed", value=event.name, now=named.name)
                    self._ledger.note(old, said)
                self._sittings[old.id] = [_Sitting(named, {})]
                self._ledger.take(old)

    def add_result(self, old: OldResult) -> None:
        athlete, said = self._register.athletes.get(old.athlete_id), Ledger()
        if old.event_id not in self._sittings or athlete is None:
            lacking = "event" if athlete else "athlete"
            self._ledger.leave(old, message("adopted.no_parent", parent=lacking))
            return
        swim = swim_of(old, athlete.full_name, self._register.club_of(old, said), said)
        swim.gender = athlete.gender or self._gender_in(old.event_id)
        swim.age, swim.birth_year = _age_and_year(old, athlete.birth_year, said)
        if not self._is_repeat(old, (athlete.id, swim.status, swim.time_ms)):
            self._seat(old, swim, {athlete.id: old.id}, said)
            self._made.entries.append(Entry(old.id, 0, athlete.id, identity_of(swim, swim.club)))

    def add_relay(self, old: OldRelay, members: list[OldMember]) -> None:
        if old.event_id not in self._sittings:
            self._ledger.leave(old, message("adopted.no_parent", parent="event"))
            for member in members:
                self._ledger.leave(member, message("adopted.no_parent", parent="relay_result"))
            return
        said, club = Ledger(), self._register.club_of(old, self._ledger)
        name = values.name(said, old, old.relay_team_name, club or f"Equipo {old.id}")
        team = swim_of(old, name, club or self._club_in_name(old, name, said), said)
        legs = self._legs(old, members, said)
        team.legs = [leg for _, leg in legs]
        outcome = (fold(name), fold(team.club), team.place, team.time_ms or team.status)
        if self._is_repeat(old, (outcome, *(fold(leg.name) for leg in team.legs))):
            for member in members:
                self._ledger.leave(member, message("adopted.of_a_repeat"), Kind.NOT_NEEDED)
            return
        self._first_with.setdefault((old.event_id, (outcome,)), old.id)  # for a copy without legs
        entrants: dict[Hashable, Hashable] = {(*outcome[:3], team.time_ms): old.id}
        for member, leg in legs:
            if member.athlete_id is not None and member.athlete_id in self._register.athletes:
                entrants[member.athlete_id] = who = identity_of(leg, team.club)
                self._made.entries.append(Entry(old.id, leg.order or 0, member.athlete_id, who))
                if fold(member.athlete_name_raw) not in ("", fold(leg.name)):
                    printed = who._replace(full_name=member.athlete_name_raw)
                    self._made.printed.add((member.athlete_id, printed))
        self._seat(old, team, entrants, said)

    def finish(self) -> Swims:
        sittings = chain.from_iterable(self._sittings.values())
        self._made.report.events = {event.name: event for event, _ in sittings}
        return self._made

    def _club_in_name(self, old: OldRelay, name: str, said: Ledger) -> str:
        """The club that any folder's team is given if it names none."""
        team = Swim("", name, is_relay=True)
        join_relay_clubs(Report(swims=[team], club_details=self._clubs))
        if team.club:
            said.note(old, message("adopted.filled", column="club_id", now=team.club))
        return team.club

    def _legs(
        self, team: OldRelay, members: list[OldMember], said: Ledger
    ) -> list[tuple[OldMember, Leg]]:
        """In their order. One whose order is missing or taken gets the first that is free."""
        orders = range(1, (self._sittings[team.event_id][0].event.legs or USUAL_LEGS) + 1)
        swimmers: dict[Hashable, Leg] = {}
        seated: dict[int, tuple[OldMember, Leg]] = {}
        seen: dict[Hashable, int] = {}
        waiting = []
        for member in members:
            if (leg := self._leg(team, member, said)) is None:
                continue
            who = member.athlete_id or fold(leg.name)
            if (first := seen.setdefault((who, member.leg_order), member.id)) != member.id:
                said.leave(member, message("adopted.repeats", id=first), Kind.NOT_NEEDED)
                continue
            leg = replace(swimmers.setdefault(who, leg), order=member.leg_order)
            if leg.order in orders and leg.order and leg.order not in seated:
                seated[leg.order] = member, leg
            else:
                waiting.append((member, leg))
        for member, leg in waiting:
            if order := next((order for order in orders if order not in seated), None):
                said.note(
                    member, message("adopted.leg_moved", value=leg.order or "NULL", now=order)
                )
                seated[order] = member, replace(leg, order=order)
            else:
                said.leave(member, message("adopted.no_leg_free", legs=len(orders)))
        for member, _ in seated.values():
            said.take(member)
        return [seated[order] for order in sorted(seated)]

    def _leg(self, team: OldRelay, member: OldMember, said: Ledger) -> Leg | None:
        athlete = self._register.athletes.get(member.athlete_id)  # type: ignore[arg-type]
        if athlete is None and not fold(member.athlete_name_raw):
            said.leave(member, message("adopted.nobody"))
            return None
        if athlete is None:
            said.note(member, message("adopted.leg_by_name", value=member.athlete_name_raw))
        name = (
            athlete.full_name
            if athlete
            else values.name(said, member, member.athlete_name_raw, "?")
        )
        gender = (athlete.gender if athlete else None) or (
            values.spelled(said, member, "gender", values.gender) or self._gender_in(team.event_id)
        )
        born = athlete.birth_year if athlete else None
        return Leg(member.leg_order, name, gender, *_age_and_year(member, born, said))

    def _gender_in(self, event_id: int) -> str:
        return str(GENDER_OF_EVENT.get(self._sittings[event_id][0].event.gender, ""))

    def _is_repeat(self, old: OldResult | OldRelay, sameness: Hashable) -> bool:
        first = self._first_with.setdefault((old.event_id, sameness), old.id)
        if first != old.id:
            self._ledger.leave(old, message("adopted.repeats", id=first), Kind.NOT_NEEDED)
        return first != old.id

    def _seat(
        self,
        old: OldResult | OldRelay,
        swim: Swim,
        entrants: dict[Hashable, Hashable],
        said: Ledger,
    ) -> None:
        """Add a swim to its event, or to a twin of it if one of its entrants is there already."""
        sittings = self._sittings[old.event_id]
        for sitting in sittings:
            if all(sitting.entrants.get(who, how) == how for who, how in entrants.items()):
                break
        else:
            sittings.append(sitting := _Sitting(self._with_its_own_name(sittings[0].event), {}))
        if sitting is not sittings[0]:
            said.note(old, message("adopted.second_entry", now=sitting.event.name))
        sitting.entrants.update(entrants)
        swim.event_name = sitting.event.name
        self._made.report.swims.append(swim)
        self._made.rows.append(old)
        self._ledger.take(old)
        self._ledger.add(said)

    def _with_its_own_name(self, event: Event) -> Event:
        names = chain([event.name], (f"{event.name} ({n})" for n in count(2)))
        name = next(name for name in names if fold(name) not in self._names)
        self._names.add(fold(name))
        return replace(event, name=name)


def _age_and_year(
    old: OldResult | OldMember, athletes_year: int | None, said: Ledger
) -> tuple[int | None, int | None]:
    year = values.within(said, old, "birth_year_estimated", old.birth_year_estimated, values.YEARS)
    return values.within(
        said, old, "age_at_event", old.age_at_event, values.AGES
    ), year or athletes_year
