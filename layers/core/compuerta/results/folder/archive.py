"""Reads a parse output back from the store."""

import io
import pickle
import zipfile
from functools import lru_cache

from compuerta.errors import CompuertaError
from compuerta.platform.store import ObjectStore
from compuerta.results.folder.reading import from_files
from compuerta.results.model import Report


def stored_report(store: ObjectStore, key: str) -> Report:
    content = store.get(key)
    if content is None:
        raise CompuertaError(f"The bucket has no {key}. Drop the document in again.")
    report: Report = pickle.loads(_frozen_report(content))
    return report


@lru_cache(maxsize=4)
def _frozen_report(content: bytes) -> bytes:
    """Checking, approving and loading each want a copy of their own, and thawing one is cheap."""
    with zipfile.ZipFile(io.BytesIO(content)) as archive:
        return pickle.dumps(from_files({name: archive.read(name) for name in archive.namelist()}))
