"""What an execution does with a checked document, and how it waits for a decision."""

from compuerta.platform.database import Connection
from compuerta.results.model.states import WAITING, State
from compuerta.results.store.documents import Document, locked_document, update_document
from compuerta.results.store.tasks import keep_token


class AlreadyDecidedError(Exception):
    """The decision came before the wait began. The state machine catches this by name."""


def next_step(document: Document) -> str:
    """What the state machine does with a checked document: `load`, `wait` or `stop`."""
    if document.standing.is_due_to_load:
        return "load"
    return "wait" if document.state in WAITING else "stop"


def notice_for(document: Document, desk_url: str) -> str:
    """What to tell the stewards, once per reading. Opening its link decides nothing."""
    if document.announced:
        return ""
    verdict = (
        "Pasó los controles y espera aprobación. / It passed the gates and waits for approval."
        if document.state == State.VALIDATED
        else "Tiene hallazgos por revisar. / It has findings to review."
    )
    # No text from the document: anyone who can publish a PDF could word the message.
    return f"{verdict}\n\n{desk_url.rstrip('/')}/documents/{document.sha256}"


def begin_waiting(db: Connection, sha256: str, execution: str, task_token: str) -> Document:
    # Under the lock that decisions take: either we see the decision, or its maker sees our token.
    with locked_document(db, sha256) as document:
        if next_step(document) != "wait":
            raise AlreadyDecidedError(sha256)
        keep_token(db, document, execution, task_token)
        return update_document(db, document, announced=True)
