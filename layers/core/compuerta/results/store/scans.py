"""What OCR read on each page, kept so that no page is read twice."""

from collections.abc import Iterator, Sequence

from compuerta.ocr.scan import VERSION, Scan
from compuerta.platform.store import ObjectStore


def store_scan(store: ObjectStore, sha256: str, page: int, scan: Scan) -> None:
    store.put(_key(sha256, page), scan.as_json(), "application/json")


def pages_not_stored(store: ObjectStore, sha256: str, pages: Sequence[int]) -> list[int]:
    stored = set(store.list_keys(_folder(sha256)))
    return [page for page in pages if _key(sha256, page) not in stored]


def stored_scans(
    store: ObjectStore, sha256: str, pages: Sequence[int]
) -> Iterator[tuple[int, Scan]]:
    for page in pages:
        if content := store.get(_key(sha256, page)):
            yield page, Scan.from_json(content)


def _folder(sha256: str) -> str:
    return f"scans/{sha256}/{VERSION}/"


def _key(sha256: str, page: int) -> str:
    return f"{_folder(sha256)}{page}.json"
