"""Weighs evidence: one person, against each way in which two people come to look alike.

Each likelihood is relative to that of two strangers.
"""

import numpy as np

from compuerta.persons.matching.columns import Column
from compuerta.persons.matching.fields import FIELDS, ROW, ROWS
from compuerta.persons.matching.rates import Rates

_OWN, _HOME = slice(ROW["place"]), slice(ROW["place"], len(FIELDS))
_BEYOND_THE_RAREST = 8  # a shelter's rows share place, phone and address, which is one fact
_NAMESAKES_NEARBY = 1 / 3  # tied to the same place; no data tells them from wrong ages
_LENT_NUMBER = 0.02  # relatives who are listed under one identity number
_TWINS_NAMED_ALIKE = 0.1


def of_one_person(weights: Column, people: float) -> Column:
    """For one further report on each person, with no account of news or vetoes."""
    likelihood: Column = weights[_OWN].prod(axis=0, dtype=float) * _home(weights) / people
    return likelihood


def of_two_people(
    weights: Column, female: Column, rates: Rates, people: float
) -> dict[str, Column]:
    """The likelihood of each kind of look-alike."""
    weights = weights.astype(float, copy=False)
    weight = dict(zip(ROWS, weights, strict=True))

    def partly(name: str, share: float) -> Column:
        shared: Column = share * weight[name] + (1 - share)
        return shared

    given, surname, order = weight["given_name"], weight["family_name"], weight["order"]
    surnames = surname * weight["second_family_name"]
    name = given * weight["second_given_name"] * surnames * order * weight["sex"]
    born = weight["age"] * weight["date_of_birth"]
    home = _home(weights) / people * partly("identity_number", _LENT_NUMBER)
    kin = partly("given_name", rates.named_alike) * home
    # A parent and a child differ in age, and in the second surname where there is one.
    heir = given * partly("second_given_name", 0.8) * surname * partly("order", 0.95)
    heir *= weight["sex"] * weight["generation_apart"] * home
    namesake = name * partly("place", _NAMESAKES_NEARBY) / weight["name_is_rare"] / people
    each = {
        "heir": heir * ~female,
        "heiress": heir * female,
        "namesake": namesake,
        "sibling": kin * surnames * order * weight["near_in_age"],
        "twin": partly("given_name", _TWINS_NAMED_ALIKE) * surnames * order * born * home,
        "relative": kin * surname * partly("order", 0.7) * partly("generation_apart", 0.8),
        # Where surnames come first and nothing says so, they are taken for given names.
        "misread_relative": given * partly("family_name", rates.named_alike) * order * home,
        "neighbour": home,
    }
    return {kind: rates.others[kind] * odds for kind, odds in each.items()}


def _home(weights: Column) -> Column:
    """A household shares all this, so none of it tells its members apart."""
    shared = weights[_HOME]
    most = _BEYOND_THE_RAREST * np.maximum(shared.max(axis=0), 1)
    weight: Column = np.minimum(shared.prod(axis=0), most)
    return weight
