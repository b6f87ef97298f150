"""A competition is what its active loads say, or else what the calendar does."""

from psycopg.types.json import Jsonb

from compuerta.platform.database import Connection
from compuerta.platform.store import ObjectStore
from compuerta.results.athletes.settling import settle_athletes
from compuerta.results.clubs.settling import drop_unused_clubs, save_clubs
from compuerta.results.folder.archive import stored_report
from compuerta.results.loading.inserting import insert_report
from compuerta.results.loading.runs import LoadRun, active_loads
from compuerta.results.model import Report

_DESCRIBE = """
WITH loaded AS (
    SELECT (array_agg(competition_name ORDER BY id))[1] AS name,
        min(start_date) AS start_date, max(coalesce(end_date, start_date)) AS end_date,
        min(year) AS year, min(course) FILTER (WHERE course <> 'unknown') AS course,
        (array_agg(competition_scope ORDER BY id DESC))[1] AS scope,
        (array_agg(governing_body_code ORDER BY id DESC))[1] AS body_code,
        (array_agg(governing_body_name ORDER BY id DESC))[1] AS body_name
    FROM core.load_run WHERE competition_id = %(id)s AND is_active
)
UPDATE core.competition SET
    name = coalesce(planned.name, loaded.name, competition.name),
    start_date = coalesce(loaded.start_date, planned.start_date),
    end_date = coalesce(loaded.end_date, planned.end_date),
    year = coalesce(loaded.year, extract(year FROM planned.start_date)),
    course = coalesce(loaded.course, planned.course, 'unknown'),
    competition_scope = coalesce(loaded.scope, planned.competition_scope),
    governing_body_code = loaded.body_code,
    governing_body_name = loaded.body_name
FROM loaded LEFT JOIN core.planned_competition AS planned ON planned.competition_id = %(id)s
WHERE competition.id = %(id)s
"""
_DROP_IF_EMPTY = """
DELETE FROM core.competition WHERE id = %(id)s
    AND NOT EXISTS (SELECT FROM core.planned_competition WHERE competition_id = %(id)s)
    AND NOT EXISTS (SELECT FROM core.load_run WHERE competition_id = %(id)s AND is_active)
"""
_OF_ITS_LOADS = "load_run_id = ANY(ARRAY(SELECT id FROM core.load_run WHERE competition_id = %s))"


def describe_competition(db: Connection, competition_id: int) -> None:
    db.execute(_DESCRIBE, {"id": competition_id})
    db.execute(_DROP_IF_EMPTY, {"id": competition_id})


def append_load(db: Connection, run: LoadRun, report: Report, *, first: bool) -> None:
    counts = insert_report(db, run, report, first=first)
    db.execute("UPDATE core.load_run SET counts = %s WHERE id = %s", [Jsonb(counts), run.id])
    describe_competition(db, run.competition_id)


def rebuild_competition(db: Connection, store: ObjectStore, competition_id: int) -> None:
    """Empty it, and insert its active loads again. Replacing and undoing are both just this."""
    for table in ("result", "relay_result"):
        db.execute(f"DELETE FROM core.{table} WHERE {_OF_ITS_LOADS}", [competition_id])
    db.execute("DELETE FROM core.event WHERE competition_id = %s", [competition_id])
    identity_ids, club_keys = (
        {value for (value,) in db.execute(statement, [competition_id])}
        for statement in (
            f"DELETE FROM core.identity_spelling WHERE {_OF_ITS_LOADS} RETURNING identity_id",
            f"DELETE FROM core.club_spelling WHERE {_OF_ITS_LOADS} RETURNING name_key",
        )
    )
    for position, run in enumerate(active_loads(db, competition_id)):
        append_load(db, run, stored_report(store, run.report_key), first=position == 0)
    save_clubs(db, club_keys)
    settle_athletes(db, identity_ids)
    drop_unused_clubs(db)
    describe_competition(db, competition_id)
