"""The answer to a page that has gone stale."""

from functools import wraps

from compuerta.persons.registry.verdicts import ConflictError
from compuerta.web.pages import View
from compuerta.web.replies import Reply
from compuerta.web.request import Request


def refusing_stale_pages(view: View) -> View:
    @wraps(view)
    def guarded(*arguments: object) -> Reply:
        try:
            return view(*arguments)
        except ConflictError:
            request = arguments[-1]
            assert isinstance(request, Request)
            return request.render("problem.html", 409, key="conflict", message="", back="/revision")

    return guarded
