"""Spells a scan's words as the rest of its document does."""

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable

from rapidfuzz.distance import Levenshtein

from compuerta.names.folding import fold
from compuerta.ocr.scan import Word, figures_in

IS_TIME = re.compile(r"(?:\d{1,2}:){0,2}\d\d[.,]\d\d").fullmatch
_PARTICLES = ("la", "las", "le", "les", "lo", "los")
_WORD_AND_NUMBER = re.compile(r"([^\W\d]{4,})\d+").fullmatch
_AGE_AND_CLUB = re.compile(r"(\d\d?|FR|SO|JR|SR)([A-Z][A-Z-]{2,})").fullmatch
_IS_DUST = re.compile("[.,·'`´]").fullmatch
_LATIN = re.compile("[A-Za-z]").search
_IS_WORD = re.compile(r"\w[\w/.]+,?").fullmatch


class Speller:
    def __init__(self, sure_words: Iterable[str], is_term: Callable[[str], bool]) -> None:
        self._known, self._is_term = Counter(sure_words), is_term
        ages = defaultdict(set)
        for found in filter(None, map(_AGE_AND_CLUB, self._known)):
            ages[found[2]].add(found[1])
        self._glued_clubs = {club for club in ages if len(ages[club]) > 1}

    def spelled(self, cell: list[Word]) -> list[Word]:
        is_name = 2 * sum(word.text[0].isupper() for word in cell) >= len(cell) - 1
        printed = [w for w in cell if not (_IS_DUST(w.text) and w in (cell[0], cell[-1]))]
        words: list[Word] = []
        for word in map(self._best_known, printed):
            text, before = word.text, words[-1].text if words else ""
            if is_name and text[0] == "l" and not (fold(text) in _PARTICLES or self._is_term(text)):
                words.append(word._replace(text=f"I{text[1:]}"))  # many faces print the two alike
            elif ":" in before[:-1] and IS_TIME(before + text):
                left, is_sure = words[-1].left, words[-1].is_sure and word.is_sure
                words[-1] = Word(before + text, left, word.right, is_sure)
            else:
                words += self._unglued(word)
        return words

    def _unglued(self, word: Word) -> list[Word]:
        """Where columns touch, only what the words mean can part them."""
        heading, row = _WORD_AND_NUMBER(word.text), _AGE_AND_CLUB(word.text)
        if heading and self._is_term(heading[1]):
            at = heading.end(1)
        elif row and row[2] in self._glued_clubs:
            at = row.end(1)
        else:
            return [word]
        cut = word.left + (word.right - word.left) * at / len(word.text)
        return [
            Word(word.text[:at], word.left, cut, word.is_sure),
            Word(word.text[at:], cut, word.right, word.is_sure),
        ]

    def _best_known(self, word: Word) -> Word:
        """Of a word's readings, the one that is plainly printed elsewhere. Never of a number's."""
        known = self._known
        if word.text == "·" and known["-"] > known["·"]:  # a short hyphen, blurred
            return word._replace(text="-")
        if self._is_term(word.text):
            return word
        if term := self._term_among(word):
            return word._replace(text=term, is_sure=True)
        if figures_in(word.text):
            return word
        best = max((word.text, *word.others), key=lambda text: known[text] * (not figures_in(text)))
        is_clear = known[best] > (3 * known[word.text] if word.is_sure else 0) and len(best) > 2
        if is_clear and (not word.is_sure or fold(best) == fold(word.text)):
            return word._replace(text=best, is_sure=True)
        return word

    def _term_among(self, word: Word) -> str:
        """A word of results that some network read there, if the others merely garbled it."""
        term = next((text for text in word.others if _IS_WORD(text) and self._is_term(text)), "")
        if len(term) > 2 and term.isascii() and not _LATIN(word.text):  # `DSQ` on a Russian page
            return term if not (word.is_sure and figures_in(word.text)) else ""
        is_near = Levenshtein.distance(term, word.text) == 1 and not figures_in(word.text)
        return term if is_near and not word.is_sure else ""
