"""An old database as years of use leave it. Each row is taken or named, and so is each change."""

import csv
import json
import os
import random
from datetime import date

import pytest

from tests.adoption.old_database import TABLES
from tests.fictional import fictional_report


def noted(done, kind=None):
    notes = done["notes"]
    return {(n["table"], n["id"], n["code"]) for n in notes if kind in (None, n["kind"])}


@pytest.mark.parametrize(
    ("given", "stored", "code"),
    [
        ({"status": "DQ"}, {"status": "dsq"}, "respelled"),
        ({"status": " Válido "}, {"status": "valid"}, "respelled"),
        ({"status": None}, {"status": "unknown"}, "no_status"),
        ({"status": "pendiente"}, {"status": "unknown"}, "emptied"),
        ({"result_time_ms": None, "result_time_text": "1:02,50"},
         {"result_time_ms": 62_500}, "time_from_text"),
        ({"result_time_ms": 0, "result_time_text": "NT"}, {"status": "unknown"}, "no_time"),
        ({"rank_position": None}, {"points": None}, "points_without_place"),
        ({"rank_position": 0}, {"rank_position": None}, "emptied"),
        ({"points": "NaN"}, {"points": None}, "emptied"),
        ({"age_at_event": 1990}, {"age_at_event": None}, "emptied"),
        ({"club_id": 999}, {"club_id": None}, "emptied"),
        ({"record_flag": "RN", "seed_time_ms": -1}, {"remark": "RN"}, "emptied"),
    ],
)  # fmt: skip
def test_a_result_is_taken_and_its_change_is_named(old, adopt, steward, given, stored, code):
    old.meet()
    old.rows["result"][7] |= given
    done = adopt()

    assert (done["status"], ("result", 7, code) in noted(done, "changed")) == (0, True)
    query = f"SELECT {', '.join(stored)} FROM core.result WHERE id = 7"
    assert steward.rows(query) == [tuple(stored.values())]


def test_an_events_name_says_what_its_columns_do_not(old, adopt, steward):
    old.meet(course_type="SCM")
    events = old.rows["event"]
    nothing = dict.fromkeys(["stroke", "distance_m", "gender", "age_group", "round_type"])
    events[7] |= nothing | {"event_name": "Damas 30-34 100 Espalda"}
    events[10] |= {"event_name": "Prueba 2", "stroke": "Pecho", "gender": "F", "age_group": None}
    events[13] |= nothing | {"event_name": "men 35-39 50 SC Yard individual_medley"}
    relay = events[max(events)]
    relay |= {"event_name": "Mixto 4x50 LC Meter Libre", "stroke": "libre", "distance_m": 50}
    adopt()

    stored = steward.rows(
        "SELECT gender, age_group, distance, stroke, course FROM core.event ORDER BY id"
    )
    assert [*stored[:3], stored[-1]] == [
        ("women", "30-34", 100, "backstroke", "scm"),
        ("women", None, 50, "breaststroke", "scm"),
        ("men", "35-39", 50, "individual_medley", "scy"),
        ("mixed", "120-199", 200, "freestyle_relay", "lcm"),
    ]


def test_rows_that_cannot_be_taken_are_all_named_with_what_they_said(old, adopt, steward, tmp_path):
    old.meet()
    old.rows["event"][7] |= {"event_name": "Prueba 1", "stroke": None}
    of_event = {("result", row["id"], "no_parent") for row in old.where("result", event_id=7)}
    no_event = old.add("result", event_id=999, athlete_id=7, result_time_ms=31_070)
    no_athlete = old.add("result", event_id=10, athlete_id=999)
    no_meet = old.add("event", competition_id=999, event_name="women 50 LC Meter freestyle")
    old.rows["relay_result_member"][7] |= {"athlete_id": None, "athlete_name_raw": None}
    done = adopt("--report", tmp_path / "notes.csv")

    assert done["status"] == 1
    assert noted(done, "not_taken") == of_event | {
        ("event", 7, "no_stroke"), ("event", no_meet, "no_parent"),
        ("result", no_event, "no_parent"), ("result", no_athlete, "no_parent"),
        ("relay_result_member", 7, "nobody"),
    }  # fmt: skip
    assert steward.count("result") == done["counts"]["result"]["taken"] == 32 - len(of_event)
    report = csv.DictReader((tmp_path / "notes.csv").read_text("utf-8-sig").splitlines())
    (row,) = (row for row in report if (row["table"], row["id"]) == ("result", str(no_event)))
    assert json.loads(row["row"])["result_time_ms"] == 31_070


