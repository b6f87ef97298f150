"""`--stack`, aimed at the real template deployed in the mock."""

import json
from contextlib import contextmanager

import pytest

from compuerta.local.runtime import laptop_stack
from compuerta.local.web_server import serving
from compuerta.platform import aws
from compuerta.platform.database import connect, scalar
from compuerta.platform.migrations import migrate
from tests.adoption.old_database import old_database
from tests.fictional import fictional_report, meet_pdf
from tests.flow.test_handlers import sample

SIGNER = "arn:aws:iam::123456789012:user/ana"


@contextmanager
def announced(name, stack):
    """The laptop runtime has neither CloudFormation's outputs nor a function's address."""

    def function_url(event):
        if "/us-east-1/lambda/aws4_request" not in event["headers"].get("authorization", ""):
            return {"statusCode": 403}
        event["requestContext"]["authorizer"] = {"iam": {"userArn": SIGNER}}
        reply = stack.functions.invoke("OperateFunction", event)
        return {"statusCode": 200, "body": json.dumps(reply)}

    with serving(function_url) as url:
        outputs = {k: {"Value": v} for k, v in (stack.outputs | {"OperateUrl": url}).items()}
        body = json.dumps({"Resources": {}, "Outputs": outputs})
        aws.client("cloudformation").create_stack(StackName=name, TemplateBody=body)
        yield


@pytest.fixture
def on_stack(pipeline, compuerta):
    with announced("compuerta-results", pipeline.stack):
        yield lambda *words: compuerta(*words, "--stack", "compuerta-results")


@pytest.mark.built
def test_an_operator_takes_a_pdf_from_their_disk_to_an_export(on_stack, steward, tmp_path):
    pdf, export = tmp_path / "Copa Ñandú.pdf", tmp_path / "out" / "meet.csv"
    pdf.write_bytes(meet_pdf())
    assert on_stack("ingest", pdf)[0] == 0
    (document,) = json.loads(on_stack("documents", "--json")[1])
    assert (document["name"], document["state"]) == (pdf.name, "validated")
    status, _, errors = on_stack("approve", document["sha256"])
    assert (status, "no scope" in errors) == (1, True)
    assert on_stack("approve", document["sha256"], "--scope", "fchmn_local")[0] == 0
    assert on_stack("sql", "SELECT count(*) FROM core.result")[1] == "count\n32\n"
    assert steward.value("SELECT decided_by FROM core.decision") == SIGNER
    for out in (export, export.parent):
        assert (
            str(out) in on_stack("export", document["sha256"], "--format", "csv", "--out", out)[1]
        )
    name = fictional_report().swims[0].name
    assert [name in file.read_text() for file in export.parent.iterdir()] == [True, True]
    assert pdf.read_bytes() == meet_pdf()


def test_a_folder_travels_whole_but_for_its_hidden_files(on_stack, tmp_path):
    for name in ("a.pdf", "sábado/b.pdf", ".DS_Store"):
        (path := tmp_path / "meets" / name).parent.mkdir(exist_ok=True)
        path.write_bytes(meet_pdf() + name.encode())
    outcomes = json.loads(on_stack("ingest", tmp_path / "meets", "--json")[1])
    assert [outcome["name"] for outcome in outcomes] == ["a.pdf", "b.pdf"]


def test_a_saved_database_is_adopted(on_stack, compuerta, steward, cluster_url, tmp_path):
    with old_database(cluster_url, "old") as old:
        old.meet()
        old.write()
        compuerta("adopt", old.url, "--save", tmp_path / "old.zip")
    status, *_ = on_stack("adopt", "--file", tmp_path / "old.zip", "--report", tmp_path / "n.csv")
    assert (status, steward.count("result"), (tmp_path / "n.csv").exists()) == (0, 32, True)
    assert steward.rows("SELECT decided_by FROM core.decision") == [(SIGNER,)]


def test_the_request_cannot_name_its_own_operator(pipeline):
    event = sample("operate")
    event["body"] = json.dumps(json.loads(event["body"]) | {"operator": "someone else"})
    reply = pipeline.stack.functions.invoke("OperateFunction", event | {"operator": "or this"})
    assert reply["operator"] == event["requestContext"]["authorizer"]["iam"]["userArn"]


def test_a_rejection_ends_the_stacks_waiting_execution(on_stack, pipeline, steward, tmp_path):
    (tmp_path / "meet.pdf").write_bytes(meet_pdf())
    on_stack("ingest", tmp_path / "meet.pdf")
    on_stack(
        "reject", steward.value("SELECT sha256 FROM core.source_document"), "--reason", "not ours"
    )
    listed = aws.step_functions().list_executions(stateMachineArn=pipeline.state_machine)
    assert [execution["status"] for execution in listed["executions"]] == ["SUCCEEDED"]


def test_configuration_goes_to_the_stacks_bucket(on_stack, pipeline):
    assert on_stack("scopes", "examples/scopes.toml")[0] == 0
    stored = aws.s3().get_object(Bucket=pipeline.bucket, Key="config/scopes.toml")["Body"].read()
    assert b"liga_austral" in stored


def test_what_cannot_be_done_is_said_plainly(on_stack, compuerta):
    assert on_stack("parse", "a.pdf", "--out-dir", "out")[0] == 2
    status, _, errors = compuerta("--stack", "missing", "documents")
    assert (status, "does not exist" in errors) == (1, True)


@pytest.mark.built
def test_the_sample_event(pipeline):
    assert pipeline.stack.functions.invoke("OperateFunction", sample("operate"))["status"] == 0


@pytest.fixture
def on_persons_stack(database_url, compuerta):
    def run(*words):
        status, output, errors = compuerta(
            "--stack", "compuerta-persons", "persons", *words, "--json"
        )
        assert status == 0, errors
        return json.loads(output)

    with connect(database_url) as db:
        migrate(db, "persons")
    with laptop_stack("persons", database_url) as stack, announced("compuerta-persons", stack):
        yield run


def test_the_persons_stack_takes_commands_too(on_persons_stack, database_url, tmp_path):
    on_persons_stack("sources", "examples/persons/sources.yml")
    on_persons_stack("import", "examples/persons/plataforma.json", "--source", "plataforma")
    exported = on_persons_stack("export", "--out", tmp_path / "pfif")["persons"]
    first = json.loads((tmp_path / "pfif" / "export.json").read_text())[0]
    on_persons_stack("remove", first["person_record_id"], "--reason", "asked", "--by", "Luis")
    with connect(database_url) as db:
        assert scalar(db, "SELECT removed_by FROM localize.removals") == f"{SIGNER} for Luis"
    assert on_persons_stack("export", "--out", tmp_path / "pfif")["persons"] == exported - 1
