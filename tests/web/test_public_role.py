"""Those who have not signed in read through a role of their own, and cannot crowd others out."""

import json
import time
from contextlib import ExitStack

import pytest

from compuerta.platform import aws
from compuerta.platform.database import connect, url_of
from compuerta.web.access import User
from compuerta.web.results.site import aws_application
from compuerta.web.sessions import session_cookie
from tests.flow.test_migrating import admit_as_deployed, roles_of
from tests.web.test_access import opened, visit_all
from tests.web.visitor import Visitor

PUBLIC = "compuerta_results_public"


@pytest.fixture
def loaded(desk):
    return desk.load()


@pytest.fixture
def deployed(desk, loaded, monkeypatch, request):
    admit_as_deployed(desk.db, "results")
    secrets = {
        "COMPUERTA_SESSION_SECRET": "k" * 64,
        "COMPUERTA_DATABASE_SECRET": json.dumps(
            {"username": "compuerta_results_desk", "password": "-"}
        ),
        "COMPUERTA_PUBLIC_DATABASE_SECRET": json.dumps({"username": PUBLIC, "password": "-"}),
    }
    for variable, secret in secrets.items():
        name = f"{request.node.name}/{variable}"
        monkeypatch.setenv(variable, name)
        aws.secrets_manager().create_secret(Name=name, SecretString=secret)
    monkeypatch.setenv("COMPUERTA_PUBLISH_RESULTS", "true")
    return aws_application()


def test_the_public_role_can_show_every_published_page(deployed, loaded):
    answers = visit_all(deployed, loaded)
    assert len(opened(answers)) > 10
    assert [route for route, answer in answers.items() if answer.status >= 500] == []


def test_a_crowd_is_told_to_come_back_while_a_steward_works(desk, deployed, monkeypatch):
    steward = Visitor(deployed, cookie=str(session_cookie(User("ana"))).partition(";")[0])
    with ExitStack() as crowd:
        for _ in range(roles_of("results")[PUBLIC]["Connections"]):
            crowd.enter_context(connect(url_of(desk.db), user=PUBLIC))
        assert steward.get("/results").status == 200
        assert Visitor(deployed).get("/results").status == 503
        monkeypatch.setattr(time, "sleep", lambda _: crowd.close())  # it leaves while one waits
        assert Visitor(deployed).get("/results").status == 200
