"""The handlers on their sample events, signed in as the role that a deployment gives them."""

import json
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer
from pathlib import Path
from types import SimpleNamespace

import psycopg
import pytest
from moto import mock_aws
from psycopg.conninfo import make_conninfo

from compuerta.local.runtime import laptop_stack
from compuerta.platform import aws
from compuerta.platform.database import connect, scalar
from compuerta.platform.roles import admit_functions
from compuerta.results.decisions import Relation
from compuerta.results.documents import find_document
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

        def request(kind, database_url):
            event = sample("migrate") | {"RequestType": kind}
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
