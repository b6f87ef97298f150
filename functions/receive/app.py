"""Turns an object dropped in `incoming/` into a document."""

from aws_lambda_powertools.utilities.data_classes import S3EventBridgeNotificationEvent

from compuerta.platform.database import connect_from_environment
from compuerta.platform.handlers import Json, count, task
from compuerta.platform.s3_store import S3Store
from compuerta.results.drivers.step_functions import inbox


@task
def handler(event: Json) -> Json:
    dropped = S3EventBridgeNotificationEvent(event).detail.object
    # `dropped.key` would be URL-decoded whether or not it was encoded. The sweep names no version.
    key, version = dropped["key"], dropped.get("version-id")
    with connect_from_environment() as db:
        document = inbox.take(db, S3Store.from_environment(), key, version)
    if document is None:
        return {"state": "ignored"}
    count(DocumentsReceived=1)
    return {"sha256": document.sha256, "state": document.state}
