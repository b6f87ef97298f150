"""Puts the persons that a search came upon in order. Pure.

Nothing rules anybody out: a relative may be wrong about a surname, an age or a place.
"""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from functools import cache
from math import log
from typing import NamedTuple

from rapidfuzz.distance import OSA

from compuerta.names.parts import differ_by_gender, name_parts
from compuerta.names.phonetics import sound
from compuerta.persons.registry.search_question import SHORTEST_PART, Question
from compuerta.persons.registry.search_terms import PLACE_MARK

COMMON = 500  # persons, from whom on a word is as common as can be

# Points. A word is worth from 6 to 9, the rarer the more, times its likeness.
_WORD, _RARITY, _SECOND_WORD = 6, 0.5, 0.7
_CONTRADICTS, _UNASKED, _IN_POSITION = -2, -0.2, 1
_AGE_AGREES, _AGE_IS_NEAR, _AGE_IS_FAR = 4, 2, -3
_PLACE, _AROUND_THE_PLACE = 4, 1
_INITIAL, _LOOSE = 0.45, 0.5  # likenesses


class Candidate(NamedTuple):
    person_record_id: str
    full_name: str
    given_name: str | None
    age: str | None  # `30` or `30-40`
    search_words: str
    is_dead: bool


class Ranked(NamedTuple):
    person_record_id: str
    near: bool  # it contradicts the name that was typed, or has too little of it


class _Fit(NamedTuple):
    points: float
    words: int  # that agree
    contradicts: bool


def rank(
    question: Question, candidates: Iterable[Candidate], uses: Mapping[str, int]
) -> list[Ranked]:
    """Those who share only one of several words are left out, unless nobody fits better."""
    named = {candidate: _Name(candidate) for candidate in candidates}
    scorer = _Scorer(question, named.values(), uses)
    enough = min(2, sum(not word.may_be_place and not word.is_initial for word in question.words))
    fits = {candidate: scorer.fit(name) for candidate, name in named.items()}

    def is_near(candidate: Candidate) -> bool:
        return fits[candidate].contradicts or fits[candidate].words < enough

    def order(candidate: Candidate) -> tuple[float, bool, str]:
        points = fits[candidate].points + _age_points(question.age, candidate.age)
        return -round(points, 2), candidate.is_dead, candidate.person_record_id

    least = min(enough, 1) if all(map(is_near, fits)) else enough
    kept = sorted((candidate for candidate, fit in fits.items() if fit.words >= least), key=order)
    return [Ranked(candidate.person_record_id, is_near(candidate)) for candidate in kept]


class _Name:
    def __init__(self, candidate: Candidate) -> None:
        self.spelled = name_parts(candidate.full_name)
        self.own = list(map(sound, self.spelled))
        terms = sorted(set(candidate.search_words.split()))
        self.places = [term[1:] for term in terms if term.startswith(PLACE_MARK)]
        # Its own words first, then those of its other reports and its nicknames.
        self.words = self.own + [t for t in terms if t not in self.own and t[0] != PLACE_MARK]
        # Whether each word is a surname, by its position. The middle one of three may be either.
        size = len(self.own)
        self.roles = [None if 2 * n + 1 == size else 2 * n >= size for n in range(size)]
        if given := name_parts(candidate.given_name or ""):
            self.roles = [word not in given for word in self.spelled]


