"""Stores a fetched batch, and says whether its source has more."""

from datetime import timedelta

from compuerta.persons import steps
from compuerta.persons.monitoring import without_quoted_rows
from compuerta.platform.database import connect_from_environment
from compuerta.platform.handlers import Json, task
from compuerta.platform.s3_store import S3Store
from compuerta.platform.settings import required


@task
@without_quoted_rows()
def handler(event: Json) -> Json:
    allowed = timedelta(seconds=int(required("COMPUERTA_FETCH_SECONDS")))
    with connect_from_environment() as db:
        return steps.store_fetched(db, S3Store.from_environment(), event, allowed)
