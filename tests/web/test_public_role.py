"""Those who have not signed in read through a role of their own, and cannot crowd others out."""

import multiprocessing
import sys
import time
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


def visiting(visitor):
    """A process for each visit, as on Lambda. It exits with its status's first digit."""
    process = multiprocessing.get_context("fork").Process(
        target=lambda: sys.exit(visitor.get("/results").status // 100), daemon=True
    )
    process.start()
    return process


def test_under_load_the_public_keeps_to_its_share(desk, deployed):
    share, excess = roles_of("results")[PUBLIC]["Connections"], 8
    desk.db.execute(f"ALTER ROLE {PUBLIC} RESET statement_timeout")  # however slow this machine is
    deadline = time.monotonic() + 120
    with connect(url_of(desk.db)) as slow, slow.transaction():
        slow.execute("LOCK core.competition")  # pages pile up behind it, as behind a slow query
        crowd = [visiting(Visitor(deployed)) for _ in range(share + excess)]
        steward = visiting(Visitor(deployed, cookie=cookie_of(User("ana"))))
        while (
            sum(visit.is_alive() for visit in crowd) > share
            or scalar(desk.db, "SELECT count(*) FROM pg_locks WHERE NOT granted") <= share
        ):
            assert time.monotonic() < deadline
            time.sleep(0.05)
    for visit in (*crowd, steward):
        visit.join()
    assert sorted(visit.exitcode for visit in crowd) == [2] * share + [5] * excess
    assert steward.exitcode == 2
