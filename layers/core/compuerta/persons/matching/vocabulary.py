"""The name words of the reports at hand: how common each is, and which are slips of which."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping
from functools import cache, cached_property, lru_cache
from math import log

from compuerta.names.parts import Likeness, compare_parts
from compuerta.names.phonetics import sound

# Few reports say little about rarity, so every word starts as one in a few hundred.
_PRIOR_USES, _PRIOR_TOTAL = 2, 600
_SLIP_RATE = 0.003  # of a word's uses, those that come out as one particular misspelling
_ESTABLISHED = 5  # uses from which a spelling may be a name in its own right
_LEAST_SLIP_CHANCE = 0.05
_ABBREVIATION_WEIGHT = 2.0


class Vocabulary:
    def __init__(self, uses: Mapping[str, tuple[int, int, int]]) -> None:
        """`uses`: for each spelling, its count in all, as a given name and as a surname."""
        self._spellings = uses.keys()
        self._count: Counter[str] = Counter()
        self._as_given: Counter[str] = Counter()
        self._as_family: Counter[str] = Counter()
        for word, (count, as_given, as_family) in uses.items():
            heard = sound(word)
            self._count[heard] += count
            self._as_given[heard] += as_given
            self._as_family[heard] += as_family
        self._total = self._count.total() / 2 + _PRIOR_TOTAL  # given names or surnames
        self._standing = cache(self._rank)
        self.frequency = cache(self._frequency)
        self.agreement = cache(self._agreement)
        self.root = cache(self._root)
        self.lean = cache(self._lean)

    def count(self, word: str) -> int:
        return self._count[sound(word)] or 1

    def _frequency(self, word: str) -> float:
        return (self.count(word) + _PRIOR_USES) / self._total

    def _lean(self, word: str) -> float:
        """Above zero for a given name, below for a surname."""
        heard = sound(self.root(word))
        return log((self._as_given[heard] + 0.5) / (self._as_family[heard] + 0.5))

    def _agreement(self, one: str, other: str) -> float:
        """How much likelier these words are for one person than for two; 0 if they differ."""
        likeness = compare_parts(one, other)
        if likeness is Likeness.DIFFERENT:
            return self._through_root(one, other)
        if likeness >= Likeness.HOMOPHONE:
            return 1 / self.frequency(one)
        if likeness is Likeness.TYPO:
            rare, common = sorted((one, other), key=self._standing)
            return self._slip_chance(rare, common) / self.frequency(common)
        short = min(one, other, key=len)
        is_own_name = likeness is Likeness.TRUNCATED and self.count(short) >= _ESTABLISHED
        return 0 if is_own_name else _ABBREVIATION_WEIGHT

    def _through_root(self, one: str, other: str) -> float:
        """Both may be misspellings of a third: Wlfredo and Wilredo."""
        root, their_root = self.root(one), self.root(other)
        if sound(root) != sound(their_root):
            return 0
        return self.agreement(one, root) * self.agreement(other, their_root) * self.frequency(root)

    def _slip_chance(self, rare: str, common: str) -> float:
        """That `rare` is `common` mistyped, and not a name of its own as Fernández is."""
        uses = self.count(rare)
        chance = _SLIP_RATE * self.count(common) / uses
        # Two real names that are a letter apart tend to be short, or to end apart: Andrés, Andrea.
        if sorted(rare) == sorted(common) or (len(common) > 5 and rare[-1] == common[-1]):
            chance += 0.5 / uses**2
        return 0 if uses >= _ESTABLISHED and chance < _LEAST_SLIP_CHANCE else min(chance, 1)

    def _rank(self, word: str) -> tuple[int, int, str]:
        return self.count(word), len(word), word

    def _root(self, word: str) -> str:
        """The commonest spelling of which this one may be a slip, or else itself."""
        uses = self.count(word)
        near = {other for form in _shortened(word) for other in self._by_shortened.get(form, ())}
        for other in sorted(near - {word}, key=self._standing, reverse=True):
            if self._standing(other) <= self._standing(word):
                break
            if (
                (uses == 1 or self.count(other) > 3 * uses)
                and compare_parts(word, other) is Likeness.TYPO
                and self._slip_chance(word, other)
            ):
                return other
        return word

    @cached_property
    def _by_shortened(self) -> Mapping[str, list[str]]:
        """Two words that are one slip apart are equal once each loses at most a letter."""
        index = defaultdict(list)
        for word in self._spellings:
            for form in _shortened(word):
                index[form].append(word)
        return index


@lru_cache(maxsize=16_384)
def _shortened(word: str) -> list[str]:
    cuts = range(len(word)) if len(word) > 3 else ()
    return [word, *[word[:cut] + word[cut + 1 :] for cut in cuts]]


def count_uses(names: Iterable[tuple[list[str], int]]) -> dict[str, tuple[int, int, int]]:
    """Each name is its words and how many of them are given names, or 0 if that is unknown."""
    everywhere: list[str] = []
    given: list[str] = []
    family: list[str] = []
    for words, given_count in names:
        everywhere += words
        if len(words) > 1:
            given += words[: given_count or len(words) // 2]
            family += words[given_count or -(len(words) // 2) :]
    as_given, as_family = Counter(given), Counter(family)
    return {word: (n, as_given[word], as_family[word]) for word, n in Counter(everywhere).items()}
