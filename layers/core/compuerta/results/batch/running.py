"""Runs one job. Whatever is wrong with its document ends in an outcome, not an exception."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from compuerta.errors import UnreadableDocumentError
from compuerta.platform.database import Connection
from compuerta.platform.store import ObjectStore
from compuerta.results import gates
from compuerta.results.batch.job import (
    BAD_INPUT,
    Job,
    Outcome,
    outcome_of,
    refusal,
    require_checksum,
)
from compuerta.results.checking import check_document
from compuerta.results.clubs.aliases import Alias, by_alias_key, final_names, read_aliases
from compuerta.results.clubs.registry import add_aliases
from compuerta.results.decisions import Relation
from compuerta.results.documents import Document, find_document, findings_of
from compuerta.results.findings import Finding, any_blocks, blocking
from compuerta.results.folder.reading import read_folder
from compuerta.results.folder.writing import write_folder
from compuerta.results.loading.load import load_document
from compuerta.results.model import Report
from compuerta.results.outcomes import fault_message
from compuerta.results.parsing import parse_pdf, read_pdf_file
from compuerta.results.readers import PARSER_VERSION
from compuerta.results.receiving import (
    TECHNICAL_FAULT,
    keep_reading,
    receive_folder,
    receive_pdf,
    record_failure,
)
from compuerta.results.review import RefusedError, approve
from compuerta.results.scopes import profile_of
from compuerta.results.states import WAITING, State


class Prepared(NamedTuple):
    """A document that is stored and has been through the gates."""

    sha256: str
    reading_key: str | None


def validate_job(job: Job, store: ObjectStore, aliases: Mapping[str, str]) -> Outcome:
    """Parse and run the gates. Needs no database, and leaves no trace in one."""
    try:
        pdf = _read_pdf(job, job.pdf) if job.pdf else None
        report = read_folder(job.folder) if pdf is None else _parse(job, pdf)
        aliases = {**aliases, **final_names(by_alias_key(_aliases_in_folder(job)))}
        profile = profile_of(store, job.origin.scope)
        findings = gates.check(report, profile, club_aliases=aliases, pdf=pdf)
        _write_workbook(job, report, findings)
    except BAD_INPUT as error:
        return refusal(job.origin.name, error)
    state = State.REQUIRES_REVIEW if any_blocks(findings) else State.VALIDATED
    sha256, meet_name = report.pdf_sha256 or None, report.meet.name or None
    return Outcome(job.origin.name, state, findings, sha256, meet_name, report.counts())


def load_job(job: Job, db: Connection, store: ObjectStore, by: str) -> Outcome:
    """Load what passes. Asking for that is the person's approval, and is recorded as one."""
    prepared = prepare_job(job, db, store, by)
    return prepared if isinstance(prepared, Outcome) else finish_job(job, prepared, db, store, by)


def prepare_job(job: Job, db: Connection, store: ObjectStore, by: str) -> Prepared | Outcome:
    """The part of a load that many jobs can do at once."""
    if job.origin.scope != job.required_scope:
        return _out_of_scope(job, validate_job(job, store, {}))
    try:
        if aliases := _aliases_in_folder(job):
            add_aliases(db, aliases, by)
        received, report = _receive(job, db, store)
        document = check_document(db, store, received.sha256)
        if report and job.excel_name:
            _write_workbook(job, report, findings_of(db, document))
    except BAD_INPUT as error:
        return refusal(job.origin.name, error)
    return Prepared(received.sha256, received.reading_key)


def finish_job(
    job: Job, prepared: Prepared, db: Connection, store: ObjectStore, by: str
) -> Outcome:
    with _alone_with(db, prepared.sha256):
        document = find_document(db, prepared.sha256)
        if document.reading_key != prepared.reading_key:  # a later job gave it another reading
            return load_job(job, db, store, by)
        if document.state == State.PARSED:  # and yet another gave this one back
            document = check_document(db, store, document.sha256)
        return _approve_and_load(job, document, db, store, by)


@contextmanager
def _alone_with(db: Connection, sha256: str) -> Iterator[None]:
    """No other job changes this PDF's reading meanwhile. The lock spans transactions, and nests."""
    key = [f"batch {sha256}"]
    db.execute("SELECT pg_advisory_lock(hashtextextended(%s, 0))", key)
    try:
        yield
    finally:
        if not db.closed:
            db.execute("SELECT pg_advisory_unlock(hashtextextended(%s, 0))", key)


def _approve_and_load(
    job: Job, document: Document, db: Connection, store: ObjectStore, by: str
) -> Outcome:
    skipped = document.state == State.LOADED
    if document.state == State.VALIDATED or (document.state in WAITING and job.allow_revision):
        relation = Relation.REPLACE if job.allow_revision else None
        with suppress(RefusedError):  # its findings say why
            document = approve(db, store, document.sha256, by, relation=relation)
        document = _load(db, store, document)
    return outcome_of(job.origin.name, document, findings_of(db, document), skipped)


def _read_pdf(job: Job, path: Path) -> bytes:
    pdf = read_pdf_file(path)
    require_checksum(pdf, job.pdf_sha256)
    return pdf


def _receive(job: Job, db: Connection, store: ObjectStore) -> tuple[Document, Report | None]:
    """The report is there if a PDF was parsed."""
    if job.pdf is None:
        report = read_folder(job.folder)
        with _alone_with(db, report.pdf_sha256):
            return receive_folder(db, store, report, job.origin), None
    pdf = _read_pdf(job, job.pdf)
    document = receive_pdf(db, store, pdf, job.origin)
    is_done = document.state == State.LOADED and document.parser_version == PARSER_VERSION
    outputs = filter(None, ["metadata.json", job.excel_name])
    if is_done and all((job.folder / name).exists() for name in outputs):
        return document, None
    try:
        report = _parse(job, pdf)
    except UnreadableDocumentError as error:
        return record_failure(db, document.sha256, error.issue_key, error.message), None
    with _alone_with(db, document.sha256):
        return document if is_done else keep_reading(db, store, report), report


def _parse(job: Job, pdf: bytes) -> Report:
    report = parse_pdf(pdf, job.origin.name)
    write_folder(report, job.folder)
    return report


def _write_workbook(job: Job, report: Report, findings: list[Finding]) -> None:
    """Never into a folder that was handed in: a workbook there may hold a person's notes."""
    if job.excel_name and job.pdf:
        from compuerta.results.batch.workbook import write_review_workbook  # slow to import

        write_review_workbook(job.folder / job.excel_name, report, findings)


def _load(db: Connection, store: ObjectStore, document: Document) -> Document:
    try:
        return load_document(db, store, document.sha256)
    except Exception as error:
        if db.closed:
            raise
        message = fault_message(type(error).__name__)
        return record_failure(db, document.sha256, TECHNICAL_FAULT, message)


def _aliases_in_folder(job: Job) -> list[Alias]:
    path = job.folder / "club_alias.csv"
    return read_aliases(path.read_bytes(), path.name) if path.is_file() else []


def _out_of_scope(job: Job, outcome: Outcome) -> Outcome:
    if outcome.state == State.FAILED:
        return outcome
    finding = blocking(
        "competition_scope",
        f"Loading needs the scope {job.required_scope}, and this has {job.origin.scope or 'none'}. "
        "Give it with --competition-scope, or change --required-competition-scope.",
    )
    return replace(outcome, state=State.REQUIRES_REVIEW, issues=[finding, *outcome.issues])
