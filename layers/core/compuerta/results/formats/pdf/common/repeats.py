"""One swim for all its printings: on a repeated page, in a summary, or in several rankings."""

import math
from collections import defaultdict
from collections.abc import Hashable
from itertools import pairwise

from compuerta.results.formats.pdf.common.headings import Race
from compuerta.results.formats.pdf.common.sheet import Listing
from compuerta.results.model.ages import age_band
from compuerta.results.model.merge import absorb
from compuerta.results.model.report import Placing, Swim

_Ranking = dict[Hashable, Swim]


def without_repeats(listings: dict[Race, Listing]) -> dict[Race, Listing]:
    """A swim stays in the list that awards it points, or else the narrowest that ranks it."""
    rankings = {race: _ranking(race, listing.swims) for race, listing in listings.items()}
    rivals: dict[Hashable, list[Race]] = defaultdict(list)
    for race in rankings:
        rivals[_moment(race)].append(race)
    for races in rivals.values():
        if len(races) > 1:
            _choose_lists({race: rankings[race] for race in races})
    numbers = {(race.part, race.number) for race in rankings if rankings[race] and race.number}
    kept = {}
    for race, listing in listings.items():
        heads_groups = (race.part, race.number) in numbers and not race.age_group
        if rankings[race] or not (listing.swims or heads_groups):
            listing.swims, kept[race] = list(rankings[race].values()), listing
    return kept


def _moment(race: Race) -> Hashable:
    return race.part, race.day, race.number, race.distance, race.stroke, race.round, race.time_trial


def _ranking(race: Race, swims: list[Swim]) -> _Ranking:
    ranking: _Ranking = {}
    for swim in swims:
        key: Hashable = swim.name, swim.club, swim.age, swim.birth_year, swim.time_ms
        if swim.is_relay and not swim.time_ms:
            # Two teams of one name that have no time differ only in their age group and swimmers.
            key = race, swim.name, swim.seed_text, swim.status, *(leg.name for leg in swim.legs)
        if (first := ranking.setdefault(key, swim)) is not swim:
            absorb(first, swim)
    if len(ranking) < len(swims):  # part of the ranking was printed ahead of it
        return dict(sorted(ranking.items(), key=lambda entry: entry[1].place or math.inf))
    return ranking


def _choose_lists(rankings: dict[Race, _Ranking]) -> None:
    if len(set().union(*rankings.values())) == sum(map(len, rankings.values())):
        return
    _drop_repeated_points(list(rankings.values()))
    homes: dict[Hashable, tuple[Swim, set[str]]] = {}
    for race in sorted(rankings, key=lambda race: _claim(race, rankings[race])):
        for key, swim in list(rankings[race].items()):
            home, groups = homes.setdefault(key, (swim, {race.age_group}))
            if home is not swim:
                del rankings[race][key]
                absorb(home, swim)
                if swim.place and race.age_group not in groups:
                    groups.add(race.age_group)
                    home.other_placings.append(Placing(race.age_group, swim.place, swim.points))


def _claim(race: Race, ranking: _Ranking) -> tuple[bool, bool, int, int]:
    """Lower is stronger."""
    youngest, oldest = age_band(race.age_group)
    awards_points = any(swim.points for swim in ranking.values())
    return not awards_points, not race.age_group, len(ranking), (oldest or 999) - (youngest or 0)


def _drop_repeated_points(rankings: list[_Ranking]) -> None:
    """A list may only show what its swims scored in another."""
    awarded: dict[Hashable, float] = {}
    for ranking in sorted(rankings, key=_authority, reverse=True):
        shown = {key: swim.points for key, swim in ranking.items() if swim.points}
        repeated = shown.keys() & awarded.keys()
        if all(shown[key] == awarded[key] for key in repeated):
            for key in repeated:
                ranking[key].points = None
        awarded = shown | awarded


def _authority(ranking: _Ranking) -> tuple[bool, int, int]:
    """Points fall with the place in the list that awards them."""
    points = [swim.points for swim in ranking.values() if swim.points]
    return all(a >= b for a, b in pairwise(points)), len(points), len(ranking)
