"""Reads a document's file and stores the parse output. The gates' function records how it went."""

from compuerta.platform.handlers import Json, count, task
from compuerta.platform.s3_store import S3Store
from compuerta.platform.settings import required
from compuerta.results.lifecycle.parse import parse_stored_file
from compuerta.results.lifecycle.scans import NeedsOcrError, after_ocr, ask_for_ocr


@task
def handler(event: Json) -> Json:
    sha256, scans = event["sha256"], after_ocr if "scanned" in event else ask_for_ocr
    try:
        parsed = parse_stored_file(S3Store.from_environment(), sha256, scans)
    except NeedsOcrError as needed:
        at_once = int(required("COMPUERTA_OCR_CONCURRENCY"))
        return {"sha256": sha256, "to_scan": needed.pages, "at_once": at_once}
    count(DocumentsUnreadable=int("issue_key" in parsed))
    return {"sha256": sha256, "parsed": parsed}
