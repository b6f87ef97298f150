"""What every page about one document starts from."""

from typing import NamedTuple

from compuerta.errors import UsageError
from compuerta.results.lifecycle.corrections.corrected import Corrected
from compuerta.results.lifecycle.reading import reading_of
from compuerta.results.lifecycle.versions import version_of
from compuerta.results.model.states import WAITING, State
from compuerta.results.queries.meets import scopes
from compuerta.results.store.documents import Document, find_document
from compuerta.results.store.loads import select_loads
from compuerta.results.store.scopes import configured_profiles
from compuerta.web.problems import NotFoundError
from compuerta.web.replies import Reply, address, redirect
from compuerta.web.request import Request
from compuerta.web.results.services import Services

_LOADING = "loading"
_UNDER_WAY = (State.DISCOVERED, State.DOWNLOADED, State.PARSED, _LOADING)
_TONES: dict[str, str] = {
    State.VALIDATED: "good",
    State.LOADED: "good",
    State.REQUIRES_REVIEW: "warn",
    State.FAILED: "bad",
}


class Opened(NamedTuple):
    document: Document
    stage: str  # its state, or `loading` between an approval and the load
    seen: str  # its version, for forms to send back

    @property
    def path(self) -> str:
        return f"/documents/{self.document.sha256}"

    @property
    def title(self) -> str:
        return self.document.competition_name or self.document.pdf_name

    @property
    def tone(self) -> str:
        return _TONES.get(self.stage, "")

    @property
    def is_moving(self) -> bool:
        return self.stage in _UNDER_WAY

    def allows(self, step: str) -> bool:
        return step in self.document.standing.steps

    @property
    def is_waiting(self) -> bool:
        return self.stage in WAITING


def as_opened(document: Document) -> Opened:
    stage = _LOADING if document.standing.is_due_to_load else document.state
    return Opened(document, stage, version_of(document))


def open_document(request: Request, sha256: str) -> Opened:
    try:
        return as_opened(find_document(request.db, sha256))
    except UsageError as error:
        raise NotFoundError(sha256) from error


def corrected_of(services: Services, request: Request, opened: Opened) -> Corrected:
    if opened.document.reading_key is None:
        raise NotFoundError(opened.document.sha256)
    return reading_of(request.db, services.store, opened.document).corrected


def known_scopes(services: Services, request: Request, *also: str | None) -> list[str]:
    return sorted({*configured_profiles(services.store), *scopes(request.db), *filter(None, also)})


def likely_scope(request: Request, document: Document) -> str | None:
    """Its own, or else that of the loaded meet that it resembles."""
    if document.competition_scope or not document.resembled_load_run_ids:
        return document.competition_scope
    loads = select_loads(request.db, "id = ANY(%s)", document.resembled_load_run_ids)
    return next((load.competition_scope for load in loads), None)


def back_to(opened: Opened, done: str, tab: str = "", **query: object) -> Reply:
    return redirect(address(opened.path + tab, done=done, **query))
