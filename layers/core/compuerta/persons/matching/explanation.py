"""Why two reports are, or are not, taken for one person."""

from math import log2
from typing import NamedTuple

from compuerta.persons.matching.comparison import compare
from compuerta.persons.matching.model import Model
from compuerta.persons.matching.odds import EXPLANATIONS, FIELDS, weigh, weights
from compuerta.persons.matching.profile import Profile


class Explanation(NamedTuple):
    contradiction: str | None  # the field that rules a match out
    bits: dict[str, float]  # each field's evidence: for a match above zero, against it below
    chances: dict[str, float]  # of each explanation of the pair, other reports aside


def explain(model: Model, one: Profile, other: Profile) -> Explanation:
    seen = compare(one, other, model.census)
    if isinstance(seen, str):
        return Explanation(seen, {}, {"same": 0.0})
    evidence = dict(zip(FIELDS, weights(seen, model.rates), strict=True))
    odds = dict(zip(EXPLANATIONS, weigh(seen, model.rates, model.people), strict=True), stranger=1)
    return Explanation(
        None,
        {field: round(log2(weight), 1) for field, weight in evidence.items() if weight != 1},
        {name: round(value / sum(odds.values()), 4) for name, value in odds.items()},
    )
