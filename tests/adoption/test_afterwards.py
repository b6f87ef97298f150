"""Adopted ids and merges through later loads, re-issues, undo, and further runs."""

import hashlib
from dataclasses import replace
from datetime import date

import pytest

from compuerta.results.catalog.athletes.answers import answer_all, split_off
from compuerta.results.catalog.athletes.grouping import Answer
from compuerta.results.store.documents import find_document
from tests.fictional import fictional_report, meet_pdf, set_time
from tests.results.steward import upgrade_parser

SWIMS = "SELECT id, athlete_id, club_id FROM core.result ORDER BY id"
REGISTER = """SELECT id, full_name, birth_year FROM core.athlete
    UNION ALL SELECT id, name, NULL FROM core.club ORDER BY 1, 2"""
PDF = meet_pdf()


def document_of(steward, pdf=PDF):
    return find_document(steward.db, hashlib.sha256(pdf).hexdigest())


def later_meet(**options):
    return fictional_report("Gala de Invierno", date(2026, 7, 4), seed=2, **options)


@pytest.fixture
def curated(old):
    """One meet. Athlete 7 has since been given a second surname, and swam once for another club."""
    old.meet(pdf=PDF, name="IV Copa Bruma Austral", city="Puerto Niebla", organizer="Los Faros")
    athlete = old.rows["athlete"][7]
    printed, athlete["full_name"] = (
        athlete["full_name"],
        athlete["full_name"].replace(",", " Urdal,"),
    )
    old.where("result", athlete_id=7)[1]["club_id"] = old.club("Préstamo")
    return printed


def test_a_new_load_finds_the_adopted_athletes_even_by_a_name_that_was_corrected(
    old, curated, adopt, steward
):
    adopt()
    register = steward.rows(REGISTER)
    steward.publish(meet_pdf(later_meet()))

    assert steward.rows(REGISTER) == register
    assert steward.value("SELECT count(*) FROM core.result WHERE athlete_id = 7") == 4
    assert steward.value("SELECT max(id) FROM core.competition") > 1000


def test_the_same_pdf_is_not_loaded_again_and_reprocess_leaves_it(
    old, curated, adopt, steward, compuerta, monkeypatch
):
    old.document(7, sunday := meet_pdf(later_meet()))
    adopt()
    content = steward.content()

    assert [steward.hand_in(pdf).state for pdf in (sunday, PDF)] == ["loaded", "rejected"]
    upgrade_parser(monkeypatch)
    assert compuerta("reprocess")[0] == 0
    assert steward.content() == content


def test_a_reissue_is_a_revision_that_keeps_ids_merges_and_the_meets_details(
    old, curated, adopt, steward
):
    for member in old.rows["relay_result_member"].values():
        member["athlete_name_raw"] = None  # so only the swims show whose the printed name is
    adopt()
    meet = steward.rows("SELECT id, name, city, organizer FROM core.competition")
    swims, register = steward.rows(SWIMS), steward.rows(REGISTER)
    revised = fictional_report()
    set_time(revised.swims[-5], revised.swims[-5].time_ms + 10)

    reissue = steward.hand_in(meet_pdf(revised))
    assert steward.blockers(reissue) == {"competition_already_loaded"}
    steward.load(reissue, relation="replace")
    assert steward.states(document_of(steward), reissue) == ["replaced", "loaded"]
    assert [row[:2] for row in steward.rows(SWIMS)] == [row[:2] for row in swims]
    assert steward.rows(REGISTER) == register
    assert steward.rows("SELECT id, name, city, organizer FROM core.competition") == meet
    steward.undo(reissue)
    assert (steward.rows(SWIMS), steward.rows(REGISTER)) == (swims, register)


def test_a_reissue_that_gives_a_swim_to_someone_else_joins_nobody(old, adopt, steward):
    old.meet()
    adopt()
    revised = fictional_report()
    revised.swims[0].name = revised.swims[0].name.partition(",")[0] + ", Amparo"
    steward.publish(revised, "replace")
    assert steward.value("SELECT athlete_id FROM core.result WHERE id = 7") > 1000


def test_a_meet_can_be_undone_and_loaded_again_as_it_was(old, curated, adopt, steward):
    old.rows["result"][7]["age_at_event"] = 99
    adopt()
    swims, register = steward.rows(SWIMS), steward.rows(REGISTER)
    meet = steward.rows("SELECT * FROM core.competition")

    document = steward.undo(document_of(steward))
    assert (steward.count("competition"), steward.count("result")) == (0, 0)
    assert steward.rows(REGISTER) == register
    assert adopt()["meets"] == {"unchanged": 1}
    assert steward.load(document).state == "loaded"
    assert (steward.rows(SWIMS), steward.rows("SELECT * FROM core.competition")) == (swims, meet)


