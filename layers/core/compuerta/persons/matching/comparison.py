"""Lays two profiles side by side: what agrees, how rare that is, and what rules a match out."""

from bisect import bisect_left
from dataclasses import dataclass
from math import sqrt

from compuerta.persons.matching.census import Census
from compuerta.persons.matching.names import IN_ORDER, Agreement, regroup
from compuerta.persons.matching.profile import Profile, crosses

# Levels of a place or a phone. UNKNOWN is also a level of age.
UNKNOWN, SAME, DIFFERENT = -1, 0, 1
AGE_GAPS = (0, 1, 3, 5, 10)  # the largest gap in each level of age
_AGES_IN_LEVEL = (1, 2, 4, 4, 10)
FAR = len(AGE_GAPS)  # the level of ages that cannot be one person's
_FAR_CHANCE = 0.8
# Whether a side says found, injured or dead, and if only one does, whether the other came later.
NO_NEWS, NEWS_LAST, NEWS_FIRST, NEWS_TWICE = range(4)

_REGROUPED = 0.2  # given names and surnames had changed places
_LEFT_OUT = (1, 0.5, 0.25, 0.12)  # a second given name, by one report, by two, and so on
_MOST_WITNESSES = 4  # further reports that say the same have probably copied
_LEAST_GIVEN_WEIGHT = 3
_NO_SURNAME = Agreement(0.1, 1, IN_ORDER, 0, exact=False)


@dataclass(slots=True)
class Comparison:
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
    news: int
    reports: int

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
    given, family = names
    age, age_chance = UNKNOWN, 1.0
    if one.ages and other.ages:
        age, age_chance = (FAR, _FAR_CHANCE) if apart else _compare_ages(one, other, census)
    place, place_chance = UNKNOWN, 1.0
    if one.places and other.places:
        place, place_chance = _compare_places(one, other, census)
    phone, phone_chance = UNKNOWN, 1.0
    if one.phones and other.phones:
        if shared := set(one.phones).intersection(other.phones):
            phone, phone_chance = SAME, min(map(census.phone_frequency, shared))
        else:
            phone, phone_chance = DIFFERENT, sqrt(len(one.phones) * len(other.phones))
    return Comparison(
        given,
        family,
        age,
        age_chance,
        place,
        place_chance,
        phone,
        phone_chance,
        born_same_day,
        one.female or other.female,
        _compare_news(one, other),
        one.size + other.size,
    )


def _compare_names(
    one: Profile, other: Profile, census: Census
) -> tuple[Agreement, Agreement] | str:
    their_given, their_family = other.given, other.family
    regrouped = one.given != their_given and crosses(one, other)
    if regrouped:
        their_given, their_family = regroup(their_given, their_family, (one.given, one.family))
        regrouped = their_given + their_family != other.given + other.family
    given = census.line_up(one.given, their_given) if one.given and their_given else None
    if given is None:
        return "given_name"
    discount = _REGROUPED if regrouped else 1
    if len(one.given) != len(their_given) and one.size + other.size > 2:
        # The more reports give no second name, the likelier it is that there is none.
        silent = one.size if len(one.given) < len(their_given) else other.size
        discount *= _LEFT_OUT[min(silent, len(_LEFT_OUT)) - 1]
    if discount != 1:
        given = Agreement(given.first * discount, given.rest, given.shape, given.words, given.exact)
    if not (one.family and their_family):
        return given, _NO_SURNAME
    family = census.line_up(one.family, their_family)
    return "family_name" if family is None else (given, family)


def _ages_contradict(one: Profile, other: Profile) -> bool:
    """Judged on the extremes of both groups, so that no chain of near ages joins far ones."""
    youngest = one.ages[0][1] if one.ages[0][1] < other.ages[0][1] else other.ages[0][1]
    oldest = one.ages[-1][0] if one.ages[-1][0] > other.ages[-1][0] else other.ages[-1][0]
    return oldest - youngest > 4 + youngest // 8 or oldest - youngest > AGE_GAPS[-1]


def _compare_ages(one: Profile, other: Profile, census: Census) -> tuple[int, float]:
    low, high = one.ages[len(one.ages) // 2]
    their_low, their_high = other.ages[len(other.ages) // 2]
    gap = max(0, low - their_high, their_low - high)
    level = bisect_left(AGE_GAPS, gap)
    span = _AGES_IN_LEVEL[level] + (high - low) + (their_high - their_low)
    chance = min(1, span * census.age_frequency((low + high + their_low + their_high) // 4))
    if gap and one.size + other.size > 2:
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


def _compare_news(one: Profile, other: Profile) -> int:
    if not (one.last_report and other.last_report):
        return UNKNOWN
    if one.last_news and other.last_news:
        return NEWS_TWICE
    if one.last_news:
        return NEWS_LAST if one.last_news >= other.last_report else NEWS_FIRST
    if other.last_news:
        return NEWS_LAST if other.last_news >= one.last_report else NEWS_FIRST
    return NO_NEWS


def _many_errors(ours: int, theirs: int, each: float) -> float:
    """How much more a disagreement between groups counts: all the smaller one must be wrong."""
    ours, theirs = min(ours, _MOST_WITNESSES), min(theirs, _MOST_WITNESSES)
    return sqrt(ours * theirs) * each ** (min(ours, theirs) - 1)
