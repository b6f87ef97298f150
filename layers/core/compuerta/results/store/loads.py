"""The record of each load. A load is active unless it failed, was replaced or was undone."""

from collections import Counter
from collections.abc import Collection
from dataclasses import asdict, dataclass, fields
from datetime import date, datetime
from typing import Any

from psycopg import sql
from psycopg.rows import class_row
from psycopg.types.json import Jsonb

from compuerta.platform.database import Connection, lock_until_commit, scalar
from compuerta.results.model.canon import Course
from compuerta.results.model.report import Leg, Report, Swim
from compuerta.results.model.scopes import Profile
from compuerta.results.store.documents import Document


@dataclass(frozen=True)
class LoadRun:
    id: int
    source_document_id: int
    part: int
    decision_id: int
    competition_id: int
    competition_name: str | None
    name_keys: list[str]  # folded, as printed and as corrected
    competition_scope: str
    start_date: date | None
    end_date: date | None
    year: int | None
    format: str
    parser_version: str | None
    reading_key: str
    report_key: str  # the reading as it was loaded, corrections applied
    profile: dict[str, Any]
    overrides: list[int]
    counts: dict[str, int]
    started_at: datetime
    replaced_by: int | None
    undone_at: datetime | None
    is_active: bool


_SELECT = f"SELECT {', '.join(field.name for field in fields(LoadRun))} FROM core.load_run"


def lock_core(db: Connection) -> None:
    """Changes to results, athletes and clubs take turns. Take this before any document's lock."""
    lock_until_commit(db, "compuerta.core")


def select_loads(db: Connection, condition: str, *parameters: object) -> list[LoadRun]:
    cursor = db.cursor(row_factory=class_row(LoadRun))
    return cursor.execute(f"{_SELECT} WHERE {condition} ORDER BY id", parameters).fetchall()


def active_loads(db: Connection, competition_id: int) -> list[LoadRun]:
    return select_loads(db, "is_active AND competition_id = %s", competition_id)


def latest_loads(db: Connection, document: Document) -> list[LoadRun]:
    """A document's active loads, or else its last replaced ones: one for each of its meets."""
    if not (document.active_load_ids or document.has_replaced_load):
        return []
    condition = "status <> 'failed' AND undone_at IS NULL AND source_document_id = %s"
    loads = select_loads(db, condition, document.id)
    latest = max(loads, key=lambda load: (load.is_active, load.id))
    return [load for load in loads if load.decision_id == latest.decision_id]


def start_load(
    db: Connection, document: Document, report: Report, profile: Profile, **columns: object
) -> LoadRun:
    """Record the load of one meet of an approved document."""
    body = document if document.governing_body_code or document.governing_body_name else profile
    values = columns | _describing(document, report) | {
        "status": "started",
        "source_document_id": document.id,
        "decision_id": document.decision_id,
        "profile": Jsonb(asdict(profile)),
        "competition_scope": document.competition_scope,
        "governing_body_code": body.governing_body_code or None,
        "governing_body_name": body.governing_body_name or None,
    }  # fmt: skip
    statement = sql.SQL("INSERT INTO core.load_run ({}) VALUES ({}) RETURNING id").format(
        sql.SQL(", ").join(map(sql.Identifier, values)),
        sql.SQL(", ").join(sql.Placeholder() * len(values)),
    )
    ((load_id,),) = db.execute(statement, list(values.values())).fetchall()
    return select_loads(db, "id = %s", load_id)[0]


def refill_load(
    db: Connection, load: LoadRun, document: Document, report: Report, report_key: str
) -> None:
    """Point a load at a fuller reading of what was approved."""
    values = _describing(document, report) | {"report_key": report_key}
    assignments = sql.SQL(", ").join(sql.SQL("{} = %s").format(sql.Identifier(c)) for c in values)
    statement = sql.SQL("UPDATE core.load_run SET {} WHERE id = %s").format(assignments)
    db.execute(statement, [*values.values(), load.id])


def _describing(document: Document, report: Report) -> dict[str, object]:
    meet = report.meet
    courses = Counter(e.course for e in report.events.values() if e.course != Course.UNKNOWN)
    people: list[Swim | Leg] = [*report.swims, *report.legs()]
    return {
        "prints_private_data": report.evidence.prints_private_data
        or any(person.birth_date or person.licence for person in people),
        "format": document.format,
        "parser_version": document.parser_version,
        "reading_key": document.reading_key,
        "competition_name": meet.name or None,
        "start_date": meet.start_date,
        "end_date": meet.end_date,
        "year": meet.year,
        "city": meet.city or None,
        "venue": meet.venue or None,
        "course": str(max(courses, key=courses.__getitem__, default=Course.UNKNOWN)),
    }


def record_stored(db: Connection, counts_by_load: dict[int, dict[str, int]]) -> None:
    db.cursor().executemany(
        "UPDATE core.load_run SET counts = %s, status = 'completed', "
        "finished_at = coalesce(finished_at, clock_timestamp()) WHERE id = %s",
        [(Jsonb(counts), load_id) for load_id, counts in counts_by_load.items()],
    )


def record_failed_load(db: Connection, decision_id: int, error: Exception) -> None:
    db.execute(
        """
        INSERT INTO core.load_run (
            source_document_id, decision_id, parser_version, status, error_message, finished_at)
        SELECT source_document_id, id, parser_version, 'failed', %s, now()
        FROM core.decision WHERE id = %s
        """,
        [f"{type(error).__name__}: {error}"[:1000], decision_id],
    )


def set_replaced(db: Connection, load_ids: Collection[int], by: int | None) -> None:
    statement = "UPDATE core.load_run SET replaced_by = %s WHERE id = ANY(%s)"
    db.execute(statement, [by, list(load_ids)])


def set_undone(db: Connection, load: LoadRun) -> None:
    db.execute("UPDATE core.load_run SET undone_at = now() WHERE id = %s", [load.id])


def give_way_like(db: Connection, load: LoadRun, successor: LoadRun) -> None:
    """Whatever overrides a load overrides the one that takes its place too."""
    db.execute(
        "UPDATE core.load_run SET overrides = overrides || %(new)s::bigint "
        "WHERE competition_id = %(meet)s AND %(old)s = ANY(overrides) AND id <> %(new)s",
        {"old": load.id, "new": successor.id, "meet": load.competition_id},
    )


def is_known_competition(db: Connection, competition_id: int) -> bool:
    """Whether it is in `core`, or was until its loads were undone."""
    query = """SELECT EXISTS (SELECT FROM core.competition WHERE id = %(id)s)
        OR EXISTS (SELECT FROM core.load_run WHERE competition_id = %(id)s)"""
    return bool(scalar(db, query, {"id": competition_id}))


def active_load_ids(db: Connection) -> list[int]:
    """Newest first."""
    query = "SELECT id FROM core.load_run WHERE is_active ORDER BY id DESC"
    return [load_id for (load_id,) in db.execute(query)]
