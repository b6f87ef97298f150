"""Sets the results state machine going on a document whose decision or reading has changed."""

import json
import secrets
from datetime import timedelta

from botocore.exceptions import ClientError

from compuerta.platform import aws
from compuerta.platform.database import Connection
from compuerta.results import inbox
from compuerta.results.documents import Document, list_documents
from compuerta.results.states import State
from compuerta.results.waiting import forget_token, next_step, waiting_tasks

STALLED_AFTER = timedelta(minutes=30)  # longer than any task, with its retries
_TOKEN_IS_GONE = {"TaskTimedOut", "TaskDoesNotExist", "InvalidToken"}


def resume(db: Connection, state_machine_arn: str, document: Document) -> list[str]:
    """Wake the executions that wait for it, or start one if none is left. Returns their ARNs."""
    woken = []
    for execution, token in waiting_tasks(db, document):
        if _wake(token):
            woken.append(execution)
        forget_token(db, document, token)  # only now: if waking fails, the sweep still has it
    return woken or [start(state_machine_arn, document.sha256[:40], {"sha256": document.sha256})]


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
    return started


def _stalled_documents(db: Connection, after: timedelta) -> list[Document]:
    """Documents that wait for no person, and that nothing has moved for a while."""
    quiet = {
        document_id
        for (document_id,) in db.execute(
            "SELECT id FROM core.source_document AS document WHERE now() - %s >= greatest("
            "state_changed_at, "
            "(SELECT max(decided_at) FROM core.decision WHERE source_document_id = document.id))",
            [after],
        )
    }
    unfinished = list_documents(db, [State.DOWNLOADED, State.PARSED, State.VALIDATED])
    return [d for d in unfinished if d.id in quiet and next_step(db, d) != "wait"]
