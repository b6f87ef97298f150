"""Tells given names from surnames, and lines up the words of two names."""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from itertools import accumulate
from math import inf, log, prod

from compuerta.names.folding import fold
from compuerta.names.parts import name_parts
from compuerta.names.phonetics import sound
from compuerta.persons.matching.claim import Claim
from compuerta.persons.matching.vocabulary import Vocabulary

Words = tuple[str, ...]

# How two lists of words line up.
IN_ORDER, REORDERED, FIRST_DROPPED = range(3)

_MOST_WORDS = 8
_SURNAME_FIRST_COST = 2.0
_NOT_A_NAME = re.compile(
    r"\b(desconocid[oa]|(no|sin) identifica\w+|sin nombre|unknown|unidentified)\b|^n ?n\b"
)


@dataclass(slots=True)
class Agreement:
    first: float  # the weight of the first words that agree
    rest: float  # and of the others together
    shape: int
    words: int
    exact: bool  # the first words sound the same


def written_name(claim: Claim) -> tuple[list[str], int]:
    """The words, and how many at the start are given names: 0 if the report does not say."""
    given, family = claim.given_name, claim.family_name
    if not (given and family):
        family, _, given = claim.full_name.partition(",")
    words, given_count = name_parts(claim.full_name), 0
    if given and family:
        joined = f"{given} {family}"
        labelled = words if joined == claim.full_name else name_parts(joined)
        if len(labelled) >= len(words):  # some sources label only the first of each
            words = labelled
            given_words = " ".join(map(fold, given.split())).split()  # `fold` remembers words
            given_count = len([word for word in given_words if word in words])
    if _NOT_A_NAME.search(" ".join(words)):
        return [], 0
    words = words[:_MOST_WORDS]
    return words, given_count if given_count < len(words) else 0


def split_name(
    words: list[str],
    given_count: int,
    lean: Callable[[str], float],
    usual: Sequence[Sequence[float]],
) -> tuple[Words, Words]:
    """Given names and surnames. Unlabelled words go by how other reports use them."""
    if given_count or len(words) < 2:
        return tuple(words[: given_count or 1]), tuple(words[given_count or 1 :])
    *leading, total = accumulate(map(lean, words))
    habit = usual[len(words)]
    best, given, family = -inf, words, words
    for cut, head in enumerate(leading, start=1):
        if (score := head + habit[cut]) > best:
            best, given, family = score, words[:cut], words[cut:]
        if (score := total - head + habit[len(words) - cut] - _SURNAME_FIRST_COST) > best:
            best, given, family = score, words[cut:], words[:cut]
    return tuple(given), tuple(family)


def usual_splits(names: Iterable[tuple[list[str], int]]) -> list[list[float]]:
    """For a name of n words, the log of how often labelled names have k given names."""
    seen = Counter((len(words), given_count) for words, given_count in names)
    return [
        [log(seen[n, k] + 5 * 0.3 ** abs(k - n / 2)) for k in range(n)]
        for n in range(_MOST_WORDS + 1)
    ]


def regroup(given: Words, family: Words, like: tuple[Words, Words]) -> tuple[Words, Words]:
    """Move each word to the side on which the other name has it."""
    to_family = tuple(word for word in given if word in like[1] and word not in like[0])
    to_given = tuple(word for word in family if word in like[0] and word not in like[1])
    return (
        tuple(word for word in given if word not in to_family) + to_given,
        to_family + tuple(word for word in family if word not in to_given),
    )


def line_up(vocabulary: Vocabulary, one: Words, other: Words) -> Agreement | None:
    """None if each has a word that the other lacks: José Luis is not José Ángel."""
    agreement = vocabulary.agreement
    if one == other:
        first, *others = map(agreement, one, other)
        return Agreement(first, prod(others), IN_ORDER, len(one), True)
    short, long = (one, other) if len(one) <= len(other) else (other, one)
    first, rest = 0.0, 1.0
    positions: list[int] = []
    for word in short:
        for position, candidate in enumerate(long):
            if position not in positions and (weight := agreement(word, candidate)):
                first, rest = (first, rest * weight) if positions else (weight, rest)
                positions.append(position)
                break
        else:
            return None
    shape = IN_ORDER if positions[0] == 0 else REORDERED if 0 in positions else FIRST_DROPPED
    word, met = short[0], long[positions[0]]
    return Agreement(first, rest, shape, len(short), word == met or sound(word) == sound(met))
