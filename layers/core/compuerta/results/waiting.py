"""Executions that wait for a decision. They are disposable: the decision is in the database."""

from compuerta.platform.database import Connection, scalar
from compuerta.results.decisions import standing_approval
from compuerta.results.documents import Document, locked_document, update_document
from compuerta.results.states import WAITING, State


class AlreadyDecidedError(Exception):
    """The decision came before the wait began. The state machine catches this by name."""


def next_step(db: Connection, document: Document) -> str:
    """What the state machine does with a checked document: `load`, `wait` or `stop`."""
    if document.state == State.VALIDATED and standing_approval(db, document):
        return "load"
    return "wait" if document.state in WAITING else "stop"


def notice_for(db: Connection, document: Document, desk_url: str) -> str:
    """What to tell the stewards, once per reading. Opening its link decides nothing."""
    if scalar(db, "SELECT announced FROM core.source_document WHERE id = %s", [document.id]):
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
        if next_step(db, document) != "wait":
            raise AlreadyDecidedError(sha256)
        db.execute(
            "INSERT INTO compuerta.waiting_task VALUES (%s, %s, %s) "
            "ON CONFLICT (source_document_id, execution) "
            "DO UPDATE SET task_token = excluded.task_token",
            [document.id, execution, task_token],
        )
        return update_document(db, document, announced=True)


def stop_waiting(db: Connection, execution: str) -> None:
    db.execute("DELETE FROM compuerta.waiting_task WHERE execution = %s", [execution])


def is_waiting(db: Connection, execution: str) -> bool:
    query = "SELECT true FROM compuerta.waiting_task WHERE execution = %s"
    return bool(scalar(db, query, [execution]))


def waiting_tasks(db: Connection, document: Document) -> list[tuple[str, str]]:
    """Each waiting execution and its token. There are several if an event was delivered twice."""
    query = "SELECT execution, task_token FROM compuerta.waiting_task WHERE source_document_id = %s"
    return db.execute(query, [document.id]).fetchall()


def forget_token(db: Connection, document: Document, task_token: str) -> None:
    """By token, because a woken execution may be waiting again already, under a new one."""
    db.execute(
        "DELETE FROM compuerta.waiting_task WHERE source_document_id = %s AND task_token = %s",
        [document.id, task_token],
    )
