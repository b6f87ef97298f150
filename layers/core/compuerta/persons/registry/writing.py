"""What every change to the registry shares."""

import gc
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager

from compuerta.platform.database import Connection, copy_rows, lock_until_commit, scalar


@contextmanager
def by_index(connection: Connection) -> Iterator[None]:
    """A transaction whose look-ups use indexes, even on tables too new to have statistics."""
    with connection.transaction():
        connection.execute("SET LOCAL enable_seqscan = off; SET LOCAL jit = off")
        yield


@contextmanager
def writing(connection: Connection) -> Iterator[None]:
    """Writers take turns, so sources that run at once act as if one ran after another."""
    with by_index(connection):
        lock_until_commit(connection, "localize")
        yield


def mark_pending(connection: Connection, report_ids: Iterable[int]) -> None:
    connection.execute(
        "INSERT INTO localize.pending SELECT unnest(%b::bigint[])", [list(report_ids)]
    )


def insert_rows(connection: Connection, table: str, rows: Iterable[Sequence[object]]) -> None:
    """COPY into `localize.<table>`. Under row security, only a table's owner may do so directly."""
    if not scalar(connection, "SELECT row_security_active(%s)", [f"localize.{table}"]):
        copy_rows(connection, f"localize.{table}", rows)
        return
    connection.execute(f"CREATE TEMPORARY TABLE arriving (LIKE localize.{table})")
    copy_rows(connection, "arriving", rows)
    connection.execute(f"INSERT INTO localize.{table} TABLE arriving; DROP TABLE arriving")


@contextmanager
def without_garbage_collection() -> Iterator[None]:
    """For work that builds millions of small objects and no cycles: scanning them is waste."""
    gc.disable()
    try:
        yield
    finally:
        gc.enable()
