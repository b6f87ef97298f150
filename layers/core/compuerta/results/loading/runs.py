"""The record of each load."""

from dataclasses import dataclass, fields
from datetime import date, datetime
from typing import Any

from psycopg.rows import class_row

from compuerta.platform.database import Connection, lock_until_commit, scalar


@dataclass(frozen=True)
class LoadRun:
    id: int
    source_document_id: int
    decision_id: int
    competition_id: int
    competition_name: str | None
    competition_scope: str
    start_date: date | None
    report_key: str
    profile: dict[str, Any]
    event_names: list[str]
    counts: dict[str, int]
    started_at: datetime
    replaced_by: int | None
    is_active: bool


_SELECT = f"SELECT {', '.join(field.name for field in fields(LoadRun))} FROM core.load_run"


def lock_core(db: Connection) -> None:
    """Changes to results, athletes and clubs take turns. Take this before any document's lock."""
    lock_until_commit(db, "compuerta.core")


def select_loads(db: Connection, condition: str, *parameters: object) -> list[LoadRun]:
    cursor = db.cursor(row_factory=class_row(LoadRun))
    return cursor.execute(f"{_SELECT} WHERE {condition} ORDER BY id", parameters).fetchall()


def competition_exists(db: Connection, competition_id: int) -> bool:
    return bool(scalar(db, "SELECT true FROM core.competition WHERE id = %s", [competition_id]))


def active_loads(db: Connection, competition_id: int) -> list[LoadRun]:
    return select_loads(db, "is_active AND competition_id = %s", competition_id)


def active_load_of(db: Connection, document_id: int) -> LoadRun | None:
    return next(iter(select_loads(db, "is_active AND source_document_id = %s", document_id)), None)
