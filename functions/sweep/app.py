"""Restarts what a lost event or a dead execution left behind."""

from datetime import timedelta

from compuerta.platform.database import connect_from_environment
from compuerta.platform.handlers import Json, count, task
from compuerta.platform.s3_store import S3Store
from compuerta.platform.settings import required
from compuerta.results.drivers.backfill.sweeping import sweep_manifests
from compuerta.results.drivers.step_functions.executions import STALLED_AFTER, sweep


@task
def handler(event: Json) -> Json:
    after = timedelta(seconds=event.get("stalled_seconds", STALLED_AFTER.total_seconds()))
    store = S3Store.from_environment()
    with connect_from_environment(patience_seconds=60) as db:
        started = sweep(db, required("COMPUERTA_STATE_MACHINE"), store.bucket, after)
    started += sweep_manifests(store, required("COMPUERTA_BACKFILL_MACHINE"), after)
    count(DocumentsSwept=len(started))
    return {"restarted": len(started)}
