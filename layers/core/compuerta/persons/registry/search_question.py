"""What somebody typed into a search, as names, an age and a place. Pure."""

import re
from collections.abc import Collection, Iterable
from dataclasses import dataclass, field
from functools import cache
from itertools import dropwhile, pairwise

from compuerta.names.folding import fold
from compuerta.names.nicknames import formal_names, nicknames
from compuerta.names.parts import is_title, name_parts
from compuerta.names.phonetics import sound, sounds
from compuerta.persons.places import locate, place_name
from compuerta.persons.registry.search_terms import PLACE_MARK, slips

SHORTEST_PART = 3  # letters, of a word that was cut short or run into another

_AGE = re.compile(r"\b(?:edad )?(\d{1,3})(?: ?(anos?|years?(?: old)?|mes(?:es)?|months?))?\b")
_FILLER = re.compile(r"en|cerca|sector|edad|mi|tiene|unos|alias|busco|\d+").fullmatch
_ARTICLE = re.compile(r"de|del|el|la|l[ao]s").fullmatch
_PARTICLES = ("de", "del", "dela", "delos", "da", "di", "dos", "van")
_LONGEST_RUN = 40  # letters


@dataclass
class Word:
    spelling: str
    heard: str
    # Other terms that stand for it: it with its neighbour or a particle, and its nicknames.
    joined: set[str] = field(default_factory=set)
    familiar: set[str] = field(default_factory=set)
    parts: list[str] = field(default_factory=list)  # if it may be several words run together
    may_be_place: bool = False

    @classmethod
    def of(cls, spelling: str) -> "Word":
        heard = sound(spelling)
        joined = set(sounds(particle + spelling for particle in _PARTICLES))
        return cls(spelling, heard, joined, formal_names(heard) | nicknames(heard))

    @property
    def is_initial(self) -> bool:
        return len(self.spelling) == 1 and self.spelling.isascii()

    def terms(self) -> set[str]:
        return slips(self.heard) | self.joined | self.familiar


@dataclass
class Question:
    words: list[Word]
    age: int | None
    places: list[list[str]]  # by sound: the place as it was typed, and by its usual name
    around: set[str]  # the words of the places that contain it

    @classmethod
    def read(cls, text: str, place: str) -> "Question":
        folded, age = fold(text), None
        if said := _AGE.search(folded):
            age = int(said[1]) // (12 if (said[2] or "").startswith("m") else 1)
            folded = f"{folded[: said.start()]} {folded[said.end() :]}"
        typed = [word for word in name_parts(folded) if not _FILLER(word)]
        typed = [word for word in typed if not _ARTICLE(word)] or typed
        named = list(dropwhile(is_title, typed)) or typed  # further on, Niño is a surname
        words = list(map(Word.of, named))
        for one, other in pairwise(words):
            both = sound(one.spelling + other.spelling)
            one.joined.add(both)
            other.joined.add(both)
        path = locate(place)
        readings = [_place_words(place), _place_words(place_name(path))]
        return cls(words, age, [own for own in readings if own], set(_place_words(path)))

    def terms(self) -> set[str]:
        """All that the index should be asked about."""
        terms = {PLACE_MARK + slip for own in self.places for word in own for slip in slips(word)}
        for word in self.words:
            terms |= word.terms() | {PLACE_MARK + slip for slip in slips(word.heard)}
            terms.update(sounds(_pieces(word.spelling)))
        return terms

    def learn(self, used: Collection[str]) -> None:
        """From the terms that somebody has: which words are several, and which name places."""
        words: list[Word] = []
        for word in self.words:
            parts = _divided(word.spelling, used)
            word.may_be_place = PLACE_MARK + word.heard in used
            if parts and not word.may_be_place and slips(word.heard).isdisjoint(used):
                words += map(Word.of, parts)
                continue
            word.parts = sounds(parts)
            if word.terms().isdisjoint(used):
                word.may_be_place |= any(PLACE_MARK + slip in used for slip in slips(word.heard))
            words.append(word)
        self.words = words


def _place_words(text: str) -> list[str]:
    return sounds(word for word in fold(text).split() if not (_FILLER(word) or _ARTICLE(word)))


def _pieces(word: str) -> Iterable[str]:
    size = len(word) if len(word) <= _LONGEST_RUN else 0
    return (
        word[start:end] for start in range(size) for end in range(start + SHORTEST_PART, size + 1)
    )


def _divided(word: str, used: Collection[str]) -> list[str]:
    """The fewest names that make up this word, with any particles; none if it is not several."""

    @cache
    def names_from(start: int) -> list[str] | None:
        if start == len(word):
            return []
        ways = []
        for end in range(start + 2, len(word) + 1):
            piece = word[start:end]
            if piece != word and (rest := names_from(end)) is not None:
                if piece in _PARTICLES and rest:
                    ways.append(rest)
                elif len(piece) >= SHORTEST_PART and sound(piece) in used:
                    ways.append([piece, *rest])
        return min(ways, key=len, default=None)

    return (names_from(0) or []) if len(word) <= _LONGEST_RUN else []