def test_two_who_differ_only_in_their_ids_stay_two_until_a_steward_says(old, adopt, steward):
    old.meet(pdf=PDF)
    twin = old.add("athlete", **old.rows["athlete"][7] | {"id": 500})
    yearless = old.add("athlete", **old.rows["athlete"][10] | {"id": 501, "birth_year": None})
    old.where("result", athlete_id=7)[1]["athlete_id"] = twin
    old.where("result", athlete_id=10)[1] |= {"athlete_id": yearless, "birth_year_estimated": None}
    adopt()
    swims = old.db.execute(SWIMS).fetchall()
    assert steward.rows(SWIMS) == swims

    steward.undo(steward.publish(PDF + b"\n", "replace"))
    assert steward.rows(SWIMS) == swims
    steward.publish(PDF + b"\n\n", "replace")
    assert steward.value("SELECT count(*) FROM core.result WHERE athlete_id = %s", twin) == 1
    answer_all(steward.db, [(7, twin, Answer.SAME)], "steward")
    assert steward.value("SELECT count(*) FROM core.result WHERE athlete_id = 7") == 2


def test_a_steward_can_split_an_adopted_merge_and_correct_an_adopted_name(
    old, curated, adopt, steward
):
    adopt()
    on_loan = steward.value("SELECT id FROM core.identity WHERE club_key = 'prestamo'")
    split_off(steward.db, on_loan, "steward")
    assert steward.value("SELECT count(*) FROM core.result WHERE athlete_id = 7") == 1

    document, name = document_of(steward), old.rows["athlete"][10]["full_name"]
    for row in steward.corrected(document).rows():
        if row.name == name:
            steward.correct(document, "set", row.handle, name=f"{name} Luz")
    steward.load(document, relation="replace")
    assert steward.value("SELECT full_name FROM core.athlete WHERE id = 10") == f"{name} Luz"
    assert steward.count("athlete") == 17


def test_a_further_run_brings_what_has_changed_there(old, adopt, steward):
    old.meet(pdf=PDF)
    planned = old.add("competition", name="Gala de Invierno")
    twin = old.add("athlete", **old.rows["athlete"][7] | {"id": 2, "full_name": "Otra, Inés"})
    merged = old.where("result", athlete_id=7)[1]
    merged["athlete_id"] = twin
    adopt()
    steward.publish(fictional_report("Copa del Faro", date(2026, 5, 2), people=2))

    merged["athlete_id"] = 7
    del old.rows["athlete"][twin]
    old.rows["athlete"][10]["full_name"] = "Velmesp, Rocío"
    old.rows["club"][7]["name"] = "Club Renombrado"
    old._known.clear()
    old._known |= {c["name"]: id_ for id_, c in old.rows["club"].items()}
    old.meet(later_meet(people=3), id=planned)
    done = adopt()

    assert (done["status"], done["meets"]) == (0, {"updated": 2})
    for query in (
        "SELECT id, athlete_id FROM core.result WHERE id < 1000",
        "SELECT id, full_name FROM core.athlete WHERE id < 1000",
        "SELECT id, name FROM core.club WHERE id = 7",
        "SELECT id, name, start_date FROM core.competition WHERE id < 1000",
    ):
        assert sorted(steward.rows(query)) == sorted(old.db.execute(query))
    steward.undo(document_of(steward))
    assert steward.value("SELECT count(*) FROM core.competition WHERE id = 7") == 0


def test_a_further_run_overrules_no_steward_and_doubles_no_meet(old, adopt, steward):
    old.meet(pdf=PDF)
    adopt()
    steward.publish(PDF + b"\n", "replace")
    steward.publish(meet_pdf(later_meet()))
    swims = steward.rows(SWIMS)

    old.rows["result"][7]["result_time_ms"] += 10
    again = old.meet(replace(later_meet()), pdf=b"another copy")
    done = adopt()
    refused = {note["id"]: note["message"] for note in done["notes"] if note["code"] == "refused"}
    assert (done["status"], steward.rows(SWIMS)) == (1, swims)
    assert ("stays as it is here" in refused[7], "already loaded" in refused[again]) == (True, True)


def test_another_database_is_not_adopted_over_the_first(old, adopt, compuerta):
    old.meet()
    adopt()
    old.rows["competition"].clear()
    old.meet(later_meet(), id=8)
    old.write()
    assert "Another database" in compuerta("adopt", old.url)[2]
