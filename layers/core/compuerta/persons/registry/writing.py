"""What every change to the registry shares."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager

from compuerta.platform.database import Connection, lock_until_commit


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
