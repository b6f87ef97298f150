"""Begins a cycle, unless one is running, and lists the sources with where each left off."""

from compuerta.persons import steps
from compuerta.persons.monitoring import without_quoted_rows
from compuerta.platform.database import connect_from_environment
from compuerta.platform.handlers import Json, task
from compuerta.platform.s3_store import S3Store


@task
@without_quoted_rows()
def handler(event: Json) -> Json:
    with connect_from_environment() as db:
        return steps.begin(db, S3Store.from_environment(), steps.run_id_of(event))
