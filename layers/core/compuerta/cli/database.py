"""The database, for a command."""

from collections.abc import Iterator
from contextlib import contextmanager

import psycopg

from compuerta.errors import CompuertaError
from compuerta.local.postgres import database_url
from compuerta.platform.database import Connection, connect
from compuerta.platform.migrations import Pipeline, migrate


@contextmanager
def open_database(*pipelines: Pipeline) -> Iterator[Connection]:
    """A connection, with these pipelines' migrations applied."""
    try:
        with database_url() as url, connect(url) as connection:
            for pipeline in pipelines:
                migrate(connection, pipeline)
            yield connection
    except psycopg.Error as error:
        raise CompuertaError(f"PostgreSQL: {str(error).strip()}") from error
