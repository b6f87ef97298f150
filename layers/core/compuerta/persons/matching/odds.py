"""Weighs a comparison: one person, against each way in which two people come to look alike."""

from dataclasses import dataclass

from compuerta.persons.matching.comparison import FAR, SAME, UNKNOWN, Comparison
from compuerta.persons.matching.names import FIRST_DROPPED

FIELDS = ("given_name", "family_name", "age", "place", "phone", "status")
EXPLANATIONS = ("same", "heir", "relative", "namesake")

_MOST_WAYS = 4
_LEAST_POPULATION = 1000  # a few reports are still about the people of a whole region
_RELATIVES = 0.8  # reported, for each person
_SIBLINGS_NEAR_IN_AGE = 3  # times as often as strangers
_SIMILAR_NAME_IN_FAMILY = 0.02  # that a relative's given name looks like a slip of this one
_MOTHERS_SIDE = 0.3  # that a relative has first the surname that this person has second
_GIVEN_NAMES_GO_TOGETHER = 0.5  # a second given name is no surprise after the first
_DAYS = 365


@dataclass(frozen=True)
class Rates:
    """How these sources behave. The defaults are first guesses, which `learning` corrects.

    A tuple gives the share of each level among pairs of reports about one person.
    """

    repeats: float = 1  # further reports, for each person
    heirs: tuple[float, ...] = (0.08, 0.01)  # parents or children of a man's name, a woman's
    namesakes: float = 0.03  # unrelated, beyond what the words' frequencies predict
    namesakes_nearby: float = 0.5  # their share that is tied to the same place
    given: tuple[float, ...] = (0.94, 0.02, 0.04)
    family: tuple[float, ...] = (0.92, 0.04, 0.04)
    age: tuple[float, ...] = (0.6, 0.25, 0.12, 0.025, 0.005, 0)
    place: tuple[float, ...] = (0.85, 0.15)
    phone: tuple[float, ...] = (0.4, 0.6)
    news: tuple[float, ...] = (1, 1, 1, 1)  # not shares, but the levels' weights

    def people(self, reports: int) -> float:
        return max(reports / (1 + self.repeats), _LEAST_POPULATION)


# For each of EXPLANATIONS, its likelihood, where that of two strangers is 1.
Odds = tuple[float, float, float, float]


def weights(seen: Comparison, rates: Rates) -> tuple[float, ...]:
    """For each of FIELDS, how much likelier its level is for one person than for strangers."""
    given, family = seen.given, seen.family
    later_given = given.rest * _GIVEN_NAMES_GO_TOGETHER if given.words > 1 else 1
    age = 1 if seen.age == UNKNOWN else rates.age[seen.age] / seen.age_chance
    return (
        given.first * later_given * rates.given[given.shape],
        family.first * family.rest * rates.family[family.shape],
        age * _DAYS if seen.born_same_day else age,
        1 if seen.place == UNKNOWN else rates.place[seen.place] / seen.place_chance,
        1 if seen.phone == UNKNOWN else rates.phone[seen.phone] / seen.phone_chance,
        1 if seen.news == UNKNOWN else rates.news[seen.news],
    )


def weigh(seen: Comparison, rates: Rates, people: float) -> Odds:
    given, family, age, place, phone, news = weights(seen, rates)
    # Relatives share a home, a phone and surnames, so none of those tells them apart.
    household = place * phone / people
    surnames = seen.family.first * _MOTHERS_SIDE if seen.family.shape == FIRST_DROPPED else family
    # A parent and a child differ in age, and in the second surname where there is one.
    heir = given * family / seen.family.rest if seen.age in (UNKNOWN, FAR) else 0
    relative = surnames * (1 if seen.given.exact else 1 + _SIMILAR_NAME_IN_FAMILY * given)
    if UNKNOWN < seen.age < FAR:
        relative *= _SIBLINGS_NEAR_IN_AGE
    nearby = 1 if seen.place == UNKNOWN else 1 - rates.namesakes_nearby
    if seen.place == SAME:
        nearby += rates.namesakes_nearby * place
    # One person's reports fall into two such groups in about this many ways.
    ways = seen.reports if seen.reports < _MOST_WAYS else _MOST_WAYS
    return (
        rates.repeats * ways * given * family * age * news * household,
        rates.heirs[seen.female] * heir / seen.age_chance * household,
        _RELATIVES * relative * household,
        rates.namesakes * given * family * nearby / people,
    )
