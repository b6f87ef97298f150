"""Keeps a laptop's pages for whoever started them. Every account there can reach loopback."""

import secrets
from dataclasses import replace
from functools import partial

from aws_lambda_powertools.shared.cookies import Cookie, SameSite

from compuerta.web.access import Access
from compuerta.web.application import Application, Site
from compuerta.web.pages import Route, View
from compuerta.web.replies import Reply, own_path, redirect
from compuerta.web.request import Request
from compuerta.web.sessions import SIGN_IN_PATH


def behind_token(site: Site, token: str) -> Application:
    """Without the token, a visitor gets only what the site would publish."""
    pages = [*site.pages, Route("GET", SIGN_IN_PATH, Access.PUBLIC, _ask_for_token)]
    return Application(
        replace(
            site,
            pages=[page._replace(view=partial(_keep_token, token, page.view)) for page in pages],
            identify=lambda request: site.identify(request) if _holds(request, token) else None,
            publishes=True,
        )
    )


def _holds(request: Request, token: str) -> bool:
    offered = (
        request.query["token"].rpartition("token=")[2],  # the whole link may have been pasted
        request.cookie(_cookie_name(request)),
        request.header("authorization").rpartition(" ")[2],
    )
    return any(secrets.compare_digest(one.encode(), token.encode()) for one in offered)


def _keep_token(token: str, view: View, request: Request, /, **arguments: str) -> Reply:
    """Move the token from the address to a cookie, so that no copied link carries it."""
    if not (request.user and request.query["token"] and request.event.http_method == "GET"):
        return view(request, **arguments)
    reply = redirect(request.here(token=None))
    name, lax = _cookie_name(request), SameSite.LAX_MODE
    reply.cookies.append(Cookie(name, token, "/", secure=False, http_only=True, same_site=lax))
    return reply


def _ask_for_token(request: Request) -> Reply:
    onward = own_path(request.query["next"])
    return redirect(onward) if request.user else request.render("token.html", 401, onward=onward)


def _cookie_name(request: Request) -> str:
    """Cookies know no ports, and the two pipelines' pages may be open at once."""
    return f"token-{request.origin.rpartition(':')[2]}"
