"""A table of pages. Each says who may open it, and none can forget to."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from compuerta.web.access import Access
from compuerta.web.replies import Reply

View = Callable[..., Reply]  # takes the Request, then each `<name>` of its path as text


class Route(NamedTuple):
    method: str
    path: str
    access: Access
    view: View


class Pages(list[Route]):
    def get(self, path: str, access: Access = Access.SIGNED_IN) -> Callable[[View], View]:
        """A page that changes nothing."""
        return self.route("GET", path, access)

    def post(self, path: str, access: Access = Access.REVIEWER) -> Callable[[View], View]:
        return self.route("POST", path, access)

    def route(self, method: str, path: str, access: Access) -> Callable[[View], View]:
        def add(view: View) -> View:
            self.append(Route(method, path, access, view))
            return view

        return add

    def given(self, dependency: object) -> list[Route]:
        """The same pages, for views that take this before the Request."""
        return [page._replace(view=partial(page.view, dependency)) for page in self]
