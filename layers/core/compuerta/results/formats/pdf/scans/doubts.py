"""Gives each word that OCR is not sure of to the field that was read from it."""

from collections import Counter
from collections.abc import Iterator

from compuerta.names.folding import fold
from compuerta.ocr.layout import ScannedPage
from compuerta.ocr.scan import Word, figures_in
from compuerta.pdf.lines import Page
from compuerta.results.formats.pdf.common.times import FIND_TIME, milliseconds
from compuerta.results.model.doubts import doubtable_values
from compuerta.results.model.evidence import Doubt
from compuerta.results.model.report import Event, Leg, Report, Swim

_IN_WORDS = ("name", "club")


def add_doubts(report: Report, pages: list[Page]) -> None:
    scanned = {page.number: page for page in pages if isinstance(page, ScannedPage)}
    report.evidence.scanned_pages = {number: page.degrees for number, page in scanned.items()}
    proofs = _Proofs(report)
    rows: list[Swim | Leg | Event] = [*report.events.values(), *report.swims, *report.legs()]
    for row in rows:
        number, line, box = row.spot
        if number in scanned and line and box:
            unsure = [word for word in scanned[number].words_in(box) if not word.is_sure]
            report.evidence.doubts += [
                Doubt(number, line, field, value, word.text, _other(word))
                for field, value in (doubtable_values(row) if unsure else {}).items()
                for word in unsure
                if _gave(word, field, value) and not proofs.prove(row, field)
            ]
    report.evidence.doubts += _splits_left_out(report, scanned)


def _gave(word: Word, field: str, value: str) -> bool:
    if field in _IN_WORDS:
        return bool(set(fold(word.text).split()) & set(fold(value).split()))
    figures = figures_in(word.text)
    if not figures:
        return False
    if field == "heading":  # of its distance or ages. An event's number decides nothing
        return "#" not in word.text and figures in figures_in(value)
    if field in ("time", "seed"):
        return figures_in(value) in figures
    if field == "birth_year":
        return len(figures) in (2, 4) and value.endswith(figures)
    return figures.lstrip("0") in (figures_in(value), figures_in(f"{float(value):.2f}"))


def _other(word: Word) -> str:
    differs = (text for text in word.others if fold(text).split() != fold(word.text).split())
    return next(differs, "")


class _Proofs:
    """What the document prints twice, or must be so, needs no second reading."""

    def __init__(self, report: Report) -> None:
        self._swims = Counter((s.name, s.club) for s in report.swims if not s.beside_final)
        self._ages = Counter(
            (s.name, s.age, s.birth_year) for s in report.swims if not s.beside_final
        )
        self._in_order = {
            id(swim)
            for swims in report.swims_by_event().values()
            for place, swim in enumerate([s for s in swims if s.place], 1)
            if swim.place == place
        }

    def prove(self, row: Swim | Leg | Event, field: str) -> bool:
        if not isinstance(row, Swim):
            return False
        if field == "time":
            return bool(row.splits) and row.splits[-1].time_ms == row.time_ms
        if field == "place":
            return id(row) in self._in_order
        if field in ("age", "birth_year"):
            return self._ages[row.name, row.age, row.birth_year] > 1
        return field in _IN_WORDS and self._swims[row.name, row.club] > 1


def _splits_left_out(report: Report, scanned: dict[int, ScannedPage]) -> Iterator[Doubt]:
    """A doubtful split is not worth a person's time, and must not be loaded."""
    unsure = {
        (number, milliseconds(time[0])): word
        for number, page in scanned.items()
        for word in page.unsure_words()
        if (time := FIND_TIME(word.text))
    }
    for swim in report.swims if unsure else ():
        page, line = swim.spot.page or 0, swim.spot.line or 0
        for split in [split for split in swim.splits if split.time_ms != swim.time_ms]:
            if word := unsure.get((page, split.time_ms)) or unsure.get((page + 1, split.time_ms)):
                swim.splits.remove(split)
                yield Doubt(page, line, "splits", swim.name, word.text, _other(word))
