"""After an upgrade that changes how rows are read, reads all that was received again."""

import json
from contextlib import suppress

from compuerta.persons.contacts import without_contacts
from compuerta.persons.feeds.formats import Row
from compuerta.persons.feeds.reading import BadRowError, RowReader
from compuerta.persons.ids import public_id
from compuerta.persons.records import UNREAD, Record
from compuerta.platform.database import Connection

_FIELDS = ", ".join(Record._fields)
_TAKE_FLAG = "UPDATE localize.state SET must_reread = false WHERE must_reread RETURNING true"
_STORED = f"""
SELECT report_id, turn, received_at, received, {_FIELDS} FROM localize.reports
WHERE received IS NOT NULL"""
_UPDATE = f"""
UPDATE localize.reports SET ({_FIELDS}) = ({", ".join(["%s"] * len(Record._fields))})
WHERE report_id = %s"""
_SHOW_AS = "UPDATE localize.source_records SET external_id = %s WHERE report_id = %s"


def reread_if_due(connection: Connection) -> bool:
    if not connection.execute(_TAKE_FLAG).fetchone():
        return False
    changed, renamed = [], []
    for number, turn, received_at, received, *columns in connection.execute(_STORED):
        stored = Record._make(columns)
        record = stored._replace(full_name=without_contacts(stored.full_name or "") or None)
        with suppress(BadRowError):  # nobody who was published is dropped
            record = RowReader(received_at).read(
                Row("", stored.about is not None, json.loads(received))
            )
        if record.status == UNREAD:
            record = record._replace(status=stored.status)
        if record != stored:
            changed.append((*record, number))
        if (shown := public_id(stored.external_id, turn, number)) != stored.external_id:
            renamed.append((shown, number))
    cursor = connection.cursor()
    cursor.executemany(_UPDATE, changed)
    cursor.executemany(_SHOW_AS, renamed)
    connection.execute("INSERT INTO localize.pending SELECT report_id FROM localize.source_records")
    return True
