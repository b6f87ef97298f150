"""Each stack's life under the real `sam deploy`, on MiniStack and real PostgreSQL."""

import json
import time
from urllib.parse import urlencode

import boto3
import httpx
import pytest
from psycopg.conninfo import conninfo_to_dict

from compuerta.platform import aws
from compuerta.platform.database import connect, scalar
from tests.deployed.sam import ROOT, STACKS
from tests.fictional import meet_pdf

NAMES = {"results": "compuerta", "persons": "compuerta-persons"}
LAMBDA_BYTES = 250 * 2**20


class Deployment:
    def __init__(self, sam, stack, database_url, db):
        self.sam, self.stack, self.db = sam, stack, db
        owner = json.dumps({"username": "compuerta", "password": "trusted"})
        secret = aws.secrets_manager().create_secret(Name=f"{stack}-owner", SecretString=owner)
        where = conninfo_to_dict(database_url)
        self.url = f"postgresql:///{where['dbname']}?{urlencode({'host': where['host']})}"
        self.deploy(ExistingDatabaseUrl=self.url, ExistingDatabaseOwnerSecret=secret["ARN"])

    def deploy(self, ends_as="COMPLETE", **parameters):
        pairs = [f'{name}="{value}"' for name, value in parameters.items()]
        words = ["--parameter-overrides", *pairs] if pairs else []
        status, said = self.sam.run("deploy", self.stack, *words)
        assert self.described["StackStatus"].partition("_")[2] == ends_as, said
        assert bool(status) == (ends_as != "COMPLETE"), said
        return " ".join(said.split())

    def release(self, name, statement):
        """Build a new layer, which brings this migration."""
        (self.sam.folder / "migrations" / self.stack / f"{name}.sql").write_text(statement)
        self.sam.succeed("build", self.stack)

    @property
    def described(self):
        stacks = aws.client("cloudformation").describe_stacks(StackName=NAMES[self.stack])
        return stacks["Stacks"][0]

    @property
    def outputs(self):
        return {item["OutputKey"]: item["OutputValue"] for item in self.described["Outputs"]}

    def has(self, table):
        return scalar(self.db, "SELECT to_regclass(%s) IS NOT NULL", [table])


@pytest.fixture
def deployed(sam, endpoint, database_url, monkeypatch):
    monkeypatch.setenv("AWS_ENDPOINT_URL", endpoint)
    monkeypatch.setattr(boto3, "DEFAULT_SESSION", None)
    aws.client.cache_clear()
    with connect(database_url) as db:
        yield lambda stack: Deployment(sam, stack, database_url, db)
    aws.client.cache_clear()


def visit(url):
    """MiniStack tells its APIs apart by the host's name, which need not resolve."""
    address = httpx.URL(url)
    loopback = address.copy_with(scheme="http", host="127.0.0.1")
    return httpx.get(loopback, headers={"Host": address.host}, timeout=60, trust_env=False)


def survives_updates_and_their_rollbacks(stack):
    stack.deploy(Rotation="2")
    # The layer stays the same, and the fault is still there when the rollback comes.
    stack.db.execute(f"INSERT INTO compuerta.migration VALUES ('{stack.stack}', '9999_later')")
    assert "newer" in stack.deploy("ROLLBACK_COMPLETE", Rotation="3")
    stack.db.execute("DELETE FROM compuerta.migration WHERE name = '9999_later'")

    stack.release("9000_trial", "CREATE TABLE compuerta.trial (); SELECT 1 / 0")
    assert "zero" in stack.deploy("ROLLBACK_COMPLETE")
    assert not stack.has("compuerta.trial")
    stack.release("9000_trial", "CREATE TABLE compuerta.trial ()")
    stack.deploy()
    assert stack.has("compuerta.trial")


@pytest.mark.parametrize("stack", STACKS)
def test_all_the_layers_together_fit_in_a_function(sam, stack):
    files = (sam.folder / ".aws-sam" / stack).glob("*Layer/**/*")
    assert 0 < sum(file.stat().st_size for file in files) < LAMBDA_BYTES


def test_the_results_stack(deployed, compuerta):
    stack = deployed("results")
    assert (stack.has("core.result"), stack.has("localize.persons")) == (True, False)
    assert visit(stack.outputs["DeskUrl"] + "/results").status_code == 303

    aws.s3().put_object(Bucket=stack.outputs["Bucket"], Key="incoming/meet.pdf", Body=meet_pdf())
    deadline = time.monotonic() + 120
    while not scalar(stack.db, "SELECT count(*) FROM compuerta.waiting_task"):
        assert time.monotonic() < deadline
        time.sleep(0.2)
    survives_updates_and_their_rollbacks(stack)

    approve = ("approve", "--all-validated", "--scope", "fchmn_local", "--stack", "compuerta")
    assert compuerta(*approve)[::2] == (0, "")
    assert scalar(stack.db, "SELECT count(*) FROM core.result") == 32
    assert scalar(stack.db, "SELECT decided_by FROM core.decision").endswith(":user/ana")
    stack.deploy(PublishResults="true")
    assert "Bruma" in visit(stack.outputs["DeskUrl"] + "/results").text


def test_the_persons_stack(deployed, compuerta):
    stack = deployed("persons")
    assert (stack.has("core.result"), stack.has("localize.persons")) == (False, True)
    survives_updates_and_their_rollbacks(stack)

    examples, on_stack = ROOT / "examples/persons", ("--stack", "compuerta-persons", "persons")
    assert compuerta(*on_stack, "sources", examples / "sources.yml")[::2] == (0, "")
    imported = compuerta(
        *on_stack, "import", examples / "plataforma.json", "--source", "plataforma"
    )
    assert imported[::2] == compuerta(*on_stack, "reconcile")[::2] == (0, "")
    assert scalar(stack.db, "SELECT count(*) FROM localize.source_records") > 0
