from datetime import UTC, datetime, timedelta

import psycopg
import pytest

from compuerta.persons.monitoring import without_quoted_rows
from compuerta.persons.registry import removal
from compuerta.persons.registry.lookup import as_the_public, find_person
from compuerta.persons.registry.reconciling import reconcile
from compuerta.persons.registry.search import search
from compuerta.platform.database import connect
from compuerta.platform.roles import admit_functions
from tests.persons.registry import PHONE, Registry, moment, note, report

FULL = "Eulalia Inés Quebrada Montiel"
TOMORROW = datetime.now(UTC) + timedelta(days=1)
COLUMNS = """
SELECT table_name, column_name FROM information_schema.columns WHERE table_schema = 'localize'
AND has_column_privilege('localize_public', 'localize.' || table_name, column_name, %s)"""


def test_the_public_role_reads_no_contact_and_writes_nothing(registry):
    for at in (0, 1):
        registry.add("a", report("1", FULL, contacto=PHONE, at=at), report("2", "", contacto=PHONE))
    readable = registry.db.execute(COLUMNS, ["SELECT"]).fetchall()
    with as_the_public(registry.db):
        seen = repr([registry.value(f"SELECT {c}::text FROM localize.{t}") for t, c in readable])
    assert FULL in seen
    assert "5550101" not in seen
    assert registry.db.execute(COLUMNS, ["INSERT, UPDATE"]).fetchall() == []
    for statement in ("SELECT contact FROM localize.reports", "DELETE FROM localize.persons"):
        with pytest.raises(psycopg.errors.InsufficientPrivilege), as_the_public(registry.db):
            registry.db.execute(statement)
    unguarded = "SELECT tablename FROM pg_tables WHERE schemaname = 'localize' AND NOT rowsecurity"
    assert registry.value(unguarded) is None


def test_the_deployed_roles_can_do_their_work_and_no_more(registry, database_url):
    for user in ("compuerta_persons", "compuerta_persons_public"):
        admit_functions(registry.db, "persons", user, "password")
    with connect(database_url, user="compuerta_persons") as writer:
        assert Registry(writer).add("a", report("1", FULL)).created == 1
        assert Registry(writer).sync()["exported"]
    with connect(database_url, user="compuerta_persons_public") as public:
        assert len(search(public, FULL)) == 1
        with pytest.raises(psycopg.errors.InsufficientPrivilege):
            public.execute("SELECT received FROM localize.reports")


def test_a_removed_person_is_not_brought_back(registry):
    first = report("a.example/1", FULL, 34, "Macuto")
    registry.add("a", first, note("n", "a.example/1", "found", 1, "Quebrada está bien"))
    registry.add("b", report("2", FULL, 34))
    name = registry.person_with("2")["person_record_id"]
    assert removal.remove(registry.db, [name], "she asked", "ana") == 2

    later = {"source_date": moment(99)}
    registry.add("a", first | later, note("n2", "a.example/1", "found", 99, "Quebrada llamó"))
    registry.add("b", report("2", FULL, 35, at=99), report("2", "", description=FULL))
    registry.add("c", first | {"age": None}, first | {"person_record_id": "another id"})
    assert (registry.persons(), find_person(registry.db, name)) == ([], None)
    assert "uebrada" not in repr(registry.dump())

    registry.add("c", report("namesake", FULL, 70, "Macuto"))
    assert registry.groups() == [["namesake"]]


def test_an_expired_report_goes_and_the_persons_id_stays(registry):
    expiring = report("1", FULL, 34, "Macuto", "found", expiry_date=TOMORROW.isoformat())
    registry.add("a", expiring | {"description": "Secreto"})
    registry.add("b", report("2", "Eulalia Quebrada Montiel", 34, "Macuto"))
    name = registry.person_with("1")["person_record_id"]
    reconcile(registry.db, now=TOMORROW)
    (person,) = registry.persons()
    assert (person["person_record_id"], person["status"]) == (name, "missing")
    assert "Secreto" not in repr(registry.dump())


def test_only_a_later_version_undoes_a_placeholder(registry):
    registry.add("a", report("1", FULL, at=5))
    name = registry.person_with("1")["person_record_id"]
    registry.add("a", report("1", "", at=5, expiry_date=moment(9)))
    registry.add("a", report("1", FULL, at=5))
    assert registry.persons() == []
    registry.add("a", report("1", FULL, at=10))
    assert registry.person_with("1")["person_record_id"] == name


def test_an_expired_person_is_hidden_before_the_next_cycle(registry):
    registry.add("a", report("1", FULL, expiry_date=TOMORROW.isoformat()))
    registry.db.execute("UPDATE localize.reports SET expiry_date = now()")
    assert search(registry.db, FULL) == []


def test_a_database_error_quotes_no_row(registry):
    statement = "INSERT INTO localize.set_aside (source_id, received) VALUES ('a', %s)"
    with pytest.raises(psycopg.errors.NotNullViolation) as caught, without_quoted_rows():
        registry.db.execute(statement, [PHONE])
    assert PHONE not in str(caught.value)
    assert caught.value.__suppress_context__
