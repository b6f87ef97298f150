import json

import pytest

from tests.batch.project import first_issues, states
from tests.discovery.site import invitation, meet, sha256

FREEZE = ("freeze", "--manifest", "frozen.jsonl", "--competition-scope", "fchmn_local")
SUMMARY = ("--batch-summary", "summary.json")


def url(name):
    return f"https://a.example/a%C3%B1o/{name}.pdf"


@pytest.fixture
def validated(project):
    lines = [project.pdf(n, source_url=url(n)) for n in (1, 2)]
    lines += [project.pdf(3), project.pdf("bases", invitation(), source_url=url("bases"))]
    project.batch(lines, "--summary-json", "summary.json")


def test_only_what_is_validated_and_allowed_is_frozen(project, validated):
    allowed = f'\ufeff# revisadas\r\n"HTTPS://A.example/año/2.pdf";;\r\n\r\n{url("bases")}\r\n'
    (project.root / "allowed.txt").write_text(allowed)
    flags = ("--allow-list", "allowed.txt", "--governing-body-code", "liga")
    status, summary = project.run(*FREEZE, *SUMMARY, *SUMMARY, *flags)
    assert (status, summary["unmatched_urls"]) == (0, [url("bases")])
    assert summary["excluded"] == {"not_allowed": 4, "failed": 2, "duplicate": 1}
    assert project.entries("frozen.jsonl") == [
        {"source_url": url(2), "pdf": "2.pdf", "pdf_sha256": sha256(meet(2)), "out_dir": "csv/2",
         "competition_scope": "fchmn_local", "governing_body_code": "liga"}
    ]  # fmt: skip


def test_a_frozen_manifest_loads_only_the_bytes_that_were_validated(project, validated, results_db):
    assert project.run(*FREEZE, *SUMMARY, "--allow-all-validated")[0] == 0
    project.pdf(2, meet(2, revision=1))
    _, summary = project.run("batch", "--manifest", "frozen.jsonl", "--load")
    assert states(summary) == ["loaded", "requires_review", "loaded"]
    assert first_issues(summary)[1] == "pdf_changed"


def test_a_summary_that_names_only_folders_is_frozen_as_folders(project):
    document = {"state": "validated", "input_dir": "csv/1", "source_url": url(1), "metadata": {}}
    (project.root / "summary.json").write_text(json.dumps({"documents": [document]}))
    project.run(*FREEZE, *SUMMARY, "--allow-source-url", url(1))
    assert project.entries("frozen.jsonl") == [
        {"source_url": url(1), "input_dir": "csv/1", "competition_scope": "fchmn_local"}
    ]


def test_nothing_is_frozen_without_an_explicit_permission(project, validated, compuerta):
    (project.root / "empty.txt").write_text("# none yet\n")
    assert compuerta(*FREEZE, *SUMMARY)[0] == 2
    assert compuerta(*FREEZE, *SUMMARY, "--allow-list", "empty.txt")[0] == 1
    assert compuerta(*FREEZE, "--batch-summary", "empty.txt", "--allow-all-validated")[0] == 2
    assert not (project.root / "frozen.jsonl").exists()
