"""Signing in at Cognito, by authorization code with PKCE. Runs in a function outside the VPC."""

import hashlib
import json
import secrets
import time
from pathlib import Path
from typing import Any

import httpx
from itsdangerous import base64_decode, base64_encode

from compuerta.web.access import Access, User
from compuerta.web.application import Application, Site
from compuerta.web.pages import Pages
from compuerta.web.problems import SignedOutError
from compuerta.web.replies import Reply, address, own_path, redirect
from compuerta.web.request import Request
from compuerta.web.sessions import (
    SESSION,
    SIGN_IN_PATH,
    expired_cookie,
    read_cookie,
    session_cookie,
    setting,
    signed_cookie,
)

REVIEWER_GROUP = "reviewers"
_CALLBACK_PATH = "/auth/callback"
_ATTEMPT = "__Host-sign-in"
_ATTEMPT_SECONDS = 1800

pages = Pages()


def sign_in_application() -> Application:
    return Application(Site(Path(__file__).parent, pages, identify=lambda _: None))


@pages.get(SIGN_IN_PATH, Access.PUBLIC)
def begin(request: Request) -> Reply:
    state, verifier = secrets.token_urlsafe(24), secrets.token_urlsafe(48)
    reply = redirect(
        address(
            _cognito("/oauth2/authorize"),
            **_client(request),
            response_type="code",
            scope="openid email",
            state=state,
            code_challenge_method="S256",
            code_challenge=base64_encode(hashlib.sha256(verifier.encode()).digest()).decode(),
            lang=request.words.language,
        )
    )
    attempt = {"state": state, "verifier": verifier, "next": own_path(request.query["next"])}
    reply.cookies.append(signed_cookie(_ATTEMPT, attempt, _ATTEMPT_SECONDS))
    return reply


@pages.get(_CALLBACK_PATH, Access.PUBLIC)
def finish(request: Request) -> Reply:
    attempt = read_cookie(request, _ATTEMPT, _ATTEMPT_SECONDS)
    if not attempt or attempt["state"] != request.query["state"] or not request.query["code"]:
        raise SignedOutError
    grant = {"code": request.query["code"], "code_verifier": attempt["verifier"]}
    answer = httpx.post(
        _cognito("/oauth2/token"),
        data={"grant_type": "authorization_code", **_client(request), **grant},
        timeout=10,
    )
    if answer.is_client_error:
        raise SignedOutError
    user = _user_of(answer.raise_for_status().json()["id_token"])
    reply = redirect(attempt["next"])
    reply.cookies += [session_cookie(user), expired_cookie(_ATTEMPT)]
    return reply


@pages.post("/auth/sign-out", Access.PUBLIC)
def sign_out(request: Request) -> Reply:
    client_id = setting("COMPUERTA_SIGN_IN_CLIENT")
    onward = address(_cognito("/logout"), client_id=client_id, logout_uri=f"{request.origin}/")
    reply = redirect(onward)
    reply.cookies.append(expired_cookie(SESSION))
    return reply


def _cognito(path: str) -> str:
    return setting("COMPUERTA_SIGN_IN_URL") + path


def _client(request: Request) -> dict[str, str]:
    return {
        "client_id": setting("COMPUERTA_SIGN_IN_CLIENT"),
        "redirect_uri": request.origin + _CALLBACK_PATH,
    }


def _user_of(id_token: str) -> User:
    """The token came straight from Cognito over TLS, which stands in for its signature.

    OpenID Connect Core 1.0, section 3.1.3.7, allows that. No token is ever taken from a browser.
    """
    claims: dict[str, Any] = json.loads(base64_decode(id_token.split(".")[1]))
    expected = {
        "iss": setting("COMPUERTA_SIGN_IN_ISSUER"),
        "aud": setting("COMPUERTA_SIGN_IN_CLIENT"),
        "token_use": "id",
    }
    if any(claims.get(k) != v for k, v in expected.items()) or claims["exp"] <= time.time():
        raise SignedOutError
    # Users can type any address into their profile; only a verified one may sign decisions.
    is_verified = claims.get("email_verified") in (True, "true")
    name = claims["email"] if is_verified else claims["cognito:username"]
    return User(name, REVIEWER_GROUP in claims.get("cognito:groups", []))
