"""Each export, read back by a library that is not ours."""

import csv
import io
import zipfile
from datetime import date, timedelta

import lenexpy
import openpyxl
import pytest
from openpyxl.utils.escape import unescape

from compuerta.platform.excel_writing import Sheet, workbook
from compuerta.platform.store import FolderStore
from compuerta.results.exports.lenex.values import Ages, ages_of, swim_time
from compuerta.results.lifecycle.receive import Origin, receive_file
from compuerta.results.model.report import Split
from tests.fictional import fictional_report, meet_pdf
from tests.web.loading import load_directly


@pytest.fixture
def export(results_db, compuerta, tmp_path):
    def run(report, name, *options, scope="fchmn_local"):
        sha256 = load_directly(results_db, FolderStore.at_home("results"), report, scope)
        kind, path = name.rpartition(".")[2].replace("lxf", "lenex"), tmp_path / name
        status, _, errors = compuerta(
            "export", sha256[:8], "--format", kind, "--out", path, *options
        )
        assert status == 0, errors
        return path

    return run


def counts(meet):
    relays = [result for club in meet.clubs for team in club.relays for result in team.results]
    results = [result for club in meet.clubs for a in club.athletes for result in a.results]
    return len(results), len(relays), sum(len(relay.relay_positions) for relay in relays)


def xml_in(path):
    return zipfile.ZipFile(path).read("results.lef").decode()


def test_lenex_holds_every_swim_with_its_event_group_and_place(export):
    report = fictional_report()

    meet = lenexpy.fromfile(str(export(report, "a.lxf", "--city", "Puerto Bruma"))).meet

    placed = {
        ranking.result_id: (
            event.swimstyle.distance,
            f"{group.agemin}-{group.agemax}",
            ranking.place,
        )
        for event in meet.sessions[0].events
        for group in event.agegroups
        for ranking in group.rankings
    }
    read = {
        (
            f"{a.lastname}, {a.firstname}",
            club.name,
            a.birthdate,
            round(r.swimtime.as_duration() * 1000),
            *placed[r.resultid],
        )
        for club in meet.clubs
        for a in club.athletes
        for r in a.results
    }
    assert read == {
        (
            s.name,
            s.club,
            date(s.birth_year, 1, 1),
            s.time_ms,
            event.distance,
            event.age_group,
            s.place,
        )
        for s in report.individual_swims()
        for event in [report.events[s.event_name]]
    }
    assert (meet.city, meet.nation, meet.course) == ("Puerto Bruma", "CHI", "LCM")
    assert [event.number for event in meet.sessions[0].events] == [1, 2, 3, 4, 99]


def test_lenex_ties_relay_positions_to_athletes(export):
    report = fictional_report()

    meet = lenexpy.fromfile(str(export(report, "a.lxf"))).meet

    names = {a.athleteid: f"{a.lastname}, {a.firstname}" for c in meet.clubs for a in c.athletes}
    teams = [team for club in meet.clubs for team in club.relays]
    assert {t.name: [names[p.athleteid] for p in t.results[0].relay_positions] for t in teams} == {
        team.name: [leg.name for leg in team.legs] for team in report.relays()
    }
    assert {(t.gender, t.agemin, t.agetotalmin, t.agetotalmax) for t in teams} == {
        ("X", -1, 120, 199)
    }
    style = meet.sessions[0].events[-1].swimstyle
    assert (style.distance, style.relaycount) == (50, 4)


def test_lenex_has_splits_and_statuses_and_keeps_text_as_text(export):
    report = fictional_report('Copa <"A" & B>\x0b\x01', relays=False)
    last, split = report.swims[-1], next(s for s in report.swims if "100" in s.event_name)
    split.splits = [Split(50, 33_330), Split(100, split.time_ms)]
    last.status, last.place, last.points, last.time_ms, last.time_text = "dns", None, None, None, ""

    meet = lenexpy.fromfile(str(export(report, "a.lxf"))).meet

    results = [result for club in meet.clubs for a in club.athletes for result in a.results]
    assert [(s.distance, str(s.swimtime)) for r in results for s in r.splits] == [
        (50, "00:00:33.33")
    ]
    assert [(r.status, str(r.swimtime)) for r in results if r.status] == [("DNS", "NT")]
    assert meet.name.startswith('Copa <"A" & B>')


