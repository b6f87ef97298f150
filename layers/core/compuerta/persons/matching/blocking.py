"""Proposes pairs: reports that share a combination of facts which few others would.

A key begins with a given name and a surname, with only one of them, or with a date of birth. It
takes in further facts until it is rare. So a report has few candidates, however many are stored.

Each fact is a number and a key is their sum, so a name written surname first has the same key.
A collision only proposes a pair in vain.
"""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from compuerta.persons.matching.columns import Column, gathered, hashes, mixed, runs, spread
from compuerta.persons.matching.fields import Fact
from compuerta.persons.matching.names import GIVEN, SURNAME, Names
from compuerta.persons.matching.table import Digits, Table

Pair = tuple[int, int]  # positions, the earlier first

# Reports expected to share a key by chance. A pair that lacks a name needs more to be a match.
_RARE, _RARE_WITHOUT_A_NAME = 2, 0.3
_AGE_BAND = 6
_BIRTH_DATES = 20_000
_TELLING = 0.1  # a text's commoner words make no key of their own
CROWD, _NEIGHBOURS_IN_A_CROWD = 32, 4  # of more reports with one key, each meets the few most alike


class Keys(NamedTuple):
    report: Column
    key: Column
    facts: Column  # what it is made of
    leads: Column  # two keys on a later word do not meet: neither report has that word first


class Proposals(NamedTuple):
    """A pair comes once for each key that it shares."""

    one: Column
    other: Column
    facts: Column
    crowded: Column  # of each report: whether it shares a key with a crowd


class _Value(NamedTuple):
    fact: Fact
    number: Column  # of each report; 0 if it has none
    frequency: Column


def keys_of(table: Table) -> Keys:
    names, everyone = table.names, np.arange(len(table))
    frequency = names.root_frequency()

    def word(words: Column, fact: Fact) -> _Value:
        return _Value(fact, names.words.root[words], frequency[words])

    given, surname = (
        word(names.word[GIVEN], Fact.GIVEN_NAME),
        word(names.word[SURNAME], Fact.SURNAME),
    )
    middle = word(names.word[GIVEN + 1], Fact.GIVEN_NAME | Fact.LATER_WORD)
    last = word(names.word[SURNAME + 1], Fact.SURNAME | Fact.LATER_WORD)
    born = _Value(Fact.AGE, _hashed(table.birth_date), np.full(len(table), 1 / _BIRTH_DATES))
    place, phone = _rarest(table, "place", Fact.PLACE, 3), _rarest(table, "phone", Fact.PHONE, 1)
    details = [_rarest(table, name, Fact.DETAILS, 2) for name in ("address", "description")]
    known = [place, _age_bands(table.age), phone]
    besides = [phone, [born], place, known[1], *details]
    number = _Value(Fact.IDENTITY, _hashed(table.identity_number), np.zeros(len(table)))
    plans = [
        ([given, surname], [[middle], [last], *known], _RARE, True),
        ([word(_other_name(names), Fact.GIVEN_NAME), surname], known, _RARE, True),
        ([middle, surname], known, _RARE, False),
        ([given, last], known, _RARE, False),
        ([given], besides, _RARE_WITHOUT_A_NAME, True),
        ([surname], besides, _RARE_WITHOUT_A_NAME, True),
        ([born], [phone, place, *details], _RARE_WITHOUT_A_NAME / 10, True),
        ([number], [], _RARE, True),
    ]
    found = []
    for anchors, further, rare, leads in plans:
        reports = max(table.census.reports, 1000)
        stem = _Stem(
            everyone, np.zeros(len(table), np.int64), np.full(len(table), reports / rare), Fact(0)
        )
        for anchor in anchors:
            stem = stem.plus(anchor)
        for report, key, _, facts in stem.narrowed(further):
            found.append(
                (report, key, np.full(len(key), facts, np.uint8), np.full(len(key), leads))
            )
    return Keys(*map(np.concatenate, zip(*found, strict=True)))


class _Stem(NamedTuple):
    report: Column
    key: Column
    expected: Column  # at most 1 once the key is rare
    facts: Fact

    def plus(self, value: _Value) -> "_Stem":
        has = np.flatnonzero(value.number[self.report])
        report = self.report[has]
        key, expected = (
            self.key[has] + value.number[report],
            self.expected[has] * value.frequency[report],
        )
        return _Stem(report, key, expected, self.facts | value.fact)

    def narrowed(self, further: list[list[_Value]]) -> Iterator["_Stem"]:
        """Each item of `further` lists a fact's alternative values."""
        rare = self.expected <= 1
        yield _Stem(self.report[rare], self.key[rare], self.expected[rare], self.facts)
        common = _Stem(self.report[~rare], self.key[~rare], self.expected[~rare], self.facts)
        for later, values in enumerate(further if len(common.report) else (), start=1):
            for value in values:
                if len((longer := common.plus(value)).report):
                    yield from longer.narrowed(further[later:])


def _hashed(digits: Digits) -> Column:
    return hashes(list(digits.text))[digits.number]


def _other_name(names: Names) -> Column:
    """The nickname that a report gives, or the commonest name for which its own may stand."""
    words = names.words
    by_sound = dict(zip(words.heard.tolist(), range(len(words.heard)), strict=True))
    formal = np.zeros(len(words.heard), np.intp)
    for word, own in enumerate(names.formal):
        if own and (used := [by_sound[name] for name in sorted(own) if name in by_sound]):
            formal[word] = max(used, key=words.uses.__getitem__)
    return np.where(names.called > 0, names.called, formal[names.word[GIVEN]])


def _rarest(table: Table, name: str, fact: Fact, most: int) -> list[_Value]:
    trait = table.traits[name]
    values = []
    for row, (word, frequency) in enumerate(zip(trait.word[:most], trait.frequency, strict=False)):
        number = mixed(word * (frequency <= (_TELLING if row else 1)))[trait.value]
        if number.any():
            values.append(_Value(fact, number, frequency[trait.value]))
    return values


def _age_bands(age: Column) -> list[_Value]:
    """Two bands near a border, so that ages two years apart always share one."""
    middle = age.sum(axis=0) // 2
    band, above = middle // _AGE_BAND + 1, (middle + 2) // _AGE_BAND + 1
    frequency = np.full(len(middle), _AGE_BAND / 80)
    bands = (band, above * (above != band))
    return [_Value(Fact.AGE, mixed(own * (middle >= 0)), frequency) for own in bands]


def propose(table: Table, keys: Keys) -> Proposals:
    order = gathered(keys.key)
    sizes = runs(keys.key[order])
    order, sizes = order[np.repeat(sizes > 1, sizes)], sizes[sizes > 1]
    block, nth = spread(sizes)
    in_crowd = np.flatnonzero(sizes[block] > CROWD)
    report = keys.report[order[in_crowd]]
    place = table.traits["place"]
    likeness = (report, place.word[0, place.value[report]], table.age[0, report], block[in_crowd])
    order[in_crowd] = order[in_crowd[np.lexsort(likeness)]]
    later = sizes[block] - 1 - nth
    later[in_crowd] = np.minimum(later[in_crowd], _NEIGHBOURS_IN_A_CROWD)
    first, step = spread(later)
    first, second = order[first], order[first + step + 1]
    one, other = keys.report[first], keys.report[second]
    meet = (one != other) & (keys.leads[first] | keys.leads[second])
    crowded = np.zeros(len(table), bool)
    crowded[report] = True
    facts = keys.facts[first] | keys.facts[second]
    return Proposals(
        np.minimum(one, other)[meet], np.maximum(one, other)[meet], facts[meet], crowded
    )
