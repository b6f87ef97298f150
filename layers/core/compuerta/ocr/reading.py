"""Reads one page. Every word is read twice, and more often where the two readings differ."""

import re
from statistics import median

from compuerta.ocr.ballot import IS_NUMBER, Verdict, Vote, ballots_of, decide, language_of
from compuerta.ocr.cells import Cell
from compuerta.ocr.cutting import word_spans
from compuerta.ocr.drawing import draw_page
from compuerta.ocr.figures import Figures
from compuerta.ocr.ink import Ink
from compuerta.ocr.scan import Scan, ScannedCell, Word, figures_in
from compuerta.ocr.signs import around_ordinal_mark, as_printed
from compuerta.ocr.straightening import Straight, straighten
from compuerta.ocr.tesseract import Guess, View, read_cell

# In the order that they are asked.
_LATIN = (
    View("spa", 120),
    View("eng"),
    View("por", 60, 1.15),
    View("deu", 150, headroom=0.25),
    View("fra", 0, 1.1, 0.45),
)
_CYRILLIC = (
    View("rus", 60),
    View("eng"),
    View("rus", 150, 1.15, 0.25),
    View("spa", 120),
    View("rus", 0, 0.92, 0.45),
)
_TEACHES = re.compile(r"\(?(?:[\d:]*\d[.,]\d\d|\d{2,})\)?").fullmatch
_ILLEGIBLE = 40  # confidence


def read_page(pdf: bytes, number: int) -> Scan:
    """Pages count from 1. Safe to call from many threads, and most of the work frees the GIL."""
    drawing = draw_page(pdf, number)
    page = straighten(drawing.picture)
    unit, (height, width) = drawing.points_per_pixel, page.ink.shape
    cells = [
        ScannedCell(
            round((height - cell.baseline) * unit, 2),
            round(cell.capital * unit, 2),
            [w._replace(left=round(w.left * unit, 2), right=round(w.right * unit, 2)) for w in ws],
        )
        for cell, ws in (_read_cells(page) if page.has_print else [])
        if ws
    ]
    return Scan(cells, drawing.matrix(page.degrees, width, height), page.has_print or page.is_blank)


def _read_cells(page: Straight) -> list[tuple[Cell, list[Word]]]:
    """Each cell with its words, still in pixels."""
    views = _CYRILLIC if page.is_cyrillic else _LATIN
    cells = [part for cell in page.cells for part in _parts(page.ink, cell, views)]
    figures = Figures(page.ink, [number for cell in cells for number in cell.plain_numbers()])
    for cell in cells:
        cell.read_until_agreed(figures)
    language = language_of([votes for cell in cells for votes in cell.ballots])
    usual = median(cell.capital for cell in page.cells)
    return [(cell.cell, cell.words(figures, language, usual)) for cell in cells]


class _CellReading:
    def __init__(self, ink: Ink, cell: Cell, views: tuple[View, ...]) -> None:
        self.cell, self.suffix = cell, ""
        self.ballots: list[list[Vote]] = []
        self._ink, self._views = ink, views
        self._readings: list[tuple[str, list[Guess]]] = []
        self._boxes: list[Cell] = []
        if not cell.is_dash:
            self._ask(1)

    def plain_numbers(self) -> list[tuple[Cell, str]]:
        return [
            (box, vote.text)
            for box, (vote,) in zip(self._boxes, self.ballots, strict=True)
            if vote.confidence > 70 and _TEACHES(vote.text)
        ]

    def read_until_agreed(self, figures: Figures) -> None:
        for networks in (2, len(self._views)):
            if not (self.cell.is_dash or self._is_agreed(figures)):
                self._ask(networks)

    def words(self, figures: Figures, language: str, usual_capital: float) -> list[Word]:
        if self.cell.is_dash:
            text = as_printed(self._ink, self.cell, "-", usual_capital)
            return [Word(text, self.cell.left, self.cell.right)]
        words = []
        if self.ballots[1:]:  # its other words show how tall a capital is
            usual_capital = max(usual_capital, self.cell.capital)
        for box, votes in zip(self._boxes, self.ballots, strict=True):
            verdict = decide(votes, _second_reading(figures, box, votes), language)
            words += self._placed(box, verdict, usual_capital)
        confidence = max([vote.confidence for votes in self.ballots for vote in votes], default=0)
        is_smudge = not any(word.is_sure or IS_NUMBER(word.text) for word in words)
        if not words or (is_smudge and confidence < _ILLEGIBLE):
            return []
        return [*words[:-1], words[-1]._replace(text=words[-1].text + self.suffix)]

    def _placed(self, box: Cell, verdict: Verdict, usual_capital: float) -> list[Word]:
        texts, words = verdict.text.split(), []
        for text, (left, right) in zip(texts, word_spans(self._ink, box, texts), strict=True):
            text = as_printed(self._ink, box._replace(left=left, right=right), text, usual_capital)
            others = verdict.others if len(texts) == 1 else ()
            words.append(Word(text, left, right, verdict.is_sure, others))
        return words

    def _ask(self, networks: int) -> None:
        for view in self._views[len(self._readings) : networks]:
            self._readings.append((view.language, read_cell(self._ink, self.cell, view)))
        self.ballots = ballots_of(self._readings)
        spans = word_spans(self._ink, self.cell, [votes[0].text for votes in self.ballots])
        self._boxes = [self.cell._replace(left=left, right=right) for left, right in spans]

    def _is_agreed(self, figures: Figures) -> bool:
        for box, votes in zip(self._boxes, self.ballots, strict=True):
            texts = [vote.text for vote in votes]
            second = _second_reading(figures, box, votes) or ""
            if len(votes) < len(self._readings) or len(set(texts)) > 1:
                return False
            if len(votes) == 1 and not (IS_NUMBER(second) and second == texts[0]):
                return False
            if figures_in(texts[0]) != figures_in(second) or min(v.confidence for v in votes) < 60:
                return False
        return bool(self.ballots)


def _second_reading(figures: Figures, box: Cell, votes: list[Vote]) -> str | None:
    could_be_number = any(len(vote.text) < 3 or figures_in(vote.text) for vote in votes)
    return figures.read(box) if could_be_number else None


def _parts(ink: Ink, cell: Cell, views: tuple[View, ...]) -> list[_CellReading]:
    """The networks take the mark of an ordinal for one more figure, so they are not shown it."""
    if not cell.is_dash and (around := around_ordinal_mark(ink, cell)):
        number, rest = _CellReading(ink, around[0], views), around[1]
        if [len(votes[0].text) < 4 and votes[0].text.isdecimal() for votes in number.ballots] == [
            True
        ]:
            number.suffix = "º"
            return [number, _CellReading(ink, rest, views)] if rest else [number]
    return [_CellReading(ink, cell, views)]
