"""Calls the use cases as a steward's commands do, without the state machine."""

from dataclasses import dataclass

from compuerta.platform.database import Connection, scalar
from compuerta.platform.store import ObjectStore
from compuerta.results.checking import check_document
from compuerta.results.corrections.correcting import correct
from compuerta.results.corrections.correction import Correction
from compuerta.results.corrections.ledger import corrected_reading
from compuerta.results.documents import find_document, findings_of
from compuerta.results.loading.load import load_document
from compuerta.results.loading.undo import undo_load
from compuerta.results.receiving import Origin, parse_document, receive_folder, receive_pdf
from compuerta.results.review import approve
from compuerta.results.rows import locate_rows

# What the results say, without the ids that a reload changes.
_CONTENT = {
    "competitions": "SELECT to_jsonb(c) FROM core.competition AS c",
    "clubs": "SELECT to_jsonb(c) - 'id' FROM core.club AS c",
    "athletes": """SELECT to_jsonb(a) - 'club_id', club.name
        FROM core.athlete AS a LEFT JOIN core.club ON club.id = club_id""",
    "events": "SELECT to_jsonb(e) - 'id' FROM core.event AS e",
    "results": """SELECT to_jsonb(r) - '{id,event_id,club_id}'::text[], event_name, club.name,
            ARRAY(SELECT split_time_ms FROM core.split WHERE result_id = r.id ORDER BY distance)
        FROM core.result AS r JOIN core.event ON event.id = event_id
        LEFT JOIN core.club ON club.id = club_id""",
    "relays": """SELECT to_jsonb(r) - '{id,event_id,club_id}'::text[], event_name, club.name,
            ARRAY(SELECT athlete_id FROM core.relay_result_member
                WHERE relay_result_id = r.id ORDER BY leg_order)
        FROM core.relay_result AS r JOIN core.event ON event.id = event_id
        LEFT JOIN core.club ON club.id = club_id""",
}


def content_of(db):
    return {name: sorted(map(str, db.execute(query))) for name, query in _CONTENT.items()}


def count(db, table):
    return scalar(db, f"SELECT count(*) FROM core.{table}")


@dataclass
class Steward:
    db: Connection
    store: ObjectStore

    def hand_in(self, source, scope="fchmn_local", **origin):
        """A report or a PDF, received and checked."""
        origin = Origin("meet", scope=scope, **origin)
        if isinstance(source, bytes):
            document = receive_pdf(self.db, self.store, source, origin)
            parse_document(self.db, self.store, document.sha256)
        else:
            document = receive_folder(self.db, self.store, source, origin)
        return check_document(self.db, self.store, document.sha256)

    def approve(self, document, **options):
        return approve(self.db, self.store, document.sha256, "steward", **options)

    def load(self, document, **options):
        self.approve(document, **options)
        return load_document(self.db, self.store, document.sha256)

    def publish(self, source, relation=None, **origin):
        document = self.load(self.hand_in(source, **origin), relation=relation)
        assert document.state == "loaded"
        return document

    def undo(self, document):
        return undo_load(self.db, self.store, document.sha256, "steward", "a mistake")

    def correct(self, document, action, target="", /, **arguments):
        correction = Correction(action, target, arguments, "as the page says")
        return correct(self.db, self.store, document.sha256, [correction], "steward")

    def reading(self, document):
        return corrected_reading(self.db, self.store, self.again(document)).report

    def handle(self, document, name, table="result"):
        rows = locate_rows(self.reading(document))
        return next(row.handle for row in rows if (row.name, row.table) == (name, table))

    def again(self, document):
        return find_document(self.db, document.sha256)

    def findings(self, document):
        return {finding.issue_key: finding for finding in findings_of(self.db, document)}

    def blockers(self, document):
        return {key for key, finding in self.findings(document).items() if finding.blocks}

    def count(self, table):
        return count(self.db, table)

    def rows(self, query, *parameters):
        return self.db.execute(query, parameters or None).fetchall()

    def value(self, query, *parameters):
        return scalar(self.db, query, parameters or None)

    def content(self):
        return content_of(self.db)
