"""Cycles never overlap. A command holds a lock; a state machine, with no connection, a lease."""

import secrets
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from datetime import UTC, datetime, timedelta
from hashlib import sha256
from typing import Any

import psycopg
from psycopg.types.json import Jsonb

from compuerta.errors import CompuertaError
from compuerta.platform.database import Connection, scalar

LEASE = timedelta(minutes=20)  # longer than any one step; each step renews it

_LOCK = "hashtextextended('localize.run', 0)"
_ANOTHER = "SELECT run_id FROM localize.runs WHERE leased_until > now() AND run_id <> %s"
_BEGIN = """
INSERT INTO localize.runs VALUES (%s, %s, now() + %s)
ON CONFLICT (run_id) DO UPDATE SET leased_until = excluded.leased_until RETURNING started_at"""
_RENEW = """
UPDATE localize.runs SET leased_until = now() + %s
WHERE run_id = %s AND started_at = (SELECT max(started_at) FROM localize.runs)
RETURNING started_at"""


class BusyError(CompuertaError):
    def __init__(self) -> None:
        super().__init__("Another cycle is running. Try again when it has finished.")


def run_id(started_at: datetime, name: str) -> str:
    return f"{started_at.astimezone(UTC):%Y%m%dT%H%M%SZ}-{sha256(name.encode()).hexdigest()[:6]}"


def new_run_id() -> str:
    return run_id(datetime.now(UTC), secrets.token_hex())


def begin(connection: Connection, run_id: str, lease: timedelta = LEASE) -> datetime:
    """Returns when the run began. A retried step may call this again."""
    with connection.transaction():
        alone = scalar(connection, f"SELECT pg_try_advisory_xact_lock({_LOCK})")
        if not alone or scalar(connection, _ANOTHER, [run_id]):
            raise BusyError
        started_at: datetime = scalar(connection, _BEGIN, [run_id, datetime.now(UTC), lease])
    return started_at


def renew(connection: Connection, run_id: str) -> datetime:
    """Returns when the run began. A run that stalled until another took over goes no further."""
    started_at: datetime | None = scalar(connection, _RENEW, [LEASE, run_id])
    if started_at is None:
        raise BusyError
    return started_at


def finish(connection: Connection, run_id: str, summary: dict[str, Any]) -> None:
    connection.execute(
        "UPDATE localize.runs SET leased_until = NULL, summary = %s WHERE run_id = %s",
        [Jsonb(summary), run_id],
    )


@contextmanager
def held(connection: Connection, run_id: str) -> Iterator[datetime]:
    """For a run in one process: if that is killed, the next can begin at once."""
    if not scalar(connection, f"SELECT pg_try_advisory_lock({_LOCK})"):
        raise BusyError
    try:
        yield begin(connection, run_id, lease=timedelta(0))
    finally:
        with suppress(psycopg.OperationalError):  # a lost connection has released it
            connection.execute(f"SELECT pg_advisory_unlock({_LOCK})")
