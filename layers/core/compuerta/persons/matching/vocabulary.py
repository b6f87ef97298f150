"""The words of the reports at hand: how common each is, and which are slips of which."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import numpy as np
from rapidfuzz.distance import OSA
from rapidfuzz.process import cpdist

from compuerta.names.parts import differ_by_gender
from compuerta.names.phonetics import sounds
from compuerta.persons.matching.columns import (
    Column,
    hashes,
    lengths,
    look_up,
    runs,
    shortened,
    spread,
    starts,
)

ESTABLISHED = 5  # uses from which a spelling may be a name in its own right

_SLIP_RATE = 0.003  # of a word's uses, those that come out as one particular misspelling
LEAST_SLIP_CHANCE = 0.05
_LOOKS_MISTYPED = 0.5  # the chance of a slip, for a word that is used once
_MANY_USES = 10_000
_SHORTEST_WITH_SLIP = 4


@dataclass(frozen=True)
class Words:
    """A row for each of some spellings. Its root is the commoner word that it is a slip of."""

    spelling: Column
    sound: Column
    heard: Column  # the sound's hash
    uses: Column
    root: Column  # the hash of the root's sound, or else of its own
    root_uses: Column
    slip: Column  # the chance that it is a slip of the root; 1 if it is the root
    lean: Column  # above zero for a given name, below for a surname


class Vocabulary:
    def __init__(self, uses: Mapping[str, Sequence[int]]) -> None:
        """`uses`: for each spelling, its count in all, as a given name and as a surname."""
        spellings = ["", *uses]
        self._sound_of = dict(zip(spellings, sounds(spellings), strict=True))
        heard = np.array(list(self._sound_of.values()), object)
        self._heard, first, row = np.unique(hashes(list(heard)), True, True)
        self._sounds = heard[first]
        counts = np.array([(0, 0, 0), *uses.values()]).T
        self._uses, as_given, as_family = (np.bincount(row, column) for column in counts)
        self._lean = np.log((as_given + 0.5) / (as_family + 0.5))
        forms, owner = shortened(list(self._sounds))
        order = np.argsort(forms)
        self._forms, self._owner = forms[order], owner[order]

    def words(self, spellings: Sequence[str]) -> Words:
        new = [word for word in spellings if word not in self._sound_of]
        sound_of = self._sound_of | dict(zip(new, sounds(new), strict=True))
        sound = np.array([sound_of[word] for word in spellings], object)
        heard = hashes(list(sound))
        own = look_up(self._heard, heard)
        uses = np.where(own < 0, 1, np.maximum(self._uses[own], 1))
        root, slip = own.copy(), np.ones(len(own))
        word, its_root, chance = self._roots(sound, heard, uses)
        root[word], slip[word] = its_root, chance
        known = root >= 0
        return Words(
            np.array(spellings, object),
            sound,
            heard,
            uses,
            np.where(known, self._heard[root], heard),
            np.where(known, np.maximum(self._uses[root], 1), 1),
            slip,
            np.where(known, self._lean[root], 0),
        )

    def _roots(self, sound: Column, heard: Column, uses: Column) -> tuple[Column, Column, Column]:
        """The words that are slips, the commonest root of each, and the chance of it."""
        forms, word = shortened(list(sound))
        first = np.searchsorted(self._forms, forms)
        form, nth = spread(np.searchsorted(self._forms, forms, "right") - first)
        word, root = word[form], self._owner[first[form] + nth]
        rare, common = uses[word], self._uses[root]
        ahead = (common > rare) | ((common == rare) & (self._heard[root] > heard[word]))
        likely = ahead & ((rare == 1) | (common > 3 * rare))
        word, root = word[likely], root[likely]
        chance = self.slip_chances(sound[word], self._sounds[root], uses[word], self._uses[root])
        kept = np.flatnonzero(chance >= LEAST_SLIP_CHANCE)
        kept = kept[np.lexsort((-root[kept], -self._uses[root[kept]], word[kept]))]
        kept = kept[starts(runs(word[kept]))]
        return word[kept], root[kept], chance[kept]

    def slip_chances(
        self, rare: Column, common: Column, rare_uses: Column, common_uses: Column
    ) -> Column:
        """That each rare word is the common one mistyped, and not a name of its own."""
        chance = np.zeros(len(rare))
        longer = np.maximum(lengths(list(rare)), lengths(list(common)))
        near = np.flatnonzero((distances(rare, common) == 1) & (longer >= _SHORTEST_WITH_SLIP))
        near = near[[not differ_by_gender(rare[n], common[n]) for n in near]]
        # Among many reports, even a short word that hardly any has is seldom a name.
        least = _LOOKS_MISTYPED * min(self._uses.sum() / _MANY_USES, 1) / 2
        looks = np.where(
            list(map(_looks_mistyped, rare[near], common[near])), _LOOKS_MISTYPED, least
        )
        chance[near] = (_SLIP_RATE * common_uses[near] + looks / rare_uses[near]) / rare_uses[near]
        return np.minimum(chance, 1)


def distances(ones: Column, others: Column) -> Column:
    """Slips of the hand between each two words; 3 stands for any more."""
    found: Column = cpdist(ones, others, scorer=OSA.distance, score_cutoff=2)
    return found


def _looks_mistyped(rare: str, common: str) -> bool:
    """Two real names that are a letter apart tend to be short, or to end apart: Andrés, Andrea."""
    return (len(common) > 5 and rare[-1] == common[-1]) or sorted(rare) == sorted(common)
