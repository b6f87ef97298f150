"""What each release stored opens, whole, in this one."""

import json
import shutil
from pathlib import Path

import pytest

from compuerta.platform.database import connect

RELEASES = sorted(path.parent for path in Path(__file__).parent.glob("*/database.sql"))


@pytest.fixture(params=RELEASES, ids=lambda release: release.name)
def release(request, home, database_url):
    shutil.copytree(request.param / "buckets", home / "buckets")
    with connect(database_url) as db:
        db.execute((request.param / "database.sql").read_bytes())
    return request.param


def test_there_is_a_release_to_open():
    assert RELEASES


def test_its_documents_are_whole_and_can_be_worked_on(release, compuerta):
    def value(query):
        return compuerta("sql", query)[1].split("\n")[1]

    documents = {d["name"]: d for d in json.loads(compuerta("documents", "--json")[1])}
    assert {name: document["state"] for name, document in documents.items()} == {
        "first.pdf": "replaced",
        "revision.pdf": "loaded",
        "waiting.pdf": "validated",
    }
    tables = ("result", "relay_result_member", "athlete", "correction", "standing_answer")
    assert [value(f"SELECT count(*) FROM core.{t}") for t in tables] == ["32", "16", "17", "2", "1"]
    assert "liga_austral" in compuerta("scopes")[1]

    assert compuerta("undo", documents["revision.pdf"]["sha256"])[0] == 0
    assert value("SELECT DISTINCT pdf_name FROM core.provenance") == "first.pdf"
    assert value("SELECT count(*) FROM core.individual_swim WHERE full_name = 'Gómez, Inés'") == "1"
    assert compuerta("approve", documents["waiting.pdf"]["sha256"])[0] == 0
    # The new meet's people and clubs are recognised by the keys that were stored.
    assert [value(f"SELECT count(*) FROM core.{t}") for t in ("result", "athlete", "club")] == [
        "64",
        "17",
        "4",
    ]


def test_its_meets_get_their_rankings_and_standings(release, compuerta):
    def rows(query):
        return compuerta("sql", query)[1].split("\n")[1:-1]

    swum = "SELECT result_time_ms FROM core.{} WHERE status = 'valid'"
    times = f"{swum.format('result')} UNION ALL {swum.format('relay_result')} ORDER BY 1"
    assert rows("SELECT time_ms FROM core.ranked_time ORDER BY 1") == rows(times) != []
    assert rows("SELECT count(DISTINCT race_id) FROM core.race_time WHERE is_age_best") == ["5"]
    assert rows("SELECT sum(score) FROM core.club_points") == rows(
        "SELECT sum(points) FROM core.placing"
    )


def test_its_persons_keep_their_ids_and_reports(release, compuerta, tmp_path):
    compuerta("persons", "reconcile", "--full")
    compuerta("persons", "export", "--out", tmp_path)

    def persons(path):
        listed = json.loads(path.read_text(encoding="utf-8"))
        return {p["person_record_id"]: (p["full_name"], p["status"], reports(p)) for p in listed}

    def reports(person):
        """An id without a domain is no longer published."""
        ids = ((r["source_id"], r["external_id"]) for r in person["source_records"])
        return [(source, name if "/" in name else None) for source, name in ids]

    assert persons(tmp_path / "export.json") == persons(release / "persons.json") != {}
