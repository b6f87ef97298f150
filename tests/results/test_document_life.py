"""What a document says of itself agrees with the database, whatever was done to it."""

import json
import time
from datetime import date

import pytest
from moto.s3.models import FakeKey

from compuerta.results.lifecycle.reprocess import outdated_documents, reprocess
from compuerta.results.model.report import Placing
from compuerta.results.model.states import Relation
from compuerta.results.store import audit
from tests.fictional import fictional_report, meet_pdf
from tests.results.sessions import FRIDAY, day_of, event_by_event
from tests.results.steward import upgrade_parser

FIRST = fictional_report().swims[0]
FIRST_TIME = "SELECT result_time_ms FROM core.result WHERE swim_key = 1"


def test_another_meet_from_the_same_address_takes_nothing_from_the_loaded_one(steward):
    address = "http://localhost/latest.pdf"
    first = steward.hand_in(fictional_report(), url=address)
    steward.correct(first, "meet", name="Copa de Otoño")
    added = {"event": "men 50 LC Meter butterfly", "name": "Urdalón, Noé", "time": "59.00"}
    steward.load(steward.correct(first, "add", **added))
    other = steward.hand_in(fictional_report("Gala", date(2026, 9, 5), seed=2), url=address)
    assert (other.competition_name, other.counts["results"]) == ("Gala", 32)
    steward.undo(first)
    steward.load(other)
    assert (steward.rows("SELECT name FROM core.competition"), steward.count("result")) == (
        [("Gala",)],
        32,
    )


def test_looking_at_a_revision_stores_no_correction(steward):
    steward.load(steward.correct(steward.hand_in(meet_pdf()), "meet", name="Copa de Otoño"))
    assert steward.hand_in(meet_pdf() + b"\n").competition_name == "Copa de Otoño"
    assert steward.count("correction") == 1


def test_one_events_reissue_inherits_no_swim_that_was_added_to_another(steward):
    whole = steward.hand_in(day_of(FRIDAY))
    last_event = day_of(FRIDAY).swims[-1].event_name
    steward.load(steward.correct(whole, "add", event=last_event, name="Ola, Noé", time="1:59.00"))
    steward.publish(event_by_event(day_of(FRIDAY))[0], Relation.REPLACE)
    assert steward.count("result") == 33


def test_withdrawing_one_correction_of_a_row_leaves_the_others(steward):
    document = steward.hand_in(fictional_report())
    named = steward.correct(document, "set", steward.handle(document, FIRST.name), name="Ola, Luz")
    steward.correct(document, "set", steward.handle(document, "Ola, Luz"), time="34.01")
    steward.correct(document, "withdraw", str(named.last_correction_id))
    swim = steward.reading(document).swims[0]
    assert (swim.name, swim.time_ms) == (FIRST.name, 34_010)


def test_a_move_outlasts_the_withdrawal_of_the_course_that_named_its_event(steward):
    document = steward.hand_in(fictional_report())
    course = steward.correct(document, "meet", course="scm").last_correction_id
    other = list(steward.reading(document).events)[1]
    steward.correct(document, "move", steward.handle(document, FIRST.name), event=other)
    steward.correct(document, "withdraw", str(course))
    report = steward.reading(document)
    assert list(report.events) == list(fictional_report().events)
    assert report.swims[0].event_name == other.replace("SC", "LC")


def test_a_waiver_outlasts_other_corrections(steward):
    report = fictional_report()
    report.swims[0].age = 71
    document = steward.hand_in(report)
    steward.correct(document, "waive", "age_outside_group")
    assert steward.correct(document, "meet", course="scm").state == "validated"
    handle = steward.handle(document, FIRST.name)
    assert steward.correct(document, "set", handle, name="Ola, Luz").state == "validated"


def corrected_and_replaced(steward):
    document = steward.publish(fictional_report())
    steward.correct(document, "set", steward.handle(document, FIRST.name), time="34.01")
    return steward.load(document, relation=Relation.REPLACE)


def test_after_an_undo_a_document_with_values_that_are_not_loaded_waits(steward):
    document = corrected_and_replaced(steward)
    steward.correct(document, "meet", name="Copa de Otoño")
    assert steward.reject(document).state == "loaded"
    assert steward.undo(document).state == "requires_review"
    assert steward.value(FIRST_TIME) == FIRST.time_ms
    assert steward.reject(document).state == "loaded"
    assert steward.reading(document).swims[0].time_ms == FIRST.time_ms


def test_a_meet_that_replaced_itself_can_be_taken_out(steward):
    document = steward.undo(corrected_and_replaced(steward))
    assert "undo" in document.standing.steps
    assert (steward.undo(document).state, steward.count("result")) == ("validated", 0)


