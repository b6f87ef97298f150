"""A meet's files as one report. Each swim is kept, repeats a kept one, or was superseded."""

from collections import defaultdict
from collections.abc import Collection, Hashable, Iterator
from dataclasses import dataclass, field, replace
from datetime import date
from itertools import chain, count
from typing import NamedTuple

from compuerta.names.folding import fold
from compuerta.results.model.canon import Status
from compuerta.results.model.listings import (
    Kinship,
    Listing,
    digits_of,
    form_of,
    is_same_event,
    kinship,
    listings_of,
    race_of,
)
from compuerta.results.model.overlap import overlap
from compuerta.results.model.reconcile import reconcile
from compuerta.results.model.report import Event, Placing, Report, Swim


class Source(NamedTuple):
    """A loaded file."""

    load_id: int
    report: Report
    overrides: Collection[int] = ()  # the loads that give way where this one repeats them


class Origin(NamedTuple):
    load_id: int
    swim_key: int  # its position in that load's report, from 1


@dataclass
class MergedMeet:
    report: Report = field(default_factory=Report)
    origins: dict[int, Origin] = field(default_factory=dict)  # by the `id()` of each swim read
    repeats: list[tuple[Origin, Origin]] = field(default_factory=list)  # and the swim it repeats
    superseded: list[Origin] = field(default_factory=list)
    events_by_load: dict[int, set[str]] = field(default_factory=lambda: defaultdict(set))


@dataclass
class _Pool:
    """One event of the meet, and each file's swims in it."""

    event: Event
    names: dict[int, str] = field(default_factory=dict)  # what each load calls it
    swims: list[tuple[int, Swim]] = field(default_factory=list)

    def without(self, load_id: int) -> Listing:
        return Listing(self.event, [swim for load, swim in self.swims if load != load_id])


def merge(sources: list[Source]) -> MergedMeet:
    """Merge the sources, oldest first. Their swims are changed and become the result's own."""
    merged = MergedMeet()
    by_form: dict[str, list[Source]] = defaultdict(list)
    for source in sources:
        by_form[form_of(source.report)].append(source)
        for key, swim in enumerate(source.report.swims, start=1):
            merged.origins[id(swim)] = Origin(source.load_id, key)
    yielding = _yielding(sources)
    pools = {form: _pooled(merged, alike) for form, alike in by_form.items()}
    every = [pool for of_form in pools.values() for pool in of_form]
    if len(pools) > 1:
        every = _reconciled(merged, pools, yielding)
    _assemble(merged, _in_order(every, sources))
    return merged


def standing_listings(source: Source, sources: list[Source]) -> tuple[list[Listing], list[Listing]]:
    """A load's lists that stand, and those that a later load of the same form has superseded."""
    listings = listings_of(source.report)
    alike = [later for later in sources if form_of(later.report) == form_of(source.report)]
    gone = set(_overridden(source, listings, alike))
    return [x for x in listings if x not in gone], [x for x in listings if x in gone]


def _overridden(source: Source, listings: list[Listing], by: list[Source]) -> Iterator[Listing]:
    for later in by:
        if source.load_id in later.overrides:
            yield from overlap(listings, listings_of(later.report)).repeated


def _yielding(sources: list[Source]) -> set[int]:
    """The `id()` of each swim that a load of another form replaces. It still lends its details."""
    found: set[int] = set()
    for source in sources:
        if unlike := [s for s in sources if form_of(s.report) != form_of(source.report)]:
            overridden = _overridden(source, listings_of(source.report), unlike)
            found.update(id(swim) for listing in overridden for swim in listing.swims)
    return found


def _pooled(merged: MergedMeet, sources: list[Source]) -> list[_Pool]:
    listings = []
    for source in sources:
        standing, superseded = standing_listings(source, sources)
        listings += [(source.load_id, listing) for listing in standing]
        merged.superseded += [merged.origins[id(s)] for gone in superseded for s in gone.swims]
    by_race: dict[Hashable, list[_Pool]] = defaultdict(list)
    pools: list[_Pool] = []
    # A ranked row says more than a time beside a final, so it is the one that is kept.
    for load_id, listing in sorted(listings, key=lambda entry: entry[1].beside_final):
        rivals = by_race[race_of(listing.event)]
        fresh, pool = _place(merged, rivals, load_id, listing)
        if pool is None and (fresh or not listing.swims):
            pools.append(pool := _Pool(replace(listing.event)))
            rivals.append(pool)
        if pool is not None:
            pool.names[load_id] = listing.event.name
            pool.swims += [(load_id, swim) for swim in fresh]
            pool.event.day = pool.event.day or listing.event.day
    return pools


