"""Short texts that two reports share in whole or in part: a place, an address, a description."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cache, cached_property
from typing import NamedTuple

import numpy as np
from rapidfuzz.distance import OSA
from rapidfuzz.process import cpdist

from compuerta.names.folding import fold
from compuerta.persons.matching.claim import Claims
from compuerta.persons.matching.columns import (
    Column,
    Tokens,
    distinct,
    hashes,
    numbered,
    rank_in_run,
    tokenise,
)
from compuerta.persons.matching.fields import DIFFERENT, SAME, SIMILAR, UNKNOWN, WITHIN, Seen
from compuerta.persons.matching.vocabulary import Vocabulary

_MOST_WORDS = 8  # the rarest of a text
_ALIKE = 0.8  # of the letters
_MOSTLY = 0.5  # of the shorter text, with words weighed by rarity


class Kind(NamedTuple):
    least_uses: int  # a rarer word is taken to have this many, and is not kept in the census
    prior_total: int  # few reports say little about rarity


KINDS = {
    "place": Kind(1, 10),
    "phone": Kind(6, 1000),  # a household's; a phone on more reports may be a desk's
    "address": Kind(3, 50),
    "description": Kind(3, 50),
}


class Texts(NamedTuple):
    value: Column  # of each report: the number of its text, or 0
    tokens: Tokens  # of the distinct texts
    values: list[str]


@dataclass(frozen=True)
class Trait:
    value: Column
    word: Column  # a row for each word, the rarest first; a column for each distinct text
    frequency: Column  # of those words among the reports that have the trait; 1 for no word
    letters: Column  # each distinct text without its spaces
    is_path: Column  # of each distinct text: a known place, whose words name those around it too
    spelt: bool  # a phone is not: with one slip it is another

    def compare(self, one: Column, other: Column) -> Seen:
        ours, theirs = self.value[one], self.value[other]
        known = (ours > 0) & (theirs > 0)
        level = np.where(known, SAME, UNKNOWN)
        chance = np.where(known, self.frequency[0, ours], 1)
        apart = np.flatnonzero(known & (ours != theirs))
        if len(apart):
            level[apart], chance[apart] = self._compare_words(ours[apart], theirs[apart])
        return Seen(level, chance)

    def _compare_words(self, ours: Column, theirs: Column) -> Seen:
        frequency = self.frequency.take(ours, axis=1)
        shared = (self.word.take(ours, axis=1)[:, None] == self.word.take(theirs, axis=1)).any(
            axis=1
        )
        frequency = np.where(shared, frequency, 1)
        share = -np.log(frequency.prod(axis=0)) / np.minimum(self.rarity[ours], self.rarity[theirs])
        level = np.where(share >= _MOSTLY, SAME, np.where(share > 0, SIMILAR, DIFFERENT))
        chance = frequency.min(axis=0)
        paths = self.is_path[ours] & self.is_path[theirs]
        nested = paths & (level == SAME)
        level[nested] = np.where(share[nested] > 0.999, WITHIN, SIMILAR)
        # A slip may fall on a space, or on a word that is too rare to have a usual spelling.
        typed = np.flatnonzero(~paths & (level != SAME) & self.spelt)
        letters = self.letters[ours[typed]], self.letters[theirs[typed]]
        typed = typed[cpdist(*letters, scorer=OSA.normalized_similarity) >= _ALIKE]
        level[typed] = SAME
        chance[typed] = np.maximum(self.frequency[0, ours[typed]], self.frequency[0, theirs[typed]])
        return Seen(level, chance)

    @cached_property
    def rarity(self) -> Column:
        rarity: Column = -np.log(self.frequency.prod(axis=0))
        return rarity


def read_texts(claims: Claims) -> dict[str, Texts]:
    phone, phones = numbered(claims.phone)
    whole = np.arange(1, len(phones))
    return {
        "place": _texts(claims.place),
        "phone": Texts(phone, Tokens(whole, whole, phones), phones),
        "address": _texts(map(cache(_beyond_the_place), claims.address, claims.place)),
        "description": _texts(claims.description),
    }


def _beyond_the_place(address: str, place: str) -> str:
    known = fold(place).split()
    return " ".join(word for word in fold(address).split() if word not in known)


def _texts(texts: Iterable[str]) -> Texts:
    value, values = numbered(texts)
    text, word, spellings = tokenise(values)
    text, word = np.divmod(distinct(text * len(spellings) + word), len(spellings))
    return Texts(value, Tokens(text, word, spellings), values)


def count_words(name: str, texts: Texts, counted: Column) -> dict[str, int]:
    """Among the counted reports. Under the empty word is how many have the trait."""
    text, word, spellings = texts.tokens
    reports = np.bincount(texts.value[counted], minlength=len(texts.values))
    uses = np.bincount(word, reports[text], len(spellings)).astype(int)
    kept = np.flatnonzero(uses >= KINDS[name].least_uses)
    return {"": int(reports[1:].sum())} | {spellings[n]: int(uses[n]) for n in kept}


def read_trait(name: str, texts: Texts, counts: Mapping[str, int], places: Vocabulary) -> Trait:
    kind, (text, word, spellings) = KINDS[name], texts.tokens
    if name == "place":
        words = places.words(spellings)
        number, uses = words.root, words.root_uses
    else:
        number = hashes(spellings)
        uses = np.array([counts.get(word, kind.least_uses) for word in spellings])
    order = np.lexsort((number[word], uses[word], text))
    text, word = text[order], word[order]
    nth = rank_in_run(text)
    text, word, nth = (column[nth < _MOST_WORDS] for column in (text, word, nth))
    shape = (nth.max(initial=0) + 1, len(texts.values))
    rows, frequency = np.zeros(shape, np.int64), np.ones(shape)
    rows[nth, text] = number[word]
    frequency[nth, text] = (uses[word] + 1) / (
        max(counts.get("", 0), uses.max()) + kind.prior_total
    )
    letters = np.array([value.replace(" ", "") for value in texts.values], object)
    is_path = np.array([name == "place" and value.startswith("/") for value in texts.values])
    return Trait(
        texts.value * (rows[0, texts.value] != 0),
        rows,
        frequency,
        letters,
        is_path,
        name != "phone",
    )
