"""The built functions that no state machine runs, on their sample events. See `make test-built`."""

import json

import pytest

from compuerta.local.runtime import laptop_stack
from compuerta.platform import aws
from compuerta.platform.database import connect
from compuerta.platform.migrations import migrate
from compuerta.web import sessions
from tests.flow.test_handlers import sample
from tests.persons.feed_server import serving
from tests.persons.registry import strangers

pytestmark = pytest.mark.built


@pytest.fixture
def start(built_functions):
    return built_functions or pytest.skip("needs what `sam build` makes: run `make test-built`")


def deployed(pipeline, database_url):
    with connect(database_url) as db:
        migrate(db, pipeline)
    return laptop_stack(pipeline, database_url)


def sign_in_as_reviewer(monkeypatch):
    secret = aws.secrets_manager().create_secret(Name="session", SecretString="k" * 64)["ARN"]
    monkeypatch.setenv("COMPUERTA_SESSION_SECRET", secret)
    cookie = sessions.session_cookie(sessions.User("steward", is_reviewer=True))
    return {"cookies": [str(cookie).partition(";")[0]]}


def test_the_desk(start, database_url, monkeypatch):
    with deployed("results", database_url), monkeypatch.context() as patch:
        signed_in, desk = sign_in_as_reviewer(patch), start("DeskFunction", "app.handler")
        assert desk(sample("desk"))["statusCode"] == 303
        assert desk(sample("desk") | signed_in)["statusCode"] == 200
        assert start("SignInFunction", "sign_in.handler")(sample("desk"))["statusCode"] == 303


def test_a_persons_cycle_and_its_pages(start, database_url, monkeypatch):
    with (
        serving() as feeds,
        deployed("persons", database_url) as stack,
        monkeypatch.context() as patch,
    ):
        feeds.add("a", strangers(3))
        aws.s3().put_object(
            Bucket=stack.outputs["Bucket"], Key="config/sources.yml", Body=feeds.sources_yml()
        )
        (execution,) = stack.fire(*stack.schedules())
        assert json.loads(stack.follow(execution)["output"])["created"] == 3
        assert stack.functions.invoke("ReleaseFunction", sample("persons_release"))["fault"]
        assert stack.functions.invoke("AlertFunction", sample("persons_alert")) == {"reported": 0}
        review = sample("persons_review_page") | sign_in_as_reviewer(patch)
        assert start("ReviewPageFunction", "review.handler")(review)["statusCode"] == 200
        public = start("PublicPageFunction", "public.handler")
        assert public(sample("persons_public_page"))["statusCode"] == 200


def test_the_migration(start, database_url):
    with laptop_stack("results", database_url):
        for name, user in (("owner", "compuerta"), ("functions", "compuerta_results")):
            secret = json.dumps({"username": user, "password": "secret"})
            aws.secrets_manager().create_secret(Name=name, SecretString=secret)
        asked = sample("migrate")["ResourceProperties"] | {"DatabaseUrl": database_url}
        assert start("SchemaFunction", "schema.handler")(asked)["applied"][0] == "0001_core"
