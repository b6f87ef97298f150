"""What every page about one document starts from."""

from typing import NamedTuple

from compuerta.errors import UsageError
from compuerta.platform.database import Connection
from compuerta.results.corrections.applying import Corrected
from compuerta.results.corrections.ledger import corrected_reading
from compuerta.results.documents import Document, find_document
from compuerta.results.queries.meets import scopes
from compuerta.results.review import version_of
from compuerta.results.scopes import configured_profiles
from compuerta.results.states import WAITING, State
from compuerta.results.waiting import next_step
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

    @property
    def is_waiting(self) -> bool:
        return self.stage in WAITING


def as_opened(db: Connection, document: Document) -> Opened:
    stage = _LOADING if next_step(db, document) == "load" else document.state
    return Opened(document, stage, version_of(db, document))


def open_document(request: Request, sha256: str) -> Opened:
    try:
        return as_opened(request.db, find_document(request.db, sha256))
    except UsageError as error:
        raise NotFoundError(sha256) from error


def reading_of(services: Services, request: Request, opened: Opened) -> Corrected:
    if opened.document.reading_key is None:
        raise NotFoundError(opened.document.sha256)
    return corrected_reading(request.db, services.store, opened.document)


def known_scopes(services: Services, request: Request, *also: str | None) -> list[str]:
    return sorted({*configured_profiles(services.store), *scopes(request.db), *filter(None, also)})


def back_to(opened: Opened, done: str, tab: str = "", **query: object) -> Reply:
    return redirect(address(opened.path + tab, done=done, **query))