def test_lenex_invents_nothing(export):
    report = fictional_report(relays=False)
    for swim in report.swims:
        swim.age = swim.birth_year = None
    report.meet.start_date = report.meet.end_date = None

    xml = xml_in(export(report, "a.lxf", scope="otro"))

    assert 'city="?"' in xml
    assert not any(f" {name}=" in xml for name in ("birthdate", "nation", "date", "lane", "points"))


@pytest.mark.parametrize(
    ("group", "stroke", "ages"),
    [
        ("80+", "freestyle", Ages(80, -1)),
        ("10&under", "freestyle", Ages(-1, 10)),
        ("14", "freestyle", Ages(14, 14)),
        ("Juvenil A", "freestyle", Ages(-1, -1)),
        ("13-14", "medley_relay", Ages(13, 14)),
        ("72-99", "medley_relay", Ages(72, 99, is_total=True)),
    ],
)
def test_age_groups_in_lenex(group, stroke, ages):
    assert ages_of(group, stroke.endswith("relay")) == ages


def test_a_long_time_in_lenex():
    assert swim_time(3_725_040) == "01:02:05.04"


FORMULAS = ["=1+1", "{=1+1}", "<r>x</r>", "mailto:a", "a & <b>"]


def with_formulas():
    report = fictional_report("=SUM(A1)")
    for swim, text in zip(report.swims, FORMULAS, strict=False):
        swim.remark = text
    return report


def test_excel_has_real_times_and_no_formula(export):
    report = with_formulas()

    book = openpyxl.load_workbook(export(report, "a.xlsx"))

    header, *values = book["results"].values
    rows = [dict(zip(header, row, strict=True)) for row in values]
    assert [(row["name"], row["result_time"]) for row in rows] == [
        (swim.name, timedelta(milliseconds=swim.time_ms)) for swim in report.swims
    ]
    assert [row["remark"] for row in rows[:5]] == FORMULAS
    cells = [cell for sheet in book for row in sheet.iter_rows() for cell in row]
    assert not any(cell.data_type == "f" or cell.hyperlink for cell in cells)
    assert (rows[0]["start_date"].date(), rows[0]["exhibition"]) == (report.meet.start_date, False)
    assert (book["results"].freeze_panes, book["results"].auto_filter.ref) == ("A2", "A1:AH37")
    assert book["relay_swimmers"].max_row == 1 + len(report.legs())


def test_excel_holds_what_xml_cannot_and_tells_one_from_true():
    row = ["a\x01b", "_x0041_", " a ", 1, True, 1.5]

    sheet = openpyxl.load_workbook(io.BytesIO(workbook([Sheet("a", "abcdef", [row])]))).active

    read = [unescape(x) if isinstance(x, str) else x for x in list(sheet.values)[1]]
    assert list(map(repr, read)) == list(map(repr, row))


def test_csv_has_a_row_for_each_swim_and_no_formula(export):
    report = with_formulas()

    with export(report, "a.csv").open(encoding="utf-8-sig") as file:
        rows = list(csv.DictReader(file))

    assert [(row["name"], row["result_time"], row["points"]) for row in rows] == [
        (swim.name, swim.time_text.replace(",", "."), f"{swim.points:g}") for swim in report.swims
    ]
    assert (rows[0]["competition_name"], rows[0]["remark"]) == ("'=SUM(A1)", "'=1+1")
    assert rows[-1]["relay_swimmers"].split(" / ") == [leg.name for leg in report.swims[-1].legs]


def test_only_a_loaded_document_is_exported(results_db, compuerta, tmp_path):
    sha256 = receive_file(results_db, FolderStore(tmp_path), meet_pdf(), Origin("a.pdf")).sha256

    status, _, errors = compuerta("export", sha256, "--format", "csv", "--out", tmp_path / "a.csv")

    assert (status, "is not loaded" in errors) == (1, True)
    assert not (tmp_path / "a.csv").exists()


def test_a_real_meet_is_read_back_whole(shared, results_db, compuerta, tmp_path):
    (pdf,) = shared.glob("corpus/pdf/fchmn-026*.pdf")
    compuerta(
        "batch", "--pdf", pdf, "--out-dir", tmp_path / "p", "--load", "--scope", "fchmn_local"
    )
    (sha256,) = results_db.execute("SELECT sha256 FROM core.source_document").fetchone()

    compuerta("export", sha256, "--format", "lenex", "--out", tmp_path / "a.lxf")

    assert counts(lenexpy.fromfile(str(tmp_path / "a.lxf")).meet) == (1238, 80, 320)
