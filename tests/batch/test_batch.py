import json
import os
import signal
import sys

import openpyxl
import pytest

from compuerta.platform.database import scalar
from compuerta.results.drivers.batch import running
from tests.batch.project import first_issues, states
from tests.discovery.site import invitation, meet, meet_report, sha256
from tests.fictional import meet_folder, meet_pdf, set_time

LOAD = ("--load", "--competition-scope", "fchmn_local")
needs_fork = pytest.mark.skipif(sys.platform != "linux", reason="workers must inherit a patch")


def too_fast(number):
    report = meet_report(number)
    set_time(report.swims[0], 9_000)
    return meet_pdf(report)


def test_each_document_has_its_own_state_and_the_worst_is_the_manifests(project):
    meet_folder(project.root / "curated", meet_report(4))
    lines = [
        "# 2026",
        project.pdf(1),
        "{not json}",
        project.pdf(2, too_fast(2)),
        project.pdf("bases", invitation()),
        {"input_dir": "curated"},
        {"pdf": "missing.pdf", "out_dir": "missing"},
        {"pdf": "1.pdf"},
        project.pdf(3, out_dir="csv/../csv/1"),
    ]
    status, summary = project.batch(lines, "--summary-json", "out/summary.json")
    assert (status, summary["state"]) == (1, "failed")
    assert summary["state_counts"] == {"failed": 5, "requires_review": 1, "validated": 2}
    assert [(d["line"], d["state"]) for d in summary["documents"]] == [
        (2, "validated"), (3, "failed"), (4, "requires_review"), (5, "failed"), (6, "validated"),
        (7, "failed"), (8, "failed"), (9, "failed"),
    ]  # fmt: skip
    messages = {d["line"]: d["issues"][0]["message"] for d in summary["documents"] if d["issues"]}
    assert messages[3].startswith("Line 3: it is not JSON")
    assert messages[8] == "Line 8: pdf needs an out_dir."
    assert messages[9].startswith("Line 9: line 2 uses")
    assert json.loads((project.root / "out/summary.json").read_text()) == summary
    assert sha256(meet(1)) in (project.root / "csv/1/metadata.json").read_text()


def test_people_see_progress_and_what_went_wrong(project, compuerta):
    manifest = project.manifest(project.pdf(1), project.pdf(2, too_fast(2)))
    status, output, progress = compuerta("batch", "--manifest", manifest)
    assert status == 1
    assert [line.split()[0] for line in progress.splitlines()] == ["1/2", "2/2"]
    assert "requires_review  2.pdf" in output
    assert output.endswith("requires_review: 1 requires_review, 1 validated\n")


def test_an_empty_manifest_fails(project):
    status, summary = project.batch(["# nothing yet", ""])
    assert (status, summary["state"], summary["documents"]) == (1, "failed", [])


def test_paths_start_at_the_repository_or_the_given_root_or_here(project, monkeypatch):
    lines = [project.pdf(1)]
    (project.root / "sub").mkdir()
    monkeypatch.chdir(project.root / "sub")
    assert project.batch(lines)[0] == 0
    (project.root / ".git").rmdir()
    assert first_issues(project.batch(lines)[1]) == ["missing_input"]
    assert project.batch(lines, "--root", "..")[0] == 0


def test_a_load_takes_each_entrys_values_over_the_global_ones(project, results_db):
    lines = [
        project.pdf(1, source_url="https://a.example/1.pdf"),
        project.pdf(2, governing_body_code="consada", default_source_id=7),
        project.pdf(3, competition_scope="sudamericano"),
    ]
    flags = ("--governing-body-code", "liga", "--default-source-id", 5)
    status, summary = project.batch(lines, *LOAD, *flags)
    assert (status, states(summary)) == (1, ["loaded", "loaded", "requires_review"])
    assert first_issues(summary)[2] == "competition_scope"
    assert results_db.execute(
        "SELECT competition.governing_body_code, source_id, source_url FROM core.load_run "
        "JOIN core.competition ON competition.id = competition_id "
        "JOIN core.source_document AS d ON d.id = source_document_id ORDER BY load_run.id"
    ).fetchall() == [("liga", 5, "https://a.example/1.pdf"), ("consada", 7, None)]
    _, summary = project.batch(lines[2:], *LOAD, "--required-competition-scope", "sudamericano")
    assert summary["state"] == "loaded"


