"""A parse output as one object in the store, so that it is there whole or not at all."""

import io
import pickle
import zipfile
from functools import lru_cache

from compuerta.errors import CompuertaError
from compuerta.platform.store import ObjectStore
from compuerta.results.folder import Files
from compuerta.results.folder.reading import from_files
from compuerta.results.model import Report


def zipped(files: Files) -> bytes:
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w") as archive:
        for name, data in files.items():
            # A bare ZipInfo has a fixed date, so equal files give equal bytes.
            archive.writestr(zipfile.ZipInfo(name), data, zipfile.ZIP_DEFLATED, compresslevel=1)
    return content.getvalue()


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
