"""Every page of the desk."""

from compuerta.web.pages import Route
from compuerta.web.results.desk import (
    correcting,
    deciding,
    document,
    exporting,
    history,
    merging,
    originals,
    past_answers,
    people,
    queue,
    scopes,
    together,
    uploads,
)
from compuerta.web.results.services import Services

_MODULES = (
    queue, uploads, together, document, history, originals, correcting, deciding, people, merging,
    past_answers, scopes, exporting,
)  # fmt: skip


def desk_routes(services: Services) -> list[Route]:
    return [route for module in _MODULES for route in module.pages.given(services)]
