"""Reads a document's PDF and stores the parse output. The gates' function records how it went."""

from compuerta.platform.handlers import Json, count, task
from compuerta.platform.s3_store import S3Store
from compuerta.results.lifecycle.parse import parse_stored_file


@task
def handler(event: Json) -> Json:
    parsed = parse_stored_file(S3Store.from_environment(), event["sha256"])
    count(DocumentsUnreadable=int("issue_key" in parsed))
    return {"sha256": event["sha256"], "parsed": parsed}
