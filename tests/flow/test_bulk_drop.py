"""More files at once than the pipeline's role has connections."""

import time
from concurrent.futures import ThreadPoolExecutor
from types import SimpleNamespace

from moto.stepfunctions.parser.asl.component.common.retry import retrier_decl
from psycopg.conninfo import make_conninfo

from compuerta.local.results_stack import ResultsStack
from compuerta.local.runtime import laptop_stack
from compuerta.platform.roles import admit_functions
from compuerta.results.lifecycle.receive import Origin
from tests.discovery.site import meet


def test_each_file_waits_its_turn_and_none_fails(results_db, database_url, home, monkeypatch):
    admit_functions(results_db, "results", "narrow", "-", connections=2)
    monkeypatch.setattr(retrier_decl, "time", SimpleNamespace(sleep=lambda s: time.sleep(s / 50)))
    with laptop_stack("results", make_conninfo(database_url, user="narrow")) as stack:
        pipeline = ResultsStack(stack, results_db)
        with ThreadPoolExecutor(8) as droppers:
            list(droppers.map(lambda n: pipeline.drop(meet(n), Origin(f"{n}.pdf")), range(1, 9)))

    states = results_db.execute("SELECT state FROM core.source_document").fetchall()
    assert states == [("validated",)] * 8
    assert "waits for a connection" in (home / "functions.log").read_text()
