"""Runs a manifest's jobs on every core, each apart from the others."""

import hashlib
from collections.abc import Iterator, Mapping
from contextlib import closing, suppress
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from compuerta.errors import CompuertaError
from compuerta.platform.database import Connection, connect, url_of
from compuerta.platform.store import ObjectStore
from compuerta.results.batch.job import Job, Outcome, bad_line, failure, origin_of
from compuerta.results.batch.manifest import Entry, without_clashes
from compuerta.results.batch.running import Prepared, finish_job, prepare_job, validate_job
from compuerta.results.batch.summary import brief
from compuerta.results.batch.workers import Fault, available_cores, isolated_map
from compuerta.results.documents import find_document
from compuerta.results.parsing import read_pdf_file
from compuerta.results.receiving import TECHNICAL_FAULT, record_failure
from compuerta.results.scopes import DEFAULT_SCOPE
from compuerta.results.states import State

# One process loads, and more than these would only wait for it, holding connections.
_MOST_WORKERS_FOR_A_LOAD = 8

Results = Iterator[tuple[Entry, Outcome]]


@dataclass(frozen=True)
class ManifestRunner:
    root: Path
    store: ObjectStore
    workers: int | None = None
    required_scope: str = DEFAULT_SCOPE
    allow_revision: bool = False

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

    def load(self, entries: list[Entry], db: Connection, by: str) -> Results:
        """Loads follow the manifest's order, which decides between two files for one meet."""
        usable, refused = self._sort_out(entries)
        yield from refused
        jobs = [self._job(entry) for entry in usable]
        work = partial(_prepare, url_of(db), self.store, by)
        workers = self.workers or min(available_cores(), _MOST_WORKERS_FOR_A_LOAD)
        with closing(isolated_map(work, jobs, workers)) as results:
            for entry, job, result in zip(usable, jobs, results, strict=True):
                yield entry, brief(self._finish(job, result, db, by))

    def _finish(
        self, job: Job, result: Prepared | Outcome | Fault, db: Connection, by: str
    ) -> Outcome:
        if isinstance(result, Outcome):
            return result
        if isinstance(result, Prepared):
            try:
                return finish_job(job, result, db, self.store, by)
            except Exception as error:
                if db.closed:
                    raise
                result = Fault(f"{type(error).__name__}: {error}")
        outcome = _stopped(job.origin.name, result)
        _record_if_half_received(db, job, outcome)
        return outcome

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
    message = f"A technical fault stopped this document: {fault.reason}. Nothing of it was loaded."
    return failure(name, TECHNICAL_FAULT, message)


def _record_if_half_received(db: Connection, job: Job, outcome: Outcome) -> None:
    """Otherwise the sweep would take it for stalled, and read it again."""
    with suppress(OSError, CompuertaError):
        if job.pdf:
            document = find_document(db, hashlib.sha256(read_pdf_file(job.pdf)).hexdigest())
            if document.state in (State.DOWNLOADED, State.PARSED):
                record_failure(db, document.sha256, TECHNICAL_FAULT, outcome.issues[0].message)
