"""A filled sheet to a report: one row for each swim, a name and a day for each event."""

from collections import Counter
from collections.abc import Callable

from compuerta.names.folding import fold
from compuerta.results.formats.pdf.common.earlier_rounds import add_earlier_rounds
from compuerta.results.formats.pdf.common.headings import Race
from compuerta.results.formats.pdf.common.points import tell_points_apart
from compuerta.results.formats.pdf.common.repeats import without_repeats
from compuerta.results.formats.pdf.common.sheet import Sheet
from compuerta.results.model.canon import GENDER_OF_EVENT, NameOrder
from compuerta.results.model.report import Event, Meet, Report, Spot, Swim, UnreadLine


def assemble(sheet: Sheet) -> Report:
    parts = sorted({race.part for race, listing in sheet.listings.items() if listing.swims}) or [0]
    listings = {race: listing for race, listing in sheet.listings.items() if race.part in parts}
    for part in parts:
        tell_points_apart([listings[race].swims for race in listings if race.part == part])
    listings = without_repeats(listings)
    add_earlier_rounds(listings, sheet.earlier_times)
    meet, *later_meets = (sheet.meets[part] for part in parts)
    report = Report(meet, later_meets=later_meets, line_counts=sheet.line_counts)
    events = {
        race: _event(race, listing.spot, sheet.meets[race.part], parts.index(race.part))
        for race, listing in listings.items()
    }
    names = _event_names(events, report.meets)
    for race, event in events.items():
        event.name, swims = names[race], listings[race].swims
        report.events[event.name] = event
        year = sheet.meets[race.part].year
        _complete(swims, event.name, GENDER_OF_EVENT.get(race.gender, ""), year)
        report.swims += swims
    report.unread = [
        UnreadLine(text, reason, names.get(race, "") if race else "", spot)
        for text, reason, race, spot in sheet.unread
    ]
    report.name_order = _name_order(report.swims)
    _turn_legs_names(report)
    return report


def _complete(swims: list[Swim], event_name: str, gender: str, year: int | None) -> None:
    for swim in swims:
        swim.event_name = event_name
        if swim.exhibition or swim.time_ms is None:
            swim.place, swim.points, swim.other_placings = None, None, []
        for person in swim.legs if swim.is_relay else (swim,):
            person.gender = person.gender or gender
            if year and person.age is not None and person.birth_year is None:
                person.birth_year = year - person.age


def _event(race: Race, spot: Spot, meet: Meet, part: int) -> Event:
    return Event(
        "", race.gender, race.distance, race.stroke, race.course, race.age_group, race.round,
        race.number, spot, race.day or meet.only_day, race.legs, race.time_trial, race.note, part,
    )  # fmt: skip


def _event_names(events: dict[Race, Event], meets: list[Meet]) -> dict[Race, str]:
    races = list(events)
    names = {race: event.plain_name() for race, event in events.items()}
    additions: tuple[Callable[[Race], str], ...] = (
        lambda race: f"{race.note} {meets[at].name if (at := events[race].part) else ''}".strip(),
        lambda race: race.number and f"(event {race.number})",
        lambda race: f"({races.index(race) + 1})",
    )
    for addition in additions:
        counts = Counter(names.values())
        for race, name in names.items():
            if counts[name] > 1:
                names[race] = f"{name} {addition(race)}".strip()
    return names


def _turn_legs_names(report: Report) -> None:
    """A leg printed as `Ana Ola` takes the name that its club's `Ola, Ana` has in her own races."""
    unmarked = [(leg, t.club) for t in report.relays() for leg in t.legs if "," not in leg.name]
    if unmarked and report.name_order == NameOrder.FAMILY_GIVEN:
        known = {
            (fold(" ".join(swim.name.split(",", 1)[::-1])), swim.club): swim.name
            for swim in report.individual_swims()
        }
        for leg, club in unmarked:
            leg.name = known.get((fold(leg.name), club), leg.name)


def _name_order(swims: list[Swim]) -> str:
    """A few names without a comma, in a report that has them elsewhere, are for a gate to see."""
    names = [swim.name for swim in swims if not swim.is_relay]
    names = names or [leg.name for swim in swims for leg in swim.legs]
    marked = sum("," in name for name in names)
    return NameOrder.FAMILY_GIVEN if 2 * marked >= len(names) else NameOrder.GIVEN_FAMILY
