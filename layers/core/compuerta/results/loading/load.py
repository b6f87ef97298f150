"""Loads an approved document: one transaction, with its record inside it."""

from collections import Counter
from dataclasses import asdict

from psycopg.types.json import Jsonb

from compuerta.names.folding import fold
from compuerta.platform.database import Connection, scalar
from compuerta.platform.store import ObjectStore
from compuerta.results import audit
from compuerta.results.calendar import create_competition, planned_for
from compuerta.results.canon import Course
from compuerta.results.checking import Assessment, conclude, reassess
from compuerta.results.decisions import Decision, Relation, standing_approval
from compuerta.results.documents import Document, find_document, locked_document, set_state
from compuerta.results.folder.writing import to_archive
from compuerta.results.loading.competitions import append_load, rebuild_competition
from compuerta.results.loading.runs import LoadRun, lock_core, select_loads
from compuerta.results.scopes import profile_of
from compuerta.results.states import State

_START = """
INSERT INTO core.load_run (
    status, source_document_id, decision_id, competition_id, parser_version, report_key, profile,
    competition_name, name_keys, start_date, end_date, year, course, competition_scope,
    governing_body_code, governing_body_name, event_names)
VALUES ('started', %s, %s, %s, %s, %s, %s, %s, %s, %s, %s, %s, %s, %s, %s, %s, %s) RETURNING id
"""


def load_document(db: Connection, store: ObjectStore, sha256: str) -> Document:
    """Trusts no caller: without a standing approval of a validated document, it does nothing."""
    approval = None
    try:
        with db.transaction():
            lock_core(db)
            with locked_document(db, sha256) as document:
                approval = standing_approval(db, document)
                if approval and document.state == State.VALIDATED:
                    # Another file for this meet may have been loaded since the approval.
                    assessment = reassess(db, store, document)
                    if conclude(db, store, assessment) == State.VALIDATED:
                        _load(db, store, assessment, approval)
    except Exception as error:
        if approval and not db.closed:
            _record_failed_run(db, approval, error)
        raise
    return find_document(db, sha256)


def _load(db: Connection, store: ObjectStore, assessment: Assessment, approval: Decision) -> None:
    document, report = assessment.document, assessment.reading.report
    meet = None if approval.relation == Relation.SEPARATE else assessment.meet
    competition_id = (
        (meet and meet.competition_id)
        or (not assessment.meet and document.requested_competition_id)
        or planned_for(db, report.meet)
        or create_competition(db, report.meet.name)
    )
    run = _start_run(db, store, assessment, approval, competition_id)
    replaced = meet.revised if meet and approval.relation == Relation.REPLACE else []
    for old in replaced:
        db.execute("UPDATE core.load_run SET replaced_by = %s WHERE id = %s", [run.id, old.id])
        if old.source_document_id != document.id:
            set_state(db, old.source_document_id, State.REPLACED)
    if replaced:
        rebuild_competition(db, store, competition_id)
    else:
        append_load(db, run, report, first=meet is None)
    finish = "UPDATE core.load_run SET status = 'completed', finished_at = clock_timestamp()"
    db.execute(f"{finish} WHERE id = %s", [run.id])
    db.execute(
        "UPDATE core.validation_issue SET load_run_id = %s WHERE source_document_id = %s",
        [run.id, document.id],
    )
    audit.record(
        db, approval.decided_by, "loaded", document.id,
        load_run_id=run.id, competition_id=competition_id, replaced=[old.id for old in replaced],
    )  # fmt: skip
    set_state(db, document.id, State.LOADED)


def _start_run(
    db: Connection, store: ObjectStore, assessment: Assessment, approval: Decision, competition: int
) -> LoadRun:
    document, reading = assessment.document, assessment.reading
    report, meet = reading.report, reading.report.meet
    report_key = document.reading_key
    if document.last_correction_id:  # kept as loaded, so that an undo restores exactly this
        report_key = f"loaded/{document.sha256}/{approval.id}.zip"
        store.put(report_key, to_archive(report), "application/zip")
    profile = profile_of(store, approval.competition_scope)
    body = document if document.governing_body_code or document.governing_body_name else profile
    courses = Counter(e.course for e in report.events.values() if e.course != Course.UNKNOWN)
    run_id = scalar(
        db,
        _START,
        [
            document.id, approval.id, competition, document.parser_version, report_key,
            Jsonb(asdict(profile)), meet.name or None,
            [fold(name) for name in {meet.name, reading.printed_name} if name],
            meet.start_date, meet.end_date, meet.year,
            str(max(courses, key=courses.__getitem__, default=Course.UNKNOWN)),
            approval.competition_scope, body.governing_body_code or None,
            body.governing_body_name or None, list(report.events),
        ],
    )  # fmt: skip
    return select_loads(db, "id = %s", run_id)[0]


def _record_failed_run(db: Connection, approval: Decision, error: Exception) -> None:
    db.execute(
        """
        INSERT INTO core.load_run (
            source_document_id, decision_id, parser_version, status, error_message, finished_at)
        SELECT source_document_id, id, parser_version, 'failed', %s, now()
        FROM core.decision WHERE id = %s
        """,
        [f"{type(error).__name__}: {error}"[:1000], approval.id],
    )
