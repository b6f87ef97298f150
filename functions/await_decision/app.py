"""Keeps an execution's task token until a person decides."""

from compuerta.platform.database import connect_from_environment
from compuerta.platform.handlers import Json, task
from compuerta.results.drivers.step_functions.waiting import begin_waiting


@task
def handler(event: Json) -> Json:
    with connect_from_environment() as db:
        document = begin_waiting(db, event["sha256"], event["execution"], event["task_token"])
    return {"sha256": document.sha256, "state": document.state}
