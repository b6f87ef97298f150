"""Multiplies the stored meets in SQL: the same athletes swim them again in later years."""

from compuerta.platform.database import Connection

_STEP = 10_000_000  # between the ids of one copy and the next
_TABLES = (
    "source_document", "decision", "competition", "load_run", "identity_spelling", "event",
    "result", "relay_result", "relay_result_member", "split",
)  # fmt: skip
_IDS = (
    "id", "source_document_id", "decision_id", "competition_id", "load_run_id", "event_id",
    "result_id", "relay_result_id",
)  # fmt: skip
_CHANGED = {name: f"{name} + copy * {_STEP}" for name in _IDS} | {
    "sha256": "md5(sha256 || copy) || md5(sha256)",
    "year": "year + 4 * copy",
    "start_date": "start_date + 1461 * copy",
    "end_date": "end_date + 1461 * copy",
    "result_time_ms": "result_time_ms + 10 * ((id * copy * 7919) % 300)",
}
_COLUMNS = """
SELECT column_name FROM information_schema.columns
WHERE (table_schema, table_name, is_generated) = ('core', %s, 'NEVER')
"""


def multiply_meets(db: Connection, copies: int) -> None:
    with db.transaction():
        db.execute("SET LOCAL session_replication_role = replica")  # the keys hold by construction
        for table in _TABLES:
            columns = [name for (name,) in db.execute(_COLUMNS, [table])]
            values = ", ".join(_CHANGED.get(name, name) for name in columns)
            db.execute(
                f"INSERT INTO core.{table} ({', '.join(columns)}) OVERRIDING SYSTEM VALUE "
                f"SELECT {values} FROM generate_series(1, {copies}) AS copy, core.{table} "
                f"ORDER BY copy, {table}.ctid"  # meet by meet, as loads would lay them out
            )
    db.execute("VACUUM ANALYZE")
