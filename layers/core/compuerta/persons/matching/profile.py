"""All that one report, or a group of reports, says about a person."""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import datetime

from compuerta.persons.matching.census import Census
from compuerta.persons.matching.claim import Claim
from compuerta.persons.matching.names import Words, regroup, split_name

_REMEMBERED = 24  # values of a field, so that a much-reported person is as quick to compare


@dataclass(slots=True)
class Profile:
    given: Words
    family: Words
    ages: tuple[tuple[int, int], ...]  # sorted
    birth_date: str
    sex: str
    places: tuple[str, ...]  # one for each report that names a place
    phones: tuple[str, ...]
    size: int
    female: bool  # a guess, where sex is not given; it only chooses a learned rate of heirs
    last_report: datetime | None
    last_news: datetime | None


def profile_of(claim: Claim, name: tuple[list[str], int], census: Census) -> Profile:
    given, family = split_name(*name, census.vocabulary.lean, census.splits)
    return Profile(
        given,
        family,
        (claim.age,) if claim.age else (),
        claim.birth_date,
        claim.sex,
        (census.usual_place(claim.place),) if claim.place else (),
        (claim.phone,) if claim.phone else (),
        1,
        claim.sex == "female" if claim.sex else any(map(census.is_womans_name, given)),
        claim.dated,
        claim.dated if claim.has_news else None,
    )


def combine(one: Profile, other: Profile, census: Census) -> Profile:
    if one.size < other.size:
        one, other = other, one
    given, family = other.given, other.family
    if one.given != given and crosses(one, other):
        given, family = regroup(given, family, (one.given, one.family))
    ages = tuple(sorted(one.ages + other.ages))
    count = census.vocabulary.count
    return Profile(
        _fuller(one.given, given, count),
        _fuller(one.family, family, count),
        ages if len(ages) <= _REMEMBERED else (ages[0], *ages[1:-1:2], ages[-1]),
        one.birth_date or other.birth_date,
        one.sex or other.sex,
        (one.places + other.places)[:_REMEMBERED],
        (one.phones + other.phones)[:_REMEMBERED],
        one.size + other.size,
        one.female or other.female,
        _later(one.last_report, other.last_report),
        _later(one.last_news, other.last_news),
    )


def crosses(one: Profile, other: Profile) -> bool:
    """Whether one has as a given name what the other has as a surname."""
    for word in one.given:
        if word in other.family:
            return True
    for word in other.given:  # noqa: SIM110 - the hottest loop; `any` takes twice as long
        if word in one.family:
            return True
    return False


def _later(one: datetime | None, other: datetime | None) -> datetime | None:
    return max(one, other) if one and other else one or other


def _fuller(one: Words, other: Words, count: Callable[[str], int]) -> Words:
    """The longer; of two as long, the one without the rarest spelling."""
    if len(one) != len(other) or one == other:
        return other if len(other) > len(one) else one
    return max(one, other, key=lambda words: sorted(map(count, words)))
