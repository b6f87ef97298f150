"""What every change to the registry shares."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager

from compuerta.platform.database import Connection, lock_until_commit, scalar

Rows = Iterable[Sequence[object]]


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


def integer_array(numbers: Iterable[int]) -> str:
    """As text, which is several times quicker than psycopg's adapter for lists."""
    return f"{{{str(list(numbers))[1:-1]}}}"


def mark_pending(connection: Connection, report_ids: Iterable[int]) -> None:
    connection.execute(
        "INSERT INTO localize.pending SELECT unnest(%s::bigint[])", [integer_array(report_ids)]
    )


def insert_rows(connection: Connection, table: str, rows: Rows) -> None:
    """COPY into `localize.<table>`. Under row security, only a table's owner may do so directly."""
    if not scalar(connection, "SELECT row_security_active(%s)", [f"localize.{table}"]):
        _copy(connection, f"localize.{table}", rows)
        return
    connection.execute(f"CREATE TEMPORARY TABLE arriving (LIKE localize.{table})")
    _copy(connection, "arriving", rows)
    connection.execute(f"INSERT INTO localize.{table} TABLE arriving; DROP TABLE arriving")


def _copy(connection: Connection, table: str, rows: Rows) -> None:
    cursor = connection.execute(f"TABLE {table} LIMIT 0")
    types = [column.type_code for column in cursor.description or ()]
    with cursor.copy(f"COPY {table} FROM STDIN (FORMAT binary)") as copy:
        copy.set_types(types)
        for row in rows:
            copy.write_row(row)
