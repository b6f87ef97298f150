"""Multiplies the stored meets in SQL: the same athletes swim them again in later years."""

from compuerta.platform.database import Connection

_STEP = 10_000_000  # between the ids of one copy and the next
_TABLES = (
    "source_document", "decision", "competition", "load_run", "identity_spelling", "event",
    "result", "relay_result", "relay_result_member", "split", "other_placing",
)  # fmt: skip
_IDS = (
    "id", "source_document_id", "decision_id", "competition_id", "load_run_id", "event_id",
    "result_id", "relay_result_id",
)  # fmt: skip
_DAYS = ("start_date", "end_date", "scheduled_date")
_CHANGED = {
    **{name: f"{name} + copy * {_STEP}" for name in _IDS},
    **{name: f"{name} + 1461 * copy" for name in _DAYS},
    "sha256": "md5(sha256 || copy) || md5(sha256)",
    "year": "year + 4 * copy",
    # Each copy is a little faster on the whole, so that records keep falling.
    "result_time_ms": "result_time_ms + 10 * ((id * copy * 7919) % 300) - 700 * copy",
}
_COLUMNS = """
SELECT column_name FROM information_schema.columns
WHERE (table_schema, table_name, is_generated) = ('core', %s, 'NEVER')
"""
_LEAD_OFFS = f"""
INSERT INTO core.split (relay_result_id, distance, split_time_ms)
SELECT team.id, distance / legs, result_time_ms / legs / 10 * 10
FROM core.relay_result AS team JOIN core.event ON event.id = event_id
WHERE team.id > {_STEP} AND status = 'valid'
    AND NOT EXISTS (SELECT FROM core.split WHERE relay_result_id = team.id)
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
        db.execute(_LEAD_OFFS)
    db.execute("ANALYZE")
    copied = db.execute("SELECT id FROM core.competition WHERE id > %s ORDER BY id", [_STEP])
    for meet in copied.fetchall():
        db.execute("SELECT core.summarize_meet(%s)", meet)
    db.execute("VACUUM ANALYZE")
