"""What people decided, and whether it still stands."""

from dataclasses import dataclass, fields
from datetime import datetime
from enum import StrEnum

from psycopg.rows import class_row

from compuerta.platform.database import Connection
from compuerta.results import audit
from compuerta.results.documents import Document


class Verdict(StrEnum):
    APPROVED = "approved"
    REJECTED = "rejected"


class Relation(StrEnum):
    """What a document is to the loaded meet that it resembles."""

    REPLACE = "replace"  # a revision
    ADD = "add"  # another session or event
    SEPARATE = "separate"  # another meet after all


@dataclass(frozen=True)
class Decision:
    id: int
    verdict: str
    reading_key: str | None
    last_correction_id: int
    competition_scope: str | None
    relation: str | None
    seen_load_run_ids: list[int]
    reason: str
    decided_by: str
    decided_at: datetime

    def saw(self, document: Document) -> bool:
        """The reading's key holds the checksum and the parser's version."""
        seen = (self.reading_key, self.last_correction_id)
        return seen == (document.reading_key, document.last_correction_id)

    def relates_to(self, load_run_ids: list[int]) -> bool:
        """Whether it says what to do about a meet that has just these loads."""
        return self.relation is not None and self.seen_load_run_ids == load_run_ids


_SELECT = f"SELECT {', '.join(field.name for field in fields(Decision))} FROM core.decision"


def decision_by_id(db: Connection, decision_id: int) -> Decision:
    cursor = db.cursor(row_factory=class_row(Decision))
    return cursor.execute(f"{_SELECT} WHERE id = %s", [decision_id]).fetchall()[0]


def standing_decision(db: Connection, document: Document) -> Decision | None:
    """The latest decision, unless the document has changed since, or a load has used it up."""
    cursor = db.cursor(row_factory=class_row(Decision))
    decision = cursor.execute(
        f"""{_SELECT}
        WHERE id = (SELECT max(id) FROM core.decision WHERE source_document_id = %s)
            AND NOT EXISTS (
                SELECT FROM core.load_run WHERE decision_id = decision.id AND status <> 'failed')
        """,
        [document.id],
    ).fetchone()
    if decision is None or not decision.saw(document):
        return None
    same_scope = decision.competition_scope == document.competition_scope
    return decision if same_scope or decision.verdict == Verdict.REJECTED else None


def standing_approval(db: Connection, document: Document) -> Decision | None:
    decision = standing_decision(db, document)
    return decision if decision and decision.verdict == Verdict.APPROVED else None


def record_decision(
    db: Connection,
    document: Document,
    verdict: Verdict,
    by: str,
    *,
    reason: str = "",
    relation: Relation | None = None,
    seen_load_run_ids: list[int] | None = None,
) -> None:
    db.execute(
        """
        INSERT INTO core.decision (
            source_document_id, parser_version, reading_key, last_correction_id, competition_scope,
            verdict, relation, seen_load_run_ids, reason, decided_by)
        SELECT id, parser_version, reading_key, last_correction_id, competition_scope,
            %s, %s, %s, %s, %s
        FROM core.source_document WHERE id = %s
        """,
        [
            verdict.value,
            relation and relation.value,
            seen_load_run_ids or [],
            reason,
            by,
            document.id,
        ],
    )
    scope = document.competition_scope
    audit.record(db, by, verdict, document.id, scope=scope, relation=relation, reason=reason)
