"""A tidy old database, and what the command does around it."""

import csv
import hashlib
import zipfile
from datetime import date
from unittest.mock import patch

import pytest

from compuerta.platform.database import scalar
from compuerta.results.queries.rankings import Race, ranking
from tests.adoption.old_database import rankings, years_of_meets
from tests.fictional import fictional_report

COUNTED = (
    "competition",
    "club",
    "athlete",
    "event",
    "result",
    "relay_result",
    "relay_result_member",
)


def test_years_of_meets_are_adopted_with_equal_counts_ids_and_rankings(old, adopt, steward):
    for report in years_of_meets(meets=6, swimmers=24, athletes=200, races=2):
        old.meet(report)
    old.rows["competition"][22]["affects_current_club"] = False
    done = adopt()

    assert (done["status"], done["meets"]) == (0, {"adopted": 6})
    for table in COUNTED:
        assert set(done["counts"][table].values()) == {0, len(old.rows[table])}
        assert steward.count(table) == len(old.rows[table])
    for query in (
        "SELECT id, name, start_date, end_date, competition_scope FROM core.competition",
        "SELECT id, name, country_code::text, is_local FROM core.club",
        "SELECT id, full_name, gender, birth_year FROM core.athlete",
        "SELECT id, athlete_id, club_id, rank_position, result_time_text, result_time_ms, "
        "seed_time_ms, points, expected_points, age_at_event, status FROM core.result",
        "SELECT id, club_id, relay_team_name, result_time_ms, points FROM core.relay_result",
        "SELECT relay_result_id, leg_order, athlete_id FROM core.relay_result_member",
    ):
        assert sorted(steward.rows(query)) == sorted(old.db.execute(query))
    for (*race, gender), best in rankings(old.db).items():
        ranked = ranking(steward.db, Race(*race), gender).rows
        assert [(row.swim.athlete_id, row.swim.time_ms) for row in ranked] == best[:50]
    current = steward.rows("SELECT athlete_id, club_id FROM core.athlete_current_club")
    assert dict(current) == old.current_clubs()
    assert steward.count("identity") > steward.count("athlete")  # some swam for two clubs


def test_a_meet_is_a_curated_document_approved_by_whoever_adopted_it(
    old, adopt, steward, monkeypatch
):
    monkeypatch.setenv("COMPUERTA_USER", "secretaria")
    old.meet(pdf=b"lost", city="Puerto Niebla", venue_name="El Faro", organizer="Club Ñandú Azul")
    adopt()

    assert steward.rows("SELECT sha256, source_url, state, method FROM core.source_document") == [
        (hashlib.sha256(b"lost").hexdigest(), "https://example.org/1.pdf", "loaded", "curated")
    ]
    assert steward.rows("SELECT DISTINCT approved_by, parser_version FROM core.provenance") == [
        ("secretaria", "adopted")
    ]
    assert steward.rows("SELECT city, venue, organizer FROM core.competition") == [
        ("Puerto Niebla", "El Faro", "Club Ñandú Azul")
    ]


def test_planned_meets_keep_their_ids_and_take_later_results(old, adopt, steward, compuerta):
    plan = {"competition_scope": "fchmn_local", "season_year": 2026}
    undated = old.add("competition", name="Copa Bruma Austral", city="Puerto Niebla", **plan)
    old.add("competition", name="Gala Sur", start_date=date(2020, 5, 2), status="cancelled")
    overdue = old.add("competition", name="Gala Norte", start_date=date(2020, 6, 6))
    assert adopt()["meets"] == {"planned": 3}

    listed = csv.DictReader(compuerta("calendar", "overdue", "--csv")[1].splitlines())
    assert [int(row["competition_id"]) for row in listed] == [overdue]
    steward.publish(fictional_report())
    assert steward.rows(
        "SELECT DISTINCT competition.id, city, start_date FROM core.competition "
        "JOIN core.event ON competition_id = competition.id"
    ) == [(undated, "Puerto Niebla", date(2026, 3, 14))]


