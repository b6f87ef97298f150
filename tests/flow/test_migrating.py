"""The custom resource that migrates the database and makes its roles during a deployment."""

import json
from types import SimpleNamespace

import psycopg
import pytest
from moto.cloudformation.models import cloudformation_backends
from psycopg.conninfo import make_conninfo

from compuerta.local import seams
from compuerta.local.mirror import Mirror
from compuerta.local.postgres import private_cluster
from compuerta.local.runtime import TEMPLATES, laptop_stack
from compuerta.local.template import ACCOUNT, REGION, read_yaml
from compuerta.local.web_server import reply_body, serving
from compuerta.platform import aws
from compuerta.platform.database import connect, scalar
from compuerta.platform.migrations import migrate
from compuerta.platform.roles import admit_functions
from functions.migrate import app, schema
from tests.flow.test_handlers import ROOT, sample

CONTEXT = SimpleNamespace(function_name="migrate", aws_request_id="1")


def roles_of(pipeline):
    """Each role's settings in the template, by its name."""
    resources = read_yaml(ROOT / TEMPLATES[pipeline])["Resources"]

    def user(role):
        secret = resources[role["Secret"]["Ref"]]["Properties"]["GenerateSecretString"]
        return json.loads(secret["SecretStringTemplate"])["username"]

    return {user(role): role for role in resources["Migrations"]["Properties"]["Roles"]}


def admit_as_deployed(db, pipeline, password="secret"):
    for user, role in roles_of(pipeline).items():
        limits = {"connections": role["Connections"], "statement_seconds": role["StatementSeconds"]}
        admit_functions(db, role["Grants"], user, password, **limits)


@pytest.fixture
def deploy(database_url, monkeypatch):
    """Sends a request as CloudFormation would, while its stack has this status."""
    answers = []

    def hear(event):
        answers.append(json.loads(reply_body(event)))
        return {"statusCode": 200}

    def run_schema_function(name, event):
        return schema.handler(event, CONTEXT)

    monkeypatch.setenv("COMPUERTA_SCHEMA_FUNCTION", "schema")
    with (
        laptop_stack("results", database_url),
        seams.opened(run_schema_function, print, Mirror()),
        serving(hear) as url,
    ):
        for name, user in (("owner", "compuerta"), ("functions", "compuerta_results")):
            secret = json.dumps({"username": user, "password": "it's secret"})
            aws.secrets_manager().create_secret(Name=name, SecretString=secret)
        stack = aws.client("cloudformation").create_stack(
            StackName="compuerta", TemplateBody='{"Resources": {}}'
        )["StackId"]

        def request(kind, status=None, database_url=database_url):
            status = status or f"{kind.upper()}_IN_PROGRESS"
            cloudformation_backends[ACCOUNT][REGION].stacks[stack].status = status
            event = sample("migrate") | {"RequestType": kind, "ResponseURL": url, "StackId": stack}
            event["ResourceProperties"]["DatabaseUrl"] = database_url
            app.handler(event, CONTEXT)
            return answers.pop()

        yield request


def test_a_deployment_migrates_and_a_deletion_keeps_the_data(deploy, database_url):
    assert [deploy(kind)["Status"] for kind in ("Create", "Update", "Delete")] == ["SUCCESS"] * 3
    with connect(database_url, user="compuerta_results") as db:
        assert scalar(db, "SELECT name FROM core.source") == "manual"
        assert scalar(db, "SHOW statement_timeout") == "15min"
        assert scalar(db, "SELECT rolconnlimit FROM pg_roles WHERE rolname = user") == 24


def test_an_update_hears_of_a_fault_and_its_rollback_does_not_meet_it_again(deploy, database_url):
    missing = make_conninfo(database_url, dbname="missing")
    answer = deploy("Update", database_url=missing)
    assert (answer["Status"], "missing" in answer["Reason"]) == ("FAILED", True)
    assert deploy("Update", "UPDATE_ROLLBACK_IN_PROGRESS", missing)["Status"] == "SUCCESS"


def test_a_rollback_passes_over_a_newer_schema_and_an_older_release_does_not(deploy, results_db):
    results_db.execute("INSERT INTO compuerta.migration VALUES ('results', '9999_later')")
    assert deploy("Update", "UPDATE_ROLLBACK_IN_PROGRESS")["Status"] == "SUCCESS"
    assert "newer" in deploy("Update")["Reason"]


def test_an_owner_who_is_no_superuser_can_deploy_both_pipelines(tmp_path):
    """As on RDS. Roles belong to the server, so this takes one of its own."""
    with private_cluster(tmp_path) as url:
        with connect(url) as admin:
            admin.execute("CREATE ROLE master LOGIN CREATEROLE CREATEDB")
            admin.execute("CREATE DATABASE managed OWNER master")
        with connect(url, user="master", dbname="managed") as db:
            for password in ("first", "rotated"):
                for pipeline in TEMPLATES:
                    migrate(db, pipeline)
                    admit_as_deployed(db, pipeline, password)
        readers = dict.fromkeys(roles_of("results"), "core.result")
        readers |= dict.fromkeys(roles_of("persons"), "localize.persons")
        for user, table in readers.items():
            with connect(url, user=user, dbname="managed") as db:
                assert scalar(db, f"SELECT count(*) FROM {table}") == 0


def test_the_public_role_changes_nothing_and_sees_no_task_token(results_db, database_url):
    admit_as_deployed(results_db, "results")
    with connect(database_url, user="compuerta_results_public") as db:
        assert scalar(db, "SHOW statement_timeout") == "10s"
        for statement in ("DELETE FROM core.result", "SELECT * FROM compuerta.waiting_task"):
            with pytest.raises(psycopg.errors.InsufficientPrivilege):
                db.execute(statement)


@pytest.mark.parametrize("pipeline", TEMPLATES)
def test_the_roles_leave_connections_over_on_the_smallest_instance(pipeline):
    assert sum(role["Connections"] for role in roles_of(pipeline).values()) <= 60
