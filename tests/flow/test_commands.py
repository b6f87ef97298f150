"""The command line, as scripts call it."""

import json
import subprocess
import sys
from pathlib import Path

import pytest

from compuerta.results.model.rows import locate_rows
from tests.fictional import fictional_report, meet_folder, meet_pdf
from tests.results.test_revisions import session

pytestmark = pytest.mark.usefixtures("database_url")


@pytest.fixture
def pdf(tmp_path):
    path = tmp_path / "Copa Ñandú + relevos.PDF"
    path.write_bytes(meet_pdf())
    return path


@pytest.fixture
def as_json(compuerta):
    def run(*words, status=0):
        actual, output, errors = compuerta(*words, "--json")
        assert actual == status, errors
        return json.loads(output)

    return run


@pytest.fixture
def count(compuerta):
    return lambda table: int(compuerta("sql", f"SELECT count(*) FROM core.{table}")[1].split()[1])


def test_ingest_then_approve(compuerta, as_json, count, pdf):
    (document,) = as_json("ingest", pdf)
    assert (document["name"], document["state"], count("result")) == (pdf.name, "validated", 0)
    assert as_json("documents") == [document]
    status, _, errors = compuerta("approve", document["sha256"][:6])
    assert (status, "--scope" in errors) == (1, True)
    (loaded,) = as_json("approve", document["sha256"][:6], "--scope", "fchmn_local")
    assert (loaded["state"], count("result")) == ("loaded", 32)
    assert "Copa Bruma Austral" in compuerta("show", document["sha256"])[1]
    assert "approved" in [entry["action"] for entry in as_json("history", document["sha256"])]
    assert compuerta("reject", document["sha256"], "--reason", "late")[0] == 1


def test_a_revision_stops_even_with_approve_until_it_is_told_to_replace(
    compuerta, as_json, count, pdf
):
    as_json("ingest", pdf, "--scope", "fchmn_local", "--approve")
    pdf.write_bytes(meet_pdf() + b"\n% again\n")
    (revision,) = as_json("ingest", pdf, "--scope", "fchmn_local", "--approve", status=1)
    assert revision["state"] == "requires_review"
    assert "0 added, 0 removed, 0 changed" in compuerta("show", revision["sha256"])[1]
    as_json("approve", revision["sha256"], "--replace")
    assert (count("result"), count("athlete")) == (32, 16)
    assert [d["state"] for d in as_json("documents")] == ["replaced", "loaded"]
    as_json("undo", revision["sha256"])
    as_json("reject", revision["sha256"], "--reason", "the first was right")
    assert [d["state"] for d in as_json("documents")] == ["loaded", "rejected"]


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs a device that is always full")
def test_a_full_disk_is_named_without_a_traceback(compuerta, as_json, pdf, home, monkeypatch):
    def fill(*_):
        Path("/dev/full").write_text("x")

    home.mkdir(exist_ok=True)
    (home / "functions.log").symlink_to("/dev/full")
    with monkeypatch.context() as full:
        full.setattr("compuerta.results.drivers.step_functions.inbox.receive_file", fill)
        status, _, errors = compuerta("ingest", pdf)
    assert (status, errors.count("\n"), "No space left on device" in errors) == (1, 1, True)
    assert as_json("ingest", pdf)[0]["state"] == "validated"  # though the log is still full


def test_ingest_approve_loads_nothing_without_a_scope(as_json, count, pdf):
    assert as_json("ingest", pdf, "--approve", status=1)[0]["state"] == "validated"
    assert count("result") == 0