def test_a_repeat_is_named_and_a_second_time_in_one_event_is_kept(old, adopt, steward):
    old.meet()
    first = {key: value for key, value in old.rows["result"][7].items() if key != "id"}
    repeat = old.add("result", **first)
    faster = old.add("result", **first | {"result_time_ms": 30_000, "club_id": 10})
    team = old.add("relay_result", **old.rows["relay_result"][7] | {"id": 99})
    leg = old.add("relay_result_member", **old.rows["relay_result_member"][7] | {"id": 99})
    done = adopt()

    assert done["status"] == 0
    assert noted(done, "not_needed") == {
        ("result", repeat, "repeats"), ("relay_result", team, "repeats"),
        ("relay_result_member", leg, "repeats"),
    }  # fmt: skip
    assert steward.rows(
        "SELECT result_id FROM core.personal_best WHERE athlete_id = 7 AND distance = 50"
    ) == [(faster,)]
    assert steward.count("athlete") == 16


def test_legs_without_an_athlete_or_an_order_are_kept(old, adopt, steward):
    old.meet()
    members = old.rows["relay_result_member"]
    athletes = [members[id_]["athlete_id"] for id_ in (7, 10, 13)]
    members[7]["athlete_id"] = None
    members[10]["leg_order"] = None
    members[13]["leg_order"] = 1
    members[16] |= {"athlete_id": None, "athlete_name_raw": "Zoltimal, Nadie"}
    adopt()

    legs = steward.rows(
        "SELECT athlete.id, full_name FROM core.relay_result_member JOIN core.athlete "
        "ON athlete.id = athlete_id WHERE relay_result_id = 7 ORDER BY leg_order"
    )
    assert ([id_ for id_, _ in legs[:3]], legs[3][1]) == (athletes, "Zoltimal, Nadie")


def test_namesakes_and_the_nameless_keep_their_ids(old, adopt, steward):
    old.meet()
    old.rows["club"][10] |= {"name": old.rows["club"][7]["name"].upper(), "city": "Salar Alto"}
    old.rows["club"][13]["name"] = " ? "
    old.rows["athlete"][7]["full_name"] = ""
    idle = old.add("athlete", full_name="Urdotón, Noé", club_id=old.add("club", name="Sin Socios"))
    adopt()

    for query in ("SELECT id FROM core.club", "SELECT id, athlete_id, club_id FROM core.result"):
        assert sorted(steward.rows(query)) == sorted(old.db.execute(query))
    assert steward.value("SELECT name FROM core.club WHERE id = 10").endswith(" (Salar Alto)")
    assert steward.value("SELECT club_id FROM core.athlete WHERE id = %s", idle) == 19


def test_clubs_that_a_load_would_join_or_part_stay_as_they_were(old, adopt, steward):
    report = fictional_report()
    for team in report.relays():
        team.club = "TOSU" if team.club == "Toninas del Sur" else team.club
    old.meet(report)
    abroad = fictional_report("Sudamericano", date(2026, 9, 5), people=2)
    for swim in abroad.swims:
        swim.club = "TOSU"
    old.meet(abroad, competition_scope="Sudamericano Máster")
    adopt()

    for table in ("result", "relay_result"):
        query = f"SELECT id, club_id FROM core.{table}"
        assert sorted(steward.rows(query)) == sorted(old.db.execute(query))
    assert steward.value("SELECT max(competition_scope) FROM core.competition") == (
        "sudamericano_master"
    )


