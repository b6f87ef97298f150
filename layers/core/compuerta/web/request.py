"""One request, as a page sees it."""

import base64
import re
from collections.abc import Callable
from contextlib import ExitStack
from dataclasses import dataclass, field
from functools import cached_property
from urllib.parse import parse_qs

from aws_lambda_powertools.event_handler import Response
from aws_lambda_powertools.utilities.data_classes import APIGatewayProxyEventV2

from compuerta.errors import UsageError
from compuerta.platform.database import Connection
from compuerta.web.access import Access, User
from compuerta.web.appearance import Appearance
from compuerta.web.problems import NotFoundError, SignedOutError
from compuerta.web.replies import Reply, address
from compuerta.web.words import Words, choose_language

_MAX_FIELDS = 20_000


class Fields:
    """A query or a form. An absent field is empty."""

    def __init__(self, encoded: str) -> None:
        try:
            parsed = parse_qs(encoded, keep_blank_values=True, max_num_fields=_MAX_FIELDS)
        except ValueError as error:
            raise UsageError(f"A form may have {_MAX_FIELDS:,} fields at most.") from error
        self._values = {  # PostgreSQL refuses NUL in text
            name.replace("\0", ""): [value.replace("\0", "").strip() for value in values]
            for name, values in parsed.items()
        }

    def __getitem__(self, name: str) -> str:
        return self._values.get(name, [""])[-1]

    def all(self, name: str) -> list[str]:
        return self._values.get(name, [])

    def number(self, name: str) -> int | None:
        return whole_number(self[name]) if self[name] else None

    def starting(self, prefix: str = "") -> dict[str, str]:
        """The fields with this prefix, by the rest of their name."""
        return {n.removeprefix(prefix): self[n] for n in self._values if n.startswith(prefix)}


def whole_number(text: str) -> int:
    """An id or a count from an address. Anything else there names nothing."""
    if not re.fullmatch(r"[0-9]{1,15}", text):
        raise NotFoundError(text)
    return int(text)


@dataclass
class Request:
    event: APIGatewayProxyEventV2
    appearance: Appearance
    connect: Callable[[], Connection]
    publishes: bool
    user: User | None = None
    opened: ExitStack = field(default_factory=ExitStack)

    @cached_property
    def db(self) -> Connection:
        """Opened on first use, and closed with the request."""
        return self.opened.enter_context(self.connect())

    @cached_property
    def query(self) -> Fields:
        return Fields(self.event.raw_query_string)

    @cached_property
    def form(self) -> Fields:
        return Fields(self.body.decode(errors="replace"))

    @property
    def body(self) -> bytes:
        body = self.event.body or ""
        return base64.b64decode(body) if self.event.is_base64_encoded else body.encode()

    @property
    def page_number(self) -> int:
        return self.query.number("page") or 1

    @property
    def actor(self) -> str:
        if self.user is None:
            raise SignedOutError
        return self.user.name

    @property
    def origin(self) -> str:
        scheme = self.header("x-forwarded-proto") or "https"
        return f"{scheme}://{self.event.request_context.domain_name}"

    @cached_property
    def words(self) -> Words:
        wanted = (self.query["lang"], self.cookie("lang"), self.header("accept-language"))
        return self.appearance.words[choose_language(*wanted)]

    def header(self, name: str) -> str:
        return str(self.event.headers.get(name, ""))

    def cookie(self, name: str) -> str:
        return self.event.resolved_cookies_field.get(name, "")

    def may(self, access: str) -> bool:
        """For templates: `request.may("reviewer")`."""
        return Access[access.upper()].admits(self.user, publishes=self.publishes)

    def here(self, **changes: object) -> str:
        """This page's address, with some parameters changed."""
        path = "/" + self.event.raw_path.lstrip("/\\")
        return address(path, **(self.query.starting() | {"done": None} | changes))

    def render(self, template: str, /, status: int = 200, **values: object) -> Reply:
        page = self.appearance.templates.get_template(template)
        html = page.render(request=self, t=self.words, address=address, **values)
        return Response(status, "text/html; charset=utf-8", html, compress=True)
