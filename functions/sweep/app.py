"""Restarts what a lost event or a dead execution left behind."""

from datetime import timedelta

from compuerta.platform.database import connect_from_environment
from compuerta.platform.handlers import Json, count, task
from compuerta.platform.settings import required
from compuerta.results.drivers.step_functions.executions import STALLED_AFTER, sweep


@task
def handler(event: Json) -> Json:
    after = timedelta(seconds=event.get("stalled_seconds", STALLED_AFTER.total_seconds()))
    with connect_from_environment() as db:
        started = sweep(
            db, required("COMPUERTA_STATE_MACHINE"), required("COMPUERTA_BUCKET"), after
        )
    count(DocumentsSwept=len(started))
    return {"restarted": len(started)}
