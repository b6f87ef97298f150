"""Sets the results state machine going on a document whose decision or reading has changed."""

import json
import secrets
from datetime import timedelta

from botocore.exceptions import ClientError

from compuerta.platform import aws
from compuerta.platform.database import Connection
from compuerta.results.drivers.step_functions import inbox
from compuerta.results.model.states import State
from compuerta.results.store.documents import Document, select_documents
from compuerta.results.store.tasks import forget_token, waiting_tasks

STALLED_AFTER = timedelta(minutes=30)  # longer than any task, with its retries
_TOKEN_IS_GONE = {"TaskTimedOut", "TaskDoesNotExist", "InvalidToken"}


def resume(db: Connection, state_machine_arn: str, document: Document) -> list[str]:
    """Wake the executions that wait for it, or start one if none is left. Returns their ARNs."""
    return wake_waiting(db, document) or [
        start(state_machine_arn, document.sha256[:40], {"sha256": document.sha256})
    ]


def wake_waiting(db: Connection, document: Document) -> list[str]:
    woken = []
    for execution, token in waiting_tasks(db, document):
        if _wake(token):
            woken.append(execution)
        forget_token(db, document, token)  # only now: if waking fails, the sweep still has it
    return woken


def start(state_machine_arn: str, label: str, payload: dict[str, object]) -> str:
    return aws.step_functions().start_execution(
        stateMachineArn=state_machine_arn,
        name=f"{label}-{secrets.token_hex(8)}",  # a name stays taken for 90 days
        input=json.dumps(payload),
    )["executionArn"]


def _wake(task_token: str) -> bool:
    try:
        aws.step_functions().send_task_success(taskToken=task_token, output="{}")
    except ClientError as error:
        if error.response.get("Error", {}).get("Code") not in _TOKEN_IS_GONE:
            raise
        return False
    return True


def sweep(db: Connection, state_machine_arn: str, bucket: str, after: timedelta) -> list[str]:
    started = [
        start(state_machine_arn, "swept", {"detail": {"object": {"key": key}}})
        for key in inbox.forgotten(bucket, after)
    ]
    for document in _stalled_documents(db, after):
        started += resume(db, state_machine_arn, document)
    for document in _decided_meanwhile(db):
        started += wake_waiting(db, document)
    return started


def _stalled_documents(db: Connection, after: timedelta) -> list[Document]:
    """Documents that wait for no person, and that nothing has moved for a while."""
    quiet = select_documents(
        db,
        "state = ANY(%s) AND now() - %s >= greatest(state_changed_at, "
        "(SELECT decided_at FROM core.decision WHERE id = decision_id)) ORDER BY id",
        [State.DOWNLOADED.value, State.PARSED.value, State.VALIDATED.value],
        after,
    )
    return [d for d in quiet if d.state != State.VALIDATED or d.standing.is_due_to_load]


def _decided_meanwhile(db: Connection) -> list[Document]:
    """One execution loads all the files of a meet, and leaves the others' executions waiting."""
    waited_for = "id IN (SELECT source_document_id FROM compuerta.waiting_task)"
    return select_documents(db, f"state IN ('loaded', 'replaced', 'rejected') AND {waited_for}")
