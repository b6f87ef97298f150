import json
import secrets
import threading
import time

import pytest

from compuerta.local.results_stack import results_stack
from compuerta.platform import aws
from compuerta.platform.database import scalar
from compuerta.platform.s3_store import S3Store
from compuerta.results.drivers.backfill import archive
from compuerta.results.lifecycle import parse as stored_parse
from compuerta.results.store.documents import list_documents
from tests.batch.project import first_issues, manifest_of, states
from tests.discovery.site import invitation, meet, meet_report, sha256
from tests.discovery.stewards import configure, mailbox
from tests.fictional import meet_folder
from tests.flow.test_handlers import sample


def bucket_of(pipeline):
    return S3Store(pipeline.stack.outputs["Bucket"])


def backfill(pipeline, manifest):
    bucket_of(pipeline).put("manifests/años 2026.jsonl", manifest)
    assert pipeline.stack.follow(pipeline.stack.started[-1])["status"] == "SUCCEEDED"
    return json.loads(bucket_of(pipeline).get("summaries/años 2026.json"))


def upload(pipeline, project):
    for path in filter(lambda path: path.is_file(), project.root.rglob("*")):
        bucket_of(pipeline).put(f"archive/{path.relative_to(project.root)}", path.read_bytes())


@pytest.mark.built
def test_it_leaves_the_batch_runners_summary_and_one_message_and_loads_on_approval(
    project, results_db, compuerta
):
    meet_folder(project.root / "curated", meet_report(3))
    lines = [
        project.pdf(1, competition_scope="fchmn_local"),
        project.pdf(2),
        "oops",
        project.pdf("bases", invitation()),
        {"input_dir": "curated"},
    ]
    _, local = project.batch(lines)
    with results_stack(results_db) as pipeline:
        upload(pipeline, project)
        messages = mailbox(pipeline)
        summary = backfill(pipeline, manifest_of(*lines))
        pipeline.resume(next(d for d in list_documents(results_db) if d.state == "validated"))
        (message,) = messages()
    assert "2 failed, 3 validated" in message
    for document in [*summary["documents"][3:], *local["documents"][3:]]:
        del document["sha256"]  # only a stored document always has one
    assert summary == local
    assert scalar(results_db, "SELECT count(*) FROM core.result") == 0
    assert compuerta("approve", "--all-validated", "--scope", "fchmn_local")[0] == 0
    assert scalar(results_db, "SELECT count(*) FROM core.competition") == 3


def test_it_downloads_only_from_configured_hosts_and_only_into_the_archive(pipeline, site):
    bucket = bucket_of(pipeline)
    configure(site, "enabled = false")
    site.pages = {"/1.pdf": meet(1), "/2.pdf": meet(2)}
    manifest = manifest_of(
        {"source_url": f"{site.url}/1.pdf", "pdf": "pdf/1.pdf"},
        {"source_url": f"{site.url}/2.pdf".replace("127.0.0.1", "localhost"), "pdf": "pdf/2.pdf"},
        {"source_url": f"{site.url}/2.pdf", "pdf": "../config/sources.toml"},
        {"source_url": f"{site.url}/gone.pdf", "pdf": "pdf/gone.pdf"},
        {"pdf": "pdf/never-uploaded.pdf"},
    )
    assert first_issues(backfill(pipeline, manifest)) == [
        None, "download_failed", "bad_manifest_line", "download_failed", "missing_input"
    ]  # fmt: skip
    assert bucket.list_keys("archive/") == ["archive/pdf/1.pdf"]
    backfill(pipeline, manifest)
    assert sorted(site.asked()) == ["/1.pdf", "/gone.pdf", "/gone.pdf"]


