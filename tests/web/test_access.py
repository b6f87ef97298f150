"""The application as AWS runs it: every route, signed out and with the wrong role."""

import json
import re
import runpy
import time
from pathlib import Path
from unittest.mock import patch
from urllib.parse import parse_qs, urlsplit

import pytest
import requests

from compuerta.platform import aws
from compuerta.web import sessions
from compuerta.web.access import User
from compuerta.web.results import transfers
from compuerta.web.results.site import aws_application
from tests.web.deployed import cookie_of
from tests.web.desk import SCOPE
from tests.web.visitor import Visitor

ROOT = Path(__file__).parents[2]


@pytest.fixture(scope="module")
def loaded(running):
    return running.load()


@pytest.fixture(scope="module")
def secret(running):
    return aws.secrets_manager().create_secret(Name="session", SecretString="k" * 64)["ARN"]


@pytest.fixture(autouse=True)
def settings(secret, monkeypatch):
    monkeypatch.setenv("COMPUERTA_SESSION_SECRET", secret)


def visit_all(application, loaded, **headers):
    """Each route's answer, by method and path. Its arguments name things that exist."""
    arguments = {
        "sha256": loaded.rpartition("/")[2], "kind": "swim", "format_name": "csv",
        "race": "women-50-freestyle-lcm", "name": "site.css", "scope": SCOPE,
    }  # fmt: skip
    visitor = Visitor(application, **headers)
    return {
        (page.method, page.path): visitor.send(
            page.method, re.sub(r"<(\w+)>", lambda found: arguments.get(found[1], "1"), page.path)
        )
        for page in application.pages
    }


def opened(answers):
    """The routes that did anything but turn the visitor away."""
    return {
        route
        for route, answer in answers.items()
        if answer.status not in (401, 403, 503)
        and not answer.headers.get("Location", "").startswith("/auth/sign-in?next=")
    }


STATIC = {("GET", "/static/<name>")}


@pytest.mark.parametrize("published", [None, "", "false", "True", "1", "yes"])
def test_signed_out_no_route_opens(loaded, monkeypatch, published):
    if published is not None:
        monkeypatch.setenv("COMPUERTA_PUBLISH_RESULTS", published)

    answers = visit_all(aws_application(), loaded)

    assert len(answers) > 35
    assert opened(answers) == STATIC
    assert not any(b"Bruma" in answer.content for answer in answers.values())


def test_publishing_opens_the_results_and_nothing_else(loaded, monkeypatch):
    monkeypatch.setenv("COMPUERTA_PUBLISH_RESULTS", "true")

    answers = visit_all(aws_application(), loaded)

    results = {route for route in answers if route[1].startswith("/results")}
    assert opened(answers) == results | STATIC | {("GET", "/")}
    assert {(method, answers[method, path].status) for method, path in results} == {("GET", 200)}
    assert answers["GET", "/"].headers["Location"] == "/results"
    assert not any(re.search(rb"/documents/|por ana", answers[r].content) for r in results)


def test_without_the_reviewer_group_everything_can_be_read_and_nothing_changed(loaded):
    answers = visit_all(aws_application(), loaded, cookie=cookie_of(User("luis")))

    assert opened(answers) == {route for route in answers if route[0] == "GET"}
    assert {answer.status for (method, _), answer in answers.items() if method != "GET"} == {403}
    pages = [a for a in answers.values() if "html" in a.headers.get("Content-Type", "")]
    assert {
        to for a in pages for to in a.html.xpath("//form[@method='post'][.//button]/@action")
    } == {"/auth/sign-out"}


@pytest.mark.parametrize("origin", [None, "null", "https://other.example", "http://desk.example"])
def test_even_a_reviewer_changes_nothing_from_another_origin(loaded, origin):
    cookie = cookie_of(User("ana", is_reviewer=True))

    answers = visit_all(aws_application(), loaded, cookie=cookie, origin=origin)

    assert {answer.status for (method, _), answer in answers.items() if method != "GET"} == {403}


