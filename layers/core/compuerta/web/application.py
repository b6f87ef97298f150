"""Turns a site's pages into a Lambda handler for an HTTP API."""

import json
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from typing import Any

from aws_lambda_powertools.event_handler import APIGatewayHttpResolver, Response
from aws_lambda_powertools.shared.cookies import Cookie, SameSite

from compuerta.errors import CompuertaError
from compuerta.memory import without_garbage_collection
from compuerta.platform.database import Connection, connect_from_environment
from compuerta.platform.handlers import Json
from compuerta.web.access import Access, User
from compuerta.web.appearance import Appearance
from compuerta.web.pages import Route, View
from compuerta.web.problems import (
    BadParametersError,
    ForbiddenError,
    NotFoundError,
    Problems,
    ReadOnlyError,
    SignedOutError,
    problem_of,
)
from compuerta.web.protection import SHARED, require_same_origin, security_headers
from compuerta.web.replies import Reply, address, own_path, redirect
from compuerta.web.request import Fields, Request
from compuerta.web.sessions import SIGN_IN_PATH, signed_in_user

_YEAR = 365 * 86_400

# A page with many pictures asks for more connections than its role has, for a moment.
connect_for_page = partial(connect_from_environment, patience_seconds=5)


@dataclass(frozen=True)
class Site:
    folder: Path  # holds its templates/, words/ and static/
    pages: Sequence[Route]
    identify: Callable[[Request], User | None] = signed_in_user
    connect: Callable[[], Connection] = connect_for_page
    connect_public: Callable[[], Connection] | None = None  # for those who have not signed in
    publishes: bool = False  # opens the PUBLISHED pages to everyone
    problems: Problems = field(default_factory=dict)
    filters: Mapping[str, Callable[..., Any]] = field(default_factory=dict)
    trusted_origins: Sequence[str] = ()  # where its scripts and forms may also send
    api: View | None = None  # answers everything under /api, to those who may see PUBLISHED pages
    shares_api: bool = False  # other sites' scripts may read it. Never on a laptop's loopback


class Application:
    """One request at a time, as on Lambda: Powertools keeps the current event on a class."""

    def __init__(self, site: Site) -> None:
        self.site = site
        self.pages = [*site.pages, Route("GET", "/static/<name>", Access.PUBLIC, _static)]
        self._appearance = Appearance(site.folder, site.filters)
        self._headers = security_headers(site.trusted_origins)
        self._router = APIGatewayHttpResolver(debug=False)  # debugging would print cookies
        for page in self.pages:
            self._router.route(page.path, page.method)(self._route_to(page))
        self._router.not_found(self._elsewhere)

    def __call__(self, event: Json, context: Any = None) -> Json:
        return self._router.resolve(event, context)

    def _elsewhere(self, _: Exception) -> Reply:
        if self.site.api and f"{self._router.current_event.raw_path}/".startswith("/api/"):
            reply = self._reply(partial(self._answer_program, self.site.api), self._explain_in_json)
            reply.headers |= {"Allow": "GET", **(SHARED if self.site.shares_api else {})}
            return reply
        return self._route_to(Route("", "", Access.PUBLISHED, _nothing))()

    def _route_to(self, page: Route) -> Callable[..., Reply]:
        def route(**arguments: str) -> Reply:
            return self._reply(partial(self._answer, page, arguments), self._explain)

        return route

    def _reply(self, answer: View, explain: Callable[[Request, Exception], Reply]) -> Reply:
        site = self.site
        request = Request(
            self._router.current_event, self._appearance, site.connect, site.publishes
        )
        try:
            with without_garbage_collection(), request.opened:
                reply = answer(request)
        except Exception as error:
            reply = explain(request, error)
        reply.headers = {**self._headers, **reply.headers}
        return reply

    def _identify(self, request: Request) -> None:
        request.user = self.site.identify(request)
        if request.user is None and self.site.connect_public:
            request.connect = self.site.connect_public

    def _answer_program(self, api: View, request: Request) -> Reply:
        if request.event.http_method != "GET":
            raise ReadOnlyError
        self._identify(request)
        if not request.may("published"):
            raise SignedOutError
        return api(request)

    def _explain_in_json(self, request: Request, error: Exception) -> Reply:
        problem = problem_of(error, self.site.problems)
        request.query = Fields("")  # it may be what was wrong
        body = {
            "code": problem.key,
            "message": request.words(f"problem.{problem.key}"),
            "parameters": error.names if isinstance(error, BadParametersError) else [],
        }
        return Response(problem.status, "application/json", json.dumps(body))

    def _answer(self, page: Route, arguments: dict[str, str], request: Request) -> Reply:
        require_same_origin(request)
        if page.view is not _static:
            self._identify(request)
        if not page.access.admits(request.user, publishes=self.site.publishes):
            if request.user is None and request.event.http_method == "GET":
                return redirect(address(SIGN_IN_PATH, next=request.here()))
            raise ForbiddenError if request.user else SignedOutError
        reply = page.view(request, **arguments)
        if request.query["lang"]:
            language = request.words.language
            secure = request.origin.startswith("https:")
            reply.cookies.append(
                Cookie(
                    "lang", language, "/", secure=secure, max_age=_YEAR, same_site=SameSite.LAX_MODE
                )
            )
        return reply

    def _explain(self, request: Request, error: Exception) -> Reply:
        problem = problem_of(error, self.site.problems)
        said = error.message if isinstance(error, CompuertaError) else ""
        request.query = Fields("")  # it may be what was wrong
        return request.render(
            "problem.html",
            problem.status,
            key=problem.key,
            message=request.words.say(said) if problem.shows_message else "",
            back=own_path(request.header("referer").removeprefix(request.origin)),
        )


def _static(request: Request, name: str) -> Reply:
    if (asset := request.appearance.assets.get(name)) is None:
        raise NotFoundError(name)
    headers = {"Cache-Control": f"public, max-age={_YEAR}, immutable"}
    return Response(200, asset.content_type, asset.content, headers, compress=True)


def _nothing(request: Request) -> Reply:
    path, _, query = request.here().partition("?")
    if request.event.http_method == "GET" and path.endswith("/") and path != "/":
        return redirect(own_path(path.rstrip("/") + (query and f"?{query}")))
    raise NotFoundError
