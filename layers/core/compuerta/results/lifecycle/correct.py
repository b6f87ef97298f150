"""Makes corrections: each must fit, is stored with its author and reason, and reruns the gates."""

from collections.abc import Collection
from contextlib import suppress
from dataclasses import replace

from compuerta.errors import UsageError
from compuerta.messages import message
from compuerta.platform.database import Connection
from compuerta.platform.store import ObjectStore
from compuerta.results.gates.table import GATES, Force
from compuerta.results.lifecycle.corrections.actions import apply_one
from compuerta.results.lifecycle.corrections.corrected import Corrected
from compuerta.results.lifecycle.corrections.fields import as_typed, course_of, part_numbered
from compuerta.results.lifecycle.corrections.spread import spread
from compuerta.results.lifecycle.meet_files import other_files_of
from compuerta.results.lifecycle.reading import corrected_alone, reading_of
from compuerta.results.lifecycle.state import reassess, record_facts
from compuerta.results.lifecycle.versions import require_unchanged
from compuerta.results.model.correction import Action, Correction, MisfitError
from compuerta.results.store.corrections import append
from compuerta.results.store.documents import Document, findings_of, lock_document, locked_document
from compuerta.results.store.loads import lock_core


def correct(
    db: Connection,
    store: ObjectStore,
    sha256: str,
    corrections: list[Correction],
    by: str,
    *,
    seen: str | None = None,
    keep_misfits: bool = False,
) -> Document:
    """Make all or none. An import passes `keep_misfits`: what does not fit is stored and shown."""
    with locked_document(db, sha256) as document:
        require_unchanged(document, seen)
        corrected, prepared = reading_of(db, store, document).corrected, []
        corrected.fix_handles()
        for correction in corrections:
            if not correction.reason.strip():
                raise UsageError(message("refusal.no_reason"))
            if correction.action == Action.WAIVE:
                correction = _with_waived_rows(db, document, correction)
            replaced = _held(corrected, correction, document)
            try:
                description = _try(corrected, correction)
            except MisfitError:
                if not keep_misfits:
                    raise
                description = correction.description
            prepared.append(replace(correction, description=description, replaced=replaced))
        document = record_facts(db, append(db, document, prepared, by))
        return reassess(db, store, document)[0]


def correct_throughout(
    db: Connection,
    store: ObjectStore,
    sha256: str,
    corrections: list[Correction],
    also: Collection[str],
    by: str,
    seen: str | None = None,
) -> list[Document]:
    """Correct rows, and the rest of their swimmer's or club's in all the files of the meet.

    Returns the document, and then the other files that changed.
    """
    if not also:
        return [correct(db, store, sha256, corrections, by, seen=seen)]
    with db.transaction():
        lock_core(db)
        document = lock_document(db, sha256)
        home = reading_of(db, store, document).corrected.rows()
        more = [c for one in corrections for c in spread(one, also, home, home)]
        changed = [correct(db, store, sha256, corrections + more, by, seen=seen)]
        for other in other_files_of(db, document):
            rows = corrected_alone(db, store, lock_document(db, other.sha256)).rows()
            if more := [c for one in corrections for c in spread(one, also, home, rows)]:
                changed.append(correct(db, store, other.sha256, more, by, keep_misfits=True))
        return changed


def _held(corrected: Corrected, correction: Correction, document: Document) -> dict[str, str]:
    """What the fields that it sets hold until then."""
    names, report = correction.arguments, corrected.report
    if correction.action == Action.MEET:
        part = part_numbered(report, correction.target)
        others = {"scope": document.competition_scope or "", "course": course_of(report, part)}
        return {n: others[n] if n in others else as_typed(report.meets[part], n) for n in names}
    if correction.action in (Action.SET, Action.MOVE):
        with suppress(MisfitError):
            row = corrected.find(correction.target)
            return {n: as_typed(row, "event_name" if n == "event" else n) for n in names}
    return {}


def _try(corrected: Corrected, correction: Correction) -> str:
    if correction.action != Action.WITHDRAW:
        return apply_one(corrected, correction)
    standing = {str(c.id): c for c in corrected.corrections}
    if correction.target not in standing:
        raise MisfitError(message("misfit.not_in_force", id=correction.target))
    return standing[correction.target].description


def _with_waived_rows(db: Connection, document: Document, waiver: Correction) -> Correction:
    """A waiver covers the rows that were seen, never ones that a later reading brings."""
    gate = GATES.get(waiver.target)
    if gate is None or gate.force in (Force.GUARDS, Force.WARNS):
        raise MisfitError(message("misfit.cannot_be_waived", key=waiver.target))
    if waiver.arguments.get("rows"):
        return waiver
    findings = [f for f in findings_of(db, document) if f.issue_key == waiver.target and f.blocks]
    if not findings:
        raise MisfitError(message("misfit.does_not_block", key=waiver.target))
    return replace(waiver, arguments={"rows": " ".join(row["row"] for row in findings[0].rows)})
