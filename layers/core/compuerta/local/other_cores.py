"""Puts a laptop's other cores to work for `ingest`. Handlers are threads, which share one."""

import hashlib
from collections import deque
from collections.abc import Generator, Iterable, Iterator, Sequence
from contextlib import ExitStack, closing
from functools import cache, partial
from pathlib import Path

from compuerta.platform.database import Connection, connect, url_of
from compuerta.platform.store import FolderStore
from compuerta.results.drivers.batch.workers import Fault, available_cores, isolated_map
from compuerta.results.drivers.step_functions.client import ResultsPipeline
from compuerta.results.formats.registry import read_file
from compuerta.results.lifecycle.parse import parse_stored_file
from compuerta.results.lifecycle.scans import ask_for_ocr
from compuerta.results.lifecycle.state import record_failure
from compuerta.results.model.findings import technical_fault
from compuerta.results.store.documents import Document, find_document
from compuerta.results.store.keys import pdf_key

_MOST_STACKS = 6  # each takes about 200 MB
_until_killed = ExitStack()


def parse_ahead(paths: Sequence[Path]) -> Generator[object, None, None]:
    """Parse files while this process starts its stack, whose parse function then finds them done.

    Gives an item as each is finished. What goes wrong is left for the state machine to find.
    """
    return isolated_map(_parse, paths, 1)


def _parse(path: Path) -> None:
    if path.is_file():  # a pipe can be read only once
        content, store = read_file(path), FolderStore.at_home("results")
        sha256 = hashlib.sha256(content).hexdigest()
        store.put(pdf_key(sha256), content)
        parse_stored_file(store, sha256, ask_for_ocr)


def side_by_side(db: Connection, received: Iterable[Document]) -> Generator[Document, None, None]:
    """Take documents through the state machine, a stack on each core. Their order is kept."""
    import compuerta.local.results_stack  # noqa: F401  # once, before the workers are forked

    begun: deque[str] = deque()

    def checksums() -> Iterator[str]:
        for document in received:
            begun.append(document.sha256)
            yield document.sha256

    stacks = min(available_cores(), _MOST_STACKS)
    with closing(isolated_map(partial(_see_through, url_of(db)), checksums(), stacks)) as ends:
        for end in ends:
            sha256 = begun.popleft()
            if isinstance(end, Fault):
                record_failure(db, sha256, technical_fault(end.reason))
            yield find_document(db, sha256)


def _see_through(url: str, sha256: str) -> None:
    pipeline = _pipeline_of_this_worker(url)
    if (document := find_document(pipeline.db, sha256)).has_pdf:
        pipeline.resume(document)


@cache
def _pipeline_of_this_worker(url: str) -> ResultsPipeline:
    from compuerta.local.results_stack import results_stack

    return _until_killed.enter_context(results_stack(connect(url)))
