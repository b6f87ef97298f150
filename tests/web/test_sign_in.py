"""Signing in, with a loopback server in the place of Cognito's token endpoint."""

import base64
import hashlib
import json
import time
from urllib.parse import parse_qsl, urlsplit

import pytest
from moto import mock_aws

from compuerta.local.web_server import serving
from compuerta.platform import aws
from compuerta.web.access import Access
from compuerta.web.application import Application, Site
from compuerta.web.pages import Pages
from compuerta.web.replies import json_reply
from compuerta.web.sign_in import sign_in_application
from tests.web.visitor import ORIGIN, Visitor


def encoded(content):
    return base64.urlsafe_b64encode(content).decode().rstrip("=")


class Cognito:
    def __init__(self):
        self.asked = {}
        self.claims = {
            "iss": "https://issuer.example", "aud": "client", "token_use": "id",
            "exp": time.time() + 60, "cognito:username": "0f3a", "cognito:groups": ["reviewers"],
            "email": "ana@club.example", "email_verified": True,
        }  # fmt: skip

    def __call__(self, event):
        form = dict(parse_qsl(base64.b64decode(event["body"]).decode()))
        challenge = encoded(hashlib.sha256(form.pop("code_verifier").encode()).digest())
        expected = {
            "grant_type": "authorization_code", "client_id": "client", "code": "granted",
            "redirect_uri": f"{ORIGIN}/auth/callback",
        }  # fmt: skip
        if (event["rawPath"], form, challenge) != (
            "/oauth2/token",
            expected,
            self.asked["code_challenge"],
        ):
            return {"statusCode": 400, "body": '{"error": "invalid_grant"}'}
        token = f"header.{encoded(json.dumps(self.claims).encode())}.signature"
        return {"statusCode": 200, "body": json.dumps({"id_token": token})}


@pytest.fixture
def cognito(monkeypatch):
    cognito = Cognito()
    with mock_aws(), serving(cognito) as url:
        aws.client.cache_clear()
        secret = aws.secrets_manager().create_secret(Name="session", SecretString="k" * 64)
        monkeypatch.setenv("COMPUERTA_SESSION_SECRET", secret["ARN"])
        monkeypatch.setenv("COMPUERTA_SIGN_IN_URL", url)
        monkeypatch.setenv("COMPUERTA_SIGN_IN_CLIENT", "client")
        monkeypatch.setenv("COMPUERTA_SIGN_IN_ISSUER", "https://issuer.example")
        yield cognito
    aws.client.cache_clear()


def sent_back(answer):
    return "; ".join(cookie.partition(";")[0] for cookie in answer.cookies)


def sign_in(cognito, onward="/documents/ab", code="granted", state=None, same_browser=True):
    visitor = Visitor(sign_in_application())
    begun = visitor.get(f"/auth/sign-in?next={onward}")
    cognito.asked = dict(parse_qsl(urlsplit(begun.headers["Location"]).query))
    callback = f"/auth/callback?code={code}&state={state or cognito.asked['state']}"
    return visitor.get(callback, cookie=sent_back(begun) if same_browser else "")


def user_after(answer, folder):
    pages = Pages()
    pages.get("/", Access.PUBLIC)(
        lambda request: json_reply(request.user and [request.user.name, request.user.is_reviewer])
    )
    site = Visitor(Application(Site(folder, pages)))
    return json.loads(site.get("/", cookie=sent_back(answer)).content)


@pytest.mark.parametrize(
    ("claims", "user"),
    [
        ({}, ["ana@club.example", True]),
        ({"cognito:groups": ["others"]}, ["ana@club.example", False]),
        ({"email_verified": "false"}, ["0f3a", True]),
        ({"aud": "another"}, None),
        ({"iss": "https://another.example"}, None),
        ({"token_use": "access"}, None),
        ({"exp": 1}, None),
    ],
)
def test_the_session_says_what_cognito_said(cognito, home, claims, user):
    cognito.claims |= claims

    assert user_after(sign_in(cognito), home) == user


def test_signing_in_leads_back_with_a_cookie_that_scripts_cannot_read(cognito):
    answer = sign_in(cognito)

    assert answer.headers["Location"] == "/documents/ab"
    assert answer.cookies[0].endswith("Path=/; Max-Age=28800; HttpOnly; Secure; SameSite=Lax")


@pytest.mark.parametrize("fault", [{"code": "other"}, {"state": "other"}, {"same_browser": False}])
def test_a_callback_that_this_browser_did_not_begin_signs_nobody_in(cognito, fault):
    answer = sign_in(cognito, **fault)

    assert (answer.status, answer.cookies) == (401, [])


@pytest.mark.parametrize(
    "onward", ["//other.example", "https://other.example", "/%5Cother", "/%09/x"]
)
def test_signing_in_never_leads_to_another_site(cognito, onward):
    assert sign_in(cognito, onward).headers["Location"] == "/"


def test_signing_out_ends_both_sessions(cognito):
    answer = Visitor(sign_in_application()).post("/auth/sign-out")

    assert answer.cookies[0].startswith("__Host-session=; Path=/; Max-Age=0")
    assert "/logout?client_id=client" in answer.headers["Location"]
