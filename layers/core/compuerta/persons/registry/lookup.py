"""Persons as the public sees them, with their reports and notes."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Any

from psycopg.rows import dict_row

from compuerta.persons.registry.writing import by_index
from compuerta.platform.database import Connection, scalar

Json = dict[str, Any]

_CURRENT_ID = """
SELECT placed.person_record_id FROM localize.person_ids id
JOIN localize.source_records placed USING (report_id) WHERE id.person_record_id = %s"""
_PERSONS = """
SELECT person_record_id, full_name, coalesce(age::text, age_range) AS age, sex,
    last_known_location, description, photo_url, status, source_date
FROM localize.persons WHERE person_record_id = ANY(%s)"""
_REPORTS = """
SELECT placed.person_record_id, report_id, report.source_id, report.external_id,
    coalesce(source.name, report.source_id) AS source_name, full_name,
    age_low || coalesce('-' || nullif(age_high, age_low), '') AS age, sex, last_known_location,
    description, remark, photo_url, author_name, status,
    coalesce(source_date, received_at) AS source_date
FROM localize.source_records placed JOIN localize.reports report USING (report_id)
JOIN localize.sources source ON source.source_id = report.source_id
WHERE placed.person_record_id = ANY(%s) ORDER BY rank"""
_NOTES = """
SELECT person_record_id, coalesce(source.name, source_id) AS source_name, text, author_name,
    status, source_date, last_known_location, unconfirmed, from_feed
FROM localize.notes JOIN localize.sources source USING (source_id)
WHERE person_record_id = ANY(%s) ORDER BY source_date, note_record_id"""


@contextmanager
def as_the_public(connection: Connection) -> Iterator[None]:
    """PostgreSQL itself then refuses any contact field, and any change."""
    with connection.transaction(force_rollback=True), by_index(connection):
        connection.execute("SET LOCAL ROLE localize_public; SET LOCAL TIME ZONE 'UTC'")
        yield


def current_id(connection: Connection, published_id: str) -> str | None:
    """The id of the person to whom any id that was ever published now leads."""
    local_id = published_id.strip().rpartition("/")[2]  # the 1.4 export puts a domain in front
    found: str | None = (
        scalar(connection, _CURRENT_ID, [local_id]) if local_id.isprintable() else None
    )
    return found


def find_person(connection: Connection, published_id: str) -> Json | None:
    with as_the_public(connection):
        name = current_id(connection, published_id)
    return next(iter(describe(connection, [name] if name else [])), None)


def describe(connection: Connection, ids: Sequence[str]) -> list[Json]:
    with as_the_public(connection):
        cursor = connection.cursor(row_factory=dict_row)
        persons, reports, notes = (
            cursor.execute(query, [ids]).fetchall() for query in (_PERSONS, _REPORTS, _NOTES)
        )
    by_id: dict[str, Json] = {
        person["person_record_id"]: person
        | {"unconfirmed_death": False, "reports": [], "notes": []}
        for person in persons
    }
    for report in reports:
        if person := by_id.get(report.pop("person_record_id")):
            person["reports"].append(report)
    for note in notes:
        if person := by_id.get(note.pop("person_record_id")):
            person["unconfirmed_death"] |= note["unconfirmed"]
            person["notes"] += [note] if note.pop("from_feed") else []
    # A person whose reports have all expired is hidden at once, before the next cycle.
    return [by_id[name] for name in ids if name in by_id and by_id[name]["reports"]]
