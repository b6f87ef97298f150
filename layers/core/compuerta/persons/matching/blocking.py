"""Proposes pairs: reports that share a combination of facts which few others would.

A key is a given name and a surname, by sound. Where those are common, it takes in further facts
until it is rare. So a report has few candidates, however many are stored.
"""

from bisect import bisect_right
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from zlib import crc32

from compuerta.names.phonetics import sound
from compuerta.persons.matching.census import Census
from compuerta.persons.matching.profile import Profile

_RARE = 2  # reports expected to share a key by chance
_AGE_BAND = 6
_CROWD = 40  # of the reports that share a key, each meets at most this many later ones

Fact = tuple[Sequence[str], float]  # its alternative values, and its frequency


def keys_of(profile: Profile, census: Census) -> list[int]:
    """Keys on the first given name and first surname are positive; on a later word, negative."""
    words = profile.given[:2] + profile.family[:2]
    if not words:
        return []
    roots = list(map(census.vocabulary.root, words))
    sounds = list(map(sound, roots))
    frequencies = list(map(census.vocabulary.frequency, roots))
    surname = min(len(profile.given), 2, len(words) - 1)
    anchors = [(0, surname, 1)]
    if surname == 2:
        anchors.append((1, surname, -1))
    if surname + 1 < len(words):
        anchors.append((0, surname + 1, -1))
    keys = set()
    other_facts = None
    for first, second, sign in anchors:
        one, other = sounds[first], sounds[second]
        # In order, so that a name written surname first has the same key.
        stem = f"{one} {other}" if one < other else f"{other} {one}"
        expected = census.reports * frequencies[first] * frequencies[second]
        if expected <= _RARE:
            keys.add(sign * _number(stem))
            continue
        other_facts = other_facts or list(_other_facts(profile, census))
        rest = [([sounds[n]], frequencies[n]) for n in range(len(words)) if first != n != second]
        for key in _narrowed(stem, expected, [*sorted(rest), *other_facts]):
            keys.add(sign * _number(key))
    return sorted(keys)


def keys_that_meet(keys: Iterable[int]) -> set[int]:
    """Two negative keys do not meet: neither report has that word first."""
    return {met for key in keys for met in (abs(key), -key)}


class Index:
    def __init__(self, keys: Sequence[Sequence[int]]) -> None:
        self._keys = keys
        self._holders: defaultdict[int, list[int]] = defaultdict(list)
        for report, own in enumerate(keys):
            for key in own:
                self._holders[key].append(report)

    def holders(self, keys: Iterable[int]) -> set[int]:
        return {report for key in keys_that_meet(keys) for report in self._holders.get(key, ())}

    def later_candidates(self, report: int) -> set[int]:
        found: set[int] = set()
        for key in self._keys[report]:
            for met in (key, -key) if key > 0 else (-key,):
                holders = self._holders.get(met)
                if holders and holders[-1] > report:
                    start = bisect_right(holders, report)
                    found.update(holders[start : start + _CROWD])
        return found


def _other_facts(profile: Profile, census: Census) -> Iterator[Fact]:
    for place in profile.places:
        yield [f"@{place}"], census.place_frequency(place)
    for low, high in profile.ages:
        age = (low + high) // 2
        # Two bands near a border, so that ages two years apart always share one.
        bands = {age // _AGE_BAND, (age + 2) // _AGE_BAND}
        yield [f"#{band}" for band in bands], _AGE_BAND / 80
    for phone in profile.phones:
        yield [f"+{phone}"], census.phone_frequency(phone)


def _narrowed(stem: str, expected: float, facts: Sequence[Fact]) -> Iterator[str]:
    for position, (values, frequency) in enumerate(facts):
        for value in values:
            if expected * frequency <= _RARE:
                yield f"{stem} {value}"
            else:
                yield from _narrowed(f"{stem} {value}", expected * frequency, facts[position + 1 :])


def _number(key: str) -> int:
    """Fits PostgreSQL's integer. A collision only proposes a pair in vain."""
    return crc32(key.encode()) >> 1 or 1
