"""A folder whose documents and manifests go into the bucket. A file is moved, never deleted."""

import hashlib
import itertools
import os
import time
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from compuerta.errors import UnreadableDocumentError
from compuerta.local.results_stack import ResultsStack
from compuerta.local.stack import Stack
from compuerta.platform.database import connect_from_environment
from compuerta.platform.s3_store import S3Store
from compuerta.results.drivers.backfill import planning
from compuerta.results.drivers.step_functions import inbox
from compuerta.results.formats.registry import SUFFIXES, file_name, read_file
from compuerta.results.lifecycle.receive import Origin
from compuerta.results.store.documents import find_document

TAKEN = "taken"
QUIET_SECONDS = 0.3
PATIENCE_SECONDS = 30.0  # for a file that does not end as its format does, and before another try
_SUFFIXES = (*SUFFIXES, ".xml", ".jsonl")
# What stands near the end of a whole file. Other files have no such mark.
_ENDINGS = {".pdf": b"%%EOF", ".zip": b"PK\5\6", ".lxf": b"PK\5\6"}


class _Sighting(NamedTuple):
    stamp: tuple[int, int]  # size and time of change
    since: float
    was_tried: bool = False


class DropFolder:
    def __init__(self, stack: Stack, folder: Path) -> None:
        folder.mkdir(parents=True, exist_ok=True)
        self._stack = stack
        self._folder = folder
        self._seen: dict[Path, _Sighting] = {}

    def take_next(self) -> bool:
        """Take one finished file, if there is one. One at a time spares the database."""
        self._look()
        path = next((p for p, sighting in self._seen.items() if _is_ready(p, sighting)), None)
        if path is None:
            return False
        stamp = self._seen[path].stamp
        self._seen[path] = _Sighting(stamp, time.monotonic(), was_tried=True)
        if _is_manifest(path):
            bucket = S3Store(self._stack.outputs["Bucket"])
            with path.open("rb") as manifest:
                bucket.put(planning.PREFIX + file_name(path), manifest)
        else:
            self._receive(path)
        if _stamp(path) == stamp:  # otherwise it has changed since, and is taken again
            self._put_away(path)
            del self._seen[path]
        return True

    def _look(self) -> None:
        before, self._seen = self._seen, {}
        for path in self._files():
            if stamp := _stamp(path):
                is_same = path in before and before[path].stamp == stamp
                self._seen[path] = before[path] if is_same else _Sighting(stamp, time.monotonic())

    def _files(self) -> Iterator[Path]:
        for parent, folders, names in os.walk(self._folder):
            folders[:] = sorted(
                name
                for name in folders
                if not name.startswith(".") and Path(parent, name) != self._folder / TAKEN
            )
            for name in sorted(names):
                if name.lower().endswith(_SUFFIXES) and not name.startswith("."):
                    yield Path(parent, name)

    def _receive(self, path: Path) -> None:
        """Raises unless the database has the document: the laptop's `incoming/` is in memory."""
        origin = Origin(file_name(path))
        with connect_from_environment() as db:
            try:
                content = read_file(path)
            except UnreadableDocumentError as error:
                inbox.refuse_unread(db, f"{origin.name} {path.stat().st_size}", origin, error)
                return
            ResultsStack(self._stack, db).drop(content, origin)
            find_document(db, hashlib.sha256(content).hexdigest())

    def _put_away(self, path: Path) -> None:
        place = self._folder / TAKEN / path.relative_to(self._folder)
        place.parent.mkdir(parents=True, exist_ok=True)
        others = (place.with_stem(f"{place.stem}-{number}") for number in itertools.count(2))
        path.rename(next(p for p in itertools.chain([place], others) if not p.exists()))


def _stamp(path: Path) -> tuple[int, int] | None:
    try:
        status = path.stat()
    except OSError:
        return None
    return (status.st_size, status.st_mtime_ns) if path.is_file() else None


def _is_ready(path: Path, sighting: _Sighting) -> bool:
    quiet = time.monotonic() - sighting.since
    if quiet >= PATIENCE_SECONDS:
        return True
    if sighting.was_tried:
        return False
    if ending := _ENDINGS.get(path.suffix.lower()):
        return quiet >= QUIET_SECONDS and _ends_with(path, ending)
    return quiet >= 10 * QUIET_SECONDS


def _is_manifest(path: Path) -> bool:
    return path.suffix.lower() == ".jsonl"


def _ends_with(path: Path, ending: bytes) -> bool:
    """A copy can pause for a long time, and some programs set the full size first."""
    try:
        with path.open("rb") as file:
            file.seek(max(0, path.stat().st_size - 64))
            return ending in file.read()
    except OSError:
        return False