def test_concurrency_is_capped_and_a_fault_stops_only_its_document(
    project, results_db, monkeypatch
):
    parsing, crowds, lock = set(), [], threading.Lock()

    def parse(pdf, name, scans, parse=stored_parse.parse_file):
        with lock:
            parsing.add(name)
            crowds.append(len(parsing))
        time.sleep(0.3)
        parsing.remove(name)
        return 1 / 0 if pdf == (project.root / "2.pdf").read_bytes() else parse(pdf, name, scans)

    def read(store, key, size, read=archive._read):
        return 1 / 0 if key.endswith("3.pdf") else read(store, key, size)

    monkeypatch.setattr(stored_parse, "parse_file", parse)
    monkeypatch.setattr(archive, "_read", read)
    lines = [project.pdf(number) for number in range(1, 7)]
    with results_stack(results_db, {"BackfillConcurrency": "2"}) as pipeline:
        upload(pipeline, project)
        summary = backfill(pipeline, manifest_of(*lines))
    assert states(summary) == ["validated", "failed", "failed", *["validated"] * 3]
    assert first_issues(summary)[1:3] == ["technical_fault"] * 2
    assert max(crowds) == 2


def test_a_manifest_that_cannot_be_used_fails_and_says_why(pipeline):
    for manifest, cause in [
        (b"# nothing", "lists no documents"),
        ("{}".encode("utf-16"), "Save it as UTF-8"),
        (b'{"pdf": "a.pdf"}\n' * 10_001, "up to 10,000 documents"),
    ]:
        summary = backfill(pipeline, manifest)
        assert summary["state"] == "failed"
        assert cause in summary["message"]


def test_the_sample_events_follow_from_each_other(pipeline, monkeypatch):
    bucket, invoke, item = (
        bucket_of(pipeline),
        pipeline.stack.functions.invoke,
        sample("backfill_fetch"),
    )
    aws.s3().put_bucket_notification_configuration(
        Bucket=bucket.bucket, NotificationConfiguration={}
    )
    bucket.put("manifests/temporada 2026.jsonl", manifest_of(item["entry"]))
    bucket.put("archive/pdf/2026/copa.pdf", meet(1))
    monkeypatch.setattr(secrets, "token_hex", lambda _: item["run"])
    planned = invoke("BackfillPlanFunction", sample("backfill_plan"))
    assert planned.items() <= sample("backfill_summarize").items()
    assert json.loads(bucket.get(planned["items_key"])) == [item]
    assert item | {"download": invoke("BackfillFetchFunction", item)} == sample("backfill_receive")
    received = invoke("BackfillReceiveFunction", sample("backfill_receive"))
    assert received == {"sha256": sha256(meet(1))}
    invoke("CheckFunction", invoke("ParseFunction", received))
    ended = invoke("BackfillSummarizeFunction", sample("backfill_summarize"))
    assert ended["state_counts"] == {"validated": 1}


def test_the_sweep_starts_a_manifest_whose_event_was_lost_and_only_once(project, results_db):
    def sweep(pipeline, **event):
        restarted = pipeline.stack.functions.invoke("SweepFunction", event)["restarted"]
        machine = pipeline.stack.functions.template.arn("BackfillStateMachine")
        for listed in aws.step_functions().list_executions(stateMachineArn=machine)["executions"]:
            pipeline.stack.follow(listed["executionArn"])
        return restarted

    manifest = manifest_of(project.pdf(1))
    with results_stack(results_db) as pipeline:
        upload(pipeline, project)
        aws.s3().put_bucket_notification_configuration(
            Bucket=pipeline.bucket, NotificationConfiguration={}
        )
        bucket_of(pipeline).put("manifests/año+1.jsonl", manifest)
        assert sweep(pipeline) == 0  # its event may yet come
    with results_stack(results_db) as pipeline:
        assert [sweep(pipeline, stalled_seconds=0) for _ in range(2)] == [1, 0]
        assert states(json.loads(bucket_of(pipeline).get("summaries/año+1.json"))) == ["validated"]
    with results_stack(results_db) as pipeline:
        assert sweep(pipeline, stalled_seconds=0) == 0