def test_a_corrected_scope_stands_against_an_upload_and_the_choice_is_on_record(steward):
    document = steward.correct(steward.hand_in(meet_pdf()), "meet", scope="open")
    assert steward.hand_in(meet_pdf(), scope="liga").competition_scope == "open"
    (kept,) = [e for e in audit.history(steward.db, document.id) if e.action == "scope_kept"]
    assert kept.details == {"scope": "open", "asked": "liga"}
    assert steward.load(document, scope="liga").competition_scope == "liga"
    assert [c.arguments["scope"] for c in steward.corrected(document).corrections] == [
        "open",
        "liga",
    ]


@pytest.mark.parametrize(
    ("reissued", "conflicts"), [(41_000, True), (39_000, False), (None, False)]
)
def test_a_reissue_that_changes_a_corrected_value_shows_the_conflict(steward, reissued, conflicts):
    document = steward.hand_in(fictional_report())
    handle = steward.handle(document, FIRST.name)
    steward.load(steward.correct(document, "set", handle, seed="39.00", age="31"))
    report = fictional_report()
    report.pdf_sha256, report.swims[0].seed_ms = "a" * 64, reissued or FIRST.seed_ms
    reissue = steward.hand_in(report)
    assert ("correction_conflicts" in steward.findings(reissue)) == conflicts
    changes = [change.fields for change in steward.differences(reissue).changed]
    assert changes == ([{"seed_ms": (39_000, 41_000)}] if conflicts else [])


def test_corrections_and_waivers_follow_rows_whose_event_a_new_parser_names_otherwise(
    steward, monkeypatch
):
    def rename(report):
        for row in report.swims:
            row.event_name += " FEDERADO"
        for event in report.events.values():
            event.name += " FEDERADO"
        report.events = {event.name: event for event in report.events.values()}

    report = fictional_report()
    report.swims[1].age = 71
    document = steward.hand_in(meet_pdf(report))
    steward.correct(document, "waive", "age_outside_group")
    steward.correct(document, "set", steward.handle(document, FIRST.name), name="Ola, Luz")
    upgrade_parser(monkeypatch, rename)
    assert reprocess(steward.db, steward.store, document).document.state == "validated"
    assert steward.reading(document).swims[0].name == "Ola, Luz"


def test_reprocessing_fills_empty_fields_in_place_and_says_so(steward, monkeypatch, compuerta):
    def read_more(report):
        first = report.swims[0]
        first.nation, first.other_placings = "CHI", [Placing("", 2)]
        first.performance_points, first.points = first.points, None

    document = steward.publish(meet_pdf())
    ids = steward.rows("SELECT id FROM core.result ORDER BY swim_key")
    upgrade_parser(monkeypatch, read_more)
    status, output, _ = compuerta("reprocess")
    assert (status, "filled: points (1), performance points (1), other" in output) == (0, True)
    assert steward.value("SELECT nation FROM core.result WHERE performance_points = 9") == "CHI"
    assert steward.rows("SELECT id FROM core.result ORDER BY swim_key") == ids
    assert outdated_documents(steward.db) == []
    assert (steward.undo(document).state, steward.count("result")) == ("validated", 0)


def test_a_reading_that_was_rejected_is_not_offered_again(steward, monkeypatch):
    document = steward.publish(meet_pdf())
    upgrade_parser(monkeypatch, lambda report: setattr(report.swims[0], "seed_ms", 41_000))
    reprocess(steward.db, steward.store, document)
    steward.reject(document)
    assert reprocess(steward.db, steward.store, document).document.state == "loaded"
    assert steward.reading(document).swims[0].seed_ms == FIRST.seed_ms


def test_a_dry_run_and_a_load_reach_the_same_findings(results_db, compuerta, tmp_path):
    (tmp_path / "a.pdf").write_bytes(meet_pdf(fictional_report("")))
    batch = ("batch", "--pdf", tmp_path / "a.pdf", "--out-dir", tmp_path / "out", "--json")
    dry, wet = (
        json.loads(compuerta(*batch, "--competition-scope", "fchmn_local", *load)[1])
        for load in ([], ["--load"])
    )
    assert dry["issues"][0]["issue_key"] == "competition_name_missing"
    assert (dry["state"], dry["issues"]) == (wet["state"], wet["issues"])


def test_a_dropped_file_has_its_scope_however_slow_the_machine(
    results_db, compuerta, tmp_path, monkeypatch
):
    def slowly(key, metadata, set_metadata=FakeKey.set_metadata, **options):
        time.sleep(2 if key.name.startswith("incoming/") else 0)
        set_metadata(key, metadata, **options)

    monkeypatch.setattr(FakeKey, "set_metadata", slowly)
    (tmp_path / "a.pdf").write_bytes(meet_pdf())
    output = compuerta("ingest", tmp_path / "a.pdf", "--scope", "liga", "--json")[1]
    assert json.loads(output)[0]["competition_scope"] == "liga"
