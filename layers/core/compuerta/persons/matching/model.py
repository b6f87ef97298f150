"""What the reports as a whole teach, kept between cycles so that each weighs pairs alike."""

from dataclasses import dataclass, field, fields
from typing import Any, NamedTuple

import numpy as np

from compuerta.persons.matching import odds
from compuerta.persons.matching.census import Census
from compuerta.persons.matching.columns import Column
from compuerta.persons.matching.evidence import Evidence
from compuerta.persons.matching.fields import ROW, SECOND_WORDS
from compuerta.persons.matching.names import GIVEN, SURNAME
from compuerta.persons.matching.news import compare_news, moments
from compuerta.persons.matching.rates import MOST_SIZES, Rates
from compuerta.persons.matching.table import Table


class Sides(NamedTuple):
    """What is weighed of a group as a whole, for many groups."""

    size: Column
    female: Column
    moments: Column
    longer: Column  # two rows: how many reports give a second given name, and a second surname

    @classmethod
    def of(cls, table: Table) -> "Sides":
        """Each report alone."""
        size = np.ones(len(table), np.intp)
        longer = (table.names.word[[GIVEN + 1, SURNAME + 1]] > 0).astype(np.intp)
        return cls(size, table.female.copy(), moments(table.dated, table.has_news), longer)

    def where(self, kept: Column) -> "Sides":
        return Sides(*(column.take(kept, axis=-1) for column in self))

    def plus(self, other: "Sides") -> "Sides":
        latest = np.maximum(self.moments, other.moments)
        return Sides(
            self.size + other.size, self.female | other.female, latest, self.longer + other.longer
        )


class Weighed(NamedTuple):
    """Likelihoods, where that of two strangers is 1."""

    one_person: Column
    two_people: Column
    weights: Column
    given_name_agrees: Column

    @property
    def odds(self) -> Column:
        ratio: Column = self.one_person / self.two_people
        return ratio


@dataclass(frozen=True)
class Model:
    census: Census
    rates: Rates = field(default_factory=Rates)

    def weigh(self, evidence: Evidence, ours: Sides, theirs: Sides) -> Weighed:
        weights = evidence.weights(np.minimum(ours.size, theirs.size))
        one_person = self.of_one_person(weights, ours, theirs) * ~evidence.vetoed
        two_people = sum(self.of_two_people(weights, ours, theirs).values(), np.ones(1))
        return Weighed(one_person, two_people, weights, evidence.best[ROW["given_name"]] == 1)

    def as_one(self, evidence: Evidence, ours: Sides, theirs: Sides) -> Column:
        """Only the `one_person` of `weigh`, for half the work."""
        weights = evidence.weights(np.minimum(ours.size, theirs.size))
        likelihood: Column = self.of_one_person(weights, ours, theirs) * ~evidence.vetoed
        return likelihood

    def of_one_person(self, weights: Column, ours: Sides, theirs: Sides) -> Column:
        likelihood = odds.of_one_person(weights, self.rates.people(self.census.reports))
        likelihood *= self._silence(ours, theirs).prod(axis=0) * self.news_weight(ours, theirs)
        likelihood *= self.rates.together(ours.size, theirs.size)
        return likelihood

    def of_two_people(self, weights: Column, ours: Sides, theirs: Sides) -> dict[str, Column]:
        weights = weights.astype(float)
        weights[[ROW[name] for name in SECOND_WORDS]] *= self._silence(ours, theirs)
        people = self.rates.people(self.census.reports)
        return odds.of_two_people(weights, ours.female | theirs.female, self.rates, people)

    def _silence(self, ours: Sides, theirs: Sides) -> Column:
        """A row for each second word."""
        one, other = (
            np.minimum(side.size, MOST_SIZES) * (side.longer == 0) for side in (ours, theirs)
        )
        weights: Column = self.rates.silence[[[0], [1]], one, other]
        return weights

    def news_weight(self, ours: Sides, theirs: Sides) -> Column:
        return np.array([*self.rates.news, 1])[compare_news(ours.moments, theirs.moments)]

    def to_json(self) -> dict[str, Any]:
        parts: dict[str, Census | Rates] = {"census": self.census, "rates": self.rates}
        return {
            name: {own.name: getattr(part, own.name) for own in fields(part)}
            for name, part in parts.items()
        }

    @classmethod
    def from_json(cls, stored: dict[str, Any]) -> "Model":
        return cls(Census(**stored["census"]), Rates(**stored["rates"]))
