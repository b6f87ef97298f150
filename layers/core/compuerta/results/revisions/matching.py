"""Finds the loaded meet that a document is about, if there is one."""

from dataclasses import dataclass

from compuerta.names.folding import fold
from compuerta.platform.database import Connection, scalar
from compuerta.results.documents import Document
from compuerta.results.loading.runs import LoadRun, active_load_of, active_loads
from compuerta.results.model import Report

_SAMPLE_SWIMS = 40
_FEWEST_SHARED_SWIMS = 10  # of the sample; fewer could be chance
_DAYS_APART = 7  # under one name, further apart than this is next month's meet


@dataclass(frozen=True)
class LoadedMeet:
    competition_id: int
    name: str
    loads: list[LoadRun]
    revised: list[LoadRun]  # those that this document would replace

    @property
    def load_ids(self) -> list[int]:
        return [load.id for load in self.loads]


def loaded_meet(db: Connection, document: Document, report: Report) -> LoadedMeet | None:
    own = active_load_of(db, document.id)
    competition_id = own.competition_id if own else _resembled(db, document, report)
    if competition_id is None or not (loads := active_loads(db, competition_id)):
        return None
    name = scalar(db, "SELECT name FROM core.competition WHERE id = %s", [competition_id])
    return LoadedMeet(competition_id, name, loads, [own] if own else _revised(loads, report))


def _revised(loads: list[LoadRun], report: Report) -> list[LoadRun]:
    """Of a meet loaded in sessions, a revision replaces those whose events it repeats."""
    shared = {load.id: len(report.events.keys() & set(load.event_names)) for load in loads}
    mostly = [load for load in loads if 2 * shared[load.id] > len(load.event_names)]
    return mostly or [load for load in loads if shared[load.id]] or loads


def _resembled(db: Connection, document: Document, report: Report) -> int | None:
    if document.requested_competition_id:
        return document.requested_competition_id
    meet = report.meet
    found: int | None = scalar(
        db,
        """
        WITH likeness AS (
            SELECT competition_id, id = ANY(%(repeated)s) AS same_swims,
                %(name)s = ANY(name_keys) AS same_name,
                CASE WHEN start_date IS NOT NULL AND %(start)s::date IS NOT NULL
                    THEN greatest(start_date, %(start)s::date)
                        - least(coalesce(end_date, start_date), %(end)s::date)
                    ELSE 365 * coalesce(abs(year - %(year)s::integer), 0)
                END AS days_apart,
                source_document_id IN (
                    SELECT theirs.source_document_id FROM core.document_origin AS ours
                    JOIN core.document_origin AS theirs USING (source_url)
                    WHERE ours.source_document_id = %(document)s) AS same_address
            FROM core.load_run WHERE is_active
        )
        SELECT competition_id FROM likeness
        WHERE same_address OR (same_name AND (same_swims OR days_apart <= %(near)s))
            OR (same_swims AND days_apart <= 0)
        ORDER BY same_swims DESC, same_name DESC, days_apart, competition_id LIMIT 1
        """,
        {
            "document": document.id,
            "name": fold(meet.name),
            "start": meet.start_date,
            "end": meet.end_date or meet.start_date,
            "year": meet.year,
            "near": _DAYS_APART,
            "repeated": _loads_with_the_same_swims(db, report),
        },
    )
    return found


def _loads_with_the_same_swims(db: Connection, report: Report) -> list[int]:
    """A re-issue may change the title or the date, but not most of the swims."""
    timed = [swim for swim in report.individual_swims() if swim.time_ms]
    sample = timed[:: len(timed) // _SAMPLE_SWIMS or 1]
    rows = db.execute(
        """
        SELECT load_run_id FROM unnest(%s::text[], %s::integer[]) AS sample (name_key, time_ms),
            -- OFFSET 0 keeps these to their indexes while the tables have no statistics yet.
            LATERAL (SELECT id FROM core.identity WHERE name_key = sample.name_key OFFSET 0) AS who,
            LATERAL (
                SELECT load_run_id FROM core.result
                WHERE identity_id = who.id AND result_time_ms = time_ms OFFSET 0
            ) AS same
        GROUP BY 1 HAVING count(*) >= %s
        """,
        [[fold(s.name) for s in sample], [s.time_ms for s in sample], _FEWEST_SHARED_SWIMS],
    )
    return [load_run_id for (load_run_id,) in rows]
