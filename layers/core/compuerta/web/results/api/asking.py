"""The parameters that the API's addresses share, and their paged replies."""

from typing import Annotated, TypeVar

from aws_lambda_powertools.event_handler import Depends, Request
from aws_lambda_powertools.event_handler.openapi.params import Path, Query

from compuerta.results.model.canon import EventGender
from compuerta.results.queries.selecting import Paged
from compuerta.web.results.api.shapes import Page, Shape
from compuerta.web.results.public.visit import Visit

Item = TypeVar("Item", bound=Shape)
Row = TypeVar("Row")

SCOPE_PATTERN = "^[a-z0-9][a-z0-9_-]{0,62}$"


def _visit(request: Request) -> Visit:
    visit: Visit = request.context["visit"]
    return visit


CurrentVisit = Annotated[Visit, Depends(_visit)]
Id = Annotated[int, Path(ge=0, lt=10**15, examples=[1])]
PageNumber = Annotated[int, Query(ge=1, le=1_000_000)]
Words = Annotated[
    str | None, Query(max_length=200, description="The beginnings of a name's words, in any order")
]
ScopeName = Annotated[
    str | None, Query(pattern=SCOPE_PATTERN, description="A name from `/api/scopes`")
]
Season = Annotated[int | None, Query(ge=1, le=9999, description="The year in which it ends")]
Sex = Annotated[EventGender | None, Query()]
AgeLabel = Annotated[
    str | None,
    Query(
        pattern=r"^(?:[1-9][0-9]?|[1-9][0-9]{0,2}(?:\+|&under)|[0-9]{1,3}-[1-9][0-9]{0,2})$",
        description="Any span of ages: `30-34`, `14`, `10&under` or `80+`",
    ),
]


def next_page(visit: Visit, page: Paged[Row]) -> str | None:
    return visit.request.here(page=page.number + 1) if page.has_more else None


def paged(visit: Visit, page: Paged[Row], items: list[Item]) -> Page[Item]:
    """`items` are the page's rows, in their shape."""
    return Page(items=items, page=page.number, next=next_page(visit, page))
