"""Lets a document's pages correct each other. They repeat its titles, headings, clubs and names."""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Mapping

from rapidfuzz.distance import Levenshtein

from compuerta.ocr.columns import as_their_columns
from compuerta.ocr.logos import without_logos
from compuerta.ocr.scan import Scan, ScannedCell, Word, figures_in
from compuerta.ocr.spelling import IS_TIME, Speller

_TITLE_HEIGHT = 75  # points under a page's first line


def reconciled(
    scans: Mapping[int, Scan], printed: Iterable[str], is_term: Callable[[str], bool]
) -> dict[int, Scan]:
    """`printed` are the words of its pages of text. `is_term` knows the words of results."""
    words = [word for scan in scans.values() for cell in scan.cells for word in cell.words]
    speller = Speller([*printed, *(word.text for word in words if word.is_sure)], is_term)
    pages = {
        number: [
            cell._replace(words=speller.spelled(cell.words))
            for cell in as_their_columns(without_logos(scan.cells, is_term), is_term)
        ]
        for number, scan in scans.items()
    }
    _agree_on_titles(list(pages.values()))
    return {number: scan._replace(cells=pages[number]) for number, scan in scans.items()}


def _agree_on_titles(pages: list[list[ScannedCell]]) -> None:
    """One wrong letter in a page's title would make it another meet's."""
    titles = [
        (cells, at, " ".join(word.text for word in cell.words))
        for cells in pages
        for top in [max((cell.baseline for cell in cells), default=0)]
        for at, cell in enumerate(cells)
        if cell.baseline > top - _TITLE_HEIGHT and not any(IS_TIME(w.text) for w in cell.words)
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
