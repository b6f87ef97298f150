"""Where two forms of a swim disagree, and what only one of them says."""

from dataclasses import replace
from typing import Any

from compuerta.names.folding import fold
from compuerta.results.model.ages import OPEN, age_band
from compuerta.results.model.canon import Course, Status
from compuerta.results.model.counterparts import Pair
from compuerta.results.model.listings import agree
from compuerta.results.model.pairing import are_alike
from compuerta.results.model.report import Leg, Placing, Swim

OUTCOME = ("time_ms", "status", "place")  # two files that differ in these cannot both be right

_DID_NOT_SWIM = {Status.DID_NOT_START, Status.SCRATCH}  # programs put one for the other
_OF_A_PERSON = ("gender", "age", "birth_year", "birth_date", "licence")
_OF_A_TIME = ("reaction_ms", "performance_points", "remark")


def disagreements(pair: Pair) -> dict[str, tuple[object, object]]:
    """Each field that both state, and differently. Spellings and labels are no disagreement."""
    one, other = pair.one, pair.other
    event, other_event = pair.listing.event, pair.other_listing.event
    statuses, courses = {one.status, other.status}, {event.course, other_event.course}
    splits, other_splits = dict(one.splits), dict(other.splits)
    legs, other_legs = ({leg.order: leg for leg in swim.legs} for swim in (one, other))
    differs = {
        "name": not (one.is_relay or _is_same_person(one, other)),
        "birth_year": _years_differ(one, other),
        "time_ms": one.time_ms != other.time_ms and Status.UNKNOWN not in statuses,
        "status": len(statuses - {Status.UNKNOWN}) > 1 and statuses != _DID_NOT_SWIM,
        "place": pair.is_same_list and _places_differ(one, other),
        "points": pair.is_same_list and not agree(one.points, other.points),
        "splits": any(splits[at] != other_splits[at] for at in splits.keys() & other_splits),
    }
    found = {x: (getattr(one, x), getattr(other, x)) for x, wrong in differs.items() if wrong}
    if not all(_is_same_person(legs[n], other_legs[n]) for n in legs.keys() & other_legs):
        found["legs"] = (legs_in_brief(one), legs_in_brief(other))
    if len(courses - {Course.UNKNOWN}) > 1:
        found["course"] = (event.course, other_event.course)
    if not agree(event.day, other_event.day):
        found["day"] = (event.day, other_event.day)
    return found


def legs_in_brief(team: Swim) -> list[tuple[int | None, str, int | None]]:
    return [(leg.order, leg.name, leg.age) for leg in team.legs]


def lacking(pair: Pair) -> dict[str, Any]:
    """The values that the first swim lacks and can safely take from the second."""
    one, other = pair.one, pair.other
    found: dict[str, Any] = {}
    if one.is_relay or _is_same_person(one, other):
        found |= _personal(one, other) | _unsaid(one, other, ("nation", "category", "seed_ms"))
    if one.time_ms == other.time_ms:
        found |= _unsaid(one, other, _OF_A_TIME) | _placings(pair)
        if len(splits := dict(other.splits) | dict(one.splits)) > len(one.splits):
            given = {*one.splits, *other.splits}
            found["splits"] = sorted(x for x in given if splits[x.distance] == x.time_ms)
    if pair.is_same_list and one.place == other.place:
        found |= _unsaid(one, other, ("points",))
    if (legs := _legs(one, other)) != one.legs:
        found["legs"] = legs
    return found


def lacking_of_its_event(pair: Pair) -> dict[str, Any]:
    event, other = pair.listing.event, pair.other_listing.event
    found = _unsaid(event, other, ("day", "time_trial"))
    if event.course == Course.UNKNOWN != other.course:
        found["course"] = other.course
    return found


def complete(pair: Pair) -> None:
    """Give the first swim, and its event, what only the second says."""
    taken = lacking(pair)
    if "seed_ms" in taken:
        taken["seed_text"] = pair.other.seed_text
    for row, values in ((pair.one, taken), (pair.listing.event, lacking_of_its_event(pair))):
        for name, value in values.items():
            setattr(row, name, value)


def _unsaid(one: object, other: object, names: tuple[str, ...]) -> dict[str, Any]:
    return {x: getattr(other, x) for x in names if getattr(other, x) and not getattr(one, x)}


def _is_same_person(one: Swim | Leg, other: Swim | Leg) -> bool:
    return are_alike(fold(one.name), fold(other.name))


def _years_differ(one: Swim | Leg, other: Swim | Leg) -> bool:
    """A year that was worked out from an age may be off by one."""
    return bool(one.birth_year and other.birth_year and abs(one.birth_year - other.birth_year) > 1)


def _places_differ(one: Swim, other: Swim) -> bool:
    places, others = ({s.place, *(p.place for p in s.other_placings)} for s in (one, other))
    return bool(one.place and other.place) and places.isdisjoint(others)


def _personal(one: Swim | Leg, other: Swim | Leg) -> dict[str, Any]:
    found = {} if _years_differ(one, other) else _unsaid(one, other, _OF_A_PERSON)
    if "birth_date" in found and one.birth_year != found["birth_date"].year:
        found["birth_year"] = found["birth_date"].year
    return found


def _legs(team: Swim, other: Swim) -> list[Leg]:
    given = {leg.order: leg for leg in other.legs}
    return [
        replace(leg, **_personal(leg, same), **_unsaid(leg, same, ("reaction_ms",)))
        if (same := given.get(leg.order)) and _is_same_person(leg, same)
        else leg
        for leg in team.legs
    ] or other.legs


def _placings(pair: Pair) -> dict[str, Any]:
    """Its places in lists that only the second file has."""
    one, other = pair.one, pair.other
    if not one.place:
        return {}
    offered = list(other.other_placings)
    if other.place and not pair.is_same_list:
        offered.insert(0, Placing(pair.other_listing.event.age_group, other.place, other.points))
    known = [Placing(pair.listing.event.age_group, one.place, one.points), *one.other_placings]
    for placing in offered:
        same = [x for x in known if _may_be_one_list(x, placing)]
        if not same:
            known.append(placing)
        elif same[0].place == placing.place and not any(x.points for x in same):
            known[known.index(same[0])] = same[0]._replace(points=placing.points)
    found = {"points": known[0].points, "other_placings": known[1:]}
    return {name: value for name, value in found.items() if value != getattr(one, name)}


def _may_be_one_list(one: Placing, other: Placing) -> bool:
    """A label that names no ages, such as `Juvenil A`, may be any list with that place."""
    labels = one.age_group, other.age_group
    if labels[0] != labels[1] and any(label and age_band(label) == OPEN for label in labels):
        return one.place == other.place
    return age_band(labels[0]) == age_band(labels[1])