def test_batch_validates_and_loads_only_in_the_required_scope(as_json, count, pdf, tmp_path):
    batch = ("batch", "--pdf", pdf, "--out-dir", tmp_path / "out")
    assert as_json(*batch)["state"] == "validated"
    for scope in ((), ("--competition-scope", "liga")):
        refused = as_json(*batch, "--load", *scope, status=1)
        assert (refused["state"], refused["issues"][0]["issue_key"]) == (
            "requires_review",
            "competition_scope",
        )
    assert count("result") == 0
    load = ("--load", "--competition-scope", "fchmn_local")
    assert as_json(*batch, *load, "--summary-json", tmp_path / "s.json")["state"] == "loaded"
    assert json.loads((tmp_path / "s.json").read_text())["state"] == "loaded"
    assert as_json("batch", "--input-dir", tmp_path / "out", *load)["skipped"]
    assert (count("result"), count("decision"), count("load_run")) == (32, 1, 1)


def test_a_blocked_folder_is_corrected_and_loaded(compuerta, as_json, count, tmp_path):
    report = fictional_report()
    report.swims[0].name = "Goámez, Inés"
    folder = meet_folder(tmp_path / "meet", report)
    (folder / "club_alias.csv").write_text(
        "alias_name,canonical_name\nToninas del Sur,CD Toninas\n"
    )
    load = ("batch", "--input-dir", folder, "--load", "--competition-scope", "fchmn_local")
    blocked = as_json(*load, status=1)
    doc, row = blocked["sha256"], blocked["issues"][0]["rows"][0]["row"]
    assert row in compuerta("show", doc)[1]
    assert row in compuerta("show", doc, "--rows")[1]
    assert compuerta("correct", doc, "set", row, "nombre=Gómez", "--reason", "accent")[0] == 2
    as_json("correct", doc, "set", row, "name=Gómez, Inés", "--reason", "accent")
    assert as_json("correct", doc, "export", tmp_path / "c.json")[0]["reason"] == "accent"
    as_json("correct", doc, "import", tmp_path / "c.json")
    assert as_json(*load)["state"] == "loaded"
    assert (count("correction"), count("club WHERE name = 'CD Toninas'")) == (1, 1)


def test_a_name_is_corrected_in_all_of_a_swimmers_rows(compuerta, as_json, count, tmp_path):
    (tmp_path / "meet.pdf").write_bytes(meet_pdf())
    sha256 = as_json("ingest", tmp_path / "meet.pdf", "--scope", "fchmn_local")[0]["sha256"]
    row = next(x.handle for x in locate_rows(fictional_report()) if x.table == "result")

    as_json("correct", sha256, "set", row, "name=Otra, Ana", "--also", "swimmer", "--reason", "x")
    as_json("approve", sha256)

    assert (count("correction"), count("athlete")) == (3, 16)
    assert len(as_json("athletes", "find", "ana otra")) == 1


def test_suggestions_are_answered_in_bulk(compuerta, as_json, count, tmp_path):
    for month in (1, 2):
        report = fictional_report(f"Fecha {month}", seed=month, relays=False)
        report.swims[0].name += " Luz" * (month - 1)
        folder = meet_folder(tmp_path / str(month), report)
        as_json("batch", "--input-dir", folder, "--load", "--competition-scope", "fchmn_local")
    header, suggestion = compuerta("athletes", "suggest", "--csv")[1].splitlines()
    (tmp_path / "answers.csv").write_text(f"{header}\n{suggestion}Same\n")
    assert compuerta("athletes", "import", tmp_path / "answers.csv")[0] == 0
    found = as_json("athletes", "find", report.swims[0].name)
    assert (count("athlete"), len(found), len({row["athlete_id"] for row in found})) == (16, 2, 1)
    compuerta("athletes", "undo", as_json("athletes", "answers")[0]["id"])
    assert count("athlete") == 17


def test_clubs_and_the_calendar(compuerta, as_json, tmp_path):
    (tmp_path / "a.csv").write_text("Alias Name;Canonical Name\nTONI;Toninas\n")
    (tmp_path / "c.csv").write_text("name,start_date\nGala del Norte,2020-05-02\n")
    compuerta("clubs", "import", tmp_path / "a.csv")
    compuerta("clubs", "merge", "TONI", "CD Toninas")
    assert [alias["canonical_name"] for alias in as_json("clubs", "aliases")] == ["CD Toninas"]
    compuerta("clubs", "unalias", "toni")
    assert as_json("clubs", "aliases") == []
    compuerta("calendar", "import", tmp_path / "c.csv")
    assert [meet["name"] for meet in as_json("calendar", "overdue")] == ["Gala del Norte"]


