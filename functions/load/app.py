"""Loads an approved document."""

from compuerta.platform.database import connect_from_environment
from compuerta.platform.handlers import Json, count, task
from compuerta.platform.s3_store import S3Store
from compuerta.results.lifecycle.load import load_document
from compuerta.results.model.states import State


@task
def handler(event: Json) -> Json:
    with connect_from_environment() as db:
        document = load_document(db, S3Store.from_environment(), event["sha256"])
    count(DocumentsLoaded=int(document.state == State.LOADED))
    return {"sha256": document.sha256, "state": document.state}
