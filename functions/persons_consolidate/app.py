"""Reconciles, publishes the exports and ends the cycle."""

from compuerta.persons import steps
from compuerta.persons.monitoring import without_quoted_rows
from compuerta.platform.database import connect_from_environment
from compuerta.platform.handlers import Json, count, task
from compuerta.platform.s3_store import S3Store


@task
@without_quoted_rows()
def handler(event: Json) -> Json:
    with connect_from_environment() as db:
        summary = steps.consolidate(db, S3Store.from_environment(), event)
    count(
        PersonsCycles=1,
        PersonsCreated=summary["created"],
        PersonsUpdated=summary["updated"],
        ReportsMerged=summary["merged"],
        RecordsSetAside=summary["errors"],
        SourcesFailed=len(summary["failed_sources"]),
        PairsAwaitingReview=summary["review_queue"],
    )
    return summary
