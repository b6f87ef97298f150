"""The signed cookie that says who has signed in.

A function inside the VPC cannot reach Cognito, so the sign-in function vouches for the user with
a key that both read from Secrets Manager.
"""

import hashlib
import os
import time
from functools import lru_cache
from typing import Any

from aws_lambda_powertools.shared.cookies import Cookie, SameSite
from botocore.exceptions import ClientError
from itsdangerous import BadData, URLSafeTimedSerializer

from compuerta.platform import aws
from compuerta.web.access import User
from compuerta.web.problems import ClosedError
from compuerta.web.request import Request

SIGN_IN_PATH = "/auth/sign-in"
# `__Host-` keeps a neighbour under amazonaws.com from planting a cookie of this name.
SESSION = "__Host-session"
SESSION_SECONDS = 8 * 3600
_KEY_KEPT_SECONDS = 300
_SHORTEST_KEY = 32


def signed_in_user(request: Request) -> User | None:
    match read_cookie(request, SESSION, SESSION_SECONDS):
        case {"name": str(name), "reviewer": bool(is_reviewer)}:
            return User(name, is_reviewer, can_sign_out=True)
    return None


def session_cookie(user: User) -> Cookie:
    content = {"name": user.name, "reviewer": user.is_reviewer}
    return signed_cookie(SESSION, content, SESSION_SECONDS)


def signed_cookie(name: str, content: dict[str, Any], seconds: int) -> Cookie:
    return _cookie(name, _signer(name).dumps(content), seconds)


def expired_cookie(name: str) -> Cookie:
    return _cookie(name, "", -1)  # Powertools leaves out an age of 0, and writes this one as 0


def read_cookie(request: Request, name: str, seconds: int) -> Any:
    """Its content, or None if it is absent, too old or not of our making."""
    if not (value := request.cookie(name)):
        return None
    try:
        return _signer(name).loads(value, max_age=seconds)
    except BadData:
        return None


def setting(variable: str) -> str:
    if value := os.environ.get(variable):
        return value
    raise ClosedError(f"{variable} is not set")


def _cookie(name: str, value: str, seconds: int) -> Cookie:
    # Lax, so that the link in a notice opens signed in.
    return Cookie(name, value, "/", http_only=True, max_age=seconds, same_site=SameSite.LAX_MODE)


def _signer(purpose: str) -> URLSafeTimedSerializer:
    key = _key(setting("COMPUERTA_SESSION_SECRET"), int(time.time() // _KEY_KEPT_SECONDS))
    return URLSafeTimedSerializer(key, purpose, signer_kwargs={"digest_method": hashlib.sha256})


@lru_cache(maxsize=1)
def _key(secret_arn: str, period: int) -> str:
    try:
        key = aws.secrets_manager().get_secret_value(SecretId=secret_arn).get("SecretString", "")
    except ClientError as error:
        raise ClosedError("the session key cannot be read") from error
    if len(key) < _SHORTEST_KEY:
        raise ClosedError(f"the session key has fewer than {_SHORTEST_KEY} characters")
    return key
