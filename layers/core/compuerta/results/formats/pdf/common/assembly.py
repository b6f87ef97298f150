"""A filled sheet to a report: one row for each swim, a name for each event."""

import math
from collections import Counter
from collections.abc import Callable, Hashable

from compuerta.results.formats.pdf.common.headings import Race
from compuerta.results.formats.pdf.common.sheet import Listing, Sheet
from compuerta.results.model.canon import GENDER_OF_EVENT, NameOrder
from compuerta.results.model.merge import absorb
from compuerta.results.model.report import Event, Report, Spot, Swim, UnreadLine


def assemble(sheet: Sheet) -> Report:
    listings = _without_repeats(sheet.listings)
    events = {race: _event(race, listing.spot) for race, listing in listings.items()}
    names = _event_names(events)
    report = Report(meet=sheet.meet, line_counts=sheet.line_counts)
    for race, listing in listings.items():
        name = events[race].name = names[race]
        events[race].day = sheet.meet.only_day
        report.events[name] = events[race]
        _complete(listing.swims, name, GENDER_OF_EVENT.get(race.gender, ""), sheet.meet.year)
        report.swims += listing.swims
    report.unread = [
        UnreadLine(text, reason, names.get(race, "") if race else "", spot)
        for text, reason, race, spot in sheet.unread
    ]
    report.name_order = _name_order(report.swims)
    return report


def _complete(swims: list[Swim], event_name: str, gender: str, year: int | None) -> None:
    for swim in swims:
        swim.event_name = event_name
        if swim.exhibition or swim.time_ms is None:
            swim.place = swim.points = None
        for person in swim.legs if swim.is_relay else (swim,):
            person.gender = person.gender or gender
            if year and person.age is not None and person.birth_year is None:
                person.birth_year = year - person.age


def _without_repeats(listings: dict[Race, Listing]) -> dict[Race, Listing]:
    """Keep one row of a swim that is printed twice: on a repeated page, or in two rankings."""
    keys = {race: _keys(race, listing.swims) for race, listing in listings.items()}
    printings = Counter(key for listed in keys.values() for key in set(listed))
    # A ranking whose swims all stand elsewhere goes whole, which leaves no holes in the places of
    # those that stay. One that awards no points goes first, then an overall one before age groups.
    repeated = set()
    shared = [race for race in listings if any(printings[key] > 1 for key in keys[race])]
    shared.sort(key=lambda race: (not any(s.points for s in listings[race].swims), len(keys[race])))
    for race in reversed(shared):
        if all(printings[key] > 1 for key in keys[race]):
            repeated.add(race)
            printings.subtract(set(keys[race]))
    kept: dict[Hashable, Swim] = {}
    for race in sorted(listings, key=repeated.__contains__):
        swims = []
        for key, swim in zip(keys[race], listings[race].swims, strict=True):
            first = kept.setdefault(key, swim)
            if first is swim:
                swims.append(swim)
            else:
                absorb(first, swim)
        if len(set(keys[race])) < len(keys[race]):  # part of the ranking was printed ahead of it
            swims.sort(key=lambda swim: swim.place or math.inf)
        listings[race].swims = swims
    with_rows = {race.number for race, listing in listings.items() if listing.swims} - {""}
    return {
        race: listing
        for race, listing in listings.items()
        if listing.swims or not (keys[race] or (race.number in with_rows and not race.age_group))
    }


def _keys(race: Race, swims: list[Swim]) -> list[Hashable]:
    what = f"{race.number} {race.distance} {race.stroke} {race.round}"
    return [
        (what, swim.name, swim.club, swim.age, swim.birth_year, swim.time_ms)
        if swim.time_ms or not swim.is_relay
        # Two teams of one name that have no time differ only in their age group and swimmers.
        else (race, swim.name, swim.seed_text, swim.status, *(leg.name for leg in swim.legs))
        for swim in swims
    ]


def _event(race: Race, spot: Spot) -> Event:
    return Event(
        "", race.gender, race.distance, race.stroke, race.course, race.age_group, race.round,
        race.number, spot, legs=race.legs, note=race.note,
    )  # fmt: skip


def _event_names(events: dict[Race, Event]) -> dict[Race, str]:
    races = list(events)
    names = {race: event.plain_name() for race, event in events.items()}
    additions: tuple[Callable[[Race], str], ...] = (
        lambda race: race.note,
        lambda race: race.number and f"(event {race.number})",
        lambda race: f"({races.index(race) + 1})",
    )
    for addition in additions:
        counts = Counter(names.values())
        for race, name in names.items():
            if counts[name] > 1:
                names[race] = f"{name} {addition(race)}".strip()
    return names


def _name_order(swims: list[Swim]) -> str:
    """A few names without a comma, in a report that has them elsewhere, are for a gate to see."""
    names = [swim.name for swim in swims if not swim.is_relay]
    names = names or [leg.name for swim in swims for leg in swim.legs]
    marked = sum("," in name for name in names)
    return NameOrder.FAMILY_GIVEN if 2 * marked >= len(names) else NameOrder.GIVEN_FAMILY
