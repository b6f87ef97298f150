"""Makes one set of lists from two forms of a meet, with each swim once and all that either says."""

from collections import Counter
from collections.abc import Callable, Collection

from compuerta.results.model.agreement import OUTCOME, complete, disagreements
from compuerta.results.model.counterparts import Pair, counterparts
from compuerta.results.model.listings import Listing
from compuerta.results.model.pairing import Moment
from compuerta.results.model.report import Swim


def reconcile(
    listings: list[Listing],
    others: list[Listing],
    yielding: Collection[int],
    load_of: Callable[[Swim], int],
) -> list[tuple[Swim, Swim]]:
    """Take one of each pair out of its list. Returns those, each with the swim that stays for it.

    `yielding` has the `id()` of the swims that a steward has replaced.
    """
    sizes: Counter[tuple[str, Moment]] = Counter()
    for listing in (*listings, *others):
        standing = (s for s in listing.swims if id(s) not in yielding and not s.beside_final)
        sizes[listing.form, Moment.of(listing.event)] += sum(1 for _ in standing)

    def claim(listing: Listing) -> tuple[int, bool]:
        """A race keeps the lists of the file that has more of it: an export may be one club's."""
        return sizes[listing.form, Moment.of(listing.event)], bool(listing.form)

    def is_outdone(pair: Pair) -> bool:
        differs = not disagreements(pair).keys().isdisjoint(OUTCOME)
        one, other = (
            (id(s) not in yielding, not s.beside_final, differs and load_of(s))
            for s in (pair.one, pair.other)
        )
        return one < other

    dropped: list[tuple[Swim, Swim]] = []
    seated: dict[int, Swim | None] = {}  # who takes a swim's place in its list, by its `id()`
    hosts: dict[Listing, Listing] = {}
    for found in counterparts(listings, others):
        pair = found if claim(found.listing) >= claim(found.other_listing) else found.reversed()
        kept = pair.reversed() if is_outdone(pair) else pair
        complete(kept)
        seated |= {id(pair.one): kept.one, id(pair.other): None}
        dropped.append((kept.other, kept.one))
        if pair.is_same_list:
            hosts[pair.other_listing] = pair.listing
    for listing in (*listings, *others):
        listing.swims = [swim for s in listing.swims if (swim := seated.get(id(s), s))]
    for guest, host in hosts.items():
        host.swims, guest.swims = host.swims + guest.swims, []
    return dropped
