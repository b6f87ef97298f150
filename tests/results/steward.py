"""Calls the use cases as a steward's commands do, without the state machine."""

from dataclasses import dataclass

from compuerta.platform.database import Connection, scalar
from compuerta.platform.store import ObjectStore
from compuerta.results.formats import registry
from compuerta.results.lifecycle.approve import Choice, approve, approve_in_turn
from compuerta.results.lifecycle.correct import correct
from compuerta.results.lifecycle.load import load_document
from compuerta.results.lifecycle.reading import pending_differences, reading_of
from compuerta.results.lifecycle.receive import Origin, parse_document, receive_file, receive_folder
from compuerta.results.lifecycle.reject import reject
from compuerta.results.lifecycle.state import check_document
from compuerta.results.lifecycle.undo import undo_load
from compuerta.results.model.correction import Correction
from compuerta.results.store.documents import find_document, findings_of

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


def upgrade_parser(monkeypatch, alter=lambda report: None):
    class Next(registry.Format):
        def read(self, *arguments):
            report = super().read(*arguments)
            alter(report)
            return report

    monkeypatch.setitem(
        registry.FORMATS, "pdf", Next(*registry.FORMATS["pdf"]._replace(version="next"))
    )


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
            document = receive_file(self.db, self.store, source, origin)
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
        return self.corrected(document).report

    def corrected(self, document):
        return reading_of(self.db, self.store, self.again(document)).corrected

    def differences(self, document):
        document = self.again(document)
        return pending_differences(self.store, document, reading_of(self.db, self.store, document))

    def reject(self, document, reason="not ours", seen=None):
        return reject(self.db, self.store, document.sha256, "steward", reason, seen)

    def load_together(self, documents, relation=None):
        """Returns the refusals."""
        choices = [Choice(self.again(document)) for document in documents]
        return list(approve_in_turn(self.db, self.store, choices, "steward", relation, self._load))

    def _load(self, document):
        load_document(self.db, self.store, document.sha256)

    def states(self, *documents):
        return [self.again(document).state for document in documents]

    def handle(self, document, name, table="result"):
        rows = self.corrected(document).rows()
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
