"""Random things done to the files of two meets. `LIFE_SEQUENCES=2000` is the long run."""

import os
import random
from collections import Counter
from contextlib import suppress
from copy import deepcopy
from datetime import timedelta

import pytest

from compuerta.results.lifecycle.approve import AS_PROPOSED, Choice, approve_meet, by_meet
from compuerta.results.lifecycle.load import load_document
from compuerta.results.lifecycle.reading import reading_of
from compuerta.results.lifecycle.state import reassess
from compuerta.results.lifecycle.versions import RefusedError
from compuerta.results.model.clock import clock
from compuerta.results.model.correction import MisfitError
from compuerta.results.model.states import Relation
from compuerta.results.store.decisions import standing_decision
from compuerta.results.store.documents import list_documents
from compuerta.results.store.loads import select_loads
from compuerta.results.store.readings import stored_report
from tests.fictional import set_time
from tests.results.sessions import FRIDAY, bound, day_of, event_by_event

FIRST = int(os.environ.get("LIFE_FIRST", "0"))
SEQUENCES = int(os.environ.get("LIFE_SEQUENCES", "20"))
STEPS = 16
STORED = """SELECT competition_id, scheduled_date, event_number, age_group, name_key, result_time_ms
    FROM core.result JOIN core.event ON event.id = event_id
    JOIN (SELECT id, min(full_name) AS name_key FROM core.identity
        JOIN core.identity_spelling ON identity_id = id GROUP BY id) AS who
    ON who.id = identity_id"""


def files_of(name, friday, people):
    """Its days apart and together, a revision, one event's re-issue, and one that is blocked."""
    options = {"swimmers": 8, "races": 1, "people": people}
    first = day_of(friday, name, **options)
    second = day_of(friday + timedelta(1), name, first_number=11, **options)
    revised, blocked = deepcopy(first), deepcopy(second)
    set_time(revised.swims[0], revised.swims[0].time_ms - 10)
    blocked.swims[0].age = 71
    return [first, second, bound(first, second), revised, event_by_event(revised)[0], blocked]


FILES = files_of("Copa Bruma", FRIDAY, 1) + files_of("Gala Norte", FRIDAY + timedelta(70), 2)


def swims_in(report):
    return {
        (e.day, e.number, e.age_group, swim.name, swim.time_ms)
        for swim in report.swims
        for e in [report.events[swim.event_name]]
    }


