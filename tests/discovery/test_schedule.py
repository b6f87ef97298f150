"""The schedule, the real state machines and a site on loopback."""

import json
from pathlib import Path

import pytest
from samtranslator.yaml_helper import yaml_parse

from compuerta.platform.store import FolderStore
from compuerta.results.drivers.discovery import fetching
from compuerta.results.drivers.discovery.health import failing_sources, last_checks
from compuerta.results.drivers.step_functions import inbox
from compuerta.results.lifecycle import parse as stored_parse
from compuerta.results.lifecycle.approve import approve
from compuerta.results.store.documents import find_document, findings_of, list_documents
from tests.discovery.site import invitation, listing, meet, sha256
from tests.discovery.stewards import configure, mailbox
from tests.flow.test_handlers import sample

RESOURCES = yaml_parse((Path(__file__).parents[2] / "template.yaml").read_text())["Resources"]


def fire(pipeline):
    """Follows a check and what it drops. Gives the number of files dropped."""
    already = len(pipeline.stack.started)
    check = pipeline.stack.fire("DiscoveryStateMachineRegularly")[0]
    assert pipeline.stack.follow(check)["status"] == "SUCCEEDED"
    dropped = [arn for arn in pipeline.stack.started[already:] if "-results:" in arn]
    pipeline.await_all(dropped)
    return len(dropped)


@pytest.fixture
def alarms(home):
    """Gives the sum so far of the metric that the template's alarm watches."""
    alarm = RESOURCES["FailingSourceAlarm"]["Properties"]
    (dimension,) = alarm["Dimensions"]

    def total():
        lines = (home / "functions.log").read_text().splitlines()
        published = [json.loads(line) for line in lines if alarm["MetricName"] in line]
        ours = [metric for metric in published if metric[dimension["Name"]] == dimension["Value"]]
        return sum(sum(metric[alarm["MetricName"]]) for metric in ours)

    return total


@pytest.fixture
def parsed(monkeypatch):
    names = []

    def parse(pdf, name, scans, parse=stored_parse.parse_file):
        names.append(name)
        return parse(pdf, name, scans)

    monkeypatch.setattr(stored_parse, "parse_file", parse)
    return names


def test_a_paged_site_reaches_review_and_only_its_changes_cost_work(pipeline, site, parsed, alarms):
    db, messages = pipeline.db, mailbox(pipeline)
    site.pages = {
        "/": listing("/Copa Ñandú.pdf", "/bases.pdf"),
        "/page/2/": listing("/2.pdf", "/bases.pdf"),
        "/Copa Ñandú.pdf": meet(1), "/2.pdf": meet(2), "/bases.pdf": invitation(),
    }  # fmt: skip
    assert (fire(pipeline), site.asked()) == (0, [])  # no source is active by default

    configure(site, "pages = 5", 'scope = "fchmn_local"')
    assert fire(pipeline) == 3
    assert {d.pdf_name: d.state for d in list_documents(db)} == {
        "Copa Ñandú.pdf": "validated", "2.pdf": "validated", "bases.pdf": "failed"
    }  # fmt: skip
    assert findings_of(db, find_document(db, sha256(invitation())))[0].issue_key == "not_results"
    assert len(messages()) == 2

    site.answers.clear()
    assert fire(pipeline) == 0
    assert [status for path, status in site.answers if path.endswith(".pdf")] == [304] * 3
    assert len(parsed) == 3

    pipeline.resume(approve(db, FolderStore.at_home("results"), sha256(meet(1)), "steward"))
    site.pages |= {"/": listing("/Copa Ñandú.pdf", "/again.pdf"), "/again.pdf": meet(2)}
    site.pages["/Copa Ñandú.pdf"] = meet(1, revision=1)
    assert fire(pipeline) == 2
    revision = find_document(db, sha256(meet(1, revision=1)))
    assert revision.state == "requires_review"
    assert findings_of(db, revision)[0].issue_key == "competition_already_loaded"
    assert db.execute(
        "SELECT source_url FROM core.document_origin WHERE source_document_id = %s ORDER BY 1",
        [find_document(db, sha256(meet(2))).id],
    ).fetchall() == [(f"{site.url}/2.pdf",), (f"{site.url}/again.pdf",)]
    assert (len(parsed), len(messages()), alarms(), failing_sources(db)) == (4, 1, 0, [])


