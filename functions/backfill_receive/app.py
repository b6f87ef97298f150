"""Turns an entry of a backfill into a document."""

from compuerta.platform.database import connect_from_environment
from compuerta.platform.handlers import Json, count, task
from compuerta.platform.s3_store import S3Store
from compuerta.results.drivers.backfill.entries import receive_entry
from compuerta.results.drivers.batch.manifest import Entry


@task
def handler(event: Json) -> Json:
    entry, problem = Entry(**event["entry"]), event["download"]["problem"]
    with connect_from_environment() as db:
        sha256 = receive_entry(db, S3Store.from_environment(), event["run"], entry, problem)
    count(DocumentsReceived=int(sha256 is not None))
    return {"sha256": sha256} if sha256 else {"refused": True}