def test_what_is_loaded_already_is_skipped_unparsed(project, results_db):
    lines = [project.pdf(1), project.pdf("copy", meet(1))]
    _, summary = project.batch(lines, *LOAD)
    assert [d["skipped"] for d in summary["documents"]] == [False, True]
    (project.root / "csv/1/result.csv").unlink()
    status, summary = project.batch(lines, *LOAD)
    assert (status, [d["skipped"] for d in summary["documents"]]) == (0, [True, True])
    assert not (project.root / "csv/1/result.csv").exists()
    assert scalar(results_db, "SELECT count(*) FROM core.load_run") == 1


def test_the_manifests_order_decides_between_two_files_for_one_meet(project, results_db):
    lines = [project.pdf(1), project.pdf("revised", meet(1, revision=1))]
    assert states(project.batch(lines, *LOAD)[1]) == ["loaded", "requires_review"]
    assert project.batch(lines, *LOAD, "--allow-competition-source-revision")[0] == 0
    status, summary = project.batch(lines, *LOAD, "--allow-competition-source-revision")
    assert (status, states(summary)) == (0, ["replaced", "loaded"])
    assert scalar(results_db, "SELECT count(*) FROM core.result") == 8


def test_of_two_readings_of_one_pdf_the_first_loads(project, results_db):
    reports = [meet_report(1), meet_report(1, revision=1)]
    for name, report in zip("ab", reports, strict=True):
        report.pdf_sha256 = "ab" * 32
        meet_folder(project.root / name, report)
    _, summary = project.batch([{"input_dir": "a"}, {"input_dir": "b"}], *LOAD)
    assert states(summary) == ["loaded", "requires_review"]
    times = scalar(results_db, "SELECT sum(result_time_ms) FROM core.result")
    assert times == sum(swim.time_ms for swim in reports[0].individual_swims())


@needs_fork
@pytest.mark.parametrize(("flags", "good"), [((), "validated"), (LOAD, "loaded")])
def test_a_parser_that_kills_its_process_stops_only_its_document(
    project, results_db, monkeypatch, flags, good
):
    def parse(pdf, name, parse=running.parse_file):
        return os.kill(os.getpid(), signal.SIGKILL) if name == "2.pdf" else parse(pdf, name)

    monkeypatch.setattr(running, "parse_file", parse)
    _, summary = project.batch([project.pdf(n) for n in (1, 2, 3)], "--workers", 1, *flags)
    assert states(summary) == [good, "failed", good]
    assert first_issues(summary)[1] == "technical_fault"
    stored = results_db.execute("SELECT state FROM core.source_document ORDER BY pdf_name")
    assert [state for (state,) in stored] == (states(summary) if flags else [])


@pytest.mark.parametrize("flags", [(), LOAD])
def test_the_review_workbook_has_the_findings_and_keeps_text_as_text(project, results_db, flags):
    report = meet_report(1)
    set_time(report.swims[0], 9_000)
    report.swims[0].club = "=SUM(A1)"
    lines = [project.pdf(1, meet_pdf(report)), project.pdf(2, excel_name="own.xlsx")]
    project.batch(lines, "--excel-name", "review", *flags)
    assert [path.name for path in (project.root / "csv/2").glob("*.xlsx")] == ["own.xlsx"]
    book = openpyxl.load_workbook(project.root / "csv/1/review.xlsx")
    assert book["findings"]["A2"].value == "error"
    first = {title.value: cell for title, cell in zip(*book["result"][1:2], strict=True)}
    assert (first["club_name"].value, first["club_name"].data_type) == ("=SUM(A1)", "s")
    assert first["result_time_ms"].value == 9_000
