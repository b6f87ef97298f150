"""Runs the gates on a stored document, and records the state that follows."""

from dataclasses import dataclass

from psycopg.types.json import Jsonb

from compuerta.platform.database import Connection
from compuerta.platform.store import ObjectStore
from compuerta.results import audit, gates
from compuerta.results.clubs.registry import stored_final_names
from compuerta.results.corrections import ledger
from compuerta.results.corrections.applying import Corrected
from compuerta.results.decisions import Verdict, decision_by_id, standing_decision
from compuerta.results.documents import (
    Document,
    find_document,
    findings_of,
    locked_document,
    set_state,
    store_findings,
    update_document,
)
from compuerta.results.findings import Finding, Severity, any_blocks, blocking
from compuerta.results.folder.archive import stored_report
from compuerta.results.loading.runs import active_load_of, competition_exists
from compuerta.results.model import Report
from compuerta.results.revisions.differences import Differences, compare
from compuerta.results.revisions.matching import LoadedMeet, loaded_meet
from compuerta.results.scopes import profile_of
from compuerta.results.states import State

ALREADY_LOADED = "competition_already_loaded"


@dataclass(frozen=True)
class Assessment:
    """A document's standing: what the gates found, and the loaded meet that it resembles."""

    document: Document
    reading: Corrected
    findings: list[Finding]
    meet: LoadedMeet | None = None

    @property
    def blockers(self) -> list[Finding]:
        """What stands in the way besides the meet being loaded already."""
        return [f for f in self.findings if f.blocks and f.issue_key != ALREADY_LOADED]


def check_document(db: Connection, store: ObjectStore, sha256: str) -> Document:
    """Safe to repeat, in any state."""
    with locked_document(db, sha256) as document:
        if document.reading_key and not _is_settled(db, document):
            conclude(db, store, assess(db, store, document))
    return find_document(db, sha256)


def _is_settled(db: Connection, document: Document) -> bool:
    if load := active_load_of(db, document.id):
        if decision_by_id(db, load.decision_id).saw(document):
            set_state(db, document.id, State.LOADED)
            return True
        return False
    return document.state == State.REPLACED


def assess(db: Connection, store: ObjectStore, document: Document) -> Assessment:
    """Run the gates. Call with the document locked."""
    reading = ledger.corrected_reading(db, store, document)
    meet = loaded_meet(db, document, reading.report)
    revised = [load.source_document_id for load in meet.revised] if meet else []
    if inherited := ledger.to_inherit(db, document, revised):
        document = ledger.append(db, document, inherited, audit.SYSTEM)
        reading = ledger.corrected_reading(db, store, document)
        meet = loaded_meet(db, document, reading.report)
    findings = gates.check(
        reading.report,
        profile_of(store, document.competition_scope),
        club_aliases=stored_final_names(db),
        pdf=None if document.is_from_folder else store.get(document.pdf_key),
        waivers=reading.waivers,
    )
    findings = [*_unidentified(db, document, reading.report), *findings, *_misfits(reading)]
    return Assessment(document, reading, findings, meet)


def reassess(db: Connection, store: ObjectStore, document: Document) -> Assessment:
    """The stored findings, and a fresh look at what is loaded, which may have changed since."""
    reading = ledger.corrected_reading(db, store, document)
    findings = [f for f in findings_of(db, document) if f.issue_key != ALREADY_LOADED]
    return Assessment(document, reading, findings, loaded_meet(db, document, reading.report))


def conclude(db: Connection, store: ObjectStore, assessment: Assessment) -> State:
    """Store the findings and the state. The one place where a document becomes `validated`."""
    document, meet, findings = assessment.document, assessment.meet, assessment.findings
    report = assessment.reading.report
    decision, own = standing_decision(db, document), active_load_of(db, document.id)
    is_rejected = decision is not None and decision.verdict == Verdict.REJECTED
    if meet and not (decision and decision.relates_to(meet.load_ids)):
        changes = differences_from(store, meet, report)
        is_same = own and not changes and own.competition_scope == document.competition_scope
        if is_same:
            _describe(db, document, report)
        if is_same or (own and is_rejected):
            keep_loaded(db, document, findings)
            return State.LOADED
        findings = [_already_loaded(meet, changes), *findings]
    state = State.REQUIRES_REVIEW if any_blocks(findings) else State.VALIDATED
    state = State.REJECTED if is_rejected else state
    _describe(db, document, report)
    store_findings(db, document.id, findings)
    set_state(db, document.id, state)
    return state


def _describe(db: Connection, document: Document, report: Report) -> None:
    update_document(
        db,
        document,
        competition_name=report.meet.name or None,
        competition_start_date=report.meet.start_date,
        counts=Jsonb(report.counts()),
    )


def keep_loaded(db: Connection, document: Document, findings: list[Finding]) -> None:
    """A loaded document's new reading changes nothing, or was rejected, so nothing blocks."""
    if document.state != State.LOADED:
        store_findings(db, document.id, [finding for finding in findings if not finding.blocks])
        set_state(db, document.id, State.LOADED)


def pending_differences(
    db: Connection, store: ObjectStore, document: Document
) -> Differences | None:
    """What replacing would change. None unless the document resembles a loaded meet."""
    if document.reading_key is None or document.state == State.LOADED:
        return None
    report = ledger.corrected_reading(db, store, document).report
    meet = loaded_meet(db, document, report)
    return differences_from(store, meet, report) if meet else None


def differences_from(store: ObjectStore, meet: LoadedMeet, report: Report) -> Differences:
    return compare([stored_report(store, load.report_key) for load in meet.revised], report)


def _already_loaded(meet: LoadedMeet, changes: Differences) -> Finding:
    return blocking(
        ALREADY_LOADED,
        f"{meet.name} is already loaded. Beside it, this has {changes}. Approve it with --replace "
        "if it is a revision, --add if it is another session, or --separate if it is another "
        "meet; or reject it to keep what is loaded.",
    )


def _unidentified(db: Connection, document: Document, report: Report) -> list[Finding]:
    if (requested := document.requested_competition_id) is None:
        message = "The document does not name its meet. Set its name, or give a competition id."
        return [] if report.meet.name else [blocking("competition_name_missing", message)]
    message = f"There is no competition {requested}. Give the id of one that exists, or none."
    return [] if competition_exists(db, requested) else [blocking("unknown_competition", message)]


def _misfits(reading: Corrected) -> list[Finding]:
    return [
        Finding(
            "correction_does_not_fit",
            Severity.WARNING,
            f"Correction {correction.id} ({correction.action}: {correction.description}) was not "
            f"applied. {why} Make it again if it is still needed, and withdraw this one.",
        )
        for correction, why in reading.misfits
    ]
