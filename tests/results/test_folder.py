"""The parse output: ours comes back whole, and other tools' folders are understood."""

import csv
import io
import json

import pytest

from compuerta.results.formats.folder.reading import FolderDefectError, from_files
from compuerta.results.formats.folder.writing import to_files
from compuerta.results.model.differences import compare
from compuerta.results.model.report import Split, Spot, UnreadLine
from tests.fictional import fictional_report

EXISTING_COLUMNS = {
    "club.csv": "name short_name city region source_id",
    "event.csv": "competition_id event_name stroke distance_m gender age_group round_type "
    "source_id",
    "athlete.csv": "full_name gender club_name birth_year source_id",
    "result.csv": "event_name athlete_name club_name rank_position age_at_event "
    "birth_year_estimated seed_time_text seed_time_ms result_time_text result_time_ms points "
    "status source_id",
    "relay_team.csv": "event_name club_name relay_team_name rank_position seed_time_text "
    "seed_time_ms result_time_text result_time_ms points status source_id page_number line_number",
    "relay_swimmer.csv": "event_name relay_team_name leg_order swimmer_name gender age_at_event "
    "birth_year_estimated page_number line_number",
    "debug_unparsed_lines.csv": "page_number line_number event_name_context raw_line reason",
}


def existing_format(report, edit=lambda name, row: row, **dialect):
    """The files with only the columns that existing folders have, in another order."""
    ours = to_files(report)
    files = {"metadata.json": ours["metadata.json"]}
    for name, columns in EXISTING_COLUMNS.items():
        text = io.StringIO()
        writer = csv.DictWriter(text, sorted(columns.split()), extrasaction="ignore", **dialect)
        writer.writeheader()
        writer.writerows(
            edit(name, row) for row in csv.DictReader(io.StringIO(ours[name].decode()))
        )
        files[name] = text.getvalue().encode()
    return files


def test_our_own_output_comes_back_whole():
    report = fictional_report()
    first = report.swims[0]
    first.splits, first.remark, first.exhibition = [Split(25, 17_000)], 'a, "b"', True
    first.spot = Spot(2, 7, (1.5, 2.0, 300.0, 10.5))
    report.unread = [UnreadLine("--- ???", "unknown", first.event_name, Spot(2, 8))]
    back = from_files(to_files(report))
    assert (back.meet, back.events, back.swims) == (report.meet, report.events, report.swims)
    assert back.unread == report.unread
    assert back.athletes_without_swims == []


def test_text_is_no_formula_in_a_spreadsheet_and_comes_back_unchanged():
    report = fictional_report()
    report.swims[0].club = "=1+1"
    files = to_files(report)
    assert b",'=1+1," in files["result.csv"]
    assert from_files(files).swims[0].club == "=1+1"


def test_an_existing_folder_reads_the_same():
    report = fictional_report()
    assert not compare([report], from_files(existing_format(report)))


def test_a_folder_as_spreadsheets_and_data_frames_save_it_reads_the_same():
    def resave(name, row):
        for column in {"rank_position", "result_time_ms", "points"} & row.keys():
            row[column] += ",0"
        return row | {"status": row.get("status", "").upper()}

    report = fictional_report()
    files = existing_format(report, resave, delimiter=";")
    files["result.csv"] = b"\xef\xbb\xbfResultados;;\r\n\r\n" + files["result.csv"] + b";;;\r\n"
    files["debug_unparsed_lines.csv"] = b"\r\n"
    assert not compare([report], from_files(files))


@pytest.mark.parametrize("with_positions", [True, False])
def test_legs_find_their_team_when_teams_share_a_name(with_positions):
    report = fictional_report()
    for number, team in enumerate(report.relays()):
        team.name, team.club = "Toninas A", "Toninas"
        if with_positions:
            team.spot = Spot(1, 10 * number + 1)
            for leg in team.legs:
                leg.spot = Spot(1, 10 * number + 2)
    if with_positions:
        report.relays()[1].legs = []  # order alone would hand it the next team's swimmers
    back = from_files(existing_format(report))
    names = [[[leg.name for leg in team.legs] for team in r.relays()] for r in (report, back)]
    assert names[0] == names[1]


def test_a_relay_without_a_club_takes_a_listed_one_and_none_is_made_up():
    def forget_clubs(name, row):
        return row | {"club_name": ""} if name == "relay_team.csv" else row

    report = fictional_report()
    report.relays()[0].name = "Invitados A"
    teams = from_files(existing_format(report, forget_clubs)).relays()
    assert [team.club for team in teams] == ["", *(team.club for team in report.relays()[1:])]
    assert teams[1].club_is_inferred


def test_athlete_csv_has_the_last_word_on_gender_and_birth_year():
    report = fictional_report()
    first = report.swims[0]

    def curate(name, row):
        curated = {"gender": "male", "birth_year": first.birth_year + 1}
        return row | curated if row.get("full_name") == first.name else row

    back = from_files(existing_format(report, curate)).swims[0]
    assert (back.gender, back.birth_year) == ("male", first.birth_year + 1)


@pytest.mark.parametrize(
    ("name", "content", "key", "words"),
    [
        ("club.csv", None, "missing_required_file", "club.csv"),
        ("event.csv", None, "missing_required_file", "event.csv"),
        ("athlete.csv", None, "missing_required_file", "athlete.csv"),
        ("result.csv", None, "missing_required_file", "result.csv"),
        ("metadata.json", None, "missing_metadata", "metadata.json"),
        ("metadata.json", b"[1", "malformed_file", "metadata.json"),
        ("metadata.json", json.dumps({"competition_start_date": "03/04/2026"}).encode(),
         "malformed_file", "day or month first"),
        ("club.csv", b"name\n\x81\0\x8d\n", "malformed_file", "is not text"),
        ("result.csv", b"event_name,athlete_name\n", "malformed_file", "result_time_ms, status"),
        ("result.csv", b"event_name,athlete_name,result_time_ms,status\ne,a,104.000,valid\n",
         "malformed_file", "line 2, result_time_ms"),
        ("athlete.csv", b"full_name,gender\nSoto, Ana,female\n", "malformed_file", "line 2: more"),
    ],
)  # fmt: skip
def test_a_defect_is_named(name, content, key, words):
    files = to_files(fictional_report()) | {name: content}
    with pytest.raises(FolderDefectError, match=words) as raised:
        from_files({name: content for name, content in files.items() if content is not None})
    assert raised.value.issue_key == key


def test_a_folder_made_by_hand_needs_only_the_four_tables():
    files = existing_format(fictional_report(relays=False))
    report = from_files(
        {n: files[n] for n in ("club.csv", "event.csv", "athlete.csv", "result.csv")}
    )
    assert len(report.swims) == 32


@pytest.mark.parametrize("listing", [{}, {"club_name": ""}])
def test_an_athlete_curated_as_of_the_other_gender_blocks_the_load(steward, listing):
    report = fictional_report()
    name = next(leg.name for leg in report.legs() if leg.gender == "female")

    def curate(file, row):
        return row | listing | {"gender": "male"} if row.get("full_name") == name else row

    document = steward.hand_in(from_files(existing_format(report, curate)))
    assert steward.blockers(document) == {"gender_against_event"}


@pytest.mark.parametrize("name", ["a\0b", "a\ud800b"], ids=["nul", "surrogate"])
def test_metadata_that_is_not_text_is_refused(name):
    metadata = {"metadata.json": json.dumps({"competition_name": name}).encode()}
    with pytest.raises(FolderDefectError, match="not text"):
        from_files(to_files(fictional_report()) | metadata)
