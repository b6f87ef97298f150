"""Gets a stored file's scanned pages read: by the OCR function, or else by this process."""

from collections.abc import Iterator, Sequence

from compuerta.ocr.cores import read_here
from compuerta.ocr.installed import is_installed
from compuerta.ocr.scan import Scan
from compuerta.platform.store import ObjectStore
from compuerta.results.formats.registry import pdf_in
from compuerta.results.store.keys import pdf_key
from compuerta.results.store.scans import pages_not_stored, store_scan, stored_scans

Scans = Iterator[tuple[int, Scan]]


class NeedsOcrError(Exception):
    def __init__(self, pages: list[int]) -> None:
        self.pages = pages


def read_now(store: ObjectStore, sha256: str, pdf: bytes, pages: Sequence[int]) -> Scans:
    for page, scan in read_here(pdf, pages_not_stored(store, sha256, pages)):
        store_scan(store, sha256, page, scan)
    return stored_scans(store, sha256, pages)


def ask_for_ocr(store: ObjectStore, sha256: str, pdf: bytes, pages: Sequence[int]) -> Scans:
    if missing := pages_not_stored(store, sha256, pages):
        raise NeedsOcrError(missing)
    return stored_scans(store, sha256, pages)


def after_ocr(store: ObjectStore, sha256: str, pdf: bytes, pages: Sequence[int]) -> Scans:
    """Pages are still missing only where OCR is not installed."""
    return stored_scans(store, sha256, pages)


def scan_stored_page(store: ObjectStore, sha256: str, page: int) -> None:
    if is_installed() and (pdf := pdf_in(store.get(pdf_key(sha256)))):
        from compuerta.ocr.reading import read_page

        store_scan(store, sha256, page, read_page(pdf, page))
