"""Stored corrections. They are only ever appended; withdrawing one is another entry."""

from collections.abc import Collection
from dataclasses import fields

from psycopg.rows import class_row
from psycopg.types.json import Jsonb

from compuerta.platform.database import Connection, scalar
from compuerta.results.model.correction import Correction
from compuerta.results.store import audit
from compuerta.results.store.documents import Document, update_document

_SELECT = f"SELECT {', '.join(field.name for field in fields(Correction))} FROM core.correction"


def _select(db: Connection, condition: str, parameter: object) -> list[Correction]:
    cursor = db.cursor(row_factory=class_row(Correction))
    return cursor.execute(f"{_SELECT} WHERE {condition} ORDER BY id", [parameter]).fetchall()


def corrections_of(db: Connection, document: Document) -> list[Correction]:
    """Every entry that was made on it, withdrawn or not."""
    return (
        _select(db, "source_document_id = %s", document.id) if document.last_correction_id else []
    )


def corrections_by_id(db: Connection, ids: Collection[int]) -> list[Correction]:
    return _select(db, "id = ANY(%s)", list(ids)) if ids else []


def append(db: Connection, document: Document, corrections: list[Correction], by: str) -> Document:
    """Call with the document locked. Its new `last_correction_id` voids earlier decisions."""
    for c in corrections:
        correction_id = scalar(
            db,
            """
            INSERT INTO core.correction (source_document_id, action, target, arguments, replaced,
                description, reason, corrected_by, corrected_at, reading_key)
            VALUES (%s, %s, %s, %s, %s, %s, %s, %s, coalesce(%s, now()), %s) RETURNING id
            """,
            [document.id, str(c.action), c.target, Jsonb(c.arguments), Jsonb(c.replaced),
             c.description, c.reason, c.corrected_by or by, c.corrected_at,
             c.reading_key or document.reading_key],
        )  # fmt: skip
        audit.record(
            db, by, "corrected", document.id,
            id=correction_id, change=c.action, row=c.description, to=c.arguments, reason=c.reason,
        )  # fmt: skip
        document = update_document(db, document, last_correction_id=correction_id)
    return document
