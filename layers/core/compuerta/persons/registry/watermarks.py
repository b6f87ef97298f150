"""Each source's progress: where its next pass begins, and what a batch does to it."""

from dataclasses import dataclass, field, replace
from datetime import datetime, timedelta

from psycopg.types.json import Jsonb

from compuerta.persons.feeds.passes import MAX_SWEEPS, Batch, Pass
from compuerta.persons.feeds.sources import Source
from compuerta.persons.feeds.values import EPOCH
from compuerta.persons.registry.intake import MAX_BAD_SHARE, Intake, take_in
from compuerta.persons.registry.writing import writing
from compuerta.platform.database import Connection

OVERLAP = timedelta(minutes=10)  # a source may commit a record some time after dating it
FULL_PASS_EVERY = timedelta(days=1)
_FEW_BAD_ROWS = 10

_REGISTER = """
INSERT INTO localize.sources VALUES (%s, %s, %s)
ON CONFLICT (source_id) DO UPDATE SET name = excluded.name, namespace = excluded.namespace
RETURNING watermark, full_pass_at, unfinished_pass"""
_ADVANCE = """
UPDATE localize.sources SET unfinished_pass = NULL, watermark = greatest(watermark, %s),
    full_pass_at = coalesce(%s, full_pass_at)
WHERE source_id = %s"""


@dataclass
class SourceRun:
    """A source's part of a run's summary. `state` is done, unfinished, fetch_failed or failed."""

    source_id: str
    state: str = "unfinished"
    error: str | None = None
    counts: dict[str, int] = field(default_factory=dict)


def next_pass(connection: Connection, source: Source, now: datetime, full: bool = False) -> Pass:
    ((watermark, full_pass_at, unfinished),) = connection.execute(
        _REGISTER, [source.id, source.name, source.namespace]
    )
    if unfinished and (unfinished["full"] or not full):
        return Pass.from_json(unfinished)
    if full or watermark is None or now - full_pass_at >= FULL_PASS_EVERY:
        return Pass(EPOCH, now, full=True)
    return Pass(max(EPOCH, watermark - OVERLAP), now, full=False)


def store_batch(
    connection: Connection, run: SourceRun, batch: Batch, run_started_at: datetime
) -> Pass:
    """Store the rows and the progress together, bring `run` up to date, and say where to go on."""
    with writing(connection):
        intake = take_in(
            connection, run.source_id, batch.rows, run_started_at, batch.progress.started_at
        )
        progress = _counted(batch.progress, intake)
        for name, count in intake.counts().items():
            if progress.sweep == 0 or name in {"new", "changed"}:  # later sweeps repeat the rows
                run.counts[name] = run.counts.get(name, 0) + count
        run.error = batch.error or _fault(progress)
        if progress.complete and not run.error:
            run.state = "done"
            newest = progress.newest and min(progress.newest, progress.started_at)
            watermark = newest and newest - timedelta(seconds=1)
            full_pass_at = progress.started_at if progress.full else None
            connection.execute(_ADVANCE, [watermark, full_pass_at, run.source_id])
            return progress
        if run.error:
            run.state = "fetch_failed" if batch.error else "failed"
        elif progress.swept:
            progress = progress.next_sweep()
        resumes = not run.error or progress.worth_resuming
        connection.execute(
            "UPDATE localize.sources SET unfinished_pass = %s WHERE source_id = %s",
            [Jsonb(progress.to_json()) if resumes else None, run.source_id],
        )
    return progress


def _counted(progress: Pass, intake: Intake) -> Pass:
    dates = [moment for moment in (progress.newest, intake.newest) if moment]
    progress = replace(
        progress, newest=max(dates, default=None), missed=progress.missed + intake.late
    )
    if progress.sweep:
        return progress
    return replace(
        progress,
        rows=progress.rows + intake.rows,
        bad=progress.bad + len(intake.bad),
        newly_bad=progress.newly_bad + intake.newly_bad,
    )


def _fault(progress: Pass) -> str | None:
    if not progress.swept:
        return None
    # A quiet source's window holds few rows. One that was set aside before must not stop it.
    if progress.bad > MAX_BAD_SHARE * progress.rows and (
        progress.newly_bad or progress.bad > _FEW_BAD_ROWS
    ):
        return f"{progress.bad} of {progress.rows} records are bad"
    if not progress.complete and progress.sweep + 1 >= MAX_SWEEPS:
        return f"its pages still change after {MAX_SWEEPS} readings; it must sort its records"
    return None
