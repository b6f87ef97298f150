"""Lets a document's pages correct each other. They repeat its titles, headings, clubs and names."""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Mapping

from rapidfuzz.distance import Levenshtein

from compuerta.ocr.columns import as_their_columns
from compuerta.ocr.layout import rejoined
from compuerta.ocr.logos import without_logos
from compuerta.ocr.scan import Scan, ScannedCell, Word
from compuerta.ocr.spelling import IS_TIME, Speller

_TWINS = str.maketrans("l|O·–", "II0--", " .,")
_SHORTEST_TITLE = 12
_TITLE_HEIGHT = 75  # points under a page's first line


def reconciled(
    scans: Mapping[int, Scan], printed: Iterable[str], is_term: Callable[[str], bool]
) -> dict[int, Scan]:
    """`printed` are the words of its pages of text. `is_term` knows the words of results."""
    words = [word for scan in scans.values() for cell in scan.cells for word in cell.words]
    speller = Speller([*printed, *(word.text for word in words if word.is_sure)], is_term)
    pages = {
        number: [
            cell._replace(words=spelled)
            for cell in as_their_columns(without_logos(rejoined(scan.cells), is_term), is_term)
            if (spelled := speller.spelled(cell.words))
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
    support: Counter[str] = Counter()
    for cells, at, text in titles:
        if len(text) > _SHORTEST_TITLE:
            support[text] += 1 + all(word.is_sure for word in cells[at].words)
    commonest = [text for text, _ in support.most_common(10)]
    for cells, at, text in titles:
        usual = next((x for x in commonest if _may_say(cells[at], text, x)), text)
        if usual != text:
            cells[at] = _reworded(cells[at], usual)


def _may_say(cell: ScannedCell, text: str, other: str) -> bool:
    """`Final A` is not `Final B`: they may differ only in doubtful words, or in twin signs."""
    if Levenshtein.distance(text, other) > 1 + len(other) // 25:
        return False
    pattern = "".join(
        re.escape(word.text.translate(_TWINS)) if word.is_sure else ".*" for word in cell.words
    )
    return re.fullmatch(pattern, other.translate(_TWINS)) is not None


def _reworded(cell: ScannedCell, text: str) -> ScannedCell:
    left, right = cell.words[0].left, cell.words[-1].right
    step = (right - left) / len(text)
    words = [
        Word(found[0], left + found.start() * step, left + found.end() * step)
        for found in re.finditer(r"\S+", text)
    ]
    return cell._replace(words=words)
