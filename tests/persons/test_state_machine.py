"""The real template and state machine, on the laptop runtime."""

import json
from contextlib import contextmanager
from pathlib import Path

import pytest

from compuerta.local.runtime import laptop_stack
from compuerta.persons.exports.publishing import replace_at_once
from compuerta.persons.feeds.sources import SOURCES_KEY
from compuerta.persons.registry import runs
from compuerta.platform.s3_store import S3Store
from tests.persons.registry import PHONE, strangers

EVENTS = Path(__file__).parents[2] / "events"


@pytest.fixture
def deployed(registry, database_url, feeds):
    @contextmanager
    def deploy(**parameters):
        registry.bucket.put(SOURCES_KEY, feeds.sources_yml())
        with laptop_stack("persons", database_url, parameters) as stack:
            yield stack

    return deploy


def cycle(stack):
    ((schedule, rate),) = stack.schedules().items()
    assert rate == "rate(10 minutes)"
    (execution,) = stack.fire(schedule)
    ended = stack.follow(execution)
    return json.loads(ended["output"]) if ended["status"] == "SUCCEEDED" else ended["status"]


def test_a_cycle_reads_every_source_and_publishes(deployed, registry, feeds, small_pages, home):
    feeds.add("a", [record | {"contacto": PHONE} for record in strangers(25)])
    feeds.add("b", strangers(3), xml=True)
    feeds.add("down", []).interfere = lambda query: (500, "text/plain", "")
    feeds.add("crashes", strangers(1, "c"))
    registry.db.execute("ALTER TABLE localize.reports ADD CHECK (source_id <> 'crashes')")
    with deployed(SentryDsn=feeds.url.replace("//", "//key@") + "/1") as stack:
        first, second = cycle(stack), cycle(stack)
    assert (first["created"], first["merged"]) == (25, 3)
    assert first["failed_sources"] == ["down", "crashes"]
    assert (second["created"], second["exported"]) == (0, False)
    assert registry.bucket.list_keys("pfif/") == [
        "pfif/export-1.4.xml",
        "pfif/export.json",
        "pfif/export.xml",
        f"pfif/exports/export_{first['run_id']}.xml",
    ]
    assert len(json.loads(registry.bucket.get("pfif/export.json"))) == 25
    assert json.loads(registry.bucket.get(f"runs/{first['run_id']}.json"))["created"] == 25
    assert len(feeds.posts) == 4
    log = (home / "functions.log").read_text()
    assert "SourcesFailed" in log
    assert "5550101" not in log
    assert strangers(1, "c")[0]["full_name"] not in log


def test_a_long_backfill_resumes_in_later_cycles(deployed, feeds, small_pages, monkeypatch):
    monkeypatch.setattr("compuerta.persons.feeds.fetching.BATCH_ROWS", 20)
    feed = feeds.add("a", strangers(35))
    with deployed(FetchSeconds="0") as stack:
        summaries = [cycle(stack) for _ in range(4)]
    assert [summary["created"] for summary in summaries] == [20, 15, 0, 0]
    assert [s["sources"][0]["state"] for s in summaries] == ["unfinished"] * 3 + ["done"]
    assert [request["offset"] for request in feed.requests] == [0, 10, 20, 30, 35, 25, 15, 5, 0]


def test_overlap_a_fault_and_a_broken_list_of_sources(deployed, registry, feeds):
    feeds.add("a", strangers(2))
    with deployed() as stack:
        with runs.held(registry.db, "by command"):
            assert cycle(stack) == {"skipped": True}

        registry.db.execute("ALTER TABLE localize.persons ADD CONSTRAINT fault CHECK (false)")
        assert cycle(stack) == "FAILED"
        registry.db.execute("ALTER TABLE localize.persons DROP CONSTRAINT fault")

        registry.bucket.put(SOURCES_KEY, b"sources: [")
        summary = cycle(stack)
    assert (summary["created"], summary["failed_sources"]) == (2, [SOURCES_KEY])


def test_the_sample_events_make_a_cycle(deployed, feeds):
    feed = feeds.add("mi-plataforma", strangers(2))
    with deployed() as stack:

        def invoke(name):
            text = (EVENTS / f"persons_{name}.json").read_text()
            event = json.loads(text.replace("http://127.0.0.1:8900", feed.source.base_url))
            return stack.functions.invoke(f"{name.title()}Function", event)

        assert len(invoke("begin")["jobs"]) == 1
        assert invoke("fetch") == {"rows": 2}
        assert invoke("store")["outcome"]["state"] == "done"
        assert invoke("consolidate")["created"] == 2
        assert invoke("release")["fault"] == "TransientFaultError"
        assert invoke("alert") == {"reported": 0}


def test_a_removal_among_very_many_starts_the_cycle_that_writes_the_downloads(
    deployed, registry, feeds, monkeypatch
):
    monkeypatch.setattr("compuerta.persons.exports.publishing._WRITTEN_AT_ONCE", 1)
    feeds.add("a", strangers(3))
    with deployed() as stack:
        cycle(stack)
        registry.remove(registry.persons()[0])
        with stack.watching() as started:
            assert not replace_at_once(registry.db, S3Store.from_environment(), "run")
        assert [stack.follow(execution)["status"] for execution in started] == ["SUCCEEDED"]
    assert len(json.loads(registry.bucket.get("pfif/export.json"))) == 2
