"""The reviewers' pages. Looking needs a sign-in, and deciding a reviewer."""

from collections.abc import Callable

from compuerta.platform.store import ObjectStore
from compuerta.web.pages import Route
from compuerta.web.persons.reviewing import queue, removal, uploads, verdicts


def review_pages(open_store: Callable[[], ObjectStore]) -> list[Route]:
    return [*queue.pages, *verdicts.pages, *uploads.pages, *removal.pages.given(open_store)]
