"""What the reports as a whole teach, kept between cycles so that each weighs pairs alike."""

from collections.abc import Sequence
from dataclasses import asdict, dataclass
from typing import Any, NamedTuple

from compuerta.persons.matching.blocking import Index, keys_of
from compuerta.persons.matching.census import Census
from compuerta.persons.matching.claim import Claim
from compuerta.persons.matching.comparison import ages_contradict, compare
from compuerta.persons.matching.learning import learn
from compuerta.persons.matching.names import written_name
from compuerta.persons.matching.odds import Rates, weigh
from compuerta.persons.matching.profile import Profile, crosses, profile_of

_SAMPLED_REPORTS = 3000
_PLAUSIBLE = 0.03  # odds below which a pair is neither a match nor a rival to one


class Link(NamedTuple):
    odds: float  # for one person, against every other explanation
    likelihood: float  # of one person, against two strangers
    facts: int


@dataclass(frozen=True)
class Model:
    census: Census
    rates: Rates

    def profile(self, claim: Claim) -> Profile:
        return profile_of(claim, written_name(claim), self.census)

    def keys(self, profile: Profile) -> list[int]:
        return keys_of(profile, self.census)

    def link(self, one: Profile, other: Profile) -> Link | None:
        """None if the two contradict each other or are far from a match."""
        if ages_contradict(one, other):
            return None
        seen = compare(one, other, self.census)
        if isinstance(seen, str):
            return None
        odds = weigh(seen, self.rates, self.census.reports)
        for_same = odds.for_same
        return Link(for_same, odds.same, seen.facts) if for_same >= _PLAUSIBLE else None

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


def fit(claims: Sequence[Claim]) -> tuple[Model, list[Profile], list[list[int]]]:
    """The model of these reports, with each one's profile and keys."""
    names = [written_name(claim) for claim in claims]
    census = Census.take(claims, names)
    profiles = [profile_of(*pair, census) for pair in zip(claims, names, strict=True)]
    keys = [keys_of(profile, census) for profile in profiles]
    index = Index(keys)
    sampled = range(0, len(claims), len(claims) // _SAMPLED_REPORTS + 1)
    comparisons = (
        compare(profiles[report], profiles[other], census)
        for report in sampled
        for other in sorted(index.candidates(report))
    )
    sample = [seen for seen in comparisons if not isinstance(seen, str)]
    return Model(census, learn(sample, len(sampled), len(claims))), profiles, keys
