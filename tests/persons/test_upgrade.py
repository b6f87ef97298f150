"""What schema 0001 stored opens whole, and today's rules reach it."""

from datetime import UTC, datetime
from pathlib import Path

import pytest

from compuerta.persons.feeds.sources import Source
from compuerta.persons.registry import review
from compuerta.persons.registry.lookup import find_person
from compuerta.persons.registry.reconciling import reconcile
from compuerta.persons.registry.watermarks import next_pass
from compuerta.platform.database import connect
from compuerta.platform.migrations import migrate
from compuerta.platform.settings import application_root
from tests.persons.registry import Registry

LEDGER = """
CREATE SCHEMA compuerta;
CREATE TABLE compuerta.migration AS SELECT 'persons' AS pipeline, '0001_registry' AS name"""
RECEIVED = "SELECT array_agg(received ORDER BY report_id) FROM localize.reports"
IDS = "SELECT array_agg(person_record_id ORDER BY person_record_id) FROM localize.persons"


@pytest.fixture
def upgraded(database_url):
    with connect(database_url) as db:
        db.execute((application_root() / "migrations/persons/0001_registry.sql").read_bytes())
        db.execute(Path(__file__).with_name("stored_in_schema_0001.sql").read_bytes())
        db.execute(LEDGER)
        migrate(db, "persons")
        yield Registry(db)


def test_everything_is_kept_and_what_was_wrong_is_put_right(upgraded):
    received, ids = upgraded.value(RECEIVED), upgraded.value(IDS)
    assert all(find_person(upgraded.db, name) for name in ids)
    upgraded.bucket.put("pfif/exports/export_old.xml", b"V-18456789")
    upgraded.sync()
    assert (upgraded.value(RECEIVED), upgraded.value(IDS)) == (received, ids)
    assert upgraded.statuses() == [
        ("Casimiro Tejar", "missing"),
        ("Evaristo Luis Quebrada Montiel", "found"),
        ("Zenobio Valladar", "found"),
        ("Úrsula Peña", "unknown"),
    ]
    person = upgraded.person_with("7")
    assert (person["disputed"], person["source_url"]) == (True, "https://familia.example/1")
    assert "Lo vieron en la plaza" in [note["text"] for note in person["notes"]]
    published = b"".join(map(upgraded.bucket.get, upgraded.bucket.list_keys("pfif/"))).decode()
    assert [text for text in ("18456789", "555–12") if text in published] == []


def test_its_verdicts_removals_rows_and_passes_go_on(upgraded):
    rows = "Zenobio Valladar,71,Macuto,Herido,2026-06-28\nEulalia Inés Solar,,Macuto,Herida,"
    intake = upgraded.upload("refugio", "Nombre,Edad,Lugar,Estado,Fecha\n" + rows)
    assert (intake.new, intake.changed, intake.withheld) == (0, 1, 1)
    assert ["familia.example/2", "familia.example/3"] in upgraded.groups()
    review.undo(upgraded.db, 1, "ana")
    reconcile(upgraded.db)
    assert ["familia.example/2"] in upgraded.groups()
    source = Source("familia", "Familia", "familia.example", "http://127.0.0.1")
    assert next_pass(upgraded.db, source, datetime.now(UTC)).offset == 2000
