"""Runs one job. Whatever is wrong with its document ends in an outcome, not an exception."""

from collections.abc import Iterator, Mapping
from contextlib import ExitStack, contextmanager
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import NamedTuple

from compuerta.errors import UnreadableDocumentError
from compuerta.messages import message
from compuerta.platform.database import Connection
from compuerta.platform.store import ObjectStore
from compuerta.results import gates
from compuerta.results.catalog.clubs.aliases import (
    MAX_BYTES,
    Alias,
    AliasError,
    by_alias_key,
    final_names,
    read_aliases,
)
from compuerta.results.catalog.clubs.registry import add_aliases
from compuerta.results.drivers.batch.job import (
    BAD_INPUT,
    Job,
    Outcome,
    failed,
    outcome_of,
    refusal,
    require_checksum,
)
from compuerta.results.drivers.batch.threshold import exceeded_threshold, waive_within_threshold
from compuerta.results.formats.folder.reading import read_folder
from compuerta.results.formats.folder.writing import write_folder
from compuerta.results.formats.registry import parse_file, pdf_in, read_file
from compuerta.results.gates.subject import Subject
from compuerta.results.lifecycle.approve import AS_PROPOSED, Choice, approve_in_turn, by_meet
from compuerta.results.lifecycle.load import load_document
from compuerta.results.lifecycle.parse import store_reading
from compuerta.results.lifecycle.receive import receive_file, receive_folder, record_parsed
from compuerta.results.lifecycle.reprocess import is_read_by_todays, take_new_reading
from compuerta.results.lifecycle.state import check_document, record_failure
from compuerta.results.model.findings import Finding, any_blocks, failure, finding, technical_fault
from compuerta.results.model.report import Report
from compuerta.results.model.scopes import DEFAULT_SCOPE
from compuerta.results.model.states import WAITING, State
from compuerta.results.store.decisions import approved_with, standing_decision
from compuerta.results.store.documents import FOLDER, Document, find_document, findings_of
from compuerta.results.store.scopes import profile_of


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
        profile = profile_of(store, job.origin.scope or DEFAULT_SCOPE)
        if job.max_unread_ratio is not None:
            profile = replace(profile, max_unread_ratio=job.max_unread_ratio)
        has_id = job.origin.competition_id is not None
        findings = gates.check(Subject(report, profile, aliases, pdf_in(pdf), has_id))
        _write_workbook(job, report, findings)
    except BAD_INPUT as error:
        return refusal(job.origin.name, error)
    state = State.REQUIRES_REVIEW if any_blocks(findings) else State.VALIDATED
    sha256, meet_name = report.pdf_sha256 or None, report.meet.name or None
    return Outcome(job.origin.name, state, findings, sha256, meet_name, report.counts())


def load_job(job: Job, db: Connection, store: ObjectStore, by: str) -> Outcome:
    """Load what passes. Asking for that is the person's approval, and is recorded as one."""
    prepared = prepare_job(job, db, store, by)
    if isinstance(prepared, Outcome):
        return prepared
    return _finish([(job, prepared)], db, store, by)[0]


def prepare_job(job: Job, db: Connection, store: ObjectStore, by: str) -> Prepared | Outcome:
    """The part of a load that many jobs can do at once."""
    if job.origin.scope != job.required_scope:
        return _out_of_scope(job, job.origin.scope, validate_job(job, store, {}))
    try:
        if aliases := _aliases_in_folder(job):
            add_aliases(db, aliases, by)
        received, report = _receive(job, db, store)
        document = check_document(db, store, received.sha256)
        if report and job.excel_name:
            _write_workbook(job, report, findings_of(db, document))
        if job.max_unread_ratio is not None and document.state in WAITING:
            if exceeded := exceeded_threshold(document, job.max_unread_ratio):
                others = [f for f in findings_of(db, document) if f.issue_key != exceeded.issue_key]
                outcome = outcome_of(job.origin.name, document, [exceeded, *others])
                return replace(outcome, state=State.REQUIRES_REVIEW)
            waive_within_threshold(db, store, document, job.max_unread_ratio, by)
    except BAD_INPUT as error:
        return refusal(job.origin.name, error)
    return Prepared(received.sha256, received.reading_key)


def finish_jobs(
    jobs: list[tuple[Job, Prepared]], db: Connection, store: ObjectStore, by: str
) -> Iterator[tuple[int, Outcome]]:
    """Approve and load, the files of one meet together. Gives each job's position and outcome."""
    first_for: dict[str, int] = {}
    for position, (_, prepared) in enumerate(jobs):
        first_for.setdefault(prepared.sha256, position)
    for meet in by_meet([Choice(find_document(db, sha256)) for sha256 in first_for]):
        positions = [first_for[choice.document.sha256] for choice in meet]
        outcomes = _finish_apart([jobs[n] for n in positions], db, store, by)
        yield from zip(positions, outcomes, strict=True)
    for position, job in enumerate(jobs):
        if position != first_for[job[1].sha256]:  # the same PDF again, perhaps as a folder
            yield position, _finish_apart([job], db, store, by)[0]


