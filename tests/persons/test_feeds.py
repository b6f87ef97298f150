"""Cycles against feeds that fail, stall, reorder and change."""

import gzip
import json
import threading
from datetime import timedelta
from random import Random

import pytest

from compuerta.persons.feeds.checking import check_endpoint
from compuerta.persons.registry import runs
from compuerta.platform.database import connect
from tests.persons.registry import START, moment, report, strangers

WATERMARK = "SELECT watermark FROM localize.sources WHERE source_id = 'a'"


def test_requests_and_the_watermark_follow_the_contract(registry, feeds):
    feed = feeds.add("a", strangers(1001))
    summary = registry.sync(feed.source)
    assert feed.requests[:2] == [
        {"updated_after": "1970-01-01T00:00:00Z", "offset": offset, "limit": 1000}
        for offset in (0, 1000)
    ]
    assert registry.value(WATERMARK) == START + timedelta(hours=1000, seconds=-1)
    assert (summary["created"], summary["sources"][0]["counts"]["rows"]) == (1001, 1001)


def test_a_repeated_cycle_changes_nothing(registry, feeds, small_pages):
    sources = [feeds.add("a", strangers(25)).source, feeds.add("b", strangers(5), xml=True).source]
    registry.sync(*sources)
    before = registry.dump(without={"runs", "sources"}), registry.bucket.list_keys("pfif/")
    for full in (False, True):
        assert not registry.sync(*sources, full=full)["exported"]
        assert (
            registry.dump(without={"runs", "sources"}),
            registry.bucket.list_keys("pfif/"),
        ) == before


