"""On a laptop, only whoever has the link that `serve` printed may review."""

import re

import pytest

from compuerta.local.web_server import WebServer
from compuerta.web.access import Access
from compuerta.web.tokens import behind_token
from tests.web.chromium import accessibility_faults, chromium
from tests.web.visitor import Visitor

TOKEN = "5ecre7"


@pytest.mark.parametrize("offered", [None, "", "Bearer ", "Bearer 5ecre", "Bearer ñ"])
def test_without_the_token_only_published_pages_open(desk, offered):
    application = behind_token(desk.application.site, TOKEN)
    stranger = Visitor(application, authorization=offered)
    private = [p for p in application.pages if p.access in (Access.SIGNED_IN, Access.REVIEWER)]
    assert {page.method for page in private} >= {"GET", "POST"}
    for page in private:
        answer = stranger.send(page.method, re.sub(r"<\w+>", "1", page.path))
        assert answer.status == 401 or answer.headers["Location"].startswith("/auth/sign-in")
    assert stranger.get("/results").status == 200


def test_a_script_sends_the_token_in_a_header(desk):
    script = Visitor(behind_token(desk.application.site, TOKEN), authorization=f"Bearer {TOKEN}")
    assert script.get("/queue").status == 200


def test_a_browser_is_let_in_by_the_link_and_keeps_it_out_of_the_address(desk):
    with (
        WebServer(0) as server,
        server.serving(behind_token(desk.application.site, server.token)),
        chromium() as browser,
    ):
        page = browser.new_context(bypass_csp=True).new_page()
        page.goto(f"{server.url}/documents?lang=en")
        page.fill("[name=token]", f"{server.url}/?token=of-an-earlier-run")
        page.click("button.primary")
        assert "does not work" in page.get_by_role("alert").inner_text()
        assert accessibility_faults(page) == []
        page.fill("[name=token]", server.private_link())
        page.click("button.primary")
        page.wait_for_url(f"{server.url}/documents?lang=en")

        other = browser.new_context().new_page()
        other.goto(server.private_link("/queue"))
        assert other.url == f"{server.url}/queue"
