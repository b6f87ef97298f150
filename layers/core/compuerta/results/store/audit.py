"""The append-only trail of who did what."""

import json
from datetime import datetime
from typing import Any, NamedTuple

from compuerta.platform.database import Connection

SYSTEM = "compuerta"


class AuditEntry(NamedTuple):
    happened_at: datetime
    actor: str
    action: str
    sha256: str | None
    details: dict[str, Any]


def record(
    db: Connection, actor: str, action: str, document_id: int | None = None, **details: object
) -> None:
    db.execute(
        "INSERT INTO core.audit (actor, action, source_document_id, details) "
        "VALUES (%s, %s, %s, %s)",
        [actor, action, document_id, json.dumps(details, default=str)],
    )


def history(db: Connection, document_id: int | None = None, limit: int = 200) -> list[AuditEntry]:
    """The latest entries, oldest first: one document's, or everything's."""
    rows = db.execute(
        """
        SELECT happened_at, actor, action, document.sha256, details
        FROM core.audit LEFT JOIN core.source_document AS document
            ON document.id = source_document_id
        WHERE %(id)s::bigint IS NULL OR source_document_id = %(id)s
        ORDER BY audit.id DESC LIMIT %(limit)s
        """,
        {"id": document_id, "limit": limit},
    )
    return [AuditEntry(*row) for row in reversed(rows.fetchall())]
