"""The handlers on their sample events, signed in as the role that a deployment gives them."""

import json
from pathlib import Path

import boto3
import psycopg
import pytest
from psycopg.conninfo import make_conninfo

from compuerta.local.runtime import laptop_stack
from compuerta.platform import aws
from compuerta.platform.database import connect
from compuerta.platform.roles import admit_functions
from compuerta.results.model.states import Relation
from compuerta.results.store.documents import find_document
from tests.fictional import meet_pdf
from tests.results.steward import Steward

ROOT = Path(__file__).parents[2]


def sample(name):
    return json.loads((ROOT / "events" / f"{name}.json").read_text())


@pytest.fixture
def functions_url(results_db, database_url):
    admit_functions(results_db, "results", "compuerta_results", "a password")
    return make_conninfo(database_url, user="compuerta_results")


@pytest.mark.built
def test_the_sample_events_take_the_example_all_the_way(steward, functions_url):
    with laptop_stack("results", functions_url) as stack:
        invoke, bucket, event = stack.functions.invoke, stack.outputs["Bucket"], sample("receive")
        aws.s3().put_bucket_notification_configuration(Bucket=bucket, NotificationConfiguration={})
        event["detail"]["object"]["version-id"] = aws.s3().put_object(
            Bucket=bucket,
            Key="incoming/Copa Bruma + relevos.pdf",
            Body=(ROOT / "examples/copa-bruma-austral.pdf").read_bytes(),
        )["VersionId"]
        assert invoke("ReceiveFunction", event) == sample("parse")
        assert invoke("ParseFunction", sample("parse")) == sample("check")
        assert invoke("CheckFunction", sample("check"))["next"] == "wait"
        assert invoke("AwaitDecisionFunction", sample("await_decision"))["state"] == "validated"
        assert invoke("LoadFunction", sample("load"))["state"] == "validated"
        assert invoke("RecordOutcomeFunction", sample("record_outcome"))["state"] == "failed"
        steward.approve(find_document(steward.db, sample("load")["sha256"]), scope="fchmn_local")
        assert invoke("CheckFunction", sample("check")) == sample("load")
        assert invoke("LoadFunction", sample("load"))["state"] == "loaded"
        assert invoke("SweepFunction", sample("sweep")) == {"restarted": 0}


def test_the_functions_role_can_do_a_stewards_work_and_no_more(steward, functions_url):
    with connect(functions_url) as db:
        limited = Steward(db, steward.store)
        limited.publish(meet_pdf())
        limited.undo(limited.publish(meet_pdf() + b"\n", Relation.REPLACE))
        assert limited.count("result") == 32
        for statement in ("DROP TABLE core.split", "ALTER TABLE core.audit DISABLE TRIGGER ALL",
                          "DELETE FROM core.load_run", "TRUNCATE core.split"):  # fmt: skip
            with pytest.raises(psycopg.errors.InsufficientPrivilege):
                db.execute(statement)


def test_a_presigned_link_names_the_buckets_region(monkeypatch):
    monkeypatch.setenv("AWS_DEFAULT_REGION", "sa-east-1")
    monkeypatch.setattr(boto3, "DEFAULT_SESSION", None)
    s3 = aws.client.__wrapped__("s3")
    link = s3.generate_presigned_url("get_object", {"Bucket": "meets", "Key": "a"})
    assert link.startswith("https://meets.s3.sa-east-1.amazonaws.com/")
