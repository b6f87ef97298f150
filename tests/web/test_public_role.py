"""Those who have not signed in read through a role of their own, and cannot crowd others out."""

import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack

import pytest

from compuerta.platform.database import connect, scalar, url_of
from compuerta.web.access import User
from tests.flow.test_migrating import roles_of
from tests.web.deployed import PUBLIC, cookie_of, deployed_application
from tests.web.test_access import visit_all
from tests.web.visitor import Visitor


@pytest.fixture
def loaded(desk):
    return desk.load()


@pytest.fixture
def deployed(desk, loaded, monkeypatch):
    return deployed_application(desk.db, monkeypatch, publishes=True)


def test_the_public_role_can_show_every_published_page(deployed, loaded):
    answers = visit_all(deployed, loaded)
    assert {answer.status for (_, path), answer in answers.items() if "/results" in path} == {200}
    assert [route for route, answer in answers.items() if answer.status >= 500] == []


def test_a_crowd_is_told_to_come_back_while_a_steward_works(desk, deployed, monkeypatch):
    steward = Visitor(deployed, cookie=cookie_of(User("ana")))
    with ExitStack() as crowd:
        for _ in range(roles_of("results")[PUBLIC]["Connections"]):
            crowd.enter_context(connect(url_of(desk.db), user=PUBLIC))
        assert steward.get("/results").status == 200
        assert Visitor(deployed).get("/results").status == 503
        monkeypatch.setattr(time, "sleep", lambda _: crowd.close())  # it leaves while one waits
        assert Visitor(deployed).get("/results").status == 200


def test_under_load_the_public_keeps_to_its_share(desk, deployed):
    steward = Visitor(deployed, cookie=cookie_of(User("ana")))
    share, taken = roles_of("results")[PUBLIC]["Connections"], set()
    waiting = "SELECT count(*) FROM pg_locks WHERE NOT granted"
    desk.db.execute(f"ALTER ROLE {PUBLIC} RESET statement_timeout")  # however slow this machine is
    with ThreadPoolExecutor(2 * share) as crowd, connect(url_of(desk.db)) as slow:
        with slow.transaction():  # pages pile up behind it, as behind a slow query
            slow.execute("LOCK core.competition")
            visits = [crowd.submit(Visitor(deployed).get, "/results") for _ in range(2 * share)]
            while sum(visit.done() for visit in visits) < share:
                time.sleep(0.05)
                taken.add(scalar(desk.db, waiting))
            signed_in = crowd.submit(steward.get, "/results")
            while scalar(desk.db, waiting) <= share and not signed_in.done():
                time.sleep(0.05)
        statuses = sorted(visit.result().status for visit in visits)
    assert (max(taken), statuses) == (share, [200] * share + [503] * share)
    assert signed_in.result().status == 200
