"""Finds each swim of a printed report in the meet's export, or of one export in another.

Two forms of a meet label their lists, spell their names and even number their events differently,
so they are matched by their swims and not by their headings.
"""

from collections import Counter, defaultdict
from collections.abc import Hashable, Iterable
from typing import NamedTuple, TypeVar

from compuerta.results.model.listings import Listing
from compuerta.results.model.pairing import Moment, Trace, pair
from compuerta.results.model.report import Event, Swim

Key = TypeVar("Key", bound=Hashable)


class Pair(NamedTuple):
    """One swim, as each of two files has it."""

    one: Swim
    other: Swim
    listing: Listing
    other_listing: Listing
    is_same_list: bool  # the two lists rank the same swims, so their places can be compared

    def reversed(self) -> "Pair":
        return Pair(self.other, self.one, self.other_listing, self.listing, self.is_same_list)


class _Row(NamedTuple):
    swim: Swim
    listing: Listing
    trace: Trace


def counterparts(listings: list[Listing], others: list[Listing]) -> list[Pair]:
    """No swim is in two pairs."""
    old, new = _rows(listings, others), _rows(others, listings)
    found = _credible(_paired(old, new), old, new)
    found += _credible(_paired(*_left_over(old, new, found)), old, new)
    placed = [(a, b) for a, b in found if a.swim.place and b.swim.place]
    links = {(a.listing, b.listing) for a, b in placed}
    partners = Counter(listing for link in links for listing in link)
    same = {link for link in links if partners[link[0]] == partners[link[1]] == 1}
    return [
        Pair(a.swim, b.swim, a.listing, b.listing, (a.listing, b.listing) in same) for a, b in found
    ]


def _rows(listings: list[Listing], others: list[Listing]) -> list[_Row]:
    """Of the races that both hold. A ranked row goes before the same time beside a final."""
    races = {_race(listing.event) for listing in others}
    return [
        _Row(swim, listing, Trace.of(swim, listing.event))
        for listing in sorted(listings, key=lambda listing: listing.beside_final)
        if _race(listing.event) in races
        for swim in listing.swims
    ]


def _race(event: Event) -> Hashable:
    return event.distance, event.stroke


def _paired(old: list[_Row], new: list[_Row]) -> list[tuple[_Row, _Row]]:
    paired = pair([(n, row.trace) for n, row in enumerate(old)], [row.trace for row in new])
    return [(old[n], new[position]) for position, n in sorted(paired.items())]


def _credible(
    found: list[tuple[_Row, _Row]], old: list[_Row], new: list[_Row]
) -> list[tuple[_Row, _Row]]:
    """Someone may swim one time twice. Under unlike headings, most of the race must be alike."""
    timed, other_timed = (
        Counter(row.trace.moment for row in rows if row.trace.time_ms) for rows in (old, new)
    )
    alike = Counter(
        (a.trace.moment, b.trace.moment)
        for a, b in found
        if a.swim.time_ms and a.swim.time_ms == b.swim.time_ms
    )

    def are_one(moment: Moment, other: Moment) -> bool:
        fewest = max(1, min(timed[moment] or other_timed[moment], other_timed[other]) / 2)
        return moment.may_be(other) or alike[moment, other] >= fewest

    return [(a, b) for a, b in found if are_one(a.trace.moment, b.trace.moment)]


def _left_over(
    old: list[_Row], new: list[_Row], found: list[tuple[_Row, _Row]]
) -> tuple[list[_Row], list[_Row]]:
    """The rows without a pair, in the headings and club names that the pairs have taught."""
    moments = _commonest((a.trace.moment, b.trace.moment) for a, b in found)
    clubs = _commonest((a.trace.club_key, b.trace.club_key) for a, b in found)
    taken, translated = {id(row.swim) for rows in found for row in rows}, []
    for swim, listing, trace in old:
        if id(swim) not in taken:
            moment, club = moments.get(trace.moment, trace.moment), clubs.get(trace.club_key)
            taught = trace.at(moment)._replace(club_key=club or trace.club_key)
            translated.append(_Row(swim, listing, taught))
    return translated, [row for row in new if id(row.swim) not in taken]


def _commonest(links: Iterable[tuple[Key, Key]]) -> dict[Key, Key]:
    counts: dict[Key, Counter[Key]] = defaultdict(Counter)
    for one, other in links:
        counts[one][other] += 1
    return {one: others.most_common(1)[0][0] for one, others in counts.items()}
