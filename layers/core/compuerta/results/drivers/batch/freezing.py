"""From the summaries of validation runs to a manifest of what a person allows to be loaded."""

import json
from collections import Counter
from collections.abc import Collection, Iterable
from dataclasses import replace
from typing import Any, NamedTuple

from compuerta.errors import UsageError
from compuerta.platform.spreadsheets import decode
from compuerta.results.drivers.batch.manifest import Entry, entry_from
from compuerta.results.drivers.discovery.addresses import address_key
from compuerta.results.model.states import State

_NOT_ALLOWED = "not_allowed"


class Frozen(NamedTuple):
    entries: list[Entry]
    excluded: dict[str, int]  # by state, or other reason
    unmatched: list[str]  # allowed addresses that no validated document has


def read_summary(content: bytes, name: str) -> list[dict[str, Any]]:
    try:
        summary = json.loads(decode(content, name))
    except (ValueError, RecursionError) as error:
        raise UsageError(f"{name} is not JSON: {error}") from None
    documents = summary.get("documents") if isinstance(summary, dict) else None
    if not isinstance(documents, list) or not all(isinstance(d, dict) for d in documents):
        raise UsageError(f"{name} is not the summary that `batch --manifest` writes.")
    return documents


def read_allow_list(content: bytes, name: str) -> list[str]:
    """One address a line. A spreadsheet may have added quotes and empty cells."""
    lines = (line.strip().strip("\"',; \t") for line in decode(content, name).splitlines())
    return [line for line in lines if line and not line.startswith("#")]


def freeze(
    documents: Iterable[dict[str, Any]], curated: Entry, allowed: Collection[str] | None
) -> Frozen:
    """`curated` holds the values that every entry gets. With `allowed` None, any address is."""
    allowed_keys = {address_key(url): url for url in allowed or ()}
    kept: dict[str, Entry] = {}
    excluded: Counter[str] = Counter()
    for document in documents:
        if document.get("state") != State.VALIDATED:
            excluded[str(document.get("state"))] += 1
            continue
        entry = curated.over(_entry(document))
        key = address_key(entry.source_url) if entry.source_url else entry.pdf or entry.input_dir
        if key is None or (allowed is not None and key not in allowed_keys):
            excluded[_NOT_ALLOWED] += 1
            continue
        if key in kept:
            excluded["duplicate"] += 1
        if key not in kept or kept[key].pdf_sha256 != entry.pdf_sha256:  # newer bytes win
            kept[key] = entry
    unmatched = [url for key, url in allowed_keys.items() if key not in kept]
    return Frozen(list(kept.values()), dict(excluded), unmatched)


def _entry(document: dict[str, Any]) -> Entry:
    """Pinned to the bytes that were validated."""
    unused = ("pdf", "out_dir") if document.get("input_dir") else ()
    try:
        entry = entry_from({name: v for name, v in document.items() if name not in unused})
    except ValueError as error:
        raise UsageError(f"A validated document of the summary cannot be used: {error}.") from None
    return replace(entry, pdf_sha256=document.get("sha256") if entry.pdf else None)
