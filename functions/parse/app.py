"""Reads a document's PDF and stores the parse output."""

from compuerta.platform.database import connect_from_environment
from compuerta.platform.handlers import Json, count, task
from compuerta.platform.s3_store import S3Store
from compuerta.results.receiving import parse_document


@task
def handler(event: Json) -> Json:
    with connect_from_environment() as db:
        document = parse_document(db, S3Store.from_environment(), event["sha256"])
    count(DocumentsUnreadable=int(document.reading_key is None))
    return {"sha256": document.sha256, "state": document.state}
