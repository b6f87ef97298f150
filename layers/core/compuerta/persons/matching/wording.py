"""The words of each report's name, before anything is known of their roles."""

import re
from collections.abc import Collection, Mapping, Sequence
from itertools import chain
from typing import NamedTuple

import numpy as np

from compuerta.names.nicknames import nicknames_in
from compuerta.names.parts import PARTICLE, is_title
from compuerta.persons.matching.claim import Claims
from compuerta.persons.matching.columns import (
    Column,
    lengths,
    numbered,
    rank_in_run,
    runs,
    spread,
    starts,
    tokenise,
)
from compuerta.persons.matching.vocabulary import ESTABLISHED

MOST_WORDS = 8

_CALLED = re.compile(r'[("“«]([^)"”»]*)[)"”»]|\b(?:alias|apodad[oa])\b(.*)', re.IGNORECASE)
_NO_NAME = re.compile(r"desconocid[oa]|identifica[dr]\w*|nombre|unknown|unidentified|nn").fullmatch
_is_particle = re.compile(PARTICLE).fullmatch
_PARTICLES = re.compile(r"de(?:l[ao]s|la|l)?|d[ao]s?|d[iu]|v[ao]n(?:der?)?|")
_SHORTEST_PART = 3

Uses = Mapping[str, Sequence[int]]  # a word's count comes first


class Wording(NamedTuple):
    """The words of all reports, end to end."""

    report: Column
    word: Column
    is_surname: Column  # where the report says so
    spellings: list[str]
    called: list[str]  # of each report: its other names and nicknames, as written
    ends_with_de: Column  # of each report: the last word may be a husband's, as in Ana Ruiz de Paz

    def where(self, kept: Column) -> "Wording":
        return Wording(self.report[kept], self.word[kept], self.is_surname[kept], *self[3:])


def read_wording(claims: Claims) -> Wording:
    texts = list(chain.from_iterable(map(_labelled, *claims[:3])))
    called = [
        f"{names} {nicknames_in(description)}" if description else names
        for names, description in zip(claims.alternate_names, claims.description, strict=True)
    ]
    for n, text in enumerate(texts if _may_be_called(" ".join(texts)) else ()):
        if _may_be_called(text):
            called[n // 2] += "".join(f" {one}{other}" for one, other in _CALLED.findall(text))
            texts[n] = _CALLED.sub(" ", text)
    part, word, spellings = tokenise(texts)
    report, last = part // 2, np.cumsum(runs(part // 2)) - 1
    ends_with_de = np.zeros(len(called), bool)
    ends_with_de[report[last]] = np.array([w == "de" for w in spellings])[word[last - 1]]
    wording = Wording(report, word, part % 2 == 1, spellings, called, ends_with_de)
    nameless = np.zeros(len(called), bool)
    nameless[wording.report[np.array([bool(_NO_NAME(w)) for w in spellings])[word]]] = True
    titled = np.array([bool(is_title(w)) for w in spellings])[word] & ~wording.is_surname
    titled &= rank_in_run(wording.report) == 0  # further on, Niño is a surname
    is_number = np.array([w.isdigit() for w in spellings])[word]
    return wording.where(~nameless[wording.report] & ~titled & ~is_number)


def _may_be_called(text: str) -> bool:
    return any(map(text.lower().__contains__, (*'("“«', "alias", "apodad")))


def _labelled(whole: str, given: str, family: str) -> tuple[str, str]:
    """Given names and surnames, or the whole name and nothing if the report does not say."""
    if not (given or family) and "," in whole:
        family, _, given = whole.partition(",")
    # Some sources label only the first of each.
    both = f"{given} {family}"
    if family and (both == whole or len(both.split()) >= len(whole.split())):
        return given, family
    return whole, ""


def without_particles(wording: Wording) -> Wording:
    """Unless they are needed to make two words."""
    is_name = np.array([not _is_particle(word) for word in wording.spellings])[wording.word]
    names = np.bincount(wording.report, is_name)
    return wording.where(is_name | (names[wording.report] < 2))


def find_compounds(wording: Wording, uses: Uses) -> list[str]:
    """The usual spellings that other reports write as two words: Mariajosé, but not Luisana."""
    number = {word: n for n, word in enumerate(wording.spellings)}
    follows = wording.report[1:] == wording.report[:-1]
    before, after = wording.word[:-1][follows], wording.word[1:][follows]
    return [
        word
        for word, (count, *_) in uses.items()
        if count >= ESTABLISHED
        and len(parts := _parts(word, uses, [word])) == 2
        and np.any((before == number[parts[0]]) & (after == number[parts[1]]))
    ]


def mended(wording: Wording, uses: Uses, compounds: Collection[str]) -> Wording:
    """With run-together words apart (Dasilva, Joseluis), and broken ones whole (Gonza lez)."""
    wording = _rejoined(wording, uses)
    parts = [_parts(word, uses, compounds) for word in wording.spellings]
    part, spellings = numbered(chain.from_iterable(parts))
    sizes = lengths(parts)
    origin, nth = spread(sizes[wording.word])
    word = part[starts(sizes)[wording.word[origin]] + nth]
    return wording.where(origin)._replace(word=word, spellings=spellings)


def _parts(word: str, uses: Uses, compounds: Collection[str]) -> list[str]:
    """Each part must be at least as common as the whole."""
    if len(word) < 2 * _SHORTEST_PART:
        return [word]
    count = uses[word][0] if word in uses else 1

    def name_in(rest: str) -> str:
        """After any particles."""
        particles = _PARTICLES.match(rest)
        for name in (rest, rest[particles.end() :] if particles else rest):
            if name != word and len(name) >= _SHORTEST_PART and uses.get(name, (0,))[0] >= count:
                return name
        return ""

    if len(name := name_in(word)) > _SHORTEST_PART:
        return [name]
    if count < ESTABLISHED or word in compounds:
        for cut in range(_SHORTEST_PART, len(word) - _SHORTEST_PART + 1):
            if (
                word[:cut] in uses
                and uses[word[:cut]][0] >= count
                and (name := name_in(word[cut:]))
            ):
                return [word[:cut], name]
    return [word]


def _rejoined(wording: Wording, uses: Uses) -> Wording:
    report, word, is_surname, spellings, *_ = wording
    count = np.array([uses[w][0] if w in uses else 1 for w in spellings])[word]
    rarer = np.minimum(count[:-1], count[1:])
    together = (report[:-1] == report[1:]) & (is_surname[:-1] == is_surname[1:])
    first = np.flatnonzero(together & (rarer < ESTABLISHED))
    text = np.array(spellings, object)
    whole = text[word[first]] + text[word[first + 1]]
    commoner = np.array([uses[w][0] if w in uses else 0 for w in whole]) > rarer[first]
    first, word, kept = first[commoner], word.copy(), np.ones(len(word), bool)
    word[first] = len(spellings) + np.arange(len(first))
    kept[first + 1] = False
    return wording._replace(word=word, spellings=[*spellings, *whole[commoner]]).where(kept)
