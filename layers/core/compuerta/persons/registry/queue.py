"""What awaits a reviewer, the most harmful first."""

from psycopg.rows import dict_row

from compuerta.persons.contacts import without_contacts
from compuerta.persons.records import UNREAD, age_text
from compuerta.persons.registry.holding import Held, load_held
from compuerta.persons.registry.loading import load_reports
from compuerta.persons.registry.lookup import Json, describe
from compuerta.persons.registry.pairs import Weigher
from compuerta.persons.registry.releasing import ANSWERS
from compuerta.platform.database import Connection, scalar

ON_A_STATUS = ("disputed_death", "reported_death", "taken_back")
# Nobody is asked to confirm a death before seeing the report that may show the person alive.
_ORDER = [
    *(*ON_A_STATUS, "possible_survival", "unconfirmed_death"),
    *(*ANSWERS, "possible_death", "doubt"),
]

# Rows that a source holds up with one and the same word are one question.
_ITEMS = """
SELECT one, other, NULL::bigint AS held_id, 1 AS rows, reason, probability, EXISTS (
    SELECT FROM localize.verdicts judged WHERE (judged.one, judged.other) = (queue.one, queue.other)
        AND verdict = 'unsure' AND undone_at IS NULL
) AS unsure, brings_news
FROM localize.review_queue queue
UNION ALL
SELECT NULL, NULL, min(held_id), count(*), reason, 1, false, true FROM localize.held
WHERE discarded_at IS NULL
GROUP BY source_id, reason, CASE WHEN reason = 'unread_status' THEN word ELSE held_id::text END"""
_QUEUE = f"""
SELECT * FROM ({_ITEMS}) item
ORDER BY unsure, array_position(%s, reason), brings_news DESC, probability DESC, one, other, held_id
LIMIT %s OFFSET %s"""
_SOURCE_NAME = "SELECT coalesce(name, source_id) FROM localize.sources WHERE source_id = %s"
_PERSON_OF = "SELECT person_record_id FROM localize.source_records WHERE report_id = %s"


def queue_size(connection: Connection) -> int:
    return int(scalar(connection, f"SELECT count(*) FROM ({_ITEMS}) item"))


def review_queue(connection: Connection, limit: int, offset: int = 0) -> list[Json]:
    """Each item has the `persons` concerned, and the `evidence` on a pair or else a `held` row."""
    cursor = connection.cursor(row_factory=dict_row)
    items = cursor.execute(_QUEUE, [_ORDER, limit, offset]).fetchall()
    pairs = [(item["one"], item["other"]) for item in items if not item["held_id"]]
    details = dict(zip(pairs, explain_pairs(connection, pairs), strict=True))
    waiting = load_held(connection, "held_id = ANY(%s)", [[item["held_id"] for item in items]])
    rows = {held.held_id: _describe_held(connection, held) for held in waiting}
    found = (
        rows.get(item["held_id"]) or details.get((item["one"], item["other"])) for item in items
    )
    return [item | detail for item, detail in zip(items, found, strict=True) if detail]


def explain_pairs(connection: Connection, pairs: list[tuple[int, int]]) -> list[Json | None]:
    """For each pair, its evidence and the one or two persons concerned; None if it is gone."""
    numbers = [report_id for pair in pairs for report_id in pair]
    reports = {
        r.report_id: r for r in load_reports(connection, "report.report_id = ANY(%s)", [numbers])
    }
    person_of = {n: r.placement.person_record_id for n, r in reports.items() if r.placement}
    persons = {p["person_record_id"]: p for p in describe(connection, list(person_of.values()))}
    shown = [pair for pair in pairs if all(person_of.get(n) in persons for n in pair)]
    evidence = Weigher(connection).explain((reports[one], reports[other]) for one, other in shown)
    explained = {
        pair: {
            "evidence": explanation._asdict(),
            "persons": [persons[name] for name in dict.fromkeys(person_of[n] for n in pair)],
        }
        for pair, explanation in zip(shown, evidence, strict=True)
    }
    return list(map(explained.get, pairs))


def _describe_held(connection: Connection, held: Held) -> Json:
    record = held.record
    row = {
        "source_id": held.source_id,
        "source_name": scalar(connection, _SOURCE_NAME, [held.source_id]),
        "full_name": record.full_name,
        "age": age_text(record.age_low, record.age_high),
        "sex": record.sex,
        "last_known_location": record.last_known_location,
        "remark": record.remark,
        "status": None if record.status == UNREAD else record.status,
        "status_as_typed": without_contacts(str(held.row.fields.get("status") or "")),
        "received_at": held.received_at,
        "answers": ANSWERS[held.reason],
    }
    person = scalar(connection, _PERSON_OF, [held.report_id])
    return {"held": row, "persons": describe(connection, [person] if person else [])}