def test_meets_with_no_document_with_a_shared_one_and_with_several(old, adopt, steward):
    meets = [old.meet(fictional_report(f"Copa {n}", seed=n), pdf=b"bound") for n in range(3)]
    old.where("load_run", competition_id=meets[2])[0]["status"] = "failed"
    old.document(meets[0], b"sunday")
    old.rows["competition"][meets[2]] |= {"competition_scope": None, "end_date": date(2001, 1, 1)}
    done = adopt()

    assert (done["status"], steward.count("result")) == (0, 96)
    assert noted(done) >= {
        ("competition", meets[1], "shared_document"), ("competition", meets[2], "no_checksum"),
        ("competition", meets[2], "no_scope"), ("source_document", 13, "never_loaded"),
    }  # fmt: skip
    assert sorted(steward.rows("SELECT state, pdf_sha256 IS NULL FROM core.source_document")) == [
        ("loaded", False), ("loaded", True), ("loaded", True), ("rejected", False),
    ]  # fmt: skip


def spoil(old, luck):
    """Empty, garble or copy values all over, and repeat rows."""
    odd = {
        "text": ["", " ", "?", "x" * 500, "=1+1", "a\nb", "ÑANDÚ", "'"],
        "integer": [0, -1, 5, 10**9], "bigint": [0, -1, 5, 10**12], "numeric": [-1, 1.2345, "NaN"],
        "date": ["0001-01-01", "infinity", "2030-01-01"],
    }  # fmt: skip
    for table, definition in TABLES.items():
        columns = [part.split() for part in definition.split(",")]
        for row in list(old.rows[table].values()):
            for name, kind, *required in columns:
                if luck.random() < (0.01 if required else 0.15):
                    others = [other.get(name) for other in old.rows[table].values()]
                    value = luck.choice(
                        [None, luck.choice(others), luck.choice(odd.get(kind, [None]))]
                    )
                    row[name] = row[name] if required and value is None else value
            if luck.random() < 0.1:
                old.add(table, **{name: value for name, value in row.items() if name != "id"})


@pytest.mark.parametrize("seed", range(int(os.environ.get("ADOPTION_SEEDS", "6"))))
def test_however_spoilt_each_row_is_stored_as_it_was_or_named(old, adopt, steward, seed):
    for n in range(3):
        old.meet(fictional_report(f"Copa {n}", date(2026, 3 + n, 1), seed=n))
    spoil(old, random.Random(seed))
    done = adopt()

    assert "not_taken" not in done["meets"], [n for n in done["notes"] if n["code"] == "refused"]
    named = noted(done, "not_taken") | noted(done, "not_needed")
    changed = {note[:2] for note in noted(done, "changed")}
    for table, columns in {
        "competition": "name, city, organizer",
        "club": "name, city",
        "athlete": "full_name",
        "result": "athlete_id, club_id, rank_position, nullif(result_time_ms, 0), status, points",
        "relay_result": "club_id, rank_position, nullif(result_time_ms, 0), status, points",
    }.items():
        query = f"SELECT id, {columns} FROM core.{table}"
        there, here = (
            {id_: [*map(tidy, row)] for id_, *row in db.execute(query)}
            for db in (old.db, steward.db)
        )
        assert there.keys() - here.keys() == {id_ for t, id_, _ in named if t == table}
        differing = {id_ for id_ in there.keys() & here.keys() if there[id_] != here[id_]}
        assert differing <= {id_ for t, id_ in changed if t == table}
    assert steward.count("relay_result_member") == done["counts"]["relay_result_member"]["taken"]
    assert set(adopt()["meets"]) == {"unchanged"}


def tidy(value):
    return " ".join(value.split()) or None if isinstance(value, str) else value
