"""One look at the results, by a page or by the API."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import TypeVar

from compuerta.platform.database import Connection
from compuerta.results.queries.coverage import Coverage, coverage
from compuerta.results.queries.selecting import snapshot
from compuerta.web.replies import Reply
from compuerta.web.request import Request

Option = TypeVar("Option")


@dataclass
class Visit:
    request: Request
    has_strayed: bool = False  # a filter asked for what has no results

    @cached_property
    def db(self) -> Connection:
        return self.request.opened.enter_context(snapshot(self.request.db))

    @cached_property
    def covered(self) -> Coverage:
        return coverage(self.db)

    def choose(self, name: str, options: Sequence[Option], usual: Option) -> Option:
        """The option that the query names. If it is not among them, the page says so."""
        asked = self.request.query[name]
        for option in options:
            if str(option) == asked:
                return option
        self.has_strayed |= bool(asked)
        return usual

    def render(self, template: str, /, **values: object) -> Reply:
        return self.request.render(f"public/{template}", 200, visit=self, **values)
