"""Downloads documents. What is in no known format, or is a cut-off PDF, is never kept."""

import hashlib
from collections import Counter
from collections.abc import Collection, Iterator
from concurrent.futures import ThreadPoolExecutor, as_completed
from pathlib import Path
from threading import Semaphore
from typing import Any

from compuerta.errors import CompuertaError, UnreadableDocumentError
from compuerta.messages import message
from compuerta.pdf.intake import MAX_BYTES, check_bytes
from compuerta.platform.files import replacing
from compuerta.platform.http import HttpClient, HttpError, Limits, Response
from compuerta.results.drivers.batch.manifest import Entry, without_clashes
from compuerta.results.drivers.discovery.addresses import host_of
from compuerta.results.formats.registry import PDF, format_of
from compuerta.results.model.states import State

AT_ONCE = 8
AT_ONCE_PER_HOST = 2


def file_client(pause_seconds: float, hosts: Collection[str] | None = None) -> HttpClient:
    return HttpClient(Limits(max_bytes=MAX_BYTES, interval_seconds=pause_seconds), hosts)


def whole_file(response: Response) -> bytes:
    try:
        if format_of(response.content) == PDF:
            check_bytes(response.content)
    except UnreadableDocumentError as error:
        raise HttpError(message("source.bad_file", url=response.url, why=error.message)) from None
    return response.content


def download(
    client: HttpClient, entries: list[Entry], root: Path, overwrite: bool
) -> Iterator[dict[str, Any]]:
    """What became of each entry, as each one ends."""
    checked = list(without_clashes(entries, root, lambda entry: (entry.pdf, entry.source_url)))
    lanes = {_host(entry): Semaphore(AT_ONCE_PER_HOST) for entry in checked}

    def outcome_of(entry: Entry) -> dict[str, Any]:
        described = {"line": entry.line, "name": entry.name} | entry.given()
        try:
            with lanes[_host(entry)]:
                return described | _download(client, entry, root, overwrite)
        except (CompuertaError, OSError) as error:
            return described | {"state": State.FAILED, "message": str(error)}

    pool = ThreadPoolExecutor(AT_ONCE)
    try:
        for future in as_completed([pool.submit(outcome_of, e) for e in _taking_turns(checked)]):
            yield future.result()
    finally:
        pool.shutdown(cancel_futures=True)


def _download(client: HttpClient, entry: Entry, root: Path, overwrite: bool) -> dict[str, Any]:
    if entry.problem:
        raise CompuertaError(entry.problem)
    if entry.pdf is None:
        return {"state": "skipped"}
    path = root / entry.pdf
    before = _checksum(path)
    if before and not (overwrite and entry.source_url):
        return {"state": "skipped", "pdf_sha256": before}
    if entry.source_url is None:
        raise CompuertaError(f"Line {entry.line}: it has no source_url, and its file is missing.")
    try:
        pdf = whole_file(client.get(entry.source_url))
    except HttpError as error:
        return {"state": State.FAILED, "message": str(error), "pdf_sha256": before}
    after = hashlib.sha256(pdf).hexdigest()
    if after != before:
        with replacing(path) as file:
            file.write(pdf)
    if before is None:
        return {"state": State.DOWNLOADED, "pdf_sha256": after}
    state = "unchanged" if after == before else "updated"
    return {"state": state, "pdf_sha256": after, "previous_pdf_sha256": before}


def _checksum(path: Path) -> str | None:
    if not path.exists():
        return None
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


def _host(entry: Entry) -> str:
    return host_of(entry.source_url or "")


def _taking_turns(entries: list[Entry]) -> list[Entry]:
    """Every host's first, then every host's second: one host's queue holds up no other's."""
    ahead: Counter[str] = Counter()

    def turn(entry: Entry) -> int:
        ahead[_host(entry)] += 1
        return ahead[_host(entry)]

    return sorted(entries, key=turn)
