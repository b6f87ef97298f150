import json
from datetime import UTC, datetime

import pytest
from lxml import etree

from compuerta.persons.exports import dialect
from compuerta.persons.exports.publishing import export_to_folder
from compuerta.persons.feeds.formats import read_xml
from compuerta.persons.lists.files import read_file
from compuerta.persons.registry.intake import take_in
from compuerta.persons.registry.reconciling import reconcile
from tests.persons.registry import moment, note, report

FULL = "Eulalia Inés Quebrada Montiel"
AWKWARD = 'a < b & "c" ]]> \0\x1b\ud800'


@pytest.fixture
def filled(registry):
    fields = {
        "description": AWKWARD,
        "given_name": "Eulalia Inés",
        "family_name": "Quebrada Montiel",
    }
    registry.add("a", report("1", FULL, 34, "Macuto", **fields), report("gone", "Casimiro Tejar"))
    registry.add("b", report("2", FULL, 34, "Macuto", "injured", 5), note("n", "2", None, 6))
    registry.add("a", report("gone", "", expiry_date=moment(9)), report("3", "Ed Ruiz", "35-45"))
    return registry


def test_the_dialect_has_persons_then_notes_with_the_contracts_fields(filled):
    root = etree.fromstring(filled.documents()["export.xml"])
    assert root.nsmap == {"pfif": "http://zesty.ca/pfif/1.5"}
    assert [etree.QName(child).localname for child in root] == ["person"] * 2 + ["note"] * 2
    (person,) = (p for p in root if p.findtext("{*}full_name") == FULL)
    assert {etree.QName(f).localname: f.text for f in person} | {"entry_date": ""} == {
        "person_record_id": filled.person_with("1")["person_record_id"],
        "full_name": FULL,
        "given_name": "Eulalia Inés",
        "family_name": "Quebrada Montiel",
        "age": "34",
        "last_known_location": "Macuto",
        "description": 'a < b & "c" ]]>',
        "entry_date": "",
        "status": "injured",
        "source_date": moment(6),
        "source_name": "a",
    }


def test_in_the_standard_the_latest_note_carries_the_status(filled):
    root = etree.fromstring(filled.documents()["export-1.4.xml"])
    by_name = {person.findtext("{*}full_name"): person for person in root}
    latest = max(by_name[FULL].findall("{*}note"), key=lambda n: n.findtext("{*}source_date"))
    assert latest.findtext("{*}status") == "believed_alive"
    assert latest.findtext("{*}last_known_location") == "Macuto"
    assert by_name[FULL].findtext("{*}person_record_id").startswith("registro.example/")
    assert by_name["Ed Ruiz"].findtext("{*}age") == "35-45"
    assert by_name[""].findtext("{*}expiry_date")


def test_our_own_exports_can_be_read_as_a_source(filled):
    for name, content in filled.documents().items():
        intake = take_in(filled.db, name, read_file(content, name).rows, datetime.now(UTC))
        assert (intake.bad, intake.warnings) == ([], [])
    assert read_xml(filled.documents()["export.xml"]).size == 4


def test_a_failed_export_leaves_the_earlier_files_whole(filled, tmp_path, monkeypatch):
    export_to_folder(filled.db, tmp_path / "out")
    before = {file.name: file.read_bytes() for file in (tmp_path / "out").iterdir()}
    monkeypatch.setattr(dialect, "notes_xml", lambda person: 1 / 0)
    with pytest.raises(ZeroDivisionError):
        export_to_folder(filled.db, tmp_path / "out")
    assert {file.name: file.read_bytes() for file in (tmp_path / "out").iterdir()} == before
    assert len(json.loads(before["export.json"])) == 2


def test_person_finders_documents_import_and_the_standard_export_passes_the_schema(filled, shared):
    documents = sorted((shared / "persons/personfinder").glob("*.[xc][ms][lv]"))
    assert len(documents) > 15
    for number, path in enumerate(documents):
        rows = read_file(path.read_bytes(), path.name).rows
        intake = take_in(filled.db, f"s{number}", rows, datetime.now(UTC))
        assert rows
        assert (path.name, intake.bad) == (path.name, [])
        assert bool(intake.warnings) == (path.suffix == ".csv")  # its row is a value too long
        reconcile(filled.db)
        schema = etree.RelaxNG(file=str(shared / "persons/schema/pfif-1.4.rng"))
        schema.assertValid(etree.fromstring(filled.documents()["export-1.4.xml"]))
    assert "_test_description" in [person["description"] for person in filled.persons()]
    assert "Test Person" in [person["full_name"] for person in filled.persons()]
