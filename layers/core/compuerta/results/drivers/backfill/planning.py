"""From a dropped manifest to the items that the state machine fans out over."""

import json
import secrets
from dataclasses import asdict
from pathlib import Path
from typing import Any
from urllib.parse import unquote_plus

from compuerta.errors import CompuertaError, UsageError
from compuerta.platform.store import ObjectStore
from compuerta.results.drivers.backfill.archive import archive_key
from compuerta.results.drivers.batch.manifest import (
    Entry,
    read_manifest,
    require_manifest_size,
    without_clashes,
)
from compuerta.results.drivers.batch.summary import EMPTY

PREFIX = "manifests/"
SUMMARIES = "summaries/"
MAX_ENTRIES = 10_000


def items_key(run: str) -> str:
    return f"work/{run}/items.json"


def summary_key(manifest_key: str) -> str:
    return f"{SUMMARIES}{manifest_key.removeprefix(PREFIX).removesuffix('.jsonl')}.json"


def plan(store: ObjectStore, key: str, size: int) -> dict[str, Any]:
    """A manifest that cannot be used at all has no documents, and a `problem` that says why."""
    run, problem = secrets.token_hex(8), EMPTY
    try:
        require_manifest_size(size)
        key, content = _open(store, key)
        entries = _entries(content)
    except CompuertaError as error:
        entries, problem = [], str(error)
    items = [{"run": run, "entry": _as_json(entry)} for entry in entries]
    store.put(items_key(run), json.dumps(items).encode(), "application/json")
    return {
        "run": run,
        "documents": len(items),
        "items_key": items_key(run),
        "summary_key": summary_key(key),
        "problem": "" if items else problem,
    }


def _as_json(entry: Entry) -> dict[str, Any]:
    return {name: value for name, value in asdict(entry).items() if value is not None}


def _open(store: ObjectStore, key: str) -> tuple[str, bytes]:
    for spelling in (key, unquote_plus(key)):  # an event may have encoded it
        if (content := store.get(spelling)) is not None:
            return spelling, content
    raise CompuertaError("The manifest was removed before it could be read.")


def _entries(content: bytes) -> list[Entry]:
    entries = read_manifest(content)
    if len(entries) > MAX_ENTRIES:
        raise CompuertaError(f"A backfill takes up to {MAX_ENTRIES:,} documents. Split it.")
    inside = map(_inside_the_archive, entries)
    return list(without_clashes(inside, Path("/"), lambda entry: (entry.pdf, entry.source_url)))


def _inside_the_archive(entry: Entry) -> Entry:
    try:
        if path := entry.pdf or entry.input_dir:
            archive_key(path)
    except UsageError as error:
        return entry.refused(error)
    return entry
