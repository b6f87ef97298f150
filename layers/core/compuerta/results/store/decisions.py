"""What people decided. A decision names what was seen, and is never changed."""

from collections.abc import Sequence
from dataclasses import dataclass, fields
from datetime import datetime

from psycopg.rows import class_row

from compuerta.platform.database import Connection, scalar
from compuerta.results.model.states import Relation, Verdict
from compuerta.results.store import audit
from compuerta.results.store.documents import Document, select_documents, update_document


@dataclass(frozen=True)
class Decision:
    id: int
    verdict: str
    reading_key: str | None  # it holds the checksum and the parser's version
    last_correction_id: int
    correction_ids: list[int]
    competition_scope: str | None
    relation: str | None
    seen_load_run_ids: list[int]
    together_with: int | None
    reason: str
    decided_by: str
    decided_at: datetime

    def holds_for(self, document: Document) -> bool:
        """Whether the document is as it was seen. An approval also saw its scope and its meet."""
        seen = (self.reading_key, self.last_correction_id)
        return seen == (document.reading_key, document.last_correction_id) and (
            self.verdict == Verdict.REJECTED
            or (self.competition_scope, self.seen_load_run_ids)
            == (document.competition_scope, document.resembled_load_run_ids)
        )


_SELECT = f"SELECT {', '.join(field.name for field in fields(Decision))} FROM core.decision"


def decision_by_id(db: Connection, decision_id: int) -> Decision:
    cursor = db.cursor(row_factory=class_row(Decision))
    return cursor.execute(f"{_SELECT} WHERE id = %s", [decision_id]).fetchall()[0]


def standing_decision(db: Connection, document: Document) -> Decision | None:
    return decision_by_id(db, document.decision_id) if document.decision_id else None


def approved_with(db: Connection, approval: Decision) -> list[Document]:
    """The files of its meet whose approval still stands, in the order that they were named."""
    first = approval.together_with or approval.id
    return select_documents(
        db,
        "decision_id IN (SELECT id FROM core.decision WHERE id >= %s "
        "AND %s IN (id, together_with)) ORDER BY decision_id",
        first,
        first,
    )


def was_rejected_for_its_load(db: Connection, document: Document, reading_key: str) -> bool:
    """Whether a steward saw this reading, and chose to keep the one that is loaded."""
    query = """SELECT true FROM core.decision WHERE source_document_id = %s AND reading_key = %s
        AND verdict = 'rejected' AND EXISTS (
            SELECT FROM core.load_run WHERE source_document_id = decision.source_document_id
                AND is_active AND decision_id < decision.id
                AND reading_key <> decision.reading_key)"""
    return bool(scalar(db, query, [document.id, reading_key]))


def record_decision(
    db: Connection,
    document: Document,
    verdict: Verdict,
    by: str,
    *,
    reason: str = "",
    relation: Relation | None = None,
    correction_ids: Sequence[int] = (),
    together_with: int | None = None,
) -> Document:
    """Record a decision on the document as it now is, and make it the one that stands."""
    decision_id = scalar(
        db,
        """
        INSERT INTO core.decision (
            source_document_id, parser_version, reading_key, last_correction_id, competition_scope,
            seen_load_run_ids, verdict, relation, correction_ids, together_with, reason, decided_by)
        SELECT id, parser_version, reading_key, last_correction_id, competition_scope,
            resembled_load_run_ids, %s, %s, %s, %s, %s, %s
        FROM core.source_document WHERE id = %s RETURNING id
        """,
        [verdict.value, relation and relation.value, list(correction_ids), together_with, reason,
         by, document.id],
    )  # fmt: skip
    scope = document.competition_scope
    audit.record(db, by, verdict, document.id, scope=scope, relation=relation, reason=reason)
    return update_document(db, document, decision_id=decision_id)
