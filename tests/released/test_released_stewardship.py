"""A home that release 0.1.0 left with documents in every state can be worked on."""

import json
import shutil
from pathlib import Path

import pytest

from compuerta.platform.database import connect
from compuerta.platform.migrations import migrate
from compuerta.platform.store import FolderStore
from compuerta.results.lifecycle.state import check_document
from compuerta.results.model.states import Relation
from compuerta.results.store.documents import list_documents
from tests.results.steward import Steward

RECORDED = Path(__file__).with_name("0.1.0") / "stewardship"
SWIMS = "SELECT result_id, full_name, result_time_ms FROM core.individual_swim ORDER BY 1"
STATES = {
    "friday.pdf": "loaded",
    "saturday.pdf": "loaded",
    "corrected.pdf": "loaded",
    "reissue.pdf": "requires_review",
    "twice.pdf": "loaded",
    "undone.pdf": "validated",
    "rejected.pdf": "rejected",
    "unreadable.pdf": "failed",
}


@pytest.fixture
def steward(home, database_url):
    shutil.copytree(RECORDED / "buckets", home / "buckets")
    with connect(database_url) as db:
        db.execute((RECORDED / "database.sql").read_bytes())
        before = db.execute(SWIMS).fetchall()
    with connect(database_url) as db:
        migrate(db, "results")
        assert db.execute(SWIMS).fetchall() == before
        yield Steward(db, FolderStore.at_home("results"))


@pytest.fixture
def named(steward):
    return {document.pdf_name: document for document in list_documents(steward.db)}


def test_every_state_follows_from_the_migrated_facts_and_outlasts_a_check(steward, named):
    assert {name: document.standing.state for name, document in named.items()} == STATES
    checked = [check_document(steward.db, steward.store, d.sha256) for d in named.values()]
    assert {document.pdf_name: document.state for document in checked} == STATES


def test_reprocessing_restores_the_swims_that_a_second_session_lost(steward, named, compuerta):
    before = steward.rows(SWIMS)
    of_two_days = "SELECT count(*) FROM core.individual_swim WHERE competition_name LIKE '%Días'"
    assert steward.value(of_two_days) == 8 == 8 + named["saturday.pdf"].counts["results"]
    outcomes = {o["name"]: o for o in json.loads(compuerta("reprocess", "--json")[1])}
    assert {name: outcome["state"] for name, outcome in outcomes.items()}.items() <= STATES.items()
    changes = outcomes["saturday.pdf"]["changes"]
    assert (list(changes["changed"]), changes["restored"]) == (["day"], 8)
    assert steward.value(of_two_days) == 16
    assert steward.value("SELECT bool_and(scheduled_date IS NOT NULL) FROM core.event")
    assert set(before) < set(steward.rows(SWIMS))


@pytest.mark.parametrize("reprocessed", [False, True])
def test_corrections_that_named_corrected_rows_stand_apart(steward, named, compuerta, reprocessed):
    if reprocessed:
        compuerta("reprocess")
    document = named["corrected.pdf"]
    name, _, course, _ = steward.corrected(document).corrections
    for withdrawn in (name, course):
        steward.correct(document, "withdraw", str(withdrawn.id))
    swim = steward.reading(document).swims[0]
    assert (swim.name != "Olamar, Luz", swim.time_ms) == (True, 34_010)
    assert steward.blockers(document) == {"competition_already_loaded"}


def test_a_waiting_reissue_still_has_the_loaded_files_corrections(steward, named):
    assert not steward.differences(named["reissue.pdf"])
    before = steward.rows(SWIMS)
    steward.load(named["reissue.pdf"], relation=Relation.REPLACE, scope="liga")
    assert steward.states(named["corrected.pdf"], named["reissue.pdf"]) == ["replaced", "loaded"]
    assert steward.rows(SWIMS) == before


def test_old_loads_are_undone_one_by_one(steward, named):
    times = (
        "SELECT min(result_time_ms) FROM core.individual_swim WHERE competition_name ~ 'Indecisa'"
    )
    assert steward.value(times) == 34_020
    assert steward.undo(named["twice.pdf"]).state == "requires_review"
    assert steward.value(times) > 34_020
    assert (steward.undo(named["twice.pdf"]).state, steward.value(times)) == ("validated", None)


def test_a_meet_that_was_undone_comes_back_under_its_id(steward, named):
    steward.load(named["undone.pdf"])
    assert steward.value("SELECT id FROM core.competition WHERE name = 'Copa Deshecha'") == 4
