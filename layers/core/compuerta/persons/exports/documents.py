"""Streams the registry into the three published documents."""

import json
import shutil
from collections.abc import Iterator
from tempfile import TemporaryFile
from typing import BinaryIO, NamedTuple

from psycopg.rows import dict_row

from compuerta.persons.exports import dialect, standard
from compuerta.persons.exports.xml import END, start
from compuerta.persons.registry.lookup import Json, as_the_public
from compuerta.platform.database import Connection


def _time(column: str) -> str:
    return f"""to_char({column}, 'YYYY-MM-DD"T"HH24:MI:SS"Z"')"""


_PERSONS = f"""
SELECT person_record_id, full_name, given_name, family_name, age, age_range, sex,
    last_known_location, description, photo_url, {_time("entry_date")} AS entry_date, author_name,
    status, {_time("source_date")} AS source_date, {_time("expiry_date")} AS expiry_date,
    {_time("updated_at")} AS updated_at, coalesce(former_ids, '{{}}') AS former_ids,
    source_name, source_url,
    coalesce(standings @? '$.* ? (@ == "disputed")', false) AS disputed,
    coalesce((
        SELECT json_agg(note) FROM (
            SELECT note_record_id, person_record_id, text, author_name, status,
                {_time("source_date")} AS source_date, last_known_location, unconfirmed,
                source_name, source_url
            FROM localize.notes WHERE person_record_id = person.person_record_id
            ORDER BY notes.source_date, note_record_id
        ) note
    ), '[]') AS notes,
    (
        SELECT json_agg(record) FROM (
            SELECT source_id, external_id FROM localize.source_records
            WHERE person_record_id = person.person_record_id ORDER BY rank
        ) record
    ) AS source_records
FROM localize.persons person ORDER BY person_record_id"""
_RETIRED = f"""
SELECT person_record_id, {_time("retired_at")} AS retired_at FROM localize.person_ids
WHERE retired_at IS NOT NULL ORDER BY person_record_id"""

_as_json = json.JSONEncoder(ensure_ascii=False).encode


class Files(NamedTuple):
    dialect: BinaryIO
    json: BinaryIO
    standard: BinaryIO


NAMES = ("export.xml", "export.json", "export-1.4.xml")  # of the files, in order


def write_documents(connection: Connection, files: Files, domain: str) -> int:
    """One query feeds all three, so they agree. Returns the number of persons."""
    count = 0
    files.dialect.write(start(dialect.NAMESPACE))
    files.standard.write(start(standard.NAMESPACE))
    files.json.write(b"[")
    with as_the_public(connection), TemporaryFile() as notes:
        retired = _stream(connection, "retired", _RETIRED)
        for count, person in enumerate(_stream(connection, "persons", _PERSONS), start=1):
            files.dialect.write(dialect.person_xml(person).encode())
            notes.write(dialect.notes_xml(person).encode())
            files.standard.write(standard.person_xml(person, domain).encode())
            files.json.write(f"{',' if count > 1 else ''}\n{_as_json(person)}".encode())
        for gone in retired:
            files.standard.write(standard.placeholder_xml(gone, domain).encode())
        notes.seek(0)
        shutil.copyfileobj(notes, files.dialect)
    files.dialect.write(END)
    files.standard.write(END)
    files.json.write(b"\n]\n")
    return count


def _stream(connection: Connection, name: str, query: str) -> Iterator[Json]:
    """Opens the cursor now, so that it sees the registry as it is now."""
    cursor = connection.cursor(name, row_factory=dict_row)
    cursor.itersize = 1000
    cursor.execute(query)

    def rows() -> Iterator[Json]:
        with cursor:
            yield from cursor

    return rows()
