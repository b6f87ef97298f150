"""Lets a document's pages correct each other. They repeat its titles, headings, clubs and names."""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Mapping

from rapidfuzz.distance import Levenshtein

from compuerta.names.folding import fold
from compuerta.ocr.columns import as_their_columns
from compuerta.ocr.logos import without_logos
from compuerta.ocr.scan import Scan, ScannedCell, Word, figures_in

_TITLE_HEIGHT = 75  # points under a page's first line
_TIME = re.compile(r"(?:\d{1,2}:){0,2}\d\d[.,]\d\d").fullmatch
_PARTICLES = ("la", "las", "le", "les", "lo", "los")
_WORD_AND_NUMBER = re.compile(r"([^\W\d]{4,})(\d+)").fullmatch
_IS_WORD = re.compile(r"\w[\w/.]+").fullmatch


def reconciled(
    scans: Mapping[int, Scan], printed: Iterable[str], is_term: Callable[[str], bool]
) -> dict[int, Scan]:
    """`printed` are the words of its pages of text. `is_term` knows the words of results."""
    words = [word for scan in scans.values() for cell in scan.cells for word in cell.words]
    known = Counter([*printed, *(word.text for word in words if word.is_sure)])
    pages = {
        number: [
            cell._replace(words=_as_spelled(cell.words, known, is_term))
            for cell in as_their_columns(without_logos(scan.cells, is_term), is_term)
        ]
        for number, scan in scans.items()
    }
    _agree_on_titles(list(pages.values()))
    return {number: scan._replace(cells=pages[number]) for number, scan in scans.items()}


def _as_spelled(
    words: list[Word], known: Counter[str], is_term: Callable[[str], bool]
) -> list[Word]:
    capitals = sum(word.text[0].isupper() for word in words)
    is_name = 2 * capitals >= len(words) - 1
    spelled = []
    for word in (_best_known(word, known, is_term) for word in words):
        text = word.text
        if is_name and text[0] == "l" and fold(text) not in _PARTICLES and not is_term(text):
            spelled.append(word._replace(text=f"I{text[1:]}"))  # many faces print the two alike
        elif spelled and ":" in spelled[-1].text[:-1] and _TIME(whole := spelled[-1].text + text):
            first = spelled.pop()
            spelled.append(Word(whole, first.left, word.right, first.is_sure and word.is_sure))
        elif (glued := _WORD_AND_NUMBER(text)) and is_term(glued[1]):
            cut = word.left + (word.right - word.left) * len(glued[1]) / len(text)
            spelled += [
                Word(glued[1], word.left, cut),
                Word(glued[2], cut, word.right, word.is_sure),
            ]
        else:
            spelled.append(word)
    return spelled


def _best_known(word: Word, known: Counter[str], is_term: Callable[[str], bool]) -> Word:
    """Of a word's readings, the one that is plainly printed elsewhere. Never of a number's."""
    readings = (word.text, *word.others)
    if word.text == "·" and known["-"] > known["·"]:  # a short hyphen, blurred
        return word._replace(text="-")
    if figures_in(word.text) or is_term(word.text):
        return word
    term = next((text for text in word.others if _IS_WORD(text) and is_term(text)), "")
    if term and not word.is_sure and Levenshtein.distance(term, word.text) == 1:
        return word._replace(text=term, is_sure=True)
    best = max(readings, key=lambda text: known[text] * (not figures_in(text)))
    is_clear = known[best] > (3 * known[word.text] if word.is_sure else 0) and len(best) > 2
    if is_clear and (not word.is_sure or fold(best) == fold(word.text)):
        return word._replace(text=best, is_sure=True)
    return word


def _agree_on_titles(pages: list[list[ScannedCell]]) -> None:
    """One wrong letter in a page's title would make it another meet's."""
    titles = [
        (cells, at, " ".join(word.text for word in cell.words))
        for cells in pages
        for top in [max((cell.baseline for cell in cells), default=0)]
        for at, cell in enumerate(cells)
        if cell.baseline > top - _TITLE_HEIGHT and not any(_TIME(w.text) for w in cell.words)
    ]
    counts = Counter(text for _, _, text in titles if len(text) > 12)
    for cells, at, text in titles:
        cell = cells[at]
        has_sure_figures = all(word.is_sure for word in cell.words if figures_in(word.text))
        for usual, count in counts.most_common(10):
            if usual == text:
                break
            is_alike = Levenshtein.distance(text, usual) <= 1 + len(usual) // 25
            if (
                is_alike
                and count > 1
                and (figures_in(usual) == figures_in(text) or not has_sure_figures)
            ):
                cells[at] = _reworded(cell, usual)
                break


def _reworded(cell: ScannedCell, text: str) -> ScannedCell:
    left, right = cell.words[0].left, cell.words[-1].right
    step = (right - left) / len(text)
    words = [
        Word(found[0], left + found.start() * step, left + found.end() * step)
        for found in re.finditer(r"\S+", text)
    ]
    return cell._replace(words=words)
