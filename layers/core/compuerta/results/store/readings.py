"""Reports in the bucket, each as one archive of the parse output."""

import io
import pickle
import zipfile
from functools import lru_cache

from compuerta.errors import CompuertaError
from compuerta.messages import message
from compuerta.platform.store import ObjectStore
from compuerta.results.formats.folder.reading import from_files
from compuerta.results.formats.folder.writing import to_archive
from compuerta.results.model.report import Report

_SMALL_BYTES = 32 * 1024  # an event's file, of which a meet may have hundreds


def store_report(store: ObjectStore, key: str, report: Report) -> None:
    store.put(key, to_archive(report), "application/zip")


def stored_report(store: ObjectStore, key: str) -> Report:
    """A copy of its own, which the caller may change."""
    content = store.get(key)
    if content is None:
        raise CompuertaError(message("document.reading_missing", key=key))
    frozen = _frozen_small if len(content) <= _SMALL_BYTES else _frozen_large
    report: Report = pickle.loads(frozen(content))
    return report


def _frozen(content: bytes) -> bytes:
    """Thawing a report costs far less than reading its CSV files again."""
    with zipfile.ZipFile(io.BytesIO(content)) as archive:
        return pickle.dumps(from_files({name: archive.read(name) for name in archive.namelist()}))


_frozen_small, _frozen_large = lru_cache(512)(_frozen), lru_cache(4)(_frozen)
