"""Lines up the words of two names, for many pairs of reports at once."""

from itertools import product
from typing import NamedTuple

import numpy as np
from rapidfuzz.distance import Prefix
from rapidfuzz.process import cpdist

from compuerta.names.parts import differ_by_gender
from compuerta.persons.matching.columns import Column, lengths
from compuerta.persons.matching.fields import DIFFERENT, SAME, SIMILAR, UNKNOWN, Order, Seen
from compuerta.persons.matching.names import GIVEN, PER_ROLE, SURNAME, Names
from compuerta.persons.matching.vocabulary import ESTABLISHED, LEAST_SLIP_CHANCE, distances

_ROWS = range(2 * PER_ROLE)
# The likeliest partners first: a word in the same position, then in the same role.
_PAIRINGS = sorted(
    product(_ROWS, _ROWS), key=lambda p: (p[0] != p[1], p[0] // PER_ROLE != p[1] // PER_ROLE)
)
_LOOSE_PAIRINGS = [
    *((a, b) for a, b in _PAIRINGS if a // PER_ROLE == b // PER_ROLE),
    (GIVEN, SURNAME),
    (SURNAME, GIVEN),
]
_SIMILAR_BY_CHANCE = 0.002  # two strangers' words
_NICKNAME_FITS = 0.5  # a nickname may stand for several names
_GIVEN_NAMES_GO_TOGETHER = 2  # a second given name is less of a surprise after the first
_SHORTEST_WITH_TWO_SLIPS, _SHORTEST_TRUNCATED = 6, 3


class Aligned(NamedTuple):
    given_name: Seen
    second_given_name: Seen
    family_name: Seen
    second_family_name: Seen
    order: Seen


class Aligner:
    def __init__(self, names: Names, female: Column) -> None:
        self._names = names
        # A husband's surname may agree, but it contradicts no second surname.
        later = names.word[SURNAME + 1 :] > 0
        self._own = np.ones(names.word.shape, bool)
        self._own[SURNAME + later.sum(axis=0), np.arange(len(female))] = ~(
            names.ends_with_de & female & later[0]
        )
        words = self._words = names.words
        self._root = np.unique(words.root, return_inverse=True)[1].astype(np.int32)
        self._frequency = names.root_frequency()
        # Two reports may share a spelling because it is a name, or because it is a usual slip.
        own = names.frequency(words.uses)
        self._spelling_frequency = words.slip * self._frequency + (1 - words.slip) * own
        self._length = lengths(list(words.spelling))
        self._is_nickname = lengths(names.formal) > 0

    def __call__(self, one: Column, other: Column) -> Aligned:
        ours, theirs = self._names.word.take(one, axis=1), self._names.word.take(other, axis=1)
        pairing = _Pairing(ours > 0, theirs > 0)
        self._pair_by_root(pairing, ours, theirs)
        self._pair_loosely(pairing, ours, theirs)
        self._pair_by_nickname(pairing, one, other)
        pairing.overlook(self._own.take(one, axis=1), self._own.take(other, axis=1))
        labelled = self._names.labelled
        return pairing.summary(labelled[other] & ~labelled[one])

    def _pair_by_root(self, pairing: "_Pairing", ours: Column, theirs: Column) -> None:
        our_root, their_root, words = self._root[ours], self._root[theirs], self._words
        for a, b in pairing.possible(_PAIRINGS):
            at = np.flatnonzero((our_root[a] == their_root[b]) & pairing.both_free(a, b))
            if len(at):
                one, other = ours[a, at], theirs[b, at]
                mistyped = self._frequency[one] / (words.slip[one] * words.slip[other])
                alike = words.heard[one] == words.heard[other]
                pairing.pair(
                    a, b, at, SAME, np.where(alike, self._spelling_frequency[one], mistyped)
                )

    def _pair_loosely(self, pairing: "_Pairing", ours: Column, theirs: Column) -> None:
        left = [
            (a, b, np.flatnonzero(pairing.both_free(a, b)))
            for a, b in pairing.possible(_LOOSE_PAIRINGS)
        ]
        if not left:
            return
        size = len(self._root)
        tried = np.concatenate([ours[a, at] * size + theirs[b, at] for a, b, at in left])
        distinct, which = np.unique(tried, return_inverse=True)
        level, chance = self._likeness(*np.divmod(distinct, size))
        start = 0
        for a, b, at in left:
            words, start = which[start : start + len(at)], start + len(at)
            if len(at):
                alike = (level[words] != DIFFERENT) & pairing.both_free(a, b)[at]
                if a // PER_ROLE != b // PER_ROLE:  # an initial is too little to cross roles on
                    alike &= np.minimum(self._length[ours[a, at]], self._length[theirs[b, at]]) > 1
                pairing.pair(a, b, at[alike], level[words[alike]], chance[words[alike]])

    def _likeness(self, one: Column, other: Column) -> tuple[Column, Column]:
        """Of words with different roots: the level, and the chance of it between strangers."""
        words, frequency = self._words, self._frequency
        turned = words.uses[one] > words.uses[other]
        rare, common = np.where(turned, other, one), np.where(turned, one, other)
        ours, theirs = words.spelling[rare], words.spelling[common]
        apart = np.minimum(
            distances(ours, theirs), distances(words.sound[rare], words.sound[common])
        )
        shorter = np.minimum(self._length[rare], self._length[common])
        longer = np.maximum(self._length[rare], self._length[common])
        begins = cpdist(ours, theirs, scorer=Prefix.similarity) == shorter
        similar = (words.uses[rare] < ESTABLISHED) & (
            (apart == 1) & (longer > _SHORTEST_TRUNCATED)
            | (apart == 2) & (longer >= _SHORTEST_WITH_TWO_SLIPS)
            | begins & (shorter >= _SHORTEST_TRUNCATED)
        )
        near = np.flatnonzero(similar)
        similar[near] = [not differ_by_gender(ours[n], theirs[n]) for n in near]
        level = np.where(similar, SIMILAR, DIFFERENT)
        chance = np.full(len(one), _SIMILAR_BY_CHANCE)

        def same(at: Column, by_chance: Column) -> None:
            level[at], chance[at] = SAME, by_chance

        near = np.flatnonzero(similar & (apart == 1))
        slip = self._names.vocabulary.slip_chances(
            ours[near], theirs[near], words.uses[rare[near]], words.uses[common[near]]
        )
        near, slip = near[slip >= LEAST_SLIP_CHANCE], slip[slip >= LEAST_SLIP_CHANCE]
        same(near, frequency[common[near]] / slip)
        commoner = np.maximum(frequency[rare], frequency[common])
        initials = np.flatnonzero(begins & (shorter == 1))
        same(initials, commoner[initials])
        informal = np.flatnonzero(self._is_nickname[rare] | self._is_nickname[common])
        informal = informal[list(map(self._one_name, rare[informal], common[informal]))]
        same(informal, commoner[informal] / _NICKNAME_FITS)
        return level, chance

    def _one_name(self, one: int, other: int) -> bool:
        ours, theirs, root = self._names.formal[one], self._names.formal[other], self._words.root
        return bool(root[other] in ours or root[one] in theirs or ours & theirs)

    def _pair_by_nickname(self, pairing: "_Pairing", one: Column, other: Column) -> None:
        """One report's first given name is what the other says that the person is called."""
        called, first = self._names.called, self._names.word[GIVEN]
        for says, uses in ((one, other), (other, one)) if called.any() else ():
            at = np.flatnonzero(pairing.both_free(GIVEN, GIVEN) & (called[says] > 0))
            at = at[self._root[called[says[at]]] == self._root[first[uses[at]]]]
            pairing.pair(GIVEN, GIVEN, at, SAME, self._frequency[first[uses[at]]])


class _Pairing:
    """For each of our words, the row of theirs that it is taken for."""

    def __init__(self, ours: Column, theirs: Column) -> None:
        self._ours_free, self._theirs_free = ours, theirs
        self._partner = np.full(ours.shape, -1, np.int8)
        self._level = np.full(ours.shape, UNKNOWN, np.int8)
        self._chance = np.ones(ours.shape, np.float32)

    def possible(self, pairings: list[tuple[int, int]]) -> list[tuple[int, int]]:
        ours, theirs = (
            np.count_nonzero(free, axis=1).tolist() for free in (self._ours_free, self._theirs_free)
        )
        return [(a, b) for a, b in pairings if ours[a] and theirs[b]]

    def both_free(self, ours: int, theirs: int) -> Column:
        free: Column = self._ours_free[ours] & self._theirs_free[theirs]
        return free

    def pair(self, ours: int, theirs: int, at: Column, level: Column | int, chance: Column) -> None:
        self._ours_free[ours, at] = self._theirs_free[theirs, at] = False
        self._partner[ours, at], self._level[ours, at], self._chance[ours, at] = (
            theirs,
            level,
            chance,
        )

    def overlook(self, ours_count: Column, theirs_count: Column) -> None:
        """Of the words that are left without a partner, only those marked count."""
        self._ours_free &= ours_count
        self._theirs_free &= theirs_count

    def summary(self, their_roles: Column) -> Aligned:
        """`their_roles`: where the two disagree on a word's role, whether the other is trusted."""
        paired = self._partner >= 0
        is_surname = np.broadcast_to(np.arange(2 * PER_ROLE)[:, None] >= SURNAME, paired.shape)
        crosses = paired & ((self._partner >= SURNAME) != is_surname)
        is_surname = is_surname ^ (crosses & their_roles)
        crossed = crosses.any(axis=0)
        # With words left on both sides as well, Alí Hasán Omar is the father of Karim Alí Hasán.
        shifted = crossed & self._ours_free.any(axis=0) & self._theirs_free.any(axis=0)
        given, surnames = paired & ~is_surname, paired & is_surname
        no_surname = given.any(axis=0) & ~surnames.any(axis=0)
        *given_names, given_order = self._role(GIVEN, given, shifted & ~no_surname)
        *family_names, family_order = self._role(SURNAME, surnames, shifted & no_surname)
        order = np.where(crossed, Order.CROSSED, np.maximum(given_order.level, family_order.level))
        order[crossed & (self._ours_free[GIVEN] | self._theirs_free[GIVEN])] = Order.NO_GIVEN_NAME
        first, (level, chance) = given_names
        second = Seen(level, np.where(level == SAME, chance * _GIVEN_NAMES_GO_TOGETHER, chance))
        return Aligned(first, second, family_names[0], family_names[1], Seen(order, 1))

    def _role(self, start: int, paired: Column, shifted: Column) -> tuple[Seen, Seen, Seen]:
        """The first word that agrees, the others together, and their order."""
        rows, size = slice(start, start + PER_ROLE), paired.shape[1]
        # Each has a word that the other lacks: José Luis is not José Ángel.
        clashes = shifted | self._ours_free[rows].any(axis=0) & self._theirs_free[rows].any(axis=0)
        levels = np.full((2, size), UNKNOWN, np.int8)
        chances = np.ones((2, size), np.float32)
        for row in np.flatnonzero(paired.any(axis=1)):
            is_second = paired[row] & (levels[0] != UNKNOWN)
            for nth, here in enumerate((paired[row] & ~is_second, is_second)):
                np.maximum(levels[nth], self._level[row], out=levels[nth], where=here)
                np.multiply(chances[nth], self._chance[row], out=chances[nth], where=here)
        agrees = levels[0] != UNKNOWN
        ours_dropped, theirs_dropped = self._ours_free[start], self._theirs_free[start]
        # In Pérez Gómez and López Gómez, it is the first surname that differs.
        late = (ours_dropped & theirs_dropped | shifted) & agrees
        levels[1, late], chances[1, late] = levels[0, late], chances[0, late]
        for nth, differs in enumerate((late | clashes & ~agrees, clashes & agrees & ~late)):
            levels[nth, differs], chances[nth, differs] = DIFFERENT, 1
        order = np.where(self._partner[start] == start, Order.KEPT, Order.CHANGED)
        order[ours_dropped != theirs_dropped] = Order.NO_SURNAME if start else Order.NO_GIVEN_NAME
        order[~agrees | late] = Order.KEPT
        return Seen(levels[0], chances[0]), Seen(levels[1], chances[1]), Seen(order, 1)