@pytest.mark.parametrize(
    ("reply", "complaint"),
    [
        ((500, "text/plain", ""), "answered 500"),
        ((200, "application/json", '[{"full_name": "cut'), "not valid JSON"),
        ((200, "application/json", "[" * 100_000), "not valid JSON"),
        ((200, "application/json", '{"error": "busy"}'), "must be an array"),
        ((200, "text/html", "<html/>"), "Content-Type is text/html"),
        ((200, "text/xml", "<error/>"), "root is <error>"),
        ((200, "text/xml", '<!DOCTYPE pfif [<!ENTITY a "b">]><pfif>&a;</pfif>'), "entities"),
        ((200, "application/json", " " * (16 * 2**20 + 1)), "larger than"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_broken_page_moves_no_watermark_and_stops_no_other_source(
    registry, feeds, small_pages, reply, complaint
):
    broken, sound = feeds.add("a", strangers(25)), feeds.add("b", strangers(3, "b"))
    broken.interfere = lambda query: reply if query["offset"] == 10 else None
    summary = registry.sync(broken.source, sound.source)
    assert complaint in summary["sources"][0]["error"]
    assert (summary["failed_sources"], summary["created"]) == (["a"], 13)
    assert registry.value(WATERMARK) is None

    broken.interfere = lambda query: None
    assert registry.sync(broken.source)["created"] == 15


@pytest.mark.parametrize("end", ["an empty page", "404", "the last page again"])
def test_a_feed_that_caps_its_pages_is_read_to_the_end(registry, feeds, end):
    feed = feeds.add("a", strangers(350))
    select, last = feed.select, 300 if end == "the last page again" else 350
    feed.select = lambda query: select(query | {"limit": 100, "offset": min(query["offset"], last)})
    if end == "404":
        feed.interfere = lambda query: (404, "text/plain", "") if query["offset"] >= 350 else None
    summary = registry.sync(feed.source)
    assert (summary["created"], summary["sources"][0]["state"]) == (350, "done")


def test_an_edit_during_capped_paging_loses_no_record(registry, feeds):
    feed = feeds.add("a", strangers(25))
    select = feed.select
    feed.select = lambda query: select(query | {"limit": 10})
    feed.interfere = lambda query: feed.records.pop(0) and None if len(feed.requests) == 2 else None
    assert registry.sync(feed.source)["created"] == 25


def test_a_small_feed_may_ignore_offset_and_wrap_its_array(registry, feeds):
    feed = feeds.add("a", [])
    feed.select = lambda query: {"count": 3, "data": strangers(3)}
    summary = registry.sync(feed.source)
    assert (summary["created"], summary["failed_sources"]) == (3, [])


@pytest.mark.parametrize("batch_rows", [150, 20_000])
def test_a_capped_feed_that_ignores_offset_is_paged_by_date(
    registry, feeds, monkeypatch, batch_rows
):
    monkeypatch.setattr("compuerta.persons.feeds.fetching.BATCH_ROWS", batch_rows)
    records = [r | {"source_date": moment(n // 7)} for n, r in enumerate(strangers(350))]
    feed = feeds.add("a", records)
    select = feed.select
    feed.select = lambda query: select(query | {"limit": 100, "offset": 0})
    summary = registry.sync(feed.source)
    assert (summary["created"], summary["sources"][0]["state"]) == (350, "done")


@pytest.mark.parametrize("fault", ["ignores dates", "newest first", "all of one date"])
def test_a_capped_feed_that_cannot_be_paged_does_not_look_complete(registry, feeds, fault):
    records = strangers(350)
    feed = feeds.add("a", [])
    feed.select = lambda query: {
        "ignores dates": records[:100],
        "newest first": records[::-1][:100],
        "all of one date": [r | {"source_date": moment(0)} for r in records[:100]],
    }[fault]
    summary = registry.sync(feed.source)
    assert (summary["created"], summary["failed_sources"]) == (100, ["a"])
    assert "ignores offset and stops at 100 records" in summary["sources"][0]["error"]
    assert registry.value(WATERMARK) is None


def test_a_stalled_source_is_given_up_on(registry, feeds, monkeypatch):
    monkeypatch.setattr("compuerta.persons.feeds.fetching.PAGE_SECONDS", 0.1)
    released = threading.Event()
    feed = feeds.add("a", strangers(3))
    feed.interfere = lambda query: released.wait() and None
    try:
        assert "took too long" in registry.sync(feed.source)["sources"][0]["error"]
    finally:
        released.set()


def test_endless_paging_is_refused(registry, feeds, small_pages, monkeypatch):
    for module in ("passes", "fetching"):
        monkeypatch.setattr(f"compuerta.persons.feeds.{module}.MAX_PAGES", 5)
    stuck, endless = feeds.add("a", []), feeds.add("b", [])
    stuck.select = lambda query: strangers(10)
    endless.select = lambda query: strangers(10, f"p{query['offset']}-")
    errors = [run["error"] for run in registry.sync(stuck.source, endless.source)["sources"]]
    assert "ignores offset" in errors[0]
    assert "more than 5 pages" in errors[1]


@pytest.mark.parametrize("seed", range(12))
def test_no_record_is_lost_once_a_cycle_succeeds(registry, feeds, small_pages, seed):
    rng = Random(seed)
    records = [record | {"source_date": moment(n // 3)} for n, record in enumerate(strangers(60))]
    feed = feeds.add("a", records, xml=seed % 2)

    def misbehave(query):
        match rng.choice(["fail", "cut", "edit", "edit", "delete", "reorder", *"......"]):
            case "fail":
                return 503, "text/plain", ""
            case "cut" if rng.random() < 0.3:
                return 200, "application/json", "[{"
            case "edit":
                rng.choice(feed.records)["source_date"] = moment(100 + len(feed.requests))
            case "delete":
                feed.records.remove(rng.choice(feed.records))
            case "reorder":
                rng.shuffle(feed.records)  # those of one date change places
        return None

    feed.interfere = misbehave
    assert any(not registry.sync(feed.source)["failed_sources"] for _ in range(30))
    stored = {external_id for group in registry.groups() for external_id in group}
    assert stored >= {record["person_record_id"] for record in feed.records}


def test_more_than_a_tenth_of_bad_records_fails_the_source_but_keeps_the_good(registry, feeds):
    nameless = [report(f"x{n}", "", at=n) for n in range(11)]
    feed = feeds.add("a", strangers(20) + nameless)
    for _ in range(2):
        assert registry.sync(feed.source)["sources"][0]["error"] == "11 of 31 records are bad"
    assert (len(registry.persons()), registry.value(WATERMARK)) == (20, None)


def test_a_known_bad_row_does_not_keep_a_quiet_source_failing(registry, feeds):
    feed = feeds.add("a", [report("x", "", at=5), *strangers(1)])
    assert [registry.sync(feed.source)["failed_sources"] for _ in range(2)] == [["a"], []]


def test_cycles_do_not_overlap(registry, database_url):
    with connect(database_url) as other, runs.held(other, "by command"):
        with pytest.raises(runs.BusyError):
            registry.sync()
        with pytest.raises(runs.BusyError):
            runs.begin(registry.db, "by state machine")
    runs.begin(registry.db, "stalled")
    with pytest.raises(runs.BusyError):
        registry.sync()
    registry.db.execute("UPDATE localize.runs SET leased_until = now()")
    registry.sync()
    with pytest.raises(runs.BusyError):
        runs.renew(registry.db, "stalled")


def test_sentry_hears_of_a_failure_and_of_no_person(registry, feeds, monkeypatch):
    monkeypatch.setenv("SENTRY_DSN", feeds.url.replace("//", "//key@") + "/1")
    registry.sync(feeds.add("a", [report("", "Casimiro Tejar", contacto="5550101")]).source)
    ((headers, body),) = feeds.posts
    sent = gzip.decompress(body) if headers["Content-Encoding"] == "gzip" else body
    assert json.loads(sent.splitlines()[-1])["message"] == "Failed: source a"
    assert b"Tejar" not in sent


@pytest.mark.parametrize(
    ("fault", "complaint"),
    [
        (lambda query: query, None),
        (lambda query: query | {"offset": 0}, "offset is ignored"),
        (lambda query: query | {"limit": 99}, "limit is ignored"),
        (lambda query: query | {"limit": min(query["limit"], 3)}, "although there are more"),
        (lambda query: query | {"updated_after": ""}, "updated_after is ignored"),
    ],
)
def test_a_would_be_source_is_told_what_is_wrong(feeds, fault, complaint):
    feed = feeds.add("a", strangers(5))
    select = feed.select
    feed.select = lambda query: select(fault(query))
    problems = check_endpoint(feed.source.base_url)
    assert [complaint in problem for problem in problems] == ([True] if complaint else [])


def test_a_would_be_source_is_told_of_bad_records_and_their_order(feeds):
    feed = feeds.add(
        "a", [report("1", "Casimiro Tejar", "viejo", at=9), report("2", ""), *strangers(1)]
    )
    feed.select = lambda query: feed.records
    assert check_endpoint(feed.source.base_url)[:3] == [
        "record 2 would be set aside: it has no name.",
        "record 1: age is not an age.",
        "Records must come in order of source_date, the oldest first.",
    ]
