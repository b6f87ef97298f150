"""A person's decision on a document. It is stored here, and acted on by the state machine."""

from dataclasses import replace

from psycopg.types.json import Jsonb

from compuerta.errors import CompuertaError, UsageError
from compuerta.platform.database import Connection, scalar
from compuerta.platform.store import ObjectStore
from compuerta.results.checking import (
    ALREADY_LOADED,
    Assessment,
    assess,
    conclude,
    keep_loaded,
    reassess,
)
from compuerta.results.corrections import ledger
from compuerta.results.decisions import (
    Relation,
    Verdict,
    decision_by_id,
    record_decision,
    standing_decision,
)
from compuerta.results.documents import (
    Document,
    find_document,
    findings_of,
    locked_document,
    set_state,
    update_document,
)
from compuerta.results.loading.runs import LoadRun, active_load_of
from compuerta.results.scopes import scope_name
from compuerta.results.states import State

_HAS_FINDING = """
SELECT true FROM core.validation_issue WHERE source_document_id = %s AND issue_key = %s"""
_LOADS_AND_UNDOS = "SELECT count(*) + count(undone_at) FROM core.load_run WHERE status <> 'failed'"


class RefusedError(CompuertaError):
    """The decision was not recorded, and the message says why."""


class StaleError(RefusedError):
    """The document changed, or someone else decided, after the person looked at it."""


def version_of(db: Connection, document: Document) -> str:
    """Names what a person is looking at. Pass it back as `seen` with their decision."""
    decision = standing_decision(db, document)
    return "|".join(
        str(part or "")
        for part in (
            document.reading_key,
            document.last_correction_id,
            document.competition_scope,
            document.state,
            decision and decision.id,
            _may_replace(db, document) and scalar(db, _LOADS_AND_UNDOS),
        )
    )


def _may_replace(db: Connection, document: Document) -> bool:
    """If so, what is loaded is part of what the person sees."""
    if document.state == State.REQUIRES_REVIEW:
        return bool(scalar(db, _HAS_FINDING, [document.id, ALREADY_LOADED]))
    return document.state not in (State.VALIDATED, State.LOADED)


def require_unchanged(db: Connection, document: Document, seen: str | None) -> None:
    if seen is not None and seen != version_of(db, document):
        raise StaleError(f"{document.pdf_name} has changed since you opened it. Look at it again.")


def approve(
    db: Connection,
    store: ObjectStore,
    sha256: str,
    by: str,
    *,
    scope: str | None = None,
    relation: Relation | None = None,
    seen: str | None = None,
) -> Document:
    """Record an approval, or raise RefusedError. A loaded document is left as it is."""
    with locked_document(db, sha256) as document:
        require_unchanged(db, document, seen)
        if document.state == State.LOADED:
            if scope and scope_name(scope) != document.competition_scope:
                raise RefusedError(
                    f"{document.pdf_name} is loaded under {document.competition_scope}. "
                    "Correct its scope, and then approve it with --replace."
                )
            return document
        if document.reading_key is None:
            raise RefusedError(f"{document.pdf_name} could not be read, so it cannot be approved.")
        assessment = _assess_under(db, store, document, scope)
        if relation in (Relation.ADD, Relation.SEPARATE) and not active_load_of(db, document.id):
            assessment = _as_no_revision(db, store, assessment, relation, by)
        document, meet = assessment.document, assessment.meet
        refusal = _refusal(db, assessment, relation)
        if not refusal:
            record_decision(
                db,
                document,
                Verdict.APPROVED,
                by,
                relation=relation if meet else None,
                seen_load_run_ids=meet.load_ids if meet else None,
            )
        if not refusal or document.state != State.REPLACED:
            conclude(db, store, assessment)
    if refusal:  # raised only now, so that the new scope and findings are kept
        raise RefusedError(f"{document.pdf_name} was not approved: {refusal}")
    return find_document(db, sha256)


def _assess_under(
    db: Connection, store: ObjectStore, document: Document, scope: str | None
) -> Assessment:
    """Findings are reused only if they passed, and under this very scope."""
    chosen = scope_name(scope) if scope else document.competition_scope
    if chosen is None:
        raise RefusedError(
            f"{document.pdf_name} has no scope. Give it one, as --scope fchmn_local."
        )
    if chosen == document.competition_scope and document.state == State.VALIDATED:
        return reassess(db, store, document)
    assessment = assess(db, store, update_document(db, document, competition_scope=chosen))
    return replace(assessment, document=find_document(db, document.sha256))


def _as_no_revision(
    db: Connection, store: ObjectStore, assessment: Assessment, relation: Relation, by: str
) -> Assessment:
    """It took the loaded meet's corrections when it looked like a revision."""
    document = assessment.document
    if relation == Relation.ADD:
        withdrawals = ledger.to_disown_as_session(db, document, assessment.reading)
    else:
        withdrawals = ledger.to_disown(db, document)
    if not withdrawals:
        return assessment
    return assess(db, store, ledger.append(db, document, withdrawals, by))


def _refusal(db: Connection, assessment: Assessment, relation: Relation | None) -> str:
    if assessment.blockers:
        return f"it does not pass {', '.join(f.issue_key for f in assessment.blockers)}."
    if assessment.meet and relation is None:
        return f"{assessment.meet.name} is already loaded. Say --replace, --add or --separate."
    if relation != Relation.REPLACE and active_load_of(db, assessment.document.id):
        return "an earlier reading of this very file is loaded, which it can only --replace."
    return ""


def reject(db: Connection, sha256: str, by: str, reason: str, seen: str | None = None) -> Document:
    """Rejecting a new reading of a loaded file keeps the old one."""
    if not reason.strip():
        raise UsageError("A rejection needs a reason.")
    with locked_document(db, sha256) as document:
        require_unchanged(db, document, seen)
        if document.state == State.LOADED:
            raise RefusedError(f"{document.pdf_name} is loaded. Undo the load instead.")
        if document.state == State.REPLACED:  # undoing its successor would still bring it back
            raise RefusedError(f"{document.pdf_name} was replaced. Undo its load instead.")
        if load := active_load_of(db, document.id):
            document = _as_loaded(db, document, load, by, reason)
        record_decision(db, document, Verdict.REJECTED, by, reason=reason)
        if load:
            keep_loaded(db, document, findings_of(db, document))
        else:
            set_state(db, document.id, State.REJECTED)
    return find_document(db, sha256)


def _as_loaded(db: Connection, document: Document, load: LoadRun, by: str, reason: str) -> Document:
    """Take back what was corrected since the load, or the next revision would inherit it."""
    last_id = decision_by_id(db, load.decision_id).last_correction_id
    ledger.append(db, document, ledger.to_revert(db, document, last_id, reason), by)
    return update_document(
        db,
        document,
        competition_scope=load.competition_scope,
        competition_name=load.competition_name,
        competition_start_date=load.start_date,
        counts=Jsonb(document.counts | load.counts),
    )
