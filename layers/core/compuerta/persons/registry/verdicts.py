"""The record of what reviewers decided."""

from collections import defaultdict
from collections.abc import Sequence
from typing import Any

from psycopg.rows import dict_row
from psycopg.types.json import Jsonb

from compuerta.errors import CompuertaError
from compuerta.names.folding import fold
from compuerta.persons.contacts import without_contacts
from compuerta.persons.registry.bonds import PairVerdict
from compuerta.persons.registry.lookup import Json, current_id
from compuerta.persons.registry.standing import Ruling
from compuerta.platform.database import Connection, scalar

_RECORD = """
INSERT INTO localize.verdicts (verdict, decided_by, reports, detail, one, other)
VALUES (%s, %s, %s, %s, %s, %s) RETURNING verdict_id"""
_PAIRS = """
SELECT verdict = 'same', one, other, detail -> 'sides' FROM localize.verdicts
WHERE undone_at IS NULL AND verdict IN ('same', 'different') ORDER BY verdict_id DESC"""
_RULINGS = """
SELECT verdict_id, reports, detail FROM localize.verdicts
WHERE undone_at IS NULL AND verdict = 'upheld'"""
_LISTED = """
SELECT verdict_id, one, other, verdict, decided_by, decided_at, reports,
    detail ->> 'status' AS status, detail ->> 'source_id' AS source_id,
    CASE WHEN verdict = 'means' THEN detail ->> 'word' END AS word,
    (SELECT full_name FROM localize.reports WHERE report_id = one) AS one_name,
    (SELECT full_name FROM localize.reports WHERE report_id = other) AS other_name,
    ARRAY(
        SELECT full_name FROM localize.reports WHERE report_id = ANY(reports) AND full_name <> ''
        UNION SELECT received::json ->> name FROM localize.held,
            unnest(ARRAY['full_name', 'given_name', 'family_name']) name
        WHERE held_id = (detail ->> 'held_id')::bigint AND strpos(received, '\\u0000') = 0
    ) AS names
FROM localize.verdicts WHERE undone_at IS NULL ORDER BY verdict_id DESC"""
_OF_PERSON = "SELECT report_id FROM localize.source_records WHERE person_record_id = %s"
_STATE = """
WITH concerned AS (
    SELECT report_id, person_record_id FROM localize.source_records WHERE person_record_id IN (
        SELECT person_record_id FROM localize.source_records WHERE report_id = ANY(%(reports)s)
        UNION SELECT person_record_id FROM localize.notes WHERE report_id = ANY(%(reports)s)
    )
)
SELECT md5(concat_ws('|',
    (SELECT string_agg(concat_ws(' ', report_id, person_record_id, report.status, report.full_name,
            person.status, person.standings), ',' ORDER BY report_id)
        FROM concerned JOIN localize.reports report USING (report_id)
        JOIN localize.persons person USING (person_record_id)),
    (SELECT string_agg(verdict_id::text, ',' ORDER BY verdict_id) FROM localize.verdicts
        WHERE undone_at IS NULL AND reports && ARRAY(SELECT report_id FROM concerned))
))"""


class ConflictError(CompuertaError):
    """Somebody else decided first, or news came."""


def record(
    connection: Connection,
    verdict: str,
    author: str,
    reports: Sequence[int],
    detail: dict[str, Any],
    pair: Sequence[int | None] = (None, None),
) -> int:
    values = [verdict, author, list(reports), Jsonb(detail), *pair]
    return int(scalar(connection, _RECORD, values))


def pair_verdicts(connection: Connection) -> list[PairVerdict]:
    """Those in force, the latest first."""
    return [PairVerdict(*row) for row in connection.execute(_PAIRS)]


def rulings_by_word(connection: Connection) -> dict[int, list[tuple[int, Ruling]]]:
    """Each with its verdict's number."""
    rulings = defaultdict(list)
    for verdict_id, reports, detail in connection.execute(_RULINGS):
        overruled = {int(number): status for number, status in detail["overruled"].items()}
        ruling = Ruling(detail["word"], detail["status"], overruled, frozenset(reports))
        rulings[ruling.word].append((verdict_id, ruling))
    return rulings


def find_verdicts(connection: Connection, text: str, limit: int, offset: int = 0) -> list[Json]:
    """Those in force, the latest first: all, or by a number, a person's id, or words of a name."""
    person = current_id(connection, text)
    own = {number for (number,) in connection.execute(_OF_PERSON, [person])}
    found = []
    for verdict in connection.cursor(row_factory=dict_row).execute(_LISTED):
        verdict["names"] = sorted(map(without_contacts, filter(None, verdict["names"])))
        about = [*verdict["names"], verdict["decided_by"], verdict["word"], verdict["source_id"]]
        words = fold(" ".join(filter(None, about)))
        if (
            not own.isdisjoint(verdict["reports"])
            or text.strip() == str(verdict["verdict_id"])
            or all(word in words for word in fold(text).split())
        ):
            found.append(verdict)
    return found[offset : offset + limit]


def state_of(connection: Connection, numbers: Sequence[int]) -> str:
    """Changes whenever the persons of these reports or notes do, or the verdicts on them."""
    return str(scalar(connection, _STATE, {"reports": list(numbers)}))


def require_unchanged(connection: Connection, numbers: Sequence[int], seen: str | None) -> None:
    """A page gives the state that it showed. A command, which showed none, gives None."""
    if seen is not None and seen != state_of(connection, numbers):
        raise ConflictError("Somebody has decided on this, or news has come, since you looked.")
