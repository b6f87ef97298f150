"""How much of one file another repeats, and whether they contradict each other."""

from collections import defaultdict
from dataclasses import dataclass, replace

from compuerta.names.folding import fold
from compuerta.results.model.agreement import OUTCOME, disagreements, lacking, lacking_of_its_event
from compuerta.results.model.counterparts import Pair, counterparts
from compuerta.results.model.listings import Kinship, Listing, kinship, race_of
from compuerta.results.model.pairing import Moment

_FEWEST_TIMES_BEYOND_CHANCE = 3
_FEWEST_RACES_OF_A_SESSION = 3
# A file that repeats this share of another's lists is its re-issue.
_SHARE_OF_A_REISSUE = 2 / 3
# An export with less than this share of its races' swims is one club's, and drops no other's.
_SHARE_OF_EVERY_CLUB = 0.8


@dataclass(frozen=True)
class Overlap:
    repeated: list[Listing]  # the earlier file's
    is_whole: bool  # the later file holds every race of it
    shares_swims: bool
    contradicts: bool
    revises: bool  # it contradicts races that are beyond doubt the same
    known: set[Listing]  # the later file's, where the earlier has their swims already
    is_reissue: bool = False  # the later file holds most of its races, or all
    is_of_strangers: bool = False  # the headings are the same, but no swimmer is
    is_across_forms: bool = False
    is_partial: bool = False  # the later file holds only some of the swims of the races in it


def overlap(earlier: list[Listing], later: list[Listing]) -> Overlap:
    if earlier and later and earlier[0].form != later[0].form:
        return _across_forms(earlier, later)
    by_race = defaultdict(list)
    for new in later:
        by_race[race_of(new.event), new.beside_final].append(new)
    kin: list[tuple[Listing, Listing, Kinship]] = [
        (old, new, found)
        for old in earlier
        for new in by_race[race_of(old.event), old.beside_final]
        if (found := kinship(old, new)) is not Kinship.NONE
    ]
    if _is_another_session(kin):
        kin = []
    retold, akin = _retold_times(earlier, later), {old for old, _, _ in kin}
    reheaded = [old for old in earlier if old not in akin and old.times & retold]
    repeated = [old for old in earlier if old in akin or old in reheaded]
    if is_reissue := _is_reissue(earlier, repeated):
        repeated = _with_emptied_lists(earlier, repeated, later)
    kinships = {found for _, _, found in kin}
    revises = Kinship.REVISES in kinships or bool(reheaded)
    return Overlap(
        repeated=repeated,
        is_whole=is_reissue and all(old in repeated or old.beside_final for old in earlier),
        is_reissue=is_reissue,
        is_of_strangers=_are_strangers(repeated, [new for _, new, _ in kin]),
        shares_swims=bool(retold) or any(old.times & new.times for old, new, _ in kin),
        contradicts=revises or Kinship.RIVALS in kinships,
        revises=revises,
        known={new for old, new, _ in kin if old.outcomes.keys() & new.outcomes.keys()},
    )


def _is_another_session(kin: list[tuple[Listing, Listing, Kinship]]) -> bool:
    """Undated sessions may repeat a programme, numbers and all. A re-issue repeats times too."""
    rivals = [(old, new) for old, new, found in kin if found is Kinship.RIVALS]
    return (
        len(rivals) >= _FEWEST_RACES_OF_A_SESSION
        and not any(old.event.day and new.event.day for old, new in rivals)
        and not any(old.times & new.times for old, new, found in kin if found is not Kinship.RIVALS)
    )


def _with_emptied_lists(
    earlier: list[Listing], repeated: list[Listing], later: list[Listing]
) -> list[Listing]:
    """A re-issue prints a race whole, so an age group that it lacks has lost its swimmers."""
    held = {Moment.of(new.event) for new in later}
    return [
        old
        for old in earlier
        if old in repeated or not old.swims or any(map(Moment.of(old.event).may_be, held))
    ]


def _are_strangers(earlier: list[Listing], later: list[Listing]) -> bool:
    """Times count too, since a re-issue may print every name the other way round."""
    old, new = ([swim for listing in side for swim in listing.swims] for side in (earlier, later))
    times = {swim.time_ms for swim in old if swim.time_ms} & {swim.time_ms for swim in new}
    has_other_names = {fold(swim.name) for swim in old}.isdisjoint(fold(swim.name) for swim in new)
    return has_other_names and 2 * len(times) < min(len(old), len(new))


def _across_forms(earlier: list[Listing], later: list[Listing]) -> Overlap:
    """A file of another form is ended only if the later one says all that it does."""
    pairs = counterparts(earlier, [new for new in later if not new.beside_final])
    paired, moments = {id(p.one) for p in pairs}, {Moment.of(p.listing.event) for p in pairs}
    in_races = sum(len(old.swims) for old in earlier if Moment.of(old.event) in moments)
    is_partial = len(pairs) < _SHARE_OF_EVERY_CLUB * in_races
    touched = {pair.listing for pair in pairs}
    repeated = [old for old in earlier if old in touched]
    if is_partial:
        repeated = [replace(x, swims=[s for s in x.swims if id(s) in paired]) for x in repeated]
    is_covered = not is_partial and all(old in touched or not old.swims for old in earlier)
    differs = any(not disagreements(pair).keys().isdisjoint(OUTCOME) for pair in pairs)
    return Overlap(
        repeated=repeated,
        is_whole=bool(pairs) and is_covered and not any(map(_says_more, pairs)),
        shares_swims=any(pair.one.time_ms == pair.other.time_ms for pair in pairs),
        contradicts=differs,
        revises=differs,
        known={pair.other_listing for pair in pairs},
        is_across_forms=True,
        is_partial=is_partial,
    )


def _says_more(pair: Pair) -> bool:
    """A remark is a file's own comment, and goes with it."""
    later = pair.reversed()
    return bool(lacking(later).keys() - {"remark"} or lacking_of_its_event(later))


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
