"""The database and the bucket, for a command: this machine's, or those of the stack it runs in."""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar

import psycopg

from compuerta.errors import CompuertaError
from compuerta.platform.database import Connection, connect, connect_from_environment
from compuerta.platform.migrations import Pipeline, migrate
from compuerta.platform.store import FolderStore, ObjectStore

# Set while a stack's own function runs a command for someone who said --stack.
stack_operator: ContextVar[str | None] = ContextVar("stack_operator", default=None)


@contextmanager
def open_database(*pipelines: Pipeline) -> Iterator[Connection]:
    """A connection, with these pipelines' migrations applied. A stack's deployment applies them."""
    try:
        on_stack = stack_operator.get()
        opened = connect_from_environment(patience_seconds=60) if on_stack else _local(pipelines)
        with opened as connection:
            yield connection
    except psycopg.Error as error:
        raise CompuertaError(f"PostgreSQL: {' '.join(str(error).split())}") from error


@contextmanager
def _local(pipelines: tuple[Pipeline, ...]) -> Iterator[Connection]:
    from compuerta.local.postgres import database_url  # not in the layer

    with database_url() as url, connect(url) as connection:
        for pipeline in pipelines:
            migrate(connection, pipeline)
        yield connection


def open_store(pipeline: Pipeline) -> ObjectStore:
    if stack_operator.get():
        from compuerta.platform.s3_store import S3Store  # local commands skip boto3

        return S3Store.from_environment()
    return FolderStore.at_home(pipeline)
