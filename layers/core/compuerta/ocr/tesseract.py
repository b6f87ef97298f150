"""Tesseract, asked to read one cell at a time with one of its networks."""

from collections.abc import Iterator
from contextlib import contextmanager
from queue import Empty, SimpleQueue
from typing import NamedTuple

import tesserocr
from PIL import Image, ImageFilter

from compuerta.ocr.cells import Cell
from compuerta.ocr.ink import Ink
from compuerta.ocr.installed import LANGUAGES, networks_folder

_HEIGHT = 48  # pixels of the picture that a network is given
_SETTINGS = {
    "tessedit_do_invert": "0",
    # A word list would bend names towards ordinary words.
    **{f"load_{words}_dawg": "0" for words in ("system", "freq", "punc", "number", "bigram")},
}
_idle: dict[str, SimpleQueue[tesserocr.PyTessBaseAPI]] = {name: SimpleQueue() for name in LANGUAGES}


class View(NamedTuple):
    """One way to read. Networks that see different pictures seldom make the same mistake."""

    language: str
    sharpness: int = 0  # per cent
    stretch: float = 1.0
    headroom: float = 0.35  # as a share of a capital's height


class Guess(NamedTuple):
    text: str  # one word
    confidence: float  # up to 100


def read_cell(ink: Ink, cell: Cell, view: View) -> list[Guess]:
    return _recognise(_framed(ink, cell, view), view.language)


def _framed(ink: Ink, cell: Cell, view: View) -> Image.Image:
    """The cell alone, on white."""
    margin = round(0.15 * cell.capital)  # in a wider one the networks see commas and dashes
    left = cell.left - margin
    top = min(round(cell.baseline - cell.capital * (1 + view.headroom)), cell.top - 2)
    bottom = max(round(cell.baseline + cell.capital * (0.1 + view.headroom)), cell.bottom + 2)
    x, y = max(cell.left - 2, 0), max(cell.top - 2, 0)
    picture = Image.new("L", (cell.right + margin - left, bottom - top), 255)
    printed = 255 - ink[y : cell.bottom + 2, x : cell.right + 2]
    picture.paste(Image.fromarray(printed), (x - left, y - top))
    if view.sharpness:
        picture = picture.filter(ImageFilter.UnsharpMask(2, view.sharpness, 0))
    width = max(round(picture.width * view.stretch * _HEIGHT / picture.height), 8)
    return picture.resize((width, _HEIGHT), Image.Resampling.LANCZOS)


def _recognise(picture: Image.Image, language: str) -> list[Guess]:
    with _network(language) as network:
        network.SetImageBytes(picture.tobytes(), *picture.size, 1, picture.width)
        network.SetSourceResolution(300)
        network.Recognize()
        table = network.GetTSVText(0)
    rows = [row.split("\t") for row in table.splitlines()]
    return [
        Guess(text.strip().replace("°", "º"), float(confidence))
        for *_, confidence, text in rows
        if text.strip()
    ]


@contextmanager
def _network(language: str) -> Iterator[tesserocr.PyTessBaseAPI]:
    """One that no other thread is using. Loading it takes as long as reading twenty cells."""
    try:
        network = _idle[language].get_nowait()
    except Empty:
        network = tesserocr.PyTessBaseAPI(
            str(networks_folder()),
            language,
            tesserocr.PSM.RAW_LINE,
            oem=tesserocr.OEM.LSTM_ONLY,
            variables=_SETTINGS,
        )
    try:
        yield network
    finally:
        _idle[language].put(network)