def test_a_reviewer_is_let_into_every_route(loaded):
    answers = visit_all(aws_application(), loaded, cookie=cookie_of(User("ana", is_reviewer=True)))

    assert opened(answers) == set(answers)
    assert all(answer.status < 500 for answer in answers.values())
    assert all(
        "frame-ancestors 'none'" in a.headers["Content-Security-Policy"] for a in answers.values()
    )


def test_a_session_that_is_old_altered_or_made_for_something_else_is_none(loaded):
    reader, reviewer = cookie_of(User("ana")), cookie_of(User("ana", is_reviewer=True))
    with patch("time.time", return_value=time.time() - sessions.SESSION_SECONDS - 5):
        old = cookie_of(User("ana", is_reviewer=True))
    altered = reviewer.rpartition(".")[0] + "." + reader.rpartition(".")[2]
    other = sessions.signed_cookie("other", {"name": "ana", "reviewer": True}, 60).value

    for cookie in (old, altered, f"{sessions.SESSION}={other}", f"{sessions.SESSION}=ñ"):
        assert opened(visit_all(aws_application(), loaded, cookie=cookie)) == STATIC


@pytest.mark.parametrize("name", ["", "missing", "short"])
def test_without_a_sound_key_the_desk_is_closed(loaded, monkeypatch, name):
    cookie = cookie_of(User("ana", is_reviewer=True))
    if name == "short":
        aws.secrets_manager().create_secret(Name=name, SecretString="k")
    monkeypatch.setenv("COMPUERTA_SESSION_SECRET", name)

    assert opened(visit_all(aws_application(), loaded, cookie=cookie)) == STATIC


def test_the_function_answers_its_sample_event(loaded):
    handler = runpy.run_path(str(ROOT / "functions/desk/app.py"))["handler"]
    event = json.loads((ROOT / "events/desk.json").read_text())

    signed_out = handler(event, None)
    signed_in = handler(event | {"cookies": [cookie_of(User("luis"))]}, None)

    assert signed_out["headers"]["Location"] == "/auth/sign-in?next=%2Fqueue%3Flang%3Des"
    assert (signed_in["statusCode"], signed_in["headers"]["Content-Encoding"]) == (200, "gzip")


def test_an_upload_is_presigned_for_one_key_and_size(running, loaded):
    visitor = Visitor(aws_application(), cookie=cookie_of(User("ana", is_reviewer=True)))

    answer = visitor.post("/uploads", {"name": "../año.pdf", "size": 5, "scope": SCOPE})

    ticket = json.loads(answer.content)
    link = urlsplit(ticket["url"])
    assert re.fullmatch(r"/incoming/\w+/_a%C3%B1o.pdf", link.path)
    assert parse_qs(link.query)["X-Amz-SignedHeaders"] == ["content-length;host;x-amz-meta-scope"]
    assert "checksum" not in link.query
    assert f"connect-src 'self' https://{link.netloc};" in answer.headers["Content-Security-Policy"]
    requests.put(ticket["url"], b"hello", headers=ticket["headers"])  # moto answers this
    running.pipeline.await_all(running.pipeline.stack.started[-1:])
    query = "SELECT competition_scope FROM core.source_document WHERE pdf_name = '_año.pdf'"
    assert running.value(query) == SCOPE


def test_what_lambda_could_not_carry_comes_from_s3(loaded, monkeypatch):
    visitor = Visitor(aws_application(), cookie=cookie_of(User("luis")))
    direct = visitor.get("/results/meets/1/export/csv").content
    monkeypatch.setattr(transfers, "LARGEST_REPLY", 100)

    export, pdf = (visitor.get(p) for p in ("/results/meets/1/export/csv", f"{loaded}/pdf"))

    assert requests.get(export.headers["Location"]).content == direct
    assert requests.get(pdf.headers["Location"]).content.startswith(b"%PDF")