def test_a_dry_run_says_what_a_run_does_and_stores_nothing(old, adopt, steward, home):
    old.meet()
    old.rows["result"][7] |= {"age_at_event": 99, "status": "DQ"}
    old.rows["result"][10]["athlete_id"] = 999
    rehearsal = adopt("--dry-run")

    assert not any(steward.content().values())
    assert (steward.count("audit"), list(home.glob("buckets/**/*.*"))) == (0, [])
    done = adopt()
    assert "waived" in [note["code"] for note in done["notes"]]
    assert [rehearsal[key] for key in ("status", "meets", "notes")] == [
        done[key] for key in ("status", "meets", "notes")
    ]


def test_a_second_run_changes_nothing(old, adopt, steward):
    old.meet()
    old.add("competition", name="Gala del Norte")
    first, content, entries = adopt(), steward.content(), steward.count("audit")

    second = adopt()
    assert (second["meets"], second["counts"]) == ({"unchanged": 2}, first["counts"])
    assert (steward.content(), steward.count("audit")) == (content, entries)


@pytest.mark.parametrize("step", ["skip_reserved_ids", "clubs.save_adopted_clubs"])
def test_a_run_that_is_cut_short_as_it_begins_can_be_repeated(old, adopt, compuerta, step):
    old.meet()
    old.write()
    with patch(f"compuerta.results.drivers.adoption.running.{step}", side_effect=KeyboardInterrupt):
        assert compuerta("adopt", old.url)[0] == 130
    assert adopt()["meets"] == {"adopted": 1}


def test_a_reader_is_enough_and_other_columns_stay_there(old, steward, compuerta, home):
    old.meet()
    old.write()
    old.db.execute("ALTER TABLE core.athlete ADD email text DEFAULT 'private@example.org'")
    old.db.execute("ALTER TABLE core.club DROP is_local")
    old.db.execute("CREATE ROLE visitor LOGIN IN ROLE pg_read_all_data")
    status, output, _ = compuerta("adopt", f"{old.url} user=visitor")
    old.db.execute("DROP ROLE visitor")

    assert (status, steward.count("result")) == (0, 32)
    assert "athlete: These columns were not read: email." in output
    assert "are taken as empty: is_local." in output
    (copy,) = home.glob("buckets/results/adopted/*.zip")
    with zipfile.ZipFile(copy) as archive:
        assert b"private@" not in archive.read("athlete.json")


def test_a_saved_copy_is_adopted_as_the_database_would_be(old, steward, compuerta, tmp_path):
    old.meet()
    old.write()
    assert compuerta("adopt", old.url, "--save", tmp_path / "old.zip")[0] == 0
    assert steward.count("competition") == 0

    assert compuerta("adopt", "--file", tmp_path / "old.zip")[0] == 0
    assert "Meets: 1 unchanged." in compuerta("adopt", old.url)[1]
    (tmp_path / "cut.zip").write_bytes((tmp_path / "old.zip").read_bytes()[:-99])
    assert "not a whole copy" in compuerta("adopt", "--file", tmp_path / "cut.zip")[2]


@pytest.mark.parametrize("words", ["migrate", "documents"])
def test_using_the_old_database_as_ours_says_to_adopt_it(old, compuerta, monkeypatch, words):
    monkeypatch.setenv("COMPUERTA_DATABASE_URL", old.url)
    status, _, errors = compuerta(words)
    assert (status, "`compuerta adopt DATABASE_URL`" in errors) == (1, True)
    assert scalar(old.db, "SELECT to_regnamespace('compuerta')") is None


def test_what_is_no_old_database_is_refused_in_words(steward, compuerta, cluster_url, database_url):
    for url, words in [
        (database_url, "Compuerta's own"),
        (cluster_url, "it has no core.competition"),
        (f"{cluster_url} dbname=absent password=secreto", "could not be read"),
        ("secreto@example.org", "not a database's address"),
    ]:
        status, _, errors = compuerta("adopt", url)
        assert (status > 0, words in errors, "secreto" in errors) == (True, True, False)


def test_ids_that_are_in_use_here_stop_it_before_anything_changes(old, steward, compuerta):
    steward.publish(fictional_report("Gala del Norte", date(2025, 5, 3), people=2))
    content = steward.content()
    old.meet()
    old.write()

    status, _, errors = compuerta("adopt", old.url)
    assert (status, "new COMPUERTA_HOME" in errors) == (1, True)
    assert steward.content() == content
