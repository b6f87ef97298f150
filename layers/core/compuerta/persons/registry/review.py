"""The review queue, and reviewers' verdicts on pairs of reports."""

from psycopg.rows import dict_row

from compuerta.errors import CompuertaError, UsageError
from compuerta.persons.matching.explanation import explain
from compuerta.persons.registry.loading import Stored, load_reports
from compuerta.persons.registry.lookup import Json, describe
from compuerta.persons.registry.reconciling import reconcile
from compuerta.persons.registry.scope import stored_model
from compuerta.persons.registry.writing import mark_pending, writing
from compuerta.platform.database import Connection, scalar

VERDICTS = ("same", "different", "unsure")

_QUEUE = """
SELECT queue.one, queue.other, reason, probability, verdict IS NOT NULL AS unsure
FROM localize.review_queue queue LEFT JOIN localize.verdicts judged
    ON (judged.one, judged.other) = (queue.one, queue.other) AND undone_at IS NULL
ORDER BY unsure, reason <> 'unconfirmed_death', reason <> 'possible_death', probability DESC,
    queue.one, queue.other
LIMIT %s OFFSET %s"""
_RECENT = """
SELECT verdict_id, one, other, verdict, decided_by, decided_at,
    (SELECT full_name FROM localize.reports WHERE report_id = one) AS one_name,
    (SELECT full_name FROM localize.reports WHERE report_id = other) AS other_name
FROM localize.verdicts WHERE undone_at IS NULL ORDER BY verdict_id DESC LIMIT %s"""
_WITHDRAW = "UPDATE localize.verdicts SET undone_at = now(), undone_by = %s WHERE undone_at IS NULL"
_DECIDE = """
INSERT INTO localize.verdicts (one, other, verdict, decided_by) VALUES (%s, %s, %s, %s)
RETURNING verdict_id"""
_CONTRADICTED = """
WITH RECURSIVE live AS (SELECT * FROM localize.verdicts WHERE undone_at IS NULL),
same (report_id) AS (
    SELECT %s::bigint
    UNION SELECT one + other - report_id FROM same
    JOIN live ON verdict = 'same' AND report_id IN (one, other)
)
SELECT one, other FROM live
WHERE verdict = 'different' AND one IN (TABLE same) AND other IN (TABLE same)"""


def queue_size(connection: Connection) -> int:
    return int(scalar(connection, "SELECT count(*) FROM localize.review_queue"))


def review_queue(connection: Connection, limit: int, offset: int = 0) -> list[Json]:
    """Deaths first, then the likeliest pairs; those that left somebody unsure go last."""
    items = connection.cursor(row_factory=dict_row).execute(_QUEUE, [limit, offset]).fetchall()
    pairs = explain_pairs(connection, [(item["one"], item["other"]) for item in items])
    return [item | pair for item, pair in zip(items, pairs, strict=True) if pair]


def explain_pairs(connection: Connection, pairs: list[tuple[int, int]]) -> list[Json | None]:
    """For each pair, its evidence and the one or two persons concerned; None if it is gone."""
    model = stored_model(connection)
    reports = _reconciled(connection, [report_id for pair in pairs for report_id in pair])
    person_of = {n: r.placement.person_record_id for n, r in reports.items() if r.placement}
    persons = {p["person_record_id"]: p for p in describe(connection, list(person_of.values()))}
    explained: list[Json | None] = []
    for pair in pairs:
        if model is None or any(person_of.get(n) not in persons for n in pair):
            explained.append(None)
            continue
        evidence = explain(model, *(model.profile(reports[n].claim()) for n in pair))
        concerned = [persons[name] for name in dict.fromkeys(person_of[n] for n in pair)]
        explained.append({"evidence": evidence._asdict(), "persons": concerned})
    return explained


def recent_verdicts(connection: Connection, limit: int) -> list[Json]:
    return connection.cursor(row_factory=dict_row).execute(_RECENT, [limit]).fetchall()


def decide(connection: Connection, one: int, other: int, verdict: str, author: str) -> int:
    """Replaces any earlier verdict on the pair, takes effect at once, and returns its number."""
    if verdict not in VERDICTS or one == other:
        raise UsageError(f"A verdict is on two different reports, and is {' or '.join(VERDICTS)}.")
    pair = sorted((one, other))
    with writing(connection):
        if unknown := set(pair) - _reconciled(connection, pair).keys():
            raise CompuertaError(f"There is no report {min(unknown)}.")
        connection.execute(_WITHDRAW + " AND (one, other) = (%s, %s)", [author, *pair])
        verdict_id: int = scalar(connection, _DECIDE, [*pair, verdict, author])
        if apart := connection.execute(_CONTRADICTED, [one]).fetchone():
            raise CompuertaError(
                f"Reports {apart[0]} and {apart[1]} would be judged both the same person and "
                "different people. Undo one of the earlier verdicts first."
            )
        _apply(connection, pair)
    return verdict_id


def undo(connection: Connection, verdict_id: int, author: str) -> None:
    with writing(connection):
        query = _WITHDRAW + " AND verdict_id = %s RETURNING one, other"
        pair = connection.execute(query, [author, verdict_id]).fetchone()
        if pair is None:
            raise CompuertaError(f"There is no verdict {verdict_id} in force.")
        _apply(connection, list(pair))


def _apply(connection: Connection, pair: list[int]) -> None:
    mark_pending(connection, pair)
    reconcile(connection, refit="never")  # somebody is waiting for the page


def _reconciled(connection: Connection, report_ids: list[int]) -> dict[int, Stored]:
    reports = load_reports(connection, "report.report_id = ANY(%s)", [report_ids])
    return {report.report_id: report for report in reports if report.placement}
