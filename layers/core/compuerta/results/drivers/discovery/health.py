"""How the last check of each source went."""

from collections.abc import Collection, Mapping, Sequence
from datetime import datetime
from typing import Any, NamedTuple

from psycopg.rows import dict_row
from psycopg.types.json import Jsonb

from compuerta.messages import Message, in_english
from compuerta.platform.database import Connection, scalar


class FailingSource(NamedTuple):
    name: str
    url: str
    problem: str
    since: datetime
    reasons: list[Message | str]  # the problem, for any language


def failing_sources(db: Connection) -> list[FailingSource]:
    rows = db.execute(
        "SELECT name, url, problem, failing_since, reasons FROM core.source_check "
        "WHERE problem IS NOT NULL ORDER BY failing_since, name"
    )
    return [FailingSource(*row) for row in rows]


def last_checks(db: Connection) -> dict[str, dict[str, Any]]:
    rows = db.cursor(row_factory=dict_row).execute(
        "SELECT name, checked_at, listed, problem, failing_since, broken_links "
        "FROM core.source_check"
    )
    return {row.pop("name"): row for row in rows}


def record_check(
    db: Connection,
    name: str,
    url: str,
    listed: int,
    broken_links: Mapping[str, str],
    reasons: Sequence[Message | str],
) -> bool:
    """True if the source has just begun to fail, which is when people are told."""
    problem = "; ".join(map(in_english, reasons)) or None
    has_just_failed = scalar(
        db,
        """
        INSERT INTO core.source_check AS last
            (name, url, listed, broken_links, problem, reasons, failing_since)
        VALUES (%s, %s, %s, %s, %s, %s, CASE WHEN %s THEN now() END)
        ON CONFLICT (name) DO UPDATE SET
            url = excluded.url, checked_at = now(), listed = excluded.listed,
            broken_links = excluded.broken_links, problem = excluded.problem,
            reasons = excluded.reasons,
            failing_since = CASE WHEN excluded.problem IS NOT NULL
                THEN coalesce(last.failing_since, now()) END
        RETURNING failing_since = checked_at
        """,
        [name, url, listed, Jsonb(broken_links), problem, Jsonb(reasons), bool(reasons)],
    )
    return bool(has_just_failed)


def keep_only(db: Connection, names: Collection[str]) -> None:
    """A source that is no longer checked is no longer failing."""
    db.execute("DELETE FROM core.source_check WHERE name <> ALL(%s::text[])", [list(names)])
