"""What the reports as a whole teach, kept between cycles so that each weighs pairs alike."""

from dataclasses import dataclass, field, fields
from typing import Any, NamedTuple

import numpy as np

from compuerta.persons.matching.census import Census
from compuerta.persons.matching.columns import Column
from compuerta.persons.matching.evidence import Evidence
from compuerta.persons.matching.fields import ROW, SECOND_WORDS
from compuerta.persons.matching.names import GIVEN, SURNAME
from compuerta.persons.matching.news import compare_news, moments
from compuerta.persons.matching.odds import explanations
from compuerta.persons.matching.rates import Rates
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
        odds: Column = self.one_person / self.two_people
        return odds


@dataclass(frozen=True)
class Model:
    census: Census
    rates: Rates = field(default_factory=Rates)

    def weigh(self, evidence: Evidence, ours: Sides, theirs: Sides) -> Weighed:
        weights = evidence.weights(np.minimum(ours.size, theirs.size))
        odds = self.explanations(weights, ours, theirs)
        one_person = odds.pop("same") * ~evidence.vetoed
        agrees = evidence.best[ROW["given_name"]] == 1
        return Weighed(one_person, sum(odds.values(), np.ones(1)), weights, agrees)

    def explanations(self, weights: Column, ours: Sides, theirs: Sides) -> dict[str, Column]:
        rates = self.rates
        people = rates.people(self.census.reports)
        weights = weights.astype(float)
        for row, name in enumerate(SECOND_WORDS):
            weights[ROW[name]] *= rates.silence(
                name, ours.size, ours.longer[row], theirs.size, theirs.longer[row]
            )
        odds = explanations(weights, ours.female | theirs.female, rates, people)
        odds["same"] *= rates.together(ours.size, theirs.size) * self.news_weight(ours, theirs)
        return odds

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
