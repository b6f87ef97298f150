"""What happens in each pipeline while a fault strikes, and what must hold afterwards."""

import hashlib
import json
import time
from contextlib import suppress
from datetime import date
from functools import partial

import psycopg
from lxml import etree

from compuerta.local.results_stack import ResultsStack
from compuerta.persons.feeds.sources import SOURCES_KEY
from compuerta.platform import aws
from compuerta.platform.database import connect, scalar
from compuerta.platform.s3_store import S3Store
from compuerta.platform.store import FolderStore
from compuerta.results.lifecycle.approve import approve
from compuerta.results.lifecycle.receive import Origin
from compuerta.results.lifecycle.reject import reject
from compuerta.results.model.states import Relation
from compuerta.results.store.documents import list_documents
from tests.fictional import fictional_report, meet_pdf
from tests.persons.registry import strangers


def reconnect(url):
    for _ in range(1000):
        with suppress(psycopg.OperationalError):
            db = connect(url)
            db.execute("SELECT")
            return db
        time.sleep(0.02)
    raise AssertionError("PostgreSQL did not come back")


def executions(machine):
    listed = aws.step_functions().list_executions(stateMachineArn=machine)["executions"]
    return [execution["executionArn"] for execution in listed]


def is_parked(execution):
    """Whether it waits for a task token, which the fault may have lost."""
    history = aws.step_functions().get_execution_history(executionArn=execution)["events"]
    return history[-1]["type"] == "TaskSubmitted"


class Results:
    """A meet is loaded and then replaced by its revision. Another file is never approved."""

    pipeline = "results"

    def __init__(self):
        revised = fictional_report(swimmers=8, races=1)
        revised.swims.pop()
        self.pdfs = {
            "first": meet_pdf(fictional_report(swimmers=8, races=1)),
            "revision": meet_pdf(revised),
            "rejected": meet_pdf(fictional_report("Gala", date(2026, 8, 1), swimmers=8, races=1)),
        }
        self.sha = {name: hashlib.sha256(pdf).hexdigest() for name, pdf in self.pdfs.items()}
        # Each action, and the states that show it has had its effect.
        self.actions = [
            ("first", self.drop, {"validated", "loaded", "replaced"}),
            ("rejected", self.drop, {"validated", "rejected"}),
            ("first", partial(self.approve, None), {"loaded", "replaced"}),
            ("rejected", self.reject, {"rejected"}),
            ("revision", self.drop, {"validated", "requires_review", "loaded"}),
            ("revision", partial(self.approve, Relation.REPLACE), {"loaded"}),
        ]

    def drop(self, running, name):
        running.drop(self.pdfs[name], Origin(name, scope="fchmn_local"))

    def approve(self, relation, running, name):
        store = S3Store(running.bucket)
        running.resume(approve(running.db, store, self.sha[name], "steward", relation=relation))

    def reject(self, running, name):
        running.resume(
            reject(
                running.db, FolderStore.at_home("results"), self.sha[name], "steward", "not ours"
            )
        )

    def attempt(self, stack, url, acknowledge):
        """The steward goes on until something fails, or has no visible effect."""
        with connect(url) as db:
            for number, (name, act, effect) in enumerate(self.actions):
                act(ResultsStack(stack, db), name)
                acknowledge(number)
                if act != self.drop and self.states(db).get(name) not in effect:
                    return

    def recover(self, stack, url, acknowledged):
        with reconnect(url) as db:
            running = ResultsStack(stack, db)
            self.assert_whole(db)
            for _ in range(2):
                for execution in executions(running.state_machine):
                    stack.follow(execution, until=partial(is_parked, execution))
                stack.functions.invoke("SweepFunction", {"stalled_seconds": 0})
            for name, state in self.states(db).items():
                if state == "failed":  # as its finding advises
                    self.drop(running, name)
            for number, (name, act, effect) in enumerate(self.actions):
                if self.states(db).get(name) not in effect:
                    assert number not in acknowledged, f"action {number} was lost"
                    act(running, name)
                self.assert_whole(db)
            assert self.states(db) == {
                "first": "replaced",
                "rejected": "rejected",
                "revision": "loaded",
            }
            assert scalar(db, "SELECT count(*) FROM core.load_run WHERE status <> 'failed'") == 2

    def states(self, db):
        return {document.pdf_name: document.state for document in list_documents(db)}

    def assert_whole(self, db):
        ((loaded, results, athletes, unapproved),) = db.execute(
            """SELECT
                ARRAY(SELECT pdf_name FROM core.source_document WHERE state = 'loaded'),
                (SELECT count(*) FROM core.result), (SELECT count(*) FROM core.athlete),
                (SELECT count(*) FROM core.load_run JOIN core.source_document AS document
                    ON document.id = source_document_id WHERE pdf_name = 'rejected')"""
        )
        assert (loaded, results, athletes) in [([], 0, 0), (["first"], 8, 8), (["revision"], 7, 7)]
        assert unapproved == 0


class Persons:
    """Two feeds, which share five people, are read by one cycle after another."""

    pipeline = "persons"

    def __init__(self, feeds):
        feeds.add("a", strangers(12))
        feeds.add("b", strangers(5) + strangers(4, "b"), xml=True)
        self.sources = feeds.sources_yml()

    def cycle(self, stack):
        FolderStore.at_home("persons").put(SOURCES_KEY, self.sources)
        (schedule,) = stack.schedules()
        for execution in stack.fire(schedule):
            stack.follow(execution)

    def attempt(self, stack, url, acknowledge):
        self.cycle(stack)

    def recover(self, stack, url, acknowledged):
        bucket = FolderStore.at_home("persons")
        for execution in executions(stack.outputs["StateMachine"]):
            stack.follow(execution)
        for key in bucket.list_keys("pfif/"):  # no reader ever sees half a file
            (json.loads if key.endswith(".json") else etree.fromstring)(bucket.get(key))
        with reconnect(url) as db:
            db.execute("UPDATE localize.runs SET leased_until = NULL")  # twenty minutes pass
            self.cycle(stack)
            assert scalar(db, "SELECT count(*) FROM localize.source_records") == 21
        exported = json.loads(bucket.get("pfif/export.json"))
        assert sorted(len(person["source_records"]) for person in exported) == [1] * 11 + [2] * 5
        assert len(etree.fromstring(bucket.get("pfif/export.xml")).findall("{*}person")) == 16
