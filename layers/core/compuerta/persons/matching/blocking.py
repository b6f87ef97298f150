"""Proposes pairs: reports that share a combination of facts which few others would.

A key is a given name and a surname, by sound. Where those are common, it takes in further facts
until it is rare. So a report has few candidates, however many are stored.

Each fact is a number and a key is their sum, so a name written surname first has the same key.
A collision only proposes a pair in vain.
"""

from bisect import bisect_right
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from itertools import combinations
from zlib import crc32

from compuerta.names.phonetics import sound
from compuerta.persons.matching.census import Census
from compuerta.persons.matching.profile import Profile

_RARE = 2  # reports expected to share a key by chance
_AGE_BAND = 6
_CROWD = 40  # of the reports that share a key, each meets at most this many later ones
_LARGEST = 2**31 - 1  # PostgreSQL's integer

Fact = tuple[tuple[int, ...], float]  # its alternative numbers, and its frequency
Pair = tuple[int, int]  # positions, the earlier first


class Keys:
    """Keys on the first given name and first surname are positive; on a later word, negative."""

    def __init__(self, census: Census) -> None:
        self._census = census
        self._word = cache(self._word_fact)
        self._place = cache(self._place_fact)

    def of(self, profile: Profile) -> list[int]:
        words = list(map(self._word, profile.given[:2] + profile.family[:2]))
        if not words:
            return []
        surname = min(len(profile.given), 2, len(words) - 1)
        anchors = [(0, surname, 1)]
        if surname == 2:
            anchors.append((1, surname, -1))
        if surname + 1 < len(words):
            anchors.append((0, surname + 1, -1))
        keys = set()
        other_facts = None
        for first, second, sign in anchors:
            ((one,), frequency), ((other,), their_frequency) = words[first], words[second]
            expected = self._census.reports * frequency * their_frequency
            facts: list[Fact] = []
            if expected > _RARE:
                facts = other_facts = other_facts or self._other_facts(profile)
                if sign > 0:  # a key is a sum, so this one already holds all the words
                    facts = sorted(words[1:second] + words[second + 1 :]) + facts
            for key in _narrowed(one + other, expected, facts):
                keys.add(sign * (key % _LARGEST + 1))
        return sorted(keys)

    def _word_fact(self, word: str) -> Fact:
        vocabulary = self._census.vocabulary
        root = vocabulary.root(word)
        return (_number(sound(root)),), vocabulary.frequency(root)

    def _place_fact(self, place: str) -> Fact:
        return (_number(f"@{place}"),), self._census.place_frequency(place)

    def _other_facts(self, profile: Profile) -> list[Fact]:
        facts = [*map(self._place, profile.places), *map(_age_fact, profile.ages)]
        for phone in profile.phones:
            facts.append(((_number(f"+{phone}"),), self._census.phone_frequency(phone)))
        return facts


def keys_that_meet(keys: Iterable[int]) -> set[int]:
    """Two negative keys do not meet: neither report has that word first."""
    return {met for key in keys for met in (abs(key), -key)}


class Index:
    def __init__(self, keys: Sequence[Sequence[int]]) -> None:
        self._holders: defaultdict[int, list[int]] = defaultdict(list)
        for report, own in enumerate(keys):
            for key in own:
                self._holders[key].append(report)

    def holders(self, keys: Iterable[int]) -> set[int]:
        return {report for key in keys_that_meet(keys) for report in self._holders.get(key, ())}

    def pairs(self) -> set[Pair]:
        pairs: set[Pair] = set()
        for key, holders in self._holders.items():
            if key < 0:
                if -key in self._holders:
                    pairs.update(_across(holders, self._holders[-key]))
            elif len(holders) > _CROWD:
                pairs.update(_across(holders, holders))
            elif len(holders) > 1:
                pairs.update(combinations(holders, 2))
        return pairs


def _across(some: list[int], others: list[int]) -> Iterator[Pair]:
    for earlier, later in ((some, others), (others, some)):
        for report in earlier:
            start = bisect_right(later, report)
            for other in later[start : start + _CROWD]:
                yield report, other


@cache
def _age_fact(ages: tuple[int, int]) -> Fact:
    """Two bands near a border, so that ages two years apart always share one."""
    age = sum(ages) // 2
    bands = {age // _AGE_BAND, (age + 2) // _AGE_BAND}
    return tuple(_number(f"#{band}") for band in sorted(bands)), _AGE_BAND / 80


def _narrowed(stem: int, expected: float, facts: list[Fact]) -> list[int]:
    if expected <= _RARE:
        return [stem]
    keys = []
    for later, (numbers, frequency) in enumerate(facts, start=1):
        for number in numbers:
            keys += _narrowed(stem + number, expected * frequency, facts[later:])
    return keys


def _number(fact: str) -> int:
    return crc32(fact.encode())