def test_a_scopes_file_with_a_mistake_replaces_nothing(compuerta, tmp_path):
    assert compuerta("scopes", "examples/scopes.toml")[0] == 0
    (tmp_path / "s.toml").write_text("[liga]\nmax_points = 'many'\n")
    status, _, errors = compuerta("scopes", tmp_path / "s.toml")
    assert (status, "max_points" in errors) == (2, True)
    assert json.loads(compuerta("scopes")[1])["liga_austral"]["max_relay_points"] == 40


@pytest.mark.parametrize(
    "query", ["DELETE FROM core.source", "COMMIT; DELETE FROM core.source", "SELECT nonsense"]
)
def test_sql_only_reads(compuerta, count, query):
    status, _, errors = compuerta("sql", query)
    assert (status, errors.startswith("compuerta: PostgreSQL: "), count("source")) == (1, True, 1)


def test_sql_prints_csv_that_is_safe_in_a_spreadsheet(compuerta):
    output = compuerta("sql", "SELECT '=1+1' AS a, -1 AS b, NULL AS c, '50%' AS d")[1]
    assert output == "a,b,c,d\n'=1+1,-1,,50%\n"


@pytest.mark.parametrize(
    "words",
    [
        ["show", "abc"],
        ["show", "%"],
        ["approve"],
        ["ingest", "missing.pdf"],
        ["batch", "--pdf", "x"],
    ],
)
def test_wrong_usage_exits_with_2(compuerta, words):
    assert compuerta(*words)[0] == 2


def test_parse_imports_no_aws_library_or_database_driver(pdf, tmp_path):
    script = (
        "import sys; from compuerta.cli.main import main; assert main(sys.argv[1:]) == 0; "
        "assert not {'boto3', 'botocore', 'moto', 'psycopg'} & set(sys.modules)"
    )
    subprocess.run([sys.executable, "-c", script, "parse", pdf, "--out-dir", tmp_path], check=True)
    assert (tmp_path / "result.csv").read_text().count("\n") == 33


def test_the_federations_own_documents(as_json, count, shared):
    first, second = sorted((shared / "corpus" / "pdf").glob("fchmn-*.pdf"))
    tables = ("result", "relay_result", "relay_result_member")
    (document,) = as_json("ingest", first, "--scope", "fchmn_local")
    assert [count(table) for table in tables] == [0, 0, 0]
    as_json("approve", document["sha256"])
    assert [count(table) for table in tables] == [1238, 80, 320]
    as_json("ingest", second, first, second, "--scope", "fchmn_local", "--approve")
    assert [count(table) for table in tables] == [1238 + 485, 80 + 34, 320 + 136]


def test_several_sessions_are_added_by_one_command(compuerta, as_json, count, tmp_path):
    files = [tmp_path / f"{stroke}.pdf" for stroke in ("freestyle", "backstroke", "butterfly")]
    for file in files:
        file.write_bytes(meet_pdf(session(file.stem)))
    sessions = [d["sha256"] for d in as_json("ingest", *files, "--scope", "fchmn_local")]
    assert compuerta("approve", "--all-validated", "--replace")[0] == 2
    assert {d["state"] for d in as_json("approve", *sessions, "--add")} == {"loaded"}
    assert (count("competition"), count("result")) == (1, 48)


@pytest.mark.parametrize("words", ["calendar import", "clubs import", "athletes import", "scopes"])
def test_a_file_that_is_not_there_is_wrong_usage(compuerta, tmp_path, words):
    for path in (tmp_path / "absent.csv", tmp_path):
        assert compuerta(*words.split(), path) == (2, "", f"compuerta: No such file: {path}\n")
