"""Applies `migrations/<pipeline>/NNNN_name.sql`, forward only."""

from typing import Literal

from compuerta.errors import CompuertaError
from compuerta.messages import message
from compuerta.platform.database import Connection, lock_until_commit, scalar
from compuerta.platform.settings import application_root

Pipeline = Literal["results", "persons"]
PIPELINES: tuple[Pipeline, ...] = ("results", "persons")

_CREATE_LEDGER = """
CREATE SCHEMA IF NOT EXISTS compuerta;
CREATE TABLE IF NOT EXISTS compuerta.migration (
    pipeline text,
    name text,
    applied_at timestamptz NOT NULL DEFAULT now(),
    PRIMARY KEY (pipeline, name)
)"""
_IS_ANOTHER_SYSTEMS = """
SELECT bool_or(tablename = 'competition') AND NOT bool_or(tablename = 'decision')
FROM pg_tables WHERE schemaname = 'core'
"""


def migrate(connection: Connection, pipeline: Pipeline) -> list[str]:
    """Apply what is missing, all or nothing, and return the names applied."""
    folder = application_root() / "migrations" / pipeline
    scripts = {path.stem: path for path in sorted(folder.glob("*.sql"))}
    if _applied(connection, pipeline) == scripts.keys():
        return []
    if pipeline == "results" and scalar(connection, _IS_ANOTHER_SYSTEMS):
        raise CompuertaError(message("adoption.not_ours"))
    with connection.transaction():
        lock_until_commit(connection, "compuerta.migration")
        connection.execute(_CREATE_LEDGER)
        applied = _applied(connection, pipeline)
        if unknown := sorted(applied - scripts.keys()):
            raise CompuertaError(
                f"A newer Compuerta wrote this database (migration {unknown[-1]}). Upgrade first."
            )
        missing = [name for name in scripts if name not in applied]
        for name in missing:
            connection.execute(scripts[name].read_bytes())
            connection.execute("INSERT INTO compuerta.migration VALUES (%s, %s)", [pipeline, name])
    return missing


def _applied(connection: Connection, pipeline: Pipeline) -> set[str]:
    if scalar(connection, "SELECT to_regclass('compuerta.migration')") is None:
        return set()
    query = "SELECT name FROM compuerta.migration WHERE pipeline = %s"
    return {name for (name,) in connection.execute(query, [pipeline])}
