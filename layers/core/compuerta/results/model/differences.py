"""What a report adds, removes and changes, beside the ones that it would replace."""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, fields
from typing import NamedTuple

from compuerta.results.model.canon import Method
from compuerta.results.model.pairing import Trace, pair
from compuerta.results.model.report import Athlete, Club, Event, Leg, Meet, Report, Swim

_SWIM_FIELDS = (
    "event_name", "name", "club", "gender", "age", "birth_year", "category", "place", "status",
    "time_ms", "seed_ms", "points", "exhibition", "splits", "judges_decision", "heat",
    "reaction_ms", "remark", "performance_points", "other_placings", "nation", "birth_date",
    "licence",
)  # fmt: skip
_LEG_FIELDS = ("gender", "birth_year", "reaction_ms", "birth_date", "licence")
_EVENT_FIELDS = (
    "gender", "distance", "stroke", "course", "age_group", "round", "number", "day", "legs",
    "time_trial",
)  # fmt: skip
_MEET_FIELDS = tuple(field.name for field in fields(Meet))
# Giving one of these its first value alters nothing that a steward approved.
_FILLABLE = {
    "day", "time_trial", "performance_points", "other_placings", "nation", "birth_date", "licence",
    "city", "venue",
}  # fmt: skip


class Change(NamedTuple):
    event_name: str  # empty for the meet itself
    name: str
    fields: dict[str, tuple[object, object]]  # before and after

    @property
    def only_fills(self) -> bool:
        altered = {name for name, (was, _) in self.fields.items() if was or name not in _FILLABLE}
        if altered == {"points"}:  # they prove to be performance points
            return self.fields.get("performance_points") == self.fields["points"][::-1]
        return not altered


@dataclass
class Differences:
    added: list[Swim] = field(default_factory=list)
    removed: list[Swim] = field(default_factory=list)
    changed: list[Change] = field(default_factory=list)

    def __bool__(self) -> bool:
        return bool(self.added or self.removed or self.changed)

    def __str__(self) -> str:
        return f"{len(self.added)} added, {len(self.removed)} removed, {len(self.changed)} changed"

    def __add__(self, other: "Differences") -> "Differences":
        return Differences(
            self.added + other.added, self.removed + other.removed, self.changed + other.changed
        )

    @property
    def only_fill(self) -> bool:
        return not (self.added or self.removed) and all(c.only_fills for c in self.changed)

    def rows_by_field(self) -> Counter[str]:
        return Counter(name for change in self.changed for name in change.fields)


def compare(loaded: list[Report], new: Report) -> Differences:
    changes = [
        Change("", new.meet.name, _changed(r.meet, new.meet, _MEET_FIELDS)) for r in loaded[:1]
    ]
    old, now = [row for report in loaded for row in _with_events(report)], _with_events(new)
    paired = pair(
        [(position, Trace.of(*row)) for position, row in enumerate(old)],
        [Trace.of(*row) for row in now],
    )
    earlier_events = {}
    for position, (swim, event) in enumerate(now):
        if position in paired:
            was, earlier = old[paired[position]]
            changes += _swim_changes(was, swim)
            if earlier.name == event.name:
                earlier_events[event.name] = earlier
    for name, earlier in earlier_events.items():
        changed = _changed(earlier, new.events[name], _EVENT_FIELDS)
        if new.method == Method.CURATED:  # other tools' folders have no such columns
            changed = {f: v for f, v in changed.items() if v[1] or f not in ("number", "day")}
        changes.append(Change(name, "", changed))
    changes.append(Change("", new.meet.name, _list_changes(loaded, new)))
    kept = set(paired.values())
    return Differences(
        added=[swim for position, (swim, _) in enumerate(now) if position not in paired],
        removed=[swim for position, (swim, _) in enumerate(old) if position not in kept],
        changed=[change for change in changes if change.fields],
    )


def _with_events(report: Report) -> list[tuple[Swim, Event]]:
    unlisted = Event("", "", None, "")
    return [(swim, report.events.get(swim.event_name, unlisted)) for swim in report.swims]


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
