"""Stored corrections. They are only ever appended; withdrawing one is another entry."""

from dataclasses import fields, replace

from psycopg.rows import class_row
from psycopg.types.json import Jsonb

from compuerta.errors import CompuertaError
from compuerta.platform.database import Connection, scalar
from compuerta.platform.store import ObjectStore
from compuerta.results import audit
from compuerta.results.corrections.applying import Corrected, apply_corrections, in_force
from compuerta.results.corrections.correction import Action, Correction
from compuerta.results.documents import Document, update_document
from compuerta.results.folder.archive import stored_report

_COLUMNS = ", ".join(field.name for field in fields(Correction))


def corrections_of(db: Connection, document_id: int) -> list[Correction]:
    query = f"SELECT {_COLUMNS} FROM core.correction WHERE source_document_id = %s ORDER BY id"
    return db.cursor(row_factory=class_row(Correction)).execute(query, [document_id]).fetchall()


def corrected_reading(db: Connection, store: ObjectStore, document: Document) -> Corrected:
    """The document as it would load."""
    if document.reading_key is None:
        raise CompuertaError(f"{document.pdf_name} has not been read: it is {document.state}.")
    corrections = corrections_of(db, document.id) if document.last_correction_id else []
    return apply_corrections(stored_report(store, document.reading_key), corrections)


def append(db: Connection, document: Document, corrections: list[Correction], by: str) -> Document:
    """Call with the document locked. Its new `last_correction_id` voids earlier decisions."""
    for c in corrections:
        correction_id = scalar(
            db,
            """
            INSERT INTO core.correction (source_document_id, action, target, arguments,
                description, reason, corrected_by, corrected_at, inherited_from)
            VALUES (%s, %s, %s, %s, %s, %s, %s, coalesce(%s, now()), %s) RETURNING id
            """,
            [document.id, str(c.action), c.target, Jsonb(c.arguments), c.description, c.reason,
             c.corrected_by or by, c.corrected_at, c.inherited_from],
        )  # fmt: skip
        audit.record(
            db, by, "corrected", document.id,
            id=correction_id, change=c.action, row=c.description, to=c.arguments, reason=c.reason,
        )  # fmt: skip
        document = update_document(db, document, last_correction_id=correction_id)
    return document


def to_inherit(db: Connection, document: Document, revised_ids: list[int]) -> list[Correction]:
    """The corrections of the documents that this one revises, unless it has them already."""
    taken = {c.inherited_from or c.id for c in corrections_of(db, document.id)}
    inherited = []
    for revised_id in sorted(set(revised_ids) - {document.id}):
        for correction in in_force(corrections_of(db, revised_id)):
            if (original := correction.inherited_from or correction.id) not in taken:
                inherited.append(replace(correction, inherited_from=original))
    return inherited


def to_disown(db: Connection, document: Document) -> list[Correction]:
    """Withdrawals of what a document inherited, for when it proves to be another meet."""
    standing = in_force(corrections_of(db, document.id))
    return [_withdrawal(c, "it is another meet") for c in standing if c.inherited_from]


def to_disown_as_session(
    db: Connection, document: Document, reading: Corrected
) -> list[Correction]:
    """Another session keeps what mends its rows or names the meet, but no other's days or swims."""
    misfits = {correction.id for correction, _ in reading.misfits}

    def is_foreign(c: Correction) -> bool:
        adds_a_swim = c.action == Action.ADD and not c.target
        return c.id in misfits or adds_a_swim or bool({"start_date", "end_date"} & set(c.arguments))

    inherited = [c for c in in_force(corrections_of(db, document.id)) if c.inherited_from]
    return [_withdrawal(c, "it is another session") for c in inherited if is_foreign(c)]


def to_revert(db: Connection, document: Document, last_id: int, reason: str) -> list[Correction]:
    """The entries that put in force, in their order, the corrections that stood at `last_id`."""
    stored = corrections_of(db, document.id)
    then, now = in_force([c for c in stored if c.id <= last_id]), in_force(stored)
    kept = next((n for n, c in enumerate(then) if c not in now), len(then))
    return [*(_withdrawal(c, reason) for c in now[kept:]), *then[kept:]]


def _withdrawal(correction: Correction, reason: str) -> Correction:
    return Correction(Action.WITHDRAW, str(correction.id), {}, reason, correction.description)
