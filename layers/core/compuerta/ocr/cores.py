"""Reads a PDF's scanned pages on this machine, on every core."""

import os
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from typing import TYPE_CHECKING, NoReturn

from compuerta.ocr.installed import is_installed
from compuerta.ocr.scan import Scan

if TYPE_CHECKING:
    from tqdm import tqdm


def read_here(pdf: bytes, numbers: Sequence[int]) -> Iterator[tuple[int, Scan]]:
    """Each page with its number. None of them, if OCR is not installed."""
    if not (numbers and is_installed()):
        return
    from compuerta.ocr.reading import read_page

    threads = ThreadPoolExecutor(os.cpu_count())
    try:
        with progress_bar(len(numbers)) as bar:
            for read in zip(numbers, threads.map(partial(read_page, pdf), numbers), strict=True):
                bar.update()
                yield read
    finally:
        threads.shutdown(cancel_futures=True)


def progress_bar(pages: int) -> "tqdm[NoReturn]":
    """It is drawn only on a terminal."""
    from tqdm import tqdm

    return tqdm(desc="Reading the scan", total=pages, unit="page", leave=False, disable=None)
