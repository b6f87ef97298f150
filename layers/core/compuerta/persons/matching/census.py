"""How common each name, place, age and phone is among the reports at hand."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cache, cached_property, lru_cache, partial

from rapidfuzz import process
from rapidfuzz.distance import OSA

from compuerta.persons.matching.claim import Claim
from compuerta.persons.matching.names import line_up, usual_splits
from compuerta.persons.matching.vocabulary import Vocabulary, count_uses

OLDEST = 125
_HOUSEHOLD_REPORTS = 6  # a phone on more reports than this may be a desk's or a volunteer's
_LONGEST_PLACE = 4  # words
_USUAL_PLACES = 500


@dataclass
class Census:
    """Its fields are plain JSON, so that later cycles can use it without reading every report."""

    reports: int
    words: dict[str, tuple[int, int, int]]
    splits: list[list[float]]
    places: dict[str, int]
    ages: list[int]
    busy_phones: dict[str, int]
    womens_names: list[str]
    news_share: float

    def __post_init__(self) -> None:
        self.vocabulary = Vocabulary(self.words)
        self.is_womans_name = set(self.womens_names).__contains__
        self.line_up = lru_cache(maxsize=2**17)(partial(line_up, self.vocabulary))
        self.place_frequency = cache(self._place_frequency)
        self.usual_place = cache(self._usual_place)
        self.age_frequency = cache(self._age_frequency)

    @classmethod
    def take(cls, claims: Sequence[Claim], names: Sequence[tuple[list[str], int]]) -> "Census":
        # Reports that say the same count once, or a much-reported name would seem a common one.
        distinct = {
            (*name[0], claim.place, claim.age and claim.age[0] // 5): (claim, name)
            for claim, name in zip(claims, names, strict=True)
        }.values()
        ages = Counter(sum(claim.age) // 2 for claim, _ in distinct if claim.age)
        phones = Counter(claim.phone for claim, _ in distinct if claim.phone)
        return cls(
            reports=len(claims),
            words=count_uses(name for _, name in distinct),
            splits=usual_splits(names),
            places=dict(Counter(claim.place for claim, _ in distinct if claim.place)),
            ages=[ages[age] for age in range(OLDEST + 1)],
            busy_phones={phone: n for phone, n in phones.items() if n > _HOUSEHOLD_REPORTS},
            womens_names=_womens_names(distinct),
            news_share=(sum(claim.has_news for claim in claims) + 1) / (len(claims) + 2),
        )

    def _place_frequency(self, place: str) -> float:
        counts, total = self._usual_place_counts
        return (counts[place] + 1) / (total + 10)

    def phone_frequency(self, phone: str) -> float:
        return self.busy_phones.get(phone, _HOUSEHOLD_REPORTS) / (self.reports + 1000)

    def _age_frequency(self, age: int) -> float:
        nearby = self.ages[max(0, age - 2) : age + 3]
        return (sum(nearby) / len(nearby) + 2) / (sum(self.ages) + 160)

    def _usual_place(self, place: str) -> str:
        """For a place that no list knows, the way most reports write it: `near X` becomes `X`."""
        if "/" in place:
            return place
        words = place.split()
        phrases = {
            " ".join(words[start : start + length])
            for start in range(len(words))
            for length in range(1, _LONGEST_PLACE + 1)
        }
        if len(place) > 4:
            slips = process.extract(place, self._commonest, scorer=OSA.distance, score_cutoff=1)
            phrases.update(slip for slip, _, _ in slips)
        uses = self.places.get(place, 0)
        commoner = [(n, p) for p in phrases if (n := self.places.get(p, 0)) > 2 * uses]
        return max(commoner)[1] if commoner else place

    @cached_property
    def _commonest(self) -> list[str]:
        return sorted(self.places, key=lambda place: (-self.places[place], place))[:_USUAL_PLACES]

    @cached_property
    def _usual_place_counts(self) -> tuple[Counter[str], int]:
        counts: Counter[str] = Counter()
        for place, uses in self.places.items():
            counts[self.usual_place(place)] += uses
        return counts, counts.total()


def _womens_names(reports: Iterable[tuple[Claim, tuple[list[str], int]]]) -> list[str]:
    """By the sex that reports give, or else by the company that a name keeps: Carmen Rosa."""
    votes: defaultdict[str, int] = defaultdict(int)
    for claim, (words, given_count) in reports:
        given = words[: given_count or len(words) // 2]
        if claim.sex:
            vote = 4 if claim.sex == "female" else -4
        elif given and (given[0][-1] == "a" or given[-1][-1] == "a"):
            vote = 2
        else:
            vote = 1 - len(given)
        for word in given:
            votes[word] += vote
    return sorted(word for word, total in votes.items() if total > 0)