class _Scorer:
    def __init__(self, question: Question, names: Iterable[_Name], uses: Mapping[str, int]) -> None:
        self._question = question
        self._likeness = cache(self._find_likeness)
        self._roles = Counter(
            pair for name in names for pair in zip(name.own, name.roles, strict=True)
        )
        self._is_surname: list[bool] = []
        self._worth: list[float] = []
        self._leads: list[bool] = []
        for n, word in enumerate(question.words):
            is_surname = bool(self._role(word.heard, n >= max(len(question.words) // 2, 1)))
            leads = is_surname not in self._is_surname
            persons = min(max(uses.get(term, 0) for term in word.terms()) or 1, COMMON)
            worth = _WORD + _RARITY * log(COMMON / persons)
            self._is_surname.append(is_surname)
            self._leads.append(leads)
            self._worth.append(worth * (1 if leads else _SECOND_WORD))

    def _role(self, heard: str, by_position: bool | None) -> bool | None:
        """Whether it is a surname, as the names that were found use it."""
        lean = self._roles[heard, True] - self._roles[heard, False]
        return lean > 0 if lean else by_position

    def fit(self, name: _Name) -> _Fit:
        words, points, agreeing = self._question.words, 0.0, 0
        options = [
            (-likeness, n, position)
            for n in range(len(words))
            for position in range(len(name.words))
            if (likeness := self._alike(n, name, position))
        ]
        roles = list(map(self._role, name.own, name.roles))
        unmet, taken = set(range(len(words))), set()
        for negative, n, position in sorted(options):
            whole = name.words[position] in words[n].joined  # it may serve two words
            if n in unmet and (position not in taken or whole):
                unmet.remove(n)
                taken.add(position)
                points -= negative * self._worth[n]
                points += _IN_POSITION * (
                    self._leads[n] and self._is_surname[n] not in roles[:position]
                )
                agreeing += -negative >= _LOOSE
                if words[n].parts and -negative < 1:
                    taken.update(p for p, word in enumerate(name.words) if word in words[n].parts)
        left = [position for position in range(len(name.own)) if position not in taken]
        hints = [words[n].heard for n in unmet if words[n].may_be_place]
        contradictions = 0
        for n in unmet:
            if not words[n].may_be_place:
                contradictions += any(roles[p] == self._is_surname[n] for p in left)
        points += _CONTRADICTS * contradictions + _UNASKED * len(left)
        points += self._place_points(name.places, hints)
        return _Fit(points, agreeing, contradictions > 0)

    def _alike(self, n: int, name: _Name, position: int) -> float:
        word, term = self._question.words[n], name.words[position]
        if position < len(name.spelled):
            short, long = sorted((word.spelling, name.spelled[position]), key=len)
            if len(short) == 1 and short.isascii():
                return _INITIAL * long.startswith(short)
        if word.is_initial:
            return _INITIAL * (position >= len(name.spelled) and term.startswith(word.heard))
        if word.parts and term == word.parts[0]:
            return 0.95 if set(word.parts) <= set(name.words) else _LOOSE
        return self._likeness(n, term)

    def _find_likeness(self, n: int, term: str) -> float:
        word = self._question.words[n]
        heard = word.heard
        if term == heard:
            return 1
        if term in word.joined:
            return 0.95
        if term in word.familiar:
            return 0.85
        if differ_by_gender(heard, term):
            return 0
        slips, longer = OSA.distance(heard, term, score_cutoff=2), max(len(heard), len(term))
        if slips == 1 and longer > SHORTEST_PART:
            return 0.75
        if len(heard) >= SHORTEST_PART and term.startswith(heard):
            return 0.6
        return _LOOSE * (slips == 2 and longer >= 2 * SHORTEST_PART + 1)

    def _place_points(self, places: Sequence[str], hints: Sequence[str]) -> float:
        question = self._question
        if not places or not (hints or question.places):
            return 0
        shares = (
            sum(any(_same_place_word(word, own) for own in places) for word in reading)
            / len(reading)
            for reading in filter(None, (hints, *question.places))
        )
        return max(_PLACE * max(shares), _AROUND_THE_PLACE * bool(question.around & {*places}))


def _same_place_word(typed: str, own: str) -> bool:
    if len(typed) < SHORTEST_PART:
        return typed == own
    return own.startswith(typed) or (len(typed) > SHORTEST_PART and OSA.distance(typed, own) == 1)


def _age_points(typed: int | None, age: str | None) -> float:
    if typed is None or age is None:
        return 0
    low, _, high = age.partition("-")
    gap = max(int(low) - typed, typed - int(high or low), 0)
    if gap <= 1:
        return _AGE_AGREES - gap / 2
    return _AGE_IS_NEAR if gap <= 3 + typed // 10 else _AGE_IS_FAR
