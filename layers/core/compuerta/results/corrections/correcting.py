"""Makes corrections: each must fit, is stored with its author and reason, and reruns the gates."""

from dataclasses import replace

from compuerta.errors import UsageError
from compuerta.platform.database import Connection
from compuerta.platform.store import ObjectStore
from compuerta.results.checking import assess, conclude
from compuerta.results.corrections import ledger
from compuerta.results.corrections.applying import Corrected, in_force
from compuerta.results.corrections.correction import Action, Correction, MisfitError
from compuerta.results.documents import (
    Document,
    find_document,
    findings_of,
    locked_document,
    update_document,
)
from compuerta.results.gates.table import GATES, Force
from compuerta.results.loading.runs import active_load_of
from compuerta.results.review import require_unchanged
from compuerta.results.scopes import scope_name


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
    """All or none. An import passes `keep_misfits`: what does not fit is then stored and shown."""
    with locked_document(db, sha256) as document:
        require_unchanged(db, document, seen)
        reading = ledger.corrected_reading(db, store, document)
        scope_before, prepared = reading.scope, []
        for correction in corrections:
            if not correction.reason.strip():
                raise UsageError("A correction needs a reason.")
            if correction.action == Action.WAIVE:
                correction = _with_waived_rows(db, document, correction)
            try:
                description = _try(db, document, reading, correction)
            except MisfitError:
                if not keep_misfits:
                    raise
                description = correction.description
            prepared.append(replace(correction, description=description))
        document = ledger.append(db, document, prepared, by)
        if any(correction.action == Action.WITHDRAW for correction in prepared):
            reading = ledger.corrected_reading(db, store, document)
        if reading.scope != scope_before:
            document = _with_scope(db, document, reading.scope)
        conclude(db, store, assess(db, store, document))
    return find_document(db, sha256)


def _with_scope(db: Connection, document: Document, corrected: str) -> Document:
    """With none left in force, it has the scope that it is loaded under, or awaits one."""
    load = active_load_of(db, document.id)
    scope = scope_name(corrected) if corrected else load and load.competition_scope
    return update_document(db, document, competition_scope=scope)


def _try(db: Connection, document: Document, reading: Corrected, correction: Correction) -> str:
    if correction.action != Action.WITHDRAW:
        return reading.apply(correction)
    standing = {str(c.id): c for c in in_force(ledger.corrections_of(db, document.id))}
    if correction.target not in standing:
        raise MisfitError(f"The document has no correction {correction.target} in force.")
    return standing[correction.target].description


def _with_waived_rows(db: Connection, document: Document, waiver: Correction) -> Correction:
    """A waiver covers the rows that were seen, never ones that a later reading brings."""
    gate = GATES.get(waiver.target)
    if gate is None or gate.force not in (Force.BLOCKS, Force.PROVES):
        raise MisfitError(
            f"{waiver.target} cannot be waived: it guards the schema, or never blocks."
        )
    if waiver.arguments.get("rows"):
        return waiver
    findings = [f for f in findings_of(db, document) if f.issue_key == waiver.target and f.blocks]
    if not findings:
        raise MisfitError(f"The document is not blocked by {waiver.target}.")
    return replace(waiver, arguments={"rows": " ".join(row["row"] for row in findings[0].rows)})
