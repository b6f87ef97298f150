"""Ends a cycle that failed, so that the next need not wait for its lease."""

from compuerta.persons.registry import runs
from compuerta.platform.database import connect_from_environment
from compuerta.platform.handlers import Json, task


@task
def handler(event: Json) -> Json:
    summary = {"run_id": event["run_id"], "fault": event["fault"]["Error"]}
    with connect_from_environment() as db:
        runs.finish(db, event["run_id"], summary)
    return summary
