"""Says which sources a scheduled check visits."""

from compuerta.platform.database import connect_from_environment
from compuerta.platform.handlers import Json, task
from compuerta.platform.s3_store import S3Store
from compuerta.results.drivers.discovery.checks import begin_checks


@task
def handler(event: Json) -> Json:
    with connect_from_environment() as db:
        names = begin_checks(db, S3Store.from_environment())
    return {"sources": [{"name": name, "round": 1} for name in names]}