def _reconciled(
    merged: MergedMeet, by_form: dict[str, list[_Pool]], yielding: set[int]
) -> list[_Pool]:
    def origin(swim: Swim) -> Origin:
        return merged.origins[id(swim)]

    pools: dict[Listing, _Pool] = {}
    for form, of_form in by_form.items():
        more = {Listing(p.event, [swim for _, swim in p.swims], form=form): p for p in of_form}
        for dropped, kept in reconcile([*pools], [*more], yielding, lambda s: origin(s).load_id):
            if id(dropped) in yielding or dropped.time_ms != kept.time_ms:
                merged.superseded.append(origin(dropped))
            else:
                merged.repeats.append((origin(dropped), origin(kept)))
        pools |= more
    left = []
    for listing, pool in pools.items():
        merged.superseded += [origin(s) for s in listing.swims if id(s) in yielding]
        swims = [(origin(s).load_id, s) for s in listing.swims if id(s) not in yielding]
        if swims or not pool.swims:
            left.append(replace(pool, swims=swims))
    _follow_repeats(merged)
    return left


def _follow_repeats(merged: MergedMeet) -> None:
    """The swim that another repeats may itself have proved a repeat, or have been superseded."""
    originals, superseded = dict(merged.repeats), set(merged.superseded)
    merged.repeats = []
    for repeat, original in originals.items():
        while original in originals:
            original = originals[original]
        if original in superseded:
            merged.superseded.append(repeat)
        else:
            merged.repeats.append((repeat, original))


def absorb(swim: Swim, repeat: Swim) -> None:
    """Give a swim whatever only its other printing says."""
    if swim.status == Status.UNKNOWN:
        swim.status = repeat.status
    if not swim.seed_text:
        swim.seed_text, swim.seed_ms = repeat.seed_text, repeat.seed_ms
    for name in ("reaction_ms", "remark", "performance_points", "nation", "birth_date", "licence"):
        if getattr(swim, name) in (None, ""):
            setattr(swim, name, getattr(repeat, name))
    swim.splits = max(swim.splits, repeat.splits, key=len)
    swim.legs = max(swim.legs, repeat.legs, key=len)


def _place(
    merged: MergedMeet, pools: list[_Pool], load_id: int, listing: Listing
) -> tuple[list[Swim], _Pool | None]:
    """Name a list's repeats. Returns its other swims, and the event that they join, if any."""
    fresh, home = listing.swims, None
    for pool in pools:
        if pool.names.keys() == {load_id} and pool.names[load_id] != listing.event.name:
            continue  # what one file keeps apart stays apart
        others = pool.without(load_id)
        found = kinship(others, listing)
        if found in (Kinship.AGREES, Kinship.REVISES):
            fresh = _without_repeats(merged, others, listing.event, fresh)
        is_free = pool.names.get(load_id, listing.event.name) == listing.event.name
        if found is Kinship.AGREES and is_free and is_same_event(pool.event, listing.event):
            home = pool if home is None or load_id in pool.names else home
    return fresh, home


def _without_repeats(
    merged: MergedMeet, kept: Listing, event: Event, swims: list[Swim]
) -> list[Swim]:
    waiting = defaultdict(list)
    for swim in reversed(kept.swims):
        waiting[_sameness(swim)].append(swim)
    fresh = []
    for swim in swims:
        if same := waiting[_sameness(swim)]:
            original = same.pop()
            merged.repeats.append((merged.origins[id(swim)], merged.origins[id(original)]))
            absorb(original, swim)
            _add_placings(original, kept.event, swim, event)
        else:
            fresh.append(swim)
    return fresh


def _sameness(swim: Swim) -> Hashable:
    """Within one race and round. Files cut a club's name in different places."""
    return fold(swim.name), swim.time_ms or (fold(swim.club), swim.status)


def _add_placings(swim: Swim, event: Event, repeat: Swim, other: Event) -> None:
    ranked_in = {event.age_group, *(placing.age_group for placing in swim.other_placings)}
    own = [Placing(other.age_group, repeat.place, repeat.points)] if repeat.place else []
    swim.other_placings += [p for p in own + repeat.other_placings if p.age_group not in ranked_in]


def _in_order(pools: list[_Pool], sources: list[Source]) -> list[_Pool]:
    """One file's events stay as printed. Those of several follow the programme."""
    if len(sources) == 1:
        printed = {name: position for position, name in enumerate(sources[0].report.events)}
        return sorted(pools, key=lambda pool: printed[pool.event.name])
    return sorted(
        pools,
        key=lambda pool: (
            pool.event.day or date.min,
            int(digits_of(pool.event.number) or 0),
        ),
    )


def _assemble(merged: MergedMeet, pools: list[_Pool]) -> None:
    events = merged.report.events
    for pool in pools:
        event = pool.event
        telling = filter(None, [event.number and f"event {event.number}", event.day])
        names = chain([event.name], (f"{event.name} ({x})" for x in chain(telling, count(2))))
        event.name = next(name for name in names if name not in events)
        events[event.name] = event
        for load_id in pool.names:
            merged.events_by_load[load_id].add(event.name)
        for _, swim in pool.swims:
            swim.event_name = event.name
            merged.report.swims.append(swim)
    merged.report.swims.sort(key=lambda swim: merged.origins[id(swim)])
