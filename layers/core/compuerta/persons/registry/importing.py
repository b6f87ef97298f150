"""Imports a file, from a command or the site, and remembers how its source's lists are read."""

import secrets
from dataclasses import asdict, replace
from datetime import UTC, datetime
from typing import NamedTuple

from psycopg.types.json import Jsonb

from compuerta.errors import UsageError
from compuerta.messages import message
from compuerta.persons.feeds.vocabulary import field_name
from compuerta.persons.lists.files import Reading, read_file
from compuerta.persons.lists.habits import AUTOMATIC, Habits, column_key
from compuerta.persons.registry.intake import Intake, take_in
from compuerta.platform.database import Connection, scalar

_HABITS = "SELECT habits FROM localize.sources WHERE source_id = %s"
_REMEMBER = "UPDATE localize.sources SET habits = %s WHERE source_id = %s"


class File(NamedTuple):
    name: str
    content: bytes


class Imported(NamedTuple):
    reading: Reading
    intake: Intake


def habits_of(connection: Connection, source_id: str) -> Habits:
    return Habits(**scalar(connection, _HABITS, [source_id]) or {})


def import_file(
    connection: Connection,
    source_id: str,
    file: File,
    told: Habits,
    dry_run: bool = False,
    most_rows: int | None = None,
) -> Imported:
    """`told` overrides what is remembered of the source, and is remembered in turn."""
    habits = habits_of(connection, source_id).overridden_by(told)
    reading = read_file(file.content, file.name, habits)
    headers = {key for c in reading.columns for key in (column_key(c.header), field_name(c.header))}
    for key, chosen in told.columns.items():
        if not (key.isdecimal() or chosen == AUTOMATIC or {key, field_name(key)} & headers):
            raise UsageError(message("list.no_such_column", name=file.name, header=key))
    if most_rows and len(reading.rows) > most_rows:
        raise UsageError(message("list.too_many_rows", name=file.name, most=most_rows))
    with connection.transaction(force_rollback=dry_run):
        intake = take_in(connection, source_id, reading.rows, datetime.now(UTC))
        connection.execute(_REMEMBER, [Jsonb(asdict(replace(habits, status=None))), source_id])
    return Imported(reading, intake)


def source_names(connection: Connection) -> dict[str, str]:
    query = "SELECT source_id, coalesce(name, source_id) FROM localize.sources ORDER BY 2"
    return dict(connection.execute(query))


def name_source(connection: Connection, source_id: str, name: str) -> None:
    """As pages show it. A source that has a name keeps it."""
    query = "UPDATE localize.sources SET name = coalesce(name, %s) WHERE source_id = %s"
    connection.execute(query, [name.strip(), source_id])


def keep_upload(connection: Connection, file: File) -> str:
    """Until it is confirmed, or for an hour. Returns the token that names it."""
    token = secrets.token_hex(16)
    connection.execute("INSERT INTO localize.uploads VALUES (%s, %s, %s)", [token, *file])
    return token


def find_upload(connection: Connection, token: str) -> File | None:
    query = "SELECT name, content FROM localize.uploads WHERE token = %s"
    row = connection.execute(query, [token], binary=True).fetchone()
    return File(*row) if row else None


def take_upload(connection: Connection, token: str) -> File | None:
    query = "DELETE FROM localize.uploads WHERE token = %s RETURNING name, content"
    row = connection.execute(query, [token], binary=True).fetchone()
    return File(*row) if row else None
