"""The handlers on their sample events, signed in as the role that a deployment gives them."""

import json
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer
from pathlib import Path
from types import SimpleNamespace

import boto3
import psycopg
import pytest
from moto import mock_aws
from psycopg.conninfo import make_conninfo

from compuerta.local.postgres import private_cluster
from compuerta.local.runtime import laptop_stack
from compuerta.platform import aws, migrations
from compuerta.platform.database import connect, scalar
from compuerta.platform.roles import admit_functions
from compuerta.results.model.states import Relation
from compuerta.results.store.documents import find_document
from functions.migrate.app import handler as migrate
from tests.fictional import meet_pdf
from tests.results.steward import Steward

ROOT = Path(__file__).parents[2]
CONTEXT = SimpleNamespace(function_name="migrate", aws_request_id="1")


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


@pytest.fixture
def cloudformation():
    """Stands in for the address at which a custom resource answers."""
    answers = []

    class Answer(BaseHTTPRequestHandler):
        def do_PUT(self):
            answers.append(json.loads(self.rfile.read(int(self.headers["Content-Length"]))))
            self.send_response(200)
            self.end_headers()

    with HTTPServer(("127.0.0.1", 0), Answer) as server, mock_aws():
        aws.client.cache_clear()
        for name, user in (("owner", "compuerta"), ("functions", "compuerta_results")):
            secret = json.dumps({"username": user, "password": "it's secret"})
            aws.secrets_manager().create_secret(Name=name, SecretString=secret)

        def request(kind, database_url, layer_before=1, layer=1):
            event = sample("migrate") | {"RequestType": kind}
            layers = event["ResourceProperties"]["Layer"].rpartition(":")[0]
            event["ResourceProperties"]["Layer"] = f"{layers}:{layer}"
            if kind == "Update":
                event["OldResourceProperties"] = {"Layer": f"{layers}:{layer_before}"}
            event["ResponseURL"] = f"http://127.0.0.1:{server.server_port}/"
            event["ResourceProperties"]["DatabaseUrl"] = database_url
            threading.Thread(target=server.handle_request, daemon=True).start()
            migrate(event, CONTEXT)
            return answers.pop()

        yield request
    aws.client.cache_clear()


def test_a_deployment_migrates_and_a_deletion_keeps_the_data(cloudformation, database_url):
    for kind in ("Create", "Update", "Delete"):
        assert cloudformation(kind, database_url)["Status"] == "SUCCESS"
    with connect(database_url, user="compuerta_results") as db:
        assert scalar(db, "SELECT name FROM core.source") == "manual"


def test_a_deployment_hears_of_a_migration_that_fails(cloudformation, database_url):
    answer = cloudformation("Create", make_conninfo(database_url, dbname="missing"))
    assert (answer["Status"], "missing" in answer["Reason"]) == ("FAILED", True)


def test_a_rollback_passes_over_a_newer_schema_and_an_older_release_does_not(
    cloudformation, results_db, database_url
):
    results_db.execute("INSERT INTO compuerta.migration VALUES ('results', '9999_later')")
    assert cloudformation("Update", database_url, layer_before=10, layer=9)["Status"] == "SUCCESS"
    assert "newer" in cloudformation("Update", database_url, layer_before=9, layer=10)["Reason"]


def test_an_owner_who_is_no_superuser_can_deploy_both_pipelines(tmp_path):
    """As on RDS. Roles belong to the server, so this takes one of its own."""
    roles = {"results": ["compuerta_results"], "persons": ["compuerta_persons", "persons_public"]}
    with private_cluster(tmp_path) as url:
        with connect(url) as admin:
            admin.execute("CREATE ROLE master LOGIN CREATEROLE CREATEDB")
            admin.execute("CREATE DATABASE managed OWNER master")
        with connect(url, user="master", dbname="managed") as db:
            for password in ("first", "rotated"):
                for pipeline, users in roles.items():
                    migrations.migrate(db, pipeline)
                    for user in users:
                        admit_functions(db, pipeline, user, password)
        readers = {"compuerta_results": "core.result", "persons_public": "localize.persons"}
        for user, table in readers.items():
            with connect(url, user=user, dbname="managed") as db:
                assert scalar(db, f"SELECT count(*) FROM {table}") == 0


def test_a_presigned_link_names_the_buckets_region(monkeypatch):
    monkeypatch.setenv("AWS_DEFAULT_REGION", "sa-east-1")
    monkeypatch.setattr(boto3, "DEFAULT_SESSION", None)
    s3 = aws.client.__wrapped__("s3")
    link = s3.generate_presigned_url("get_object", {"Bucket": "meets", "Key": "a"})
    assert link.startswith("https://meets.s3.sa-east-1.amazonaws.com/")
