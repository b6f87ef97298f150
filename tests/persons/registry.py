"""A registry to put invented reports in."""

import io
import json
from datetime import UTC, datetime, timedelta
from random import Random

from compuerta.persons import cycle
from compuerta.persons.exports.documents import NAMES, Files, write_documents
from compuerta.persons.feeds.formats import read_json
from compuerta.persons.lists.habits import Habits
from compuerta.persons.registry import removal, review
from compuerta.persons.registry.importing import File, import_file
from compuerta.persons.registry.intake import take_in
from compuerta.persons.registry.queue import review_queue
from compuerta.persons.registry.reconciling import reconcile
from compuerta.platform.database import scalar
from compuerta.platform.store import FolderStore

START = datetime(2026, 6, 25, tzinfo=UTC)
PHONE = "0400-5550101"


def moment(minutes):
    return f"{START + timedelta(minutes=minutes):%Y-%m-%dT%H:%M:%SZ}"


def report(external_id, name, age=None, place=None, status="missing", at=0, **fields):
    return {
        "person_record_id": external_id,
        "full_name": name,
        "age": age,
        "last_known_location": place,
        "status": status,
        "source_date": moment(at),
    } | fields


def note(note_id, about, status, at, text="Novedad"):
    fields = {"status": status, "source_date": moment(at), "text": text}
    return {"note_record_id": note_id, "person_record_id": about} | fields


def strangers(count, prefix="s"):
    """Reports on different people, an hour apart."""
    rng = Random(prefix)

    def word():
        return "".join(rng.choice("bdfklmnprst") + rng.choice("aeiou") for _ in range(4)).title()

    return [
        report(f"{prefix}{n}", f"{word()} {word()}", n % 90, "Macuto", at=60 * n)
        for n in range(count)
    ]


class Registry:
    def __init__(self, connection):
        self.db = connection
        self.bucket = FolderStore.at_home("persons")

    def store(self, source, *reports):
        rows = read_json(json.dumps(reports).encode()).rows
        return take_in(self.db, source, rows, datetime.now(UTC))

    def add(self, source, *reports):
        self.store(source, *reports)
        return reconcile(self.db)

    def upload(self, source, text, **told):
        """Imports a list, and reconciles."""
        file = File("lista.csv", text.encode() if isinstance(text, str) else text)
        intake = import_file(self.db, source, file, Habits(**told)).intake
        reconcile(self.db)
        return intake

    def sync(self, *sources, full=False):
        return cycle.sync(self.db, self.bucket, sources, full)

    def documents(self):
        files = Files(*(io.BytesIO() for _ in NAMES))
        write_documents(self.db, files, "registro.example")
        return {name: file.getvalue() for name, file in zip(NAMES, files, strict=True)}

    def persons(self):
        """As exported, but with the sources' own ids in place of their stand-ins."""
        query = "SELECT 'reporte-' || report_id, external_id FROM localize.reports"
        own = dict(self.db.execute(query).fetchall())
        persons = json.loads(self.documents()["export.json"])
        for record in (record for person in persons for record in person["source_records"]):
            record["external_id"] = own.get(record["external_id"], record["external_id"])
        return persons

    def statuses(self):
        return sorted((person["full_name"], person["status"]) for person in self.persons())

    def queue(self):
        return review_queue(self.db, 100)

    def reasons(self):
        return [item["reason"] for item in self.queue()]

    def decide(self, kind, *external_ids):
        verdict = review.Verdict(kind, list(map(self.number, external_ids)))
        return review.decide(self.db, verdict, "ana").verdict_id

    def remove(self, *persons):
        removal.remove(self.db, [person["person_record_id"] for person in persons], "asked", "ana")
        reconcile(self.db)

    def person_with(self, external_id):
        (person,) = (p for p in self.persons() if external_id in external_ids(p))
        return person

    def groups(self):
        return sorted(sorted(external_ids(person)) for person in self.persons())

    def number(self, external_id):
        query = "SELECT report_id FROM localize.reports WHERE external_id = %s"
        return scalar(self.db, query, [external_id])

    def value(self, query):
        return scalar(self.db, query)

    def dump(self, *, without=()):
        """Every row of every table, as text."""
        query = "SELECT tablename FROM pg_tables WHERE schemaname = 'localize'"
        return {
            table: sorted(self.db.execute(f"SELECT t::text FROM localize.{table} t"))
            for (table,) in self.db.execute(query).fetchall()
            if table not in without
        }


def external_ids(person):
    return [record["external_id"] for record in person["source_records"]]
