"""A heat or semifinal whose time is printed only beside the next round's is a swim too."""

from collections.abc import Hashable

from compuerta.results.formats.pdf.common.headings import Race
from compuerta.results.formats.pdf.common.sheet import EarlierTime, Listing
from compuerta.results.formats.pdf.common.times import milliseconds
from compuerta.results.model.report import Swim


def add_earlier_rounds(listings: dict[Race, Listing], times: list[EarlierTime]) -> None:
    if not times:
        return
    race_of = {id(swim): race for race, listing in listings.items() for swim in listing.swims}
    listed = {
        mark
        for race, listing in listings.items()
        for swim in listing.swims
        for mark in _marks(race, swim)
    }
    # The day of a final says nothing of its heats'.
    dated = {race._replace(day=None): race for race in listings}
    for later, round_, time in times:
        if not (final := race_of.get(id(later))) or not (time_ms := milliseconds(time)):
            continue
        race = final._replace(round=round_, day=None)
        swim = Swim(
            "", later.name, later.club, later.is_relay, time_text=time, time_ms=time_ms,
            gender=later.gender, age=later.age, birth_year=later.birth_year,
            category=later.category, spot=later.spot, beside_final=True, nation=later.nation,
            birth_date=later.birth_date, licence=later.licence,
        )  # fmt: skip
        if listed.isdisjoint(marks := _marks(race, swim)):
            listed.update(marks)
            listing = Listing(listings[final].spot)
            listings.setdefault(dated.get(race, race), listing).swims.append(swim)


def _marks(race: Race, swim: Swim) -> tuple[Hashable, Hashable]:
    """Either shows the same swim. Rounds may differ in age groups, and in a relay team's letter."""
    what = race.part, race.gender, race.distance, race.stroke, race.round
    return (what, race.number, swim.name, swim.club), (what, swim.name[:8], swim.time_ms)
