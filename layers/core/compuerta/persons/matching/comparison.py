"""Lays two profiles side by side: what agrees, how rare that is, and what rules a match out."""

from bisect import bisect_left
from math import sqrt
from typing import NamedTuple

from compuerta.persons.matching.census import Census
from compuerta.persons.matching.names import IN_ORDER, Agreement, regroup
from compuerta.persons.matching.profile import Profile, crosses

# Levels of a place or a phone. UNKNOWN is also a level of age.
UNKNOWN, SAME, DIFFERENT = -1, 0, 1
AGE_GAPS = (0, 1, 3, 5, 10)  # the largest gap in each level of age
_AGES_IN_LEVEL = (1, 2, 4, 4, 10)
FAR = len(AGE_GAPS)  # the level of ages that cannot be one person's
_FAR_CHANCE = 0.8

_REGROUPED = 0.2  # given names and surnames had changed places
_LEAST_GIVEN_WEIGHT = 3
_NO_SURNAME = Agreement(0.1, 1, IN_ORDER, 0, exact=False)


class Comparison(NamedTuple):
    """A `*_chance` is how readily two strangers would be at that level.

    It is raised where several reports disagree with the other side at once.
    """

    given: Agreement
    family: Agreement
    age: int
    age_chance: float
    place: int
    place_chance: float
    phone: int
    phone_chance: float
    born_same_day: bool
    female: bool

    @property
    def facts(self) -> int:
        """How many separate things agree, less one for another place."""
        if not self.given.exact and self.given.first < _LEAST_GIVEN_WEIGHT:
            return 0  # only the given name tells twins apart
        return (
            self.given.words
            + self.family.words
            + (0 <= self.age <= 2)
            + self.born_same_day
            + (self.place == SAME)
            - (self.place == DIFFERENT)
            + (self.phone == SAME)
        )


def compare(one: Profile, other: Profile, census: Census, far: bool = False) -> Comparison | str:
    """The comparison, or the field that contradicts. With `far`, ages that do are a level."""
    apart = one.ages and other.ages and _ages_contradict(one, other)
    if apart and not far:
        return "age"
    if one.sex and other.sex and one.sex != other.sex:
        return "sex"
    born_same_day = bool(one.birth_date and other.birth_date)
    if born_same_day and one.birth_date != other.birth_date:
        return "date_of_birth"
    names = _compare_names(one, other, census)
    if isinstance(names, str):
        return names
    age, age_chance = UNKNOWN, 1.0
    if one.ages and other.ages:
        age, age_chance = (FAR, _FAR_CHANCE) if apart else _compare_ages(one, other, census)
    place, place_chance = UNKNOWN, 1.0
    if one.places and other.places:
        place, place_chance = _compare_places(one, other, census)
    phone, phone_chance = UNKNOWN, 1.0
    if one.phones and other.phones:
        phone, phone_chance = DIFFERENT, _many_errors(len(one.phones), len(other.phones), 1)
        if shared := set(one.phones).intersection(other.phones):
            phone, phone_chance = SAME, min(map(census.phone_frequency, shared))
    female = one.female or other.female
    return Comparison(
        *names, age, age_chance, place, place_chance, phone, phone_chance, born_same_day, female
    )


def _compare_names(
    one: Profile, other: Profile, census: Census
) -> tuple[Agreement, Agreement] | str:
    their_given, their_family = other.given, other.family
    regrouped = crosses(one, other)
    if regrouped:
        their_given, their_family = regroup(their_given, their_family, (one.given, one.family))
        regrouped = their_given + their_family != other.given + other.family
    given = census.line_up(one.given, their_given) if one.given and their_given else None
    if given is None:
        return "given_name"
    discount = _REGROUPED if regrouped else 1
    if len(one.given) != len(their_given):
        # The more reports give no second name, the likelier it is that there is none.
        discount /= one.size if len(one.given) < len(their_given) else other.size
    if discount != 1:
        given = Agreement(given.first * discount, *given[1:])
    if not (one.family and their_family):
        return given, _NO_SURNAME
    family = census.line_up(one.family, their_family)
    return "family_name" if family is None else (given, family)


def _ages_contradict(one: Profile, other: Profile) -> bool:
    """Judged on the extremes of both groups, so that no chain of near ages joins far ones."""
    youngest = min(one.ages[0][1], other.ages[0][1])
    oldest = max(one.ages[-1][0], other.ages[-1][0])
    return oldest - youngest > min(4 + youngest // 8, AGE_GAPS[-1])


def _compare_ages(one: Profile, other: Profile, census: Census) -> tuple[int, float]:
    low, high = one.ages[len(one.ages) // 2]
    their_low, their_high = other.ages[len(other.ages) // 2]
    gap = max(0, low - their_high, their_low - high)
    level = bisect_left(AGE_GAPS, gap)
    span = _AGES_IN_LEVEL[level] + (high - low) + (their_high - their_low)
    chance = min(1, span * census.age_frequency((low + high + their_low + their_high) // 4))
    if gap:
        between = max(one.ages[0][0] - other.ages[-1][1], other.ages[0][0] - one.ages[-1][1])
        if between > 0:
            chance *= _many_errors(len(one.ages), len(other.ages), 3 * between)
    return level, chance


def _compare_places(one: Profile, other: Profile, census: Census) -> tuple[int, float]:
    if len(one.places) == 1 and one.places == other.places:
        return SAME, census.place_frequency(one.places[0])
    if shared := set(one.places).intersection(other.places):
        # A place that only some of a group's reports name counts for that much less.
        return SAME, min(
            census.place_frequency(place)
            * (len(one.places) / one.places.count(place))
            * (len(other.places) / other.places.count(place))
            for place in shared
        )
    wide, narrow = sorted((one.places[0], other.places[0]), key=len)
    if narrow.startswith(f"{wide}/"):
        return UNKNOWN, 1.0
    return DIFFERENT, _many_errors(len(one.places), len(other.places), 8)


def _many_errors(ours: int, theirs: int, each: float) -> float:
    """How much more a disagreement between groups counts: all the smaller one must be wrong."""
    return sqrt(ours * theirs) * each ** (min(ours, theirs, 4) - 1)
