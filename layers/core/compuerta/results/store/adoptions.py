"""The record of what was adopted, and the ids that are set aside for it."""

from collections.abc import Iterable
from datetime import date
from typing import NamedTuple

from psycopg import sql

from compuerta.platform.database import Connection, scalar

ADOPTED = "adopted"  # in place of a parser's version, for a reading that was adopted

_LEAST_ROOM, _MOST_ROOM = 10_000, 10_000_000


class AdoptedMeet(NamedTuple):
    digest: str
    name: str
    start_date: date | None
    source_document_id: int | None  # these two are None for a planned meet
    decision_id: int | None


def adopted_meets(db: Connection, only: int | None = None) -> dict[int, AdoptedMeet]:
    rows = db.execute(
        "SELECT competition_id, digest, detail.name, start_date, source_document_id, decision_id "
        "FROM compuerta.adopted_meet JOIN core.competition_detail AS detail USING (competition_id) "
        "LEFT JOIN core.competition ON id = competition_id "
        "WHERE competition_id = coalesce(%s, competition_id)",
        [only],
    )
    return {id_: AdoptedMeet(*row) for id_, *row in rows}


def record_adopted(
    db: Connection,
    competition_id: int,
    digest: str,
    document_id: int | None,
    decision_id: int | None,
) -> None:
    db.execute(
        "INSERT INTO compuerta.adopted_meet VALUES (%s, %s, %s, %s) ON CONFLICT (competition_id) "
        "DO UPDATE SET (digest, source_document_id, decision_id) = "
        "(excluded.digest, excluded.source_document_id, excluded.decision_id)",
        [competition_id, digest, document_id, decision_id],
    )


def record_entries(db: Connection, entries: Iterable[tuple[int, int, int]]) -> None:
    """Who the old database says swam each swim: its id, the leg or 0, and an identity's id."""
    if columns := [list(column) for column in zip(*entries, strict=True)]:
        db.execute(
            "INSERT INTO compuerta.adopted_entry "
            "SELECT * FROM unnest(%b::bigint[], %b::smallint[], %b::bigint[]) "
            "ON CONFLICT (swim_id, leg_order) DO UPDATE SET identity_id = excluded.identity_id",
            columns,
        )


def are_ids_free(db: Connection, table: str, first: int, last: int) -> bool:
    """Whether none of these ids of a table was ever given out here."""
    above, up_to = _room(db, table, last)
    return (above is None or above < first) and last <= up_to


def reserve_ids(db: Connection, table: str, last: int) -> None:
    """Record the ids that are set aside, well beyond `last`: the old database may go on growing.

    Commit this before `skip_reserved_ids`, which no rollback takes back.
    """
    db.execute(
        "INSERT INTO compuerta.adopted_ids VALUES (%s, %s, %s) "
        "ON CONFLICT (table_name) DO UPDATE SET above = excluded.above",
        [table, *_room(db, table, last)],
    )


def skip_reserved_ids(db: Connection, table: str) -> None:
    if (reserved := _reserved(db, table)) and (_last_given(db, table) or 0) < reserved[1]:
        db.execute("SELECT setval(%s, %s)", [f"core.{table}_id_seq", reserved[1]])


def _room(db: Connection, table: str, last: int) -> tuple[int | None, int]:
    """The id above which the old database's may lie, and the highest that they may reach."""
    used = _last_given(db, table)
    ceiling = max(_LEAST_ROOM, min(10 ** (len(str(last)) + 1), last + _MOST_ROOM))
    above, up_to = _reserved(db, table) or (used, ceiling)
    return (above if (used or 0) >= up_to else used), up_to


def _reserved(db: Connection, table: str) -> tuple[int | None, int] | None:
    query = "SELECT above, up_to FROM compuerta.adopted_ids WHERE table_name = %s"
    return db.execute(query, [table]).fetchone()


def _last_given(db: Connection, table: str) -> int | None:
    query = "SELECT last_value FROM pg_sequences WHERE (schemaname, sequencename) = ('core', %s)"
    last: int | None = scalar(db, query, [f"{table}_id_seq"])
    return last


def count_rows(db: Connection, table: str) -> int:
    query = sql.SQL("SELECT count(*) FROM {}").format(sql.Identifier("core", table))
    return int(db.execute(query).fetchall()[0][0])
