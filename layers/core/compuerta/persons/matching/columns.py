"""Steps on whole columns that the rest of matching shares."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from itertools import chain, count
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from compuerta.names.folding import fold

Column = NDArray[Any]

_END = "\0"  # between texts, which cannot hold it; it folds to nothing
_LONGEST_HASHED = 48  # characters
_POWERS = np.cumprod(np.full(_LONGEST_HASHED, 0x100000001B3, np.uint64))


class Tokens(NamedTuple):
    """The folded words of many texts, end to end."""

    text: Column  # the position of each word's text
    word: Column  # and of its spelling
    spellings: list[str]  # the first is empty, and stands for no word


def numbered(values: Iterable[str]) -> tuple[Column, list[str]]:
    """A number for each value, and the distinct values. The empty text is number 0."""
    number = defaultdict(count(1).__next__, {"": 0})
    return np.fromiter(map(number.__getitem__, values), np.intp), list(number)


def tokenise(texts: Sequence[str]) -> Tokens:
    piece, pieces = numbered(f" {_END} ".join([*texts, ""]).split())
    text = np.cumsum(piece == pieces.index(_END)) if texts else piece
    folded = [fold(typed).split() for typed in pieces]  # `Peña-Ríos` is two words
    word, spellings = numbered(chain.from_iterable(folded))
    sizes = lengths(folded)
    origin, nth = spread(sizes[piece])
    return Tokens(text[origin], word[starts(sizes)[piece[origin]] + nth], spellings)


def lengths(items: Sequence[Any]) -> Column:
    return np.fromiter(map(len, items), np.intp, len(items))


def starts(sizes: Column) -> Column:
    first: Column = np.cumsum(sizes) - sizes
    return first


def spread(sizes: Column) -> tuple[Column, Column]:
    """For sizes 2 and 3: the owners 0 0 1 1 1, and the places 0 1 0 1 2 within them."""
    owner = np.repeat(np.arange(len(sizes)), sizes)
    return owner, np.arange(len(owner)) - starts(sizes)[owner]


def runs(ordered: Column) -> Column:
    """The length of each run of equal values."""
    begins = np.ones(len(ordered) + 1, bool)
    begins[1:-1] = ordered[1:] != ordered[:-1]
    return np.diff(np.flatnonzero(begins))


def rank_in_run(ordered: Column) -> Column:
    return spread(runs(ordered))[1]


def distinct(values: Column) -> Column:
    ordered = np.sort(values)
    return ordered[starts(runs(ordered))]


def gathered(numbers: Column) -> Column:
    """Positions in an order that brings equal hashes together: quicker than `argsort`."""
    low_bits = (1 << len(numbers).bit_length()) - 1
    order: Column = np.sort(numbers & ~low_bits | np.arange(len(numbers))) & low_bits
    return order


def ordered_by(numbers: Column) -> Column:
    """A stable `argsort` of positions, such as reports', and several times quicker."""
    order: Column = np.sort(numbers * len(numbers) + np.arange(len(numbers))) % max(len(numbers), 1)
    return order


def look_up(ordered: Column, wanted: Column) -> Column:
    """The position of each wanted value among sorted ones, or -1."""
    if not len(ordered):
        return np.full(wanted.shape, -1)
    at = np.minimum(np.searchsorted(ordered, wanted), len(ordered) - 1)
    return np.where(ordered[at] == wanted, at, -1)


def mixed(numbers: Column) -> Column:
    """Scrambled, so that sums of different numbers differ. Zero stays zero."""
    bits = numbers.astype(np.uint64) * np.uint64(0x9E3779B97F4A7C15)
    bits = (bits ^ bits >> np.uint64(29)) * np.uint64(0xBF58476D1CE4E5B9)
    scrambled: Column = (bits ^ bits >> np.uint64(32)).astype(np.int64)
    return scrambled


def hashes(texts: Sequence[str]) -> Column:
    """The same number for the same text in any run, and 0 for the empty one."""
    letters = _letters(texts)
    return mixed(letters @ _POWERS[: letters.shape[1]])


def shortened(words: Sequence[str]) -> tuple[Column, Column]:
    """Hashes of each word and of it less any one letter, with the word's position.

    Two words that are one slip apart share one of them.
    """
    letters = _letters(words)
    powers = _POWERS[: letters.shape[1]]
    terms = letters * powers
    moved_up = letters * np.roll(powers, 1)
    before = np.cumsum(terms, axis=1) - terms
    after = moved_up.sum(axis=1, keepdims=True) - np.cumsum(moved_up, axis=1)
    word, cut = np.nonzero(letters)
    whole = np.arange(len(words))
    return np.append(terms.sum(axis=1), (before + after)[word, cut]), np.append(whole, word)


def _letters(texts: Sequence[str]) -> Column:
    width = min(max(map(len, texts), default=0) or 1, _LONGEST_HASHED)
    return np.array(texts, f"U{width}").view(np.uint32).reshape(-1, width).astype(np.uint64)


def connected(size: int, pairs: Column) -> Column:
    """For each report, the first of those that the pairs connect it to."""
    first = np.arange(size)
    while (pairs := pairs[:, first[pairs[0]] != first[pairs[1]]]).size:
        ends = first[pairs]
        np.minimum.at(first, ends.max(axis=0), ends.min(axis=0))
        while (first != first[first]).any():
            first = first[first]
    return first
