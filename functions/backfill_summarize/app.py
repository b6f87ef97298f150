"""Leaves a backfill's summary in the bucket, and words its one message."""

from compuerta.platform.database import connect_from_environment
from compuerta.platform.handlers import Json, task
from compuerta.platform.s3_store import S3Store
from compuerta.platform.settings import required
from compuerta.results.drivers.backfill.summarizing import notice_of, write_summary


@task
def handler(event: Json) -> Json:
    key = event["summary_key"]
    with connect_from_environment() as db:
        summary = write_summary(db, S3Store.from_environment(), event["run"], key, event["problem"])
    return {
        "state": summary["state"],
        "state_counts": summary["state_counts"],
        "summary_key": key,
        "notice": notice_of(summary, key, required("COMPUERTA_DESK_URL")),
    }
