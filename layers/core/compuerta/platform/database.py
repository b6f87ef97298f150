"""Connections to PostgreSQL."""

import json
import os
import random
import re
import time
from collections.abc import Iterable, Sequence
from typing import Any

import psycopg
from psycopg import sql
from psycopg.conninfo import make_conninfo

from compuerta.platform.settings import required

Connection = psycopg.Connection[tuple[Any, ...]]

# libpq gives no SQLSTATE for a refused connection.
_NO_FREE_CONNECTION = re.compile("too many (connections|clients)|remaining connection slots")


class DatabaseBusyError(psycopg.OperationalError):
    """All of the role's connections are taken. State machines wait their turn by this name."""


def connect(url: str, **credentials: Any) -> Connection:
    """Each statement commits by itself, except inside `connection.transaction()`."""
    return psycopg.connect(
        url,
        autocommit=True,
        connect_timeout=10,
        client_encoding="utf8",
        application_name="compuerta",
        **credentials,
    )


def connect_from_environment(
    secret_variable: str = "COMPUERTA_DATABASE_SECRET", *, patience_seconds: float = 0
) -> Connection:
    """A function's connection. Its password is read each time, so a rotation needs no restart."""
    url, secret = required("COMPUERTA_DATABASE_URL"), os.environ.get(secret_variable)
    credentials = read_credentials(secret) if secret else {}
    deadline = time.monotonic() + patience_seconds
    while True:
        try:
            return connect(url, **credentials)
        except psycopg.OperationalError as error:
            if not _NO_FREE_CONNECTION.search(str(error)):
                raise
            if time.monotonic() >= deadline:
                raise DatabaseBusyError(str(error)) from error
        time.sleep(random.uniform(0.2, 1))


def read_credentials(secret_arn: str) -> dict[str, str]:
    from compuerta.platform import aws  # commands that only use the database skip boto3

    secret = json.loads(aws.secrets_manager().get_secret_value(SecretId=secret_arn)["SecretString"])
    return {"user": secret["username"], "password": secret["password"]}


def url_of(connection: Connection) -> str:
    """How to open another connection like this one."""
    return make_conninfo(connection.info.dsn, password=connection.info.password or None)


def scalar(connection: Connection, query: str, parameters: Any = None) -> Any:
    """The first value of the first row, or None if there is no row."""
    row = connection.execute(query, parameters).fetchone()
    return row[0] if row else None


def lock_until_commit(connection: Connection, name: str) -> None:
    connection.execute("SELECT pg_advisory_xact_lock(hashtextextended(%s, 0))", [name])


def copy_rows(connection: Connection, table: str, rows: Iterable[Sequence[object]]) -> None:
    """Fill a table with COPY. Each row has every column, in the table's order."""
    statement = sql.SQL("COPY {} FROM STDIN").format(sql.Identifier(*table.split(".")))
    with connection.cursor().copy(statement) as copy:
        for row in rows:
            copy.write_row(row)