def test_a_source_that_stops_listing_alarms_once_until_it_recovers(pipeline, site, alarms):
    site.pages = {"/": listing("1.pdf"), "/b": listing("1.pdf"), "/new": b"", "/1.pdf": meet(1)}
    configure(site, pages=["/", "/b", "/new"])
    assert (fire(pipeline), alarms()) == (1, 0)
    site.pages["/b"] = b"<h1>Sitio renovado</h1>"
    fire(pipeline)
    (failing,) = failing_sources(pipeline.db)
    assert failing[:3] == (
        "bruma",
        f"{site.url}/",
        f"{site.url}/b used to list PDFs, and now lists none",
    )
    site.pages["/b"] = None
    fire(pipeline)
    (still,) = failing_sources(pipeline.db)
    assert (still.since, "404" in still.problem, alarms()) == (failing.since, True, 1)
    site.pages["/b"] = listing("1.pdf")
    assert (fire(pipeline), failing_sources(pipeline.db)) == (0, [])
    site.pages["/1.pdf"] = None
    fire(pipeline)
    assert failing_sources(pipeline.db)[0].problem.startswith("None of its PDFs can be fetched")
    assert alarms() == 2
    configure(site, "enabled = false")
    fire(pipeline)
    assert failing_sources(pipeline.db) == []


def test_strangers_links_stay_on_the_configured_hosts(pipeline, site, monkeypatch):
    monkeypatch.setattr(fetching, "ROUND_SECONDS", 0)  # a round for each link
    other = site.url.replace("127.0.0.1", "localhost")
    long = "x" * 2000 + ".pdf"
    site.pages = {
        "/": listing(f"{other}/2.pdf", "moved.pdf", "cut.pdf", long, "..%2F..%2F1.pdf"),
        "/moved.pdf": lambda: (302, {"Location": f"{other}/2.pdf"}, b""),
        "/cut.pdf": meet(3)[:900], "/../../1.pdf": meet(1), "/2.pdf": meet(2),
    }  # fmt: skip
    configure(site)
    assert fire(pipeline) == 1
    assert "/2.pdf" not in site.asked()
    assert [document.pdf_name for document in list_documents(pipeline.db)] == ["1.pdf"]
    check = last_checks(pipeline.db)["bruma"]
    assert (check["listed"], len(check["broken_links"]), check["problem"]) == (5, 4, None)
    configure(site, 'hosts = ["localhost"]')
    assert (fire(pipeline), len(list_documents(pipeline.db))) == (2, 2)


def test_what_a_check_has_no_time_for_goes_first_in_the_next(pipeline, site, monkeypatch):
    monkeypatch.setattr(fetching, "ROUND_SECONDS", 0)
    monkeypatch.setattr(fetching, "MAX_ROUNDS", 2)
    site.has_etags = False
    site.pages = {"/": listing("1.pdf", "2.pdf", "3.pdf")} | {
        f"/{n}.pdf": meet(n) for n in (1, 2, 3)
    }
    configure(site)
    assert [fire(pipeline), fire(pipeline)] == [2, 1]
    assert site.asked() == ["/", "/1.pdf", "/2.pdf", "/", "/3.pdf", "/1.pdf"]


@pytest.mark.parametrize("drop", [lambda *_: "lost", lambda *_: 1 / 0], ids=["lost", "fault"])
def test_a_file_that_never_became_a_document_is_fetched_again(pipeline, site, monkeypatch, drop):
    site.pages = {"/": listing("1.pdf"), "/1.pdf": meet(1)}
    configure(site)
    with monkeypatch.context() as broken:
        broken.setattr(inbox, "drop", drop)
        assert fire(pipeline) == 0
    assert (fire(pipeline), failing_sources(pipeline.db)) == (1, [])


@pytest.mark.built
def test_the_sample_events_follow_from_each_other(pipeline, site):
    site.pages = {"/": listing()}
    configure(site)
    invoke = pipeline.stack.functions.invoke
    begun = invoke("SourcesBeginFunction", sample("sources_begin"))
    assert begun == {"sources": [sample("sources_fetch")]}
    assert invoke("SourcesFetchFunction", sample("sources_fetch")) == sample("sources_record")
    assert invoke("SourcesRecordFunction", sample("sources_record"))["has_just_failed"]
    assert failing_sources(pipeline.db)[0].problem.endswith("lists no PDFs")


def test_functions_that_reach_the_internet_have_neither_the_network_nor_the_password():
    for name in ("SourcesFetchFunction", "BackfillFetchFunction"):
        assert RESOURCES[name]["IgnoreGlobals"] == ["VpcConfig"]
        assert "Secret" not in json.dumps(RESOURCES[name])
