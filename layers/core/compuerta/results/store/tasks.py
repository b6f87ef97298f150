"""The task tokens of executions that wait. They are disposable: decisions are kept elsewhere."""

from compuerta.platform.database import Connection, scalar
from compuerta.results.store.documents import Document


def keep_token(db: Connection, document: Document, execution: str, task_token: str) -> None:
    db.execute(
        "INSERT INTO compuerta.waiting_task VALUES (%s, %s, %s) "
        "ON CONFLICT (source_document_id, execution) "
        "DO UPDATE SET task_token = excluded.task_token",
        [document.id, execution, task_token],
    )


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
