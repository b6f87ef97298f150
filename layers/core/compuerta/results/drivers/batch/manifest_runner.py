"""Runs a manifest's jobs on every core, each apart from the others."""

import hashlib
from collections.abc import Callable, Iterator, Mapping
from contextlib import closing, suppress
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from compuerta.errors import CompuertaError
from compuerta.platform.database import Connection, connect, url_of
from compuerta.platform.store import ObjectStore
from compuerta.results.drivers.batch.job import Job, Outcome, bad_line, failed, origin_of
from compuerta.results.drivers.batch.manifest import Entry, without_clashes
from compuerta.results.drivers.batch.running import Prepared, finish_jobs, prepare_job, validate_job
from compuerta.results.drivers.batch.summary import brief
from compuerta.results.drivers.batch.workers import Fault, available_cores, isolated_map
from compuerta.results.formats.registry import read_file
from compuerta.results.lifecycle.state import record_failure
from compuerta.results.model.findings import technical_fault
from compuerta.results.model.scopes import DEFAULT_SCOPE
from compuerta.results.model.states import State
from compuerta.results.store.documents import find_document

# Each holds a connection, of which a small database has few.
_MOST_WORKERS_FOR_A_LOAD = 8

Results = Iterator[tuple[Entry, Outcome]]


@dataclass(frozen=True)
class ManifestRunner:
    root: Path
    store: ObjectStore
    workers: int | None = None
    required_scope: str = DEFAULT_SCOPE
    allow_revision: bool = False
    max_unread_ratio: float | None = None

    def validate(self, entries: list[Entry], aliases: Mapping[str, str]) -> Results:
        """The largest go first, so that no core is left alone with one at the end."""
        usable, refused = self._sort_out(entries)
        yield from refused
        usable.sort(key=self._size, reverse=True)
        jobs = [self._job(entry) for entry in usable]
        work = partial(_validate, self.store, aliases)
        with closing(isolated_map(work, jobs, self.workers or available_cores())) as results:
            for entry, result in zip(usable, results, strict=True):
                yield entry, _stopped(entry.name, result) if isinstance(result, Fault) else result

    def load(
        self, entries: list[Entry], db: Connection, by: str, on_read: Callable[[int, Entry], None]
    ) -> Results:
        """All are read first. The manifest's order decides between two versions of a meet."""
        usable, refused = self._sort_out(entries)
        yield from refused
        jobs = [self._job(entry) for entry in usable]
        work = partial(_prepare, url_of(db), self.store, by)
        workers = self.workers or min(available_cores(), _MOST_WORKERS_FOR_A_LOAD)
        ready: list[tuple[Entry, Job, Prepared]] = []
        with closing(isolated_map(work, jobs, workers)) as results:
            for count, (entry, job, result) in enumerate(
                zip(usable, jobs, results, strict=True), 1
            ):
                if isinstance(result, Prepared):
                    on_read(len(refused) + count, entry)
                    ready.append((entry, job, result))
                else:
                    yield entry, _unloaded(db, job, result) if isinstance(result, Fault) else result
        for position, outcome in finish_jobs([r[1:] for r in ready], db, self.store, by):
            yield ready[position][0], brief(outcome)

    def _sort_out(self, entries: list[Entry]) -> tuple[list[Entry], list[tuple[Entry, Outcome]]]:
        complete = (
            e.refused("pdf needs an out_dir") if e.pdf and not e.out_dir else e for e in entries
        )
        checked = list(without_clashes(complete, self.root, _folder_and_its_pdf))
        refused = [(entry, bad_line(entry)) for entry in checked if entry.problem]
        return [entry for entry in checked if not entry.problem], refused

    def _job(self, entry: Entry) -> Job:
        return Job(
            origin_of(entry),
            folder=self.root / (_folder_and_its_pdf(entry)[0] or ""),
            pdf=self.root / entry.pdf if entry.pdf else None,
            required_scope=self.required_scope,
            allow_revision=self.allow_revision,
            excel_name=entry.excel_name,
            pdf_sha256=entry.pdf_sha256,
            max_unread_ratio=self.max_unread_ratio,
        )

    def _size(self, entry: Entry) -> int:
        try:
            return (self.root / (entry.pdf or f"{entry.input_dir}/result.csv")).stat().st_size
        except OSError:
            return 0


def _folder_and_its_pdf(entry: Entry) -> tuple[str | None, str | None]:
    return entry.input_dir or entry.out_dir, entry.pdf


def _validate(store: ObjectStore, aliases: Mapping[str, str], job: Job) -> Outcome:
    return brief(validate_job(job, store, aliases))


def _prepare(database_url: str, store: ObjectStore, by: str, job: Job) -> Prepared | Outcome:
    with connect(database_url) as db:
        return prepare_job(job, db, store, by)


def _stopped(name: str, fault: Fault) -> Outcome:
    return failed(name, technical_fault(fault.reason))


def _unloaded(db: Connection, job: Job, fault: Fault) -> Outcome:
    """Record the fault on a half-received document, or the sweep would read it again."""
    with suppress(OSError, CompuertaError):
        if job.pdf:
            document = find_document(db, hashlib.sha256(read_file(job.pdf)).hexdigest())
            if document.state in (State.DOWNLOADED, State.PARSED):
                record_failure(db, document.sha256, technical_fault(fault.reason))
    return _stopped(job.origin.name, fault)
