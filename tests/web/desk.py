"""The desk on a real laptop stack, and the documents that its tests put through it."""

import hashlib
import time
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import date
from functools import partial

import pytest
from psycopg.conninfo import make_conninfo

from compuerta.local.results_stack import ResultsStack, results_stack
from compuerta.platform.database import connect, scalar
from compuerta.platform.migrations import migrate
from compuerta.platform.store import FolderStore
from compuerta.results.lifecycle.approve import approve
from compuerta.results.lifecycle.reading import reading_of
from compuerta.results.lifecycle.receive import Origin, receive_folder
from compuerta.results.lifecycle.state import check_document
from compuerta.results.store.documents import find_document
from compuerta.web.results.site import laptop_application
from tests.fictional import fictional_report, meet_pdf, set_time
from tests.web.visitor import Visitor

SCOPE = "fchmn_local"


@dataclass
class Desk:
    pipeline: ResultsStack
    store: FolderStore
    application: object

    @property
    def db(self):
        return self.pipeline.db

    @property
    def visitor(self):
        return Visitor(self.application)

    def drop(self, content=None, scope=SCOPE, name="resultados.pdf"):
        """Takes a report or a file's bytes, and gives the path of its page."""
        pdf = content if isinstance(content, bytes) else meet_pdf(content)
        self.pipeline.drop(pdf, Origin(name, scope=scope))
        return f"/documents/{hashlib.sha256(pdf).hexdigest()}"

    def hand_in(self, report):
        """As a folder, which can hold faults that no PDF of ours can be drawn with."""
        sha256 = receive_folder(self.db, self.store, report, Origin("carpeta", scope=SCOPE)).sha256
        return f"/documents/{check_document(self.db, self.store, sha256).sha256}"

    def load(self, report=None, **origin):
        path = self.drop(report, **origin)
        approved = approve(self.db, self.store, self.document(path).sha256, "ana")
        assert self.pipeline.resume(approved).state == "loaded"
        return path

    def document(self, path):
        return find_document(self.db, path.rpartition("/")[2])

    def reading(self, path):
        return reading_of(self.db, self.store, self.document(path)).report

    def wait_for(self, path, state):
        deadline = time.monotonic() + 30
        while (found := self.document(path).state) != state:
            assert time.monotonic() < deadline, f"it is {found}, not {state}"
            time.sleep(0.02)

    def value(self, query, *parameters):
        return scalar(self.db, query, parameters or None)

    def empty(self):
        self.db.execute("DROP SCHEMA core, compuerta CASCADE")
        migrate(self.db, "results")


@contextmanager
def running_desk(cluster_url, home):
    url = make_conninfo(cluster_url, dbname="desk")
    with connect(cluster_url) as admin, pytest.MonkeyPatch.context() as patch:
        patch.setenv("COMPUERTA_HOME", str(home))
        admin.execute("CREATE DATABASE desk")
        try:
            with connect(url) as db:
                db.prepare_threshold = None  # the schema is made anew between tests
                migrate(db, "results")
                with results_stack(db) as pipeline:
                    store, outputs = FolderStore.at_home("results"), pipeline.stack.outputs
                    application = laptop_application(
                        partial(connect, url),
                        store,
                        outputs["Bucket"],
                        outputs["StateMachine"],
                        "ana",
                    )
                    yield Desk(pipeline, store, application)
        finally:
            admin.execute("DROP DATABASE desk WITH (FORCE)")


def spoiled_report(**particulars):
    """A winner's time is printed without its minute. Gives the report, the swim and its time."""
    report = fictional_report(**particulars)
    swim = next(s for s in report.swims if "breaststroke" in s.event_name and s.place == 1)
    true_time = swim.time_text
    set_time(swim, swim.time_ms - 60_000)
    return report, swim, true_time


def later_meet(**particulars):
    return fictional_report("Trofeo Isla Quieta", date(2026, 6, 6), **{"seed": 2} | particulars)
