"""The flags of the runner that `batch` replaces, and what it says on the way."""

import pytest

from compuerta.platform.database import scalar
from compuerta.results.model.report import Spot, UnreadLine
from tests.batch.project import first_issues, states
from tests.fictional import fictional_report, meet_folder

LOAD = ("--load", "--competition-scope", "fchmn_local")


def with_unread_lines(project, lines):
    report = fictional_report()  # of 36 swims
    report.unread = [UnreadLine("???", "unknown", "", Spot(1, n + 1)) for n in range(lines)]
    meet_folder(project.root / "meet", report)
    return [{"input_dir": "meet"}]


@pytest.mark.parametrize(
    ("lines", "flags", "passes"),
    [
        (4, (), True),
        (4, ("--debug-threshold", "0.1"), False),
        (9, (), False),
        (9, ("--debug-threshold", "0,25"), True),
        (10, ("--debug-threshold", "0.25"), False),
    ],
)
def test_the_threshold_decides_a_check_and_a_load_alike(project, results_db, lines, flags, passes):
    manifest = with_unread_lines(project, lines)
    for more, good in (((), "validated"), (LOAD, "loaded")):
        _, summary = project.batch(manifest, *flags, *more)
        expected = ([good], [None]) if passes else (["requires_review"], ["too_many_unread_lines"])
        assert (states(summary), first_issues(summary)) == expected
    assert scalar(results_db, "SELECT count(*) FROM core.result") == 32 * passes
    reasons = results_db.execute("SELECT reason FROM core.correction").fetchall()
    assert reasons == [("within --debug-threshold 0.25",)] * (passes and lines == 9)


def test_the_alias_file_has_its_old_flag_too(project, results_db):
    (project.root / "aliases.csv").write_text("alias_name,canonical_name\nA,B\n")
    project.batch([project.pdf(1)], "--club-alias-csv", "aliases.csv", *LOAD)
    assert scalar(results_db, "SELECT final_name FROM core.club_alias") == "B"


@pytest.mark.usefixtures("results_db")
def test_a_load_says_when_each_document_is_read_and_when_it_ends(project):
    manifest = project.manifest(project.pdf(1), project.pdf(2))
    _, _, progress = project.compuerta("batch", "--manifest", manifest, *LOAD)
    assert progress.splitlines() == [
        "1/2 read 1.pdf", "2/2 read 2.pdf", "1/2 loaded 1.pdf", "2/2 loaded 2.pdf",
    ]  # fmt: skip
