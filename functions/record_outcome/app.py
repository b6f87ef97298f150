"""Records why an execution ends early: its wait timed out, or a task failed for good."""

from compuerta.platform.database import connect_from_environment
from compuerta.platform.handlers import Json, count, task
from compuerta.results.drivers.step_functions.outcomes import record_fault, record_timeout


@task
def handler(event: Json) -> Json:
    with connect_from_environment() as db:
        if "error" in event:
            document = record_fault(db, event["sha256"], event["execution"], event["error"])
        else:
            document = record_timeout(db, event["sha256"], event["execution"])
    count(Faults=int("error" in event), WaitsTimedOut=int("error" not in event))
    return {"sha256": document.sha256, "state": document.state}