class Life:
    def __init__(self, steward, luck):
        self.steward, self.luck, self.db, self.store = steward, luck, steward.db, steward.store
        self.approved = {}  # what the steward saw, by decision
        self.done = Counter()

    def some(self, step):
        able = [d for d in list_documents(self.db) if step in d.standing.steps]
        return self.luck.choice(able) if able else None

    def receive(self):
        of_one_meet = FILES[:6] if self.luck.random() < 0.75 else FILES[6:]
        url = self.luck.choice([None, None, "http://localhost/latest.pdf"])
        self.steward.hand_in(self.luck.choice(of_one_meet), url=url)

    def correct(self):
        if document := self.some("correct"):
            rows = [row for row in self.steward.corrected(document).rows() if row.table == "result"]
            row = self.luck.choice(rows)
            change = self.luck.choice([
                ("set", row.handle, {"time": clock(row.row.time_ms + 10)}),
                ("set", row.handle, {"seed": "59.00"}),
                ("set", row.handle, {"name": f"{row.name} Luz"}),
                ("meet", "", {"course": "scm"}),
                ("meet", "", {"name": f"{document.competition_name} 2026"}),
            ])  # fmt: skip
            self.steward.correct(document, *change[:2], **change[2])

    def withdraw(self):
        document = self.some("correct")
        if document and (standing := self.steward.corrected(document).corrections):
            self.steward.correct(document, "withdraw", str(self.luck.choice(standing).id))

    def waive(self):
        for document in list_documents(self.db):
            with suppress(MisfitError):
                self.steward.correct(document, "waive", "age_outside_group")

    def approve(self):
        """Some documents, and then their loads, which may be put off until a later step."""
        documents = list_documents(self.db)
        chosen = self.luck.sample(documents, min(len(documents), self.luck.choice([1, 1, 2, 3])))
        relation = self.luck.choice([None, *Relation, Relation.REPLACE, AS_PROPOSED])
        for meet in by_meet([Choice(document) for document in chosen]):
            for document in approve_meet(self.db, self.store, meet, "ana", relation).approved:
                said = standing_decision(self.db, document).relation
                report = reading_of(self.db, self.store, document, said).report
                self.approved[document.decision_id] = swims_in(report)
                self.done[f"approve {said}"] += 1
        if self.luck.random() < 0.85:
            self.load()

    def load(self):
        documents = list_documents(self.db)
        for document in self.luck.sample(documents, len(documents)):
            load_document(self.db, self.store, document.sha256)

    def reject(self):
        if document := self.some("reject"):
            was_loaded = bool(document.active_load_ids)
            assert self.steward.reject(document).state == ("loaded" if was_loaded else "rejected")

    def undo(self):
        if document := self.some("undo"):
            self.steward.undo(document)
            self.done["undo"] += 1

    def check(self):
        self.db.execute("SET CONSTRAINTS ALL IMMEDIATE; SET CONSTRAINTS ALL DEFERRED")
        loads = select_loads(self.db, "is_active")
        said = {load.id: swims_in(stored_report(self.store, load.report_key)) for load in loads}
        assert all(said[load.id] == self.approved[load.decision_id] for load in loads)
        assert len({load.source_document_id for load in loads}) == len(loads)
        self._core_is_what_the_loads_say(loads, said)
        for document in list_documents(self.db):
            own = [load for load in loads if load.source_document_id == document.id]
            self._state_agrees_with_core(document, own and said[own[0].id])
            self._has_a_way_forward(document)

    def _core_is_what_the_loads_say(self, loads, said):
        expected = set()
        for load in loads:
            later = [other for other in loads if load.id in other.overrides]
            superseded = {swim[:3] for other in later for swim in said[other.id]}
            expected |= {
                (load.competition_id, *s) for s in said[load.id] if s[:3] not in superseded
            }
        assert sorted(self.steward.rows(STORED)) == sorted(expected)
        meets = {meet for (meet,) in self.steward.rows("SELECT id FROM core.competition")}
        assert meets == {load.competition_id for load in loads} == {swim[0] for swim in expected}

    def _state_agrees_with_core(self, document, loaded):
        assert document.state == document.standing.state
        if document.state == "loaded":
            assert swims_in(self.steward.reading(document)) == loaded
            stored = "SELECT count(*) FROM core.result WHERE load_run_id = ANY(%s)"
            assert document.counts["results"] == self.steward.value(
                stored, document.active_load_ids
            )
        elif loaded:
            assert document.state in ("requires_review", "validated")
            assert "undo" in document.standing.steps

    def _has_a_way_forward(self, document):
        steps = document.standing.steps
        assert steps & {"approve", "reject", "undo"} or document.state == "rejected"
        if self.luck.random() < 0.2:  # what is offered works, and what is shown is not stale
            with self.db.transaction(force_rollback=True):
                fresh = reassess(self.db, self.store, document)[0]
                assert fresh.state == document.state
                if "approve" in fresh.standing.steps:
                    with suppress(RefusedError):
                        self.steward.load(document, relation=AS_PROPOSED)
                    assert self.steward.again(document).state == "loaded"


def live(steward, seed):
    life = Life(steward, random.Random(seed))
    acts = [life.receive] * 4 + [life.approve] * 5 + [life.correct, life.undo] * 2
    acts += [life.withdraw, life.waive, life.reject, life.load]
    with steward.db.transaction(force_rollback=True):
        for act in [life.receive] * 3 + life.luck.choices(acts, k=STEPS):
            act()
            life.check()
    return life.done


@pytest.mark.parametrize("first", range(FIRST, FIRST + SEQUENCES, 10))
def test_core_and_every_state_stay_true_to_what_was_approved(steward, first):
    done = Counter()
    for seed in range(first, first + 10):
        print("seed", seed)
        done += live(steward, seed)
    assert done["approve None"] > 0 < done["undo"]
