"""What the reports as a whole teach, kept between cycles so that each weighs pairs alike."""

from collections.abc import Callable
from dataclasses import asdict, dataclass
from functools import cached_property
from typing import Any

from compuerta.persons.matching.blocking import Keys
from compuerta.persons.matching.census import Census
from compuerta.persons.matching.claim import Claim
from compuerta.persons.matching.comparison import Comparison, compare
from compuerta.persons.matching.names import written_name
from compuerta.persons.matching.odds import FIELDS, Rates, weigh, weights
from compuerta.persons.matching.profile import Profile, crosses, profile_of

_PLAUSIBLE = 0.25  # odds below which a pair is neither a match nor a rival to one


@dataclass(slots=True)
class Link:
    odds: float  # for one person, against every other explanation
    likelihood: float  # of one person, against two strangers
    kin: float  # the chance that they are of one household, if they are two people
    seen: Comparison


@dataclass(frozen=True)
class Model:
    census: Census
    rates: Rates

    @cached_property
    def people(self) -> float:
        return self.rates.people(self.census.reports)

    def profile(self, claim: Claim) -> Profile:
        return profile_of(claim, written_name(claim), self.census)

    @cached_property
    def keys(self) -> Callable[[Profile], list[int]]:
        return Keys(self.census).of

    def link(self, one: Profile, other: Profile) -> Link | None:
        """None if the two contradict each other or are far from a match."""
        seen = compare(one, other, self.census)
        return None if isinstance(seen, str) else self.weighed(seen)

    def weighed(self, seen: Comparison) -> Link | None:
        same, heir, relative, namesake = weigh(seen, self.rates, self.people)
        two_people = 1 + heir + relative + namesake
        if same < _PLAUSIBLE * two_people:
            return None
        return Link(same / two_people, same, (heir + relative) / two_people, seen)

    def phone_weight(self, link: Link) -> float:
        return weights(link.seen, self.rates)[FIELDS.index("phone")]

    def linked(self, one: Profile, other: Profile) -> bool:
        """In either order, which matters where the two divide their words differently."""
        return bool(self.link(one, other) or (crosses(one, other) and self.link(other, one)))

    def to_json(self) -> dict[str, Any]:
        return {
            "census": {name: getattr(self.census, name) for name in Census.__dataclass_fields__},
            "rates": asdict(self.rates),
        }

    @classmethod
    def from_json(cls, stored: dict[str, Any]) -> "Model":
        return cls(Census(**stored["census"]), Rates(**stored["rates"]))
