"""Records how a source's check went. Its count rings the alarm, once for each breakdown."""

from compuerta.platform.database import connect_from_environment
from compuerta.platform.handlers import Json, count, task
from compuerta.platform.s3_store import S3Store
from compuerta.results.drivers.discovery.checks import end_check


@task
def handler(event: Json) -> Json:
    fault = event.get("fault", {}).get("Error")
    with connect_from_environment() as db:
        has_just_failed = end_check(db, S3Store.from_environment(), event["name"], fault)
    count(SourcesBrokenDown=int(has_just_failed))
    return {"name": event["name"], "has_just_failed": has_just_failed}
