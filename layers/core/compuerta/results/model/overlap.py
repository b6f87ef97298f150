"""How much of one file another repeats, and whether they contradict each other."""

from collections import defaultdict
from dataclasses import dataclass

from compuerta.results.model.listings import Kinship, Listing, kinship, race_of

_FEWEST_TIMES_BEYOND_CHANCE = 3
# A re-issue that repeats this share of a file's events has dropped the others on purpose.
_SHARE_OF_A_REISSUE = 2 / 3


@dataclass(frozen=True)
class Overlap:
    repeated: list[Listing]  # the earlier file's
    is_whole: bool  # the later file is a re-issue of all of it
    shares_swims: bool
    contradicts: bool
    revises: bool  # it contradicts races that are beyond doubt the same
    known: set[Listing]  # the later file's, where the earlier has their swims already


def overlap(earlier: list[Listing], later: list[Listing]) -> Overlap:
    by_race = defaultdict(list)
    for new in later:
        by_race[race_of(new.event), new.beside_final].append(new)
    kin = [
        (old, new, found)
        for old in earlier
        for new in by_race[race_of(old.event), old.beside_final]
        if (found := kinship(old, new)) is not Kinship.NONE
    ]
    retold, akin = _retold_times(earlier, later), {old for old, _, _ in kin}
    reheaded = [old for old in earlier if old not in akin and old.times & retold]
    repeated = [old for old in earlier if old in akin or old in reheaded]
    kinships = {found for _, _, found in kin}
    revises = Kinship.REVISES in kinships or bool(reheaded)
    return Overlap(
        repeated=repeated,
        is_whole=_is_reissue(earlier, repeated),
        shares_swims=bool(retold) or any(old.times & new.times for old, new, _ in kin),
        contradicts=revises or Kinship.RIVALS in kinships,
        revises=revises,
        known={new for old, new, _ in kin if old.outcomes.keys() & new.outcomes.keys()},
    )


def _retold_times(earlier: list[Listing], later: list[Listing]) -> set[tuple[str, int]]:
    """Most of a file's times, under whatever headings: a re-issue may mend a day or a distance."""
    old, new = (
        {time for listing in listings if not listing.beside_final for time in listing.times}
        for listings in (earlier, later)
    )
    shared = old & new
    fewest = max(_FEWEST_TIMES_BEYOND_CHANCE, min(len(old), len(new)) / 2)
    return shared if len(shared) >= fewest else set()


def _is_reissue(earlier: list[Listing], repeated: list[Listing]) -> bool:
    """A file that leaves a whole day out is one session's, however long that session was."""
    days, repeated_days = ({x.event.day for x in xs} - {None} for xs in (earlier, repeated))
    return len(repeated) >= _SHARE_OF_A_REISSUE * len(earlier) > 0 and days == repeated_days
