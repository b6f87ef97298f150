"""What a report adds, removes and changes, beside the ones that it would replace."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, fields
from operator import attrgetter
from typing import NamedTuple

from compuerta.results.model.agreement import (
    disagreements,
    lacking,
    lacking_of_its_event,
    legs_in_brief,
)
from compuerta.results.model.canon import Method
from compuerta.results.model.counterparts import Pair, counterparts
from compuerta.results.model.listings import form_of, listings_of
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
class CrossCheck:
    """How a report stands to the loaded files of another form, such as an export to its PDFs."""

    agreeing: list[Swim]  # the report's
    brought: Counter[str]  # for each field, the swims of which only the report says it
    kept: Counter[str]  # and those of which only the loaded files do

    def __add__(self, other: "CrossCheck") -> "CrossCheck":
        return CrossCheck(
            self.agreeing + other.agreeing, self.brought + other.brought, self.kept + other.kept
        )


@dataclass
class Differences:
    added: list[Swim] = field(default_factory=list)
    removed: list[Swim] = field(default_factory=list)
    changed: list[Change] = field(default_factory=list)
    check: CrossCheck | None = None

    def __bool__(self) -> bool:
        return bool(self.added or self.removed or self.changed)

    def __str__(self) -> str:
        return f"{len(self.added)} added, {len(self.removed)} removed, {len(self.changed)} changed"

    def __add__(self, other: "Differences") -> "Differences":
        both = self.check and other.check and self.check + other.check
        return Differences(
            self.added + other.added,
            self.removed + other.removed,
            self.changed + other.changed,
            both or self.check or other.check,
        )

    @property
    def only_fill(self) -> bool:
        return not (self.added or self.removed) and all(c.only_fills for c in self.changed)

    def rows_by_field(self) -> Counter[str]:
        return Counter(name for change in self.changed for name in change.fields)


def compare(loaded: list[Report], new: Report) -> Differences:
    alike = [report for report in loaded if form_of(report) == form_of(new)]
    unlike = [report for report in loaded if form_of(report) != form_of(new)]
    if not unlike:
        return _compare_editions(alike, new)
    checked = _cross_check(unlike, new)
    if not alike:
        return checked
    found, unmatched = _compare_editions(alike, new), {id(swim) for swim in checked.added}
    stated = {(c.event_name, c.name, name) for c in found.changed for name in c.fields}
    gone = {(swim.time_ms, swim.status) for swim in found.removed}
    return Differences(
        [swim for swim in found.added if id(swim) in unmatched],
        found.removed + [s for s in checked.removed if (s.time_ms, s.status) not in gone],
        found.changed
        + [c for c in checked.changed if {(*c[:2], name) for name in c.fields} - stated],
        checked.check,
    )


def _cross_check(loaded: list[Report], new: Report) -> Differences:
    """Each loaded file is matched by itself, since several may print one swim."""
    listings = listings_of(new)
    pairs = [found for report in loaded for found in counterparts(listings_of(report), listings)]
    by_swim: dict[int, list[Pair]] = defaultdict(list)
    for found in pairs:
        by_swim[id(found.other)].append(found)
    check = CrossCheck([], Counter(), Counter())
    differences = Differences(check=check)
    for swim in new.swims:
        if not (same := by_swim.get(id(swim))):
            differences.added.append(swim)
            continue
        if differing := {name: both for x in same for name, both in disagreements(x).items()}:
            differences.changed.append(Change(swim.event_name, swim.name, differing))
        else:
            check.agreeing.append(swim)
        check.brought.update(set.intersection(*map(_unstated, same)))
        check.kept.update(set.union(*(_unstated(x.reversed()) for x in same)) - {"remark"})
    matched = {id(found.one) for found in pairs}
    differences.removed = [s for report in loaded for s in report.swims if id(s) not in matched]
    return differences


def _unstated(found: Pair) -> set[str]:
    return {*lacking(found), *lacking_of_its_event(found)}


def _compare_editions(loaded: list[Report], new: Report) -> Differences:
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
    before, after = legs_in_brief(was), legs_in_brief(now)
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
    was: Swim | Leg | Event | Meet, now: Swim | Leg | Event | Meet, names: tuple[str, ...]
) -> dict[str, tuple[object, object]]:
    values = attrgetter(*names)
    if (before := values(was)) == (after := values(now)):
        return {}
    return {name: (a, b) for name, a, b in zip(names, before, after, strict=True) if a != b}