def _finish_apart(
    jobs: list[tuple[Job, Prepared]], db: Connection, store: ObjectStore, by: str
) -> list[Outcome]:
    """A fault in one meet stops no other."""
    try:
        return _finish(jobs, db, store, by)
    except Exception as error:
        if db.closed:
            raise
        fault = technical_fault(f"{type(error).__name__}: {error}")
        return [failed(job.origin.name, fault) for job, _ in jobs]


def _finish(
    jobs: list[tuple[Job, Prepared]], db: Connection, store: ObjectStore, by: str
) -> list[Outcome]:
    with ExitStack() as locks:
        for sha256 in sorted(prepared.sha256 for _, prepared in jobs):
            locks.enter_context(_alone_with(db, sha256))
        before = [_as_prepared(job, prepared, db, store, by) for job, prepared in jobs]
        allow_revision, scope = jobs[0][0].allow_revision, jobs[0][0].required_scope
        due = (State.VALIDATED, *(WAITING if allow_revision else ()))
        choices = [Choice(d) for d in before if d.state in due and d.competition_scope == scope]
        relation, load = AS_PROPOSED if allow_revision else None, partial(_load, db, store)
        list(approve_in_turn(db, store, choices, by, relation, load))  # findings explain refusals
        return [_outcome(job, db, was) for (job, _), was in zip(jobs, before, strict=True)]


def _as_prepared(
    job: Job, prepared: Prepared, db: Connection, store: ObjectStore, by: str
) -> Document:
    """Another job for the same PDF may have given it another reading since."""
    document = find_document(db, prepared.sha256)
    if document.reading_key != prepared.reading_key:
        prepare_job(job, db, store, by)
    elif document.state == State.PARSED:
        check_document(db, store, document.sha256)
    return find_document(db, prepared.sha256)


def _outcome(job: Job, db: Connection, before: Document) -> Outcome:
    document, skipped = find_document(db, before.sha256), before.state == State.LOADED
    outcome = outcome_of(job.origin.name, document, findings_of(db, document), skipped)
    if document.state in WAITING and document.competition_scope != job.required_scope:
        return _out_of_scope(job, document.competition_scope, outcome)
    return outcome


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


def _read_pdf(job: Job, path: Path) -> bytes:
    pdf = read_file(path)
    require_checksum(pdf, job.pdf_sha256)
    return pdf


def _receive(job: Job, db: Connection, store: ObjectStore) -> tuple[Document, Report | None]:
    """The report is there if a PDF was parsed."""
    if job.pdf is None:
        report = read_folder(job.folder)
        with _alone_with(db, report.pdf_sha256):
            return receive_folder(db, store, report, job.origin), None
    pdf = _read_pdf(job, job.pdf)
    document = receive_file(db, store, pdf, job.origin)
    is_done = document.state == State.LOADED and (
        document.format == FOLDER or is_read_by_todays(document)
    )
    outputs = filter(None, ["metadata.json", job.excel_name])
    if is_done and all((job.folder / name).exists() for name in outputs):
        return document, None
    try:
        report = _parse(job, pdf)
    except UnreadableDocumentError as error:
        return record_failure(db, document.sha256, failure(error.issue_key, error.message)), None
    with _alone_with(db, document.sha256):
        if is_done:
            return document, report
        parsed = store_reading(store, report)
        if document.state == State.LOADED:
            return take_new_reading(db, store, document.sha256, parsed).document, report
        return record_parsed(db, document.sha256, parsed, anew=True), report


def _parse(job: Job, pdf: bytes) -> Report:
    report = parse_file(pdf, job.origin.name)
    write_folder(report, job.folder)
    return report


def _write_workbook(job: Job, report: Report, findings: list[Finding]) -> None:
    """Never into a folder that was handed in: a workbook there may hold a person's notes."""
    if job.excel_name and job.pdf:
        from compuerta.results.drivers.batch.workbook import write_review_workbook  # slow to import

        write_review_workbook(job.folder / job.excel_name, report, findings)


def _load(db: Connection, store: ObjectStore, document: Document) -> None:
    """A fault fails every file of the meet, since they load together or not at all."""
    try:
        load_document(db, store, document.sha256)
    except Exception as error:
        if db.closed:
            raise
        approval = standing_decision(db, document)
        for member in approved_with(db, approval) if approval else []:
            record_failure(db, member.sha256, technical_fault(type(error).__name__))


def _aliases_in_folder(job: Job) -> list[Alias]:
    path = job.folder / "club_alias.csv"
    if not path.is_file():
        return []
    if path.stat().st_size > MAX_BYTES:
        raise AliasError(message("input.too_large", name=path.name, most=MAX_BYTES // 10**6))
    return read_aliases(path.read_bytes(), path.name)


def _out_of_scope(job: Job, scope: str | None, outcome: Outcome) -> Outcome:
    if outcome.state == State.FAILED:
        return outcome
    lacking = finding("competition_scope", required=job.required_scope, scope=scope or "none")
    return replace(outcome, state=State.REQUIRES_REVIEW, issues=[lacking, *outcome.issues])
