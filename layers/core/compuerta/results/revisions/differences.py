"""What a report adds, removes and changes, beside the ones that it would replace."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from compuerta.names.folding import fold
from compuerta.results.model import Athlete, Club, Event, Leg, Meet, Report, Swim

_SWIM_FIELDS = (
    "event_name", "name", "club", "gender", "age", "birth_year", "category", "place", "status",
    "time_ms", "seed_ms", "points", "exhibition", "splits", "judges_decision", "heat",
    "reaction_ms", "remark",
)  # fmt: skip
_LEG_FIELDS = ("gender", "birth_year", "reaction_ms")
_EVENT_FIELDS = ("gender", "distance", "stroke", "course", "age_group", "round")
_MEET_FIELDS = ("name", "start_date", "end_date", "year")
# Ways to know a swim again, surest first: its time may have changed, or its name, or its event.
_SAMENESS: tuple[Callable[[Swim], Hashable], ...] = (
    lambda s: (s.event_name, fold(s.name), fold(s.club), s.time_ms),
    lambda s: (s.event_name, fold(s.name)),
    lambda s: s.time_ms and (s.event_name, s.time_ms),
    lambda s: s.time_ms and (fold(s.name), s.time_ms),
)


class Change(NamedTuple):
    event_name: str  # empty for the meet itself
    name: str
    fields: dict[str, tuple[object, object]]  # before and after


@dataclass
class Differences:
    added: list[Swim] = field(default_factory=list)
    removed: list[Swim] = field(default_factory=list)
    changed: list[Change] = field(default_factory=list)

    def __bool__(self) -> bool:
        return bool(self.added or self.removed or self.changed)

    def __str__(self) -> str:
        return f"{len(self.added)} added, {len(self.removed)} removed, {len(self.changed)} changed"


def compare(loaded: list[Report], new: Report) -> Differences:
    changes = [Change("", new.meet.name, _changed(loaded[0].meet, new.meet, _MEET_FIELDS))]
    events = {name: event for report in loaded for name, event in report.events.items()}
    for name, event in new.events.items():
        changes.append(Change(name, "", _changed(events.get(name, event), event, _EVENT_FIELDS)))
    removed, added = [swim for report in loaded for swim in report.swims], new.swims
    for sameness in _SAMENESS:
        pairs, removed, added = _pair(removed, added, sameness)
        changes += [change for was, now in pairs for change in _swim_changes(was, now)]
    changes.append(Change("", new.meet.name, _list_changes(loaded, new)))
    return Differences(added, removed, [change for change in changes if change.fields])


def _pair(
    old: list[Swim], new: list[Swim], sameness: Callable[[Swim], Hashable]
) -> tuple[list[tuple[Swim, Swim]], list[Swim], list[Swim]]:
    waiting = defaultdict(list)
    for swim in reversed(old):
        waiting[sameness(swim)].append(swim)
    pairs, unpaired = [], []
    for swim in new:
        if (key := sameness(swim)) and waiting[key]:
            pairs.append((waiting[key].pop(), swim))
        else:
            unpaired.append(swim)
    paired = {id(was) for was, _ in pairs}
    return pairs, [swim for swim in old if id(swim) not in paired], unpaired


def _swim_changes(was: Swim, now: Swim) -> Iterator[Change]:
    changes = _changed(was, now, _SWIM_FIELDS)
    before, after = ([(g.order, g.name, g.age) for g in swim.legs] for swim in (was, now))
    if before != after:
        changes["legs"] = (before, after)
    yield Change(now.event_name, now.name, changes)
    earlier = {(leg.order, leg.name): leg for leg in was.legs}
    for leg in now.legs:
        same = earlier.get((leg.order, leg.name), leg)
        yield Change(now.event_name, leg.name, _changed(same, leg, _LEG_FIELDS))


def _list_changes(loaded: list[Report], new: Report) -> dict[str, tuple[object, object]]:
    """What a folder says of athletes and clubs besides their swims."""
    changes: dict[str, tuple[object, object]] = {}
    for label, table in (("name", "athletes_without_swims"), ("club", "club_details")):
        before = {row for report in loaded for row in getattr(report, table)}
        if before != (after := set(getattr(new, table))):
            changes[label] = (_in_words(before - after), _in_words(after - before))
    return changes


def _in_words(rows: Iterable[Athlete | Club]) -> str:
    return "; ".join(sorted(" · ".join(str(value) for value in row if value) for row in rows))


def _changed(
    was: Swim | Leg | Event | Meet, now: Swim | Leg | Event | Meet, names: Iterable[str]
) -> dict[str, tuple[object, object]]:
    values = ((name, getattr(was, name), getattr(now, name)) for name in names)
    return {name: (before, after) for name, before, after in values if before != after}
