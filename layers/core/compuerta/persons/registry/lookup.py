"""Persons as the public sees them, with their reports and notes."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Any

from psycopg.rows import dict_row

from compuerta.persons.locality import time_zone
from compuerta.persons.registry.standing import DISPUTED, UNCONFIRMED, UNDATED
from compuerta.persons.registry.writing import by_index
from compuerta.platform.database import Connection, scalar

Json = dict[str, Any]

_CURRENT_ID = """
SELECT placed.person_record_id FROM localize.person_ids id
JOIN localize.source_records placed USING (report_id) WHERE id.person_record_id = %s"""
_PERSONS = """
SELECT person_record_id, full_name, coalesce(age::text, age_range) AS age, sex,
    last_known_location, description, photo_url, status, source_date, status_report_id, standings
FROM localize.persons WHERE person_record_id = ANY(%s)"""
_SAID = """coalesce(source.name, source.source_id) AS source_name,
    report.source_name AS cited_source, report.source_url, report.date_only,
    report.source_date IS NULL AS undated"""
_REPORTS = f"""
SELECT placed.person_record_id, report_id, report.source_id, placed.external_id, {_SAID},
    full_name, age_low || coalesce('-' || nullif(age_high, age_low), '') AS age, sex,
    last_known_location, description, remark, photo_url, author_name, status,
    coalesce(source_date, status_since, received_at) AS source_date
FROM localize.source_records placed JOIN localize.reports report USING (report_id)
JOIN localize.sources source ON source.source_id = report.source_id
WHERE placed.person_record_id = ANY(%s) ORDER BY rank"""
_NOTES = f"""
SELECT person_record_id, note.report_id, {_SAID}, coalesce(report.remark, '') AS text,
    note.author_name, note.status, note.source_date, note.last_known_location, unconfirmed
FROM localize.notes note JOIN localize.reports report USING (report_id)
JOIN localize.sources source ON source.source_id = note.source_id
WHERE person_record_id = ANY(%s) AND from_feed ORDER BY note.source_date, note_record_id"""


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
        p["person_record_id"]: p | {"reports": [], "notes": []} for p in persons
    }
    for kind, items in (("reports", reports), ("notes", notes)):
        for item in items:
            if person := by_id.get(item.pop("person_record_id")):
                standing = (person["standings"] or {}).get(str(item["report_id"]))
                person[kind].append(item | _local_time(item) | {"standing": standing})
    # A person whose reports have all expired is hidden at once, before the next cycle.
    return [
        _with_status(by_id[n]) for n in dict.fromkeys(ids) if n in by_id and by_id[n]["reports"]
    ]


def _with_status(person: Json) -> Json:
    """`said` gave the status. Those `in_question` say otherwise, and await a reviewer."""
    words = person["reports"] + person["notes"]
    number = person.pop("status_report_id")
    del person["standings"]
    awaiting = [word for word in words if word["standing"] in (DISPUTED, UNCONFIRMED, UNDATED)]
    return person | {
        "said": next((word for word in words if word["report_id"] == number), None),
        "in_question": awaiting,
        "disputed": any(word["standing"] == DISPUTED for word in awaiting),
        "unconfirmed_death": any(word["status"] == "deceased" for word in awaiting),
    }


def _local_time(item: Json) -> Json:
    """By the clock at the disaster. A day without an hour is that day everywhere."""
    if item["date_only"]:
        return {"day": item["source_date"].date(), "clock": None, "zone": None}
    zone = time_zone()
    moment = item["source_date"].astimezone(zone)
    city = zone.key.rpartition("/")[2].replace("_", " ")
    return {"day": moment.date(), "clock": f"{moment:%H:%M}", "zone": city}
