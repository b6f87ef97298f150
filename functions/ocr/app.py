"""Reads one scanned page by OCR, and stores its words for the parse function."""

from compuerta.platform.handlers import Json, task
from compuerta.platform.s3_store import S3Store
from compuerta.results.lifecycle.scans import scan_stored_page


@task
def handler(event: Json) -> Json:
    scan_stored_page(S3Store.from_environment(), event["sha256"], event["page"])
    return {"page": event["page"]}
