"""Imports a file, from a command or the site, and remembers how its source's lists are read."""

import secrets
from dataclasses import asdict
from datetime import UTC, datetime
from typing import NamedTuple

from psycopg.types.json import Jsonb

from compuerta.errors import UsageError
from compuerta.persons.lists.files import Reading, read_file
from compuerta.persons.lists.habits import Habits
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
    if most_rows and len(reading.rows) > most_rows:
        raise UsageError(f"{file.name} has more than {most_rows:,} rows. Split it.")
    with connection.transaction(force_rollback=dry_run):
        intake = take_in(connection, source_id, reading.rows, datetime.now(UTC))
        connection.execute(_REMEMBER, [Jsonb(asdict(habits)), source_id])
    return Imported(reading, intake)


def source_ids(connection: Connection) -> list[str]:
    query = "SELECT source_id FROM localize.sources ORDER BY source_id"
    return [source_id for (source_id,) in connection.execute(query)]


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
