"""Reads the old database once, as it is at one moment, into a zip of JSON. It changes nothing."""

import json
import zipfile
from typing import BinaryIO, TypedDict

import psycopg
from psycopg import sql
from psycopg.conninfo import conninfo_to_dict

from compuerta.errors import CompuertaError, UsageError
from compuerta.messages import message
from compuerta.platform.database import Connection, connect, scalar
from compuerta.results.drivers.adoption.tables import TABLES

INDEX = "index.json"
VERSION = 1
NO_MEET = "none"  # the share of rows whose parent is not there

_REQUIRED = {
    "competition": {"id", "name"},
    "club": {"id", "name"},
    "athlete": {"id", "full_name"},
    "event": {"id", "competition_id"},
    "result": {"id", "event_id", "athlete_id"},
}
_TO_EVENT = "LEFT JOIN core.event AS event ON event.id = {}.event_id"
_TO_MEET = "LEFT JOIN core.competition AS meet ON meet.id = {}.competition_id"
# The large tables are kept a meet at a time, so that only one meet's rows are ever in memory.
_WAY_TO_ITS_MEET = {
    "event": _TO_MEET.format("old"),
    "result": f"{_TO_EVENT.format('old')} {_TO_MEET.format('event')}",
    "relay_result": f"{_TO_EVENT.format('old')} {_TO_MEET.format('event')}",
    "relay_result_member": "LEFT JOIN core.relay_result AS team ON team.id = old.relay_result_id "
    f"{_TO_EVENT.format('team')} {_TO_MEET.format('event')}",
}
_COLUMNS = """
SELECT relname, array_agg(attname::text ORDER BY attnum)
FROM pg_class JOIN pg_attribute ON attrelid = pg_class.oid
WHERE relnamespace = to_regnamespace('core') AND relkind IN ('r', 'p', 'v', 'm', 'f')
    AND attnum > 0 AND NOT attisdropped
GROUP BY relname
"""


class TableIndex(TypedDict):
    rows: int
    first_id: int | None
    last_id: int | None
    columns: list[str]  # all that it has, read or not


def copy_database(url: str, file: BinaryIO) -> None:
    try:
        conninfo_to_dict(url)
    except psycopg.Error:  # its message would repeat the address, password and all
        raise UsageError(message("adoption.bad_address")) from None
    try:
        with connect(url) as old, old.transaction(), zipfile.ZipFile(file, "w") as archive:
            old.execute("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ, READ ONLY")
            old.execute("SET LOCAL row_security = off")  # fail, where a policy would hide rows
            columns = _checked_columns(old)
            tables = {
                table: _copy_table(old, archive, table, kind._fields, columns[table])
                for kind, table in TABLES.items()
                if table in columns
            }
            _add(archive, INDEX, json.dumps({"version": VERSION, "tables": tables}))
    except psycopg.Error as error:
        raise CompuertaError(message("adoption.unreachable", why=str(error).strip())) from None


def _checked_columns(old: Connection) -> dict[str, list[str]]:
    columns: dict[str, list[str]] = dict(old.execute(_COLUMNS).fetchall())
    if "decision" in columns and scalar(old, "SELECT to_regnamespace('compuerta')"):
        raise UsageError(message("adoption.is_ours"))
    lacking = [
        name
        for table, required in _REQUIRED.items()
        for name in (
            [f"core.{table}.{column}" for column in sorted(required - set(columns[table]))]
            if table in columns
            else [f"core.{table}"]
        )
    ]
    if lacking:
        raise UsageError(message("adoption.other_schema", lacking=", ".join(lacking)))
    return columns


def _copy_table(
    old: Connection,
    archive: zipfile.ZipFile,
    table: str,
    wanted: tuple[str, ...],
    columns: list[str],
) -> TableIndex:
    source = sql.Identifier("core", table)
    read = sql.SQL(", ").join(sql.Identifier("old", name) for name in wanted if name in columns)
    way = _WAY_TO_ITS_MEET.get(table)
    query = sql.SQL(
        "SELECT {meet}, json_agg(taken ORDER BY old.id)::text "
        "FROM {source} AS old {way}, LATERAL (SELECT {read}) AS taken GROUP BY 1 ORDER BY 1"
    ).format(
        meet=sql.SQL("meet.id" if way else "NULL::bigint"),
        source=source,
        way=sql.SQL(way or ""),
        read=read,
    )
    for meet, rows in old.cursor().stream(query):
        _add(archive, member_name(table, meet), rows)
    totals = sql.SQL("SELECT count(*), min(id), max(id) FROM {}").format(source)
    ((count, first_id, last_id),) = old.execute(totals).fetchall()
    return TableIndex(rows=count, first_id=first_id, last_id=last_id, columns=columns)


def member_name(table: str, meet: int | None) -> str:
    if table not in _WAY_TO_ITS_MEET:
        return f"{table}.json"
    return f"{table}/{NO_MEET if meet is None else meet}.json"


def _add(archive: zipfile.ZipFile, name: str, text: str) -> None:
    # A bare ZipInfo has a fixed date, so an unchanged database gives the same bytes.
    archive.writestr(zipfile.ZipInfo(name), text, zipfile.ZIP_DEFLATED, compresslevel=1)
