"""One entry's way in. Each leaves a receipt, from which the summary is written."""

import json
from dataclasses import asdict

from compuerta.errors import UnreadableDocumentError
from compuerta.platform.database import Connection
from compuerta.platform.http import HttpError
from compuerta.platform.s3_store import S3Store
from compuerta.platform.store import ObjectStore
from compuerta.results.drivers.backfill.archive import (
    archived_folder,
    archived_pdf,
    download_if_missing,
)
from compuerta.results.drivers.batch.job import (
    Outcome,
    bad_line,
    failed,
    origin_of,
    outcome_of,
    refusal,
    require_checksum,
)
from compuerta.results.drivers.batch.manifest import Entry
from compuerta.results.lifecycle.receive import receive_file, receive_folder
from compuerta.results.model.findings import Finding, failure
from compuerta.results.model.states import State
from compuerta.results.store.documents import Document


def fetch_entry(store: S3Store, entry: Entry) -> str:
    """Why its PDF could not be downloaded; empty if it is there now, or none was needed."""
    try:
        if entry.pdf and entry.source_url and not entry.problem:
            download_if_missing(store, entry.pdf, entry.source_url)
    except HttpError as error:
        return str(error)[:2000]
    return ""


def receive_entry(
    db: Connection, store: S3Store, run: str, entry: Entry, download_problem: str
) -> str | None:
    """The checksum of its document, if it became one."""
    if entry.problem:
        receipt = bad_line(entry)
    elif download_problem:
        receipt = failed(entry.name, failure("download_failed", download_problem))
    else:
        try:
            document = _receive(db, store, entry)
            receipt = outcome_of(entry.name, document, [], skipped=document.state == State.LOADED)
        except UnreadableDocumentError as error:
            receipt = refusal(entry.name, error)
    store.put(_receipt_key(run, entry), json.dumps(asdict(receipt)).encode(), "application/json")
    return receipt.sha256


def receipt_of(store: ObjectStore, run: str, entry: Entry) -> Outcome | None:
    if (content := store.get(_receipt_key(run, entry))) is None:
        return None
    receipt = json.loads(content)
    return Outcome(**receipt | {"issues": [Finding(**issue) for issue in receipt["issues"]]})


def _receive(db: Connection, store: S3Store, entry: Entry) -> Document:
    if entry.pdf is None:
        report = archived_folder(store, entry.input_dir or "")
        return receive_folder(db, store, report, origin_of(entry))
    pdf = archived_pdf(store, entry.pdf)
    require_checksum(pdf, entry.pdf_sha256)
    return receive_file(db, store, pdf, origin_of(entry))


def _receipt_key(run: str, entry: Entry) -> str:
    return f"work/{run}/line-{entry.line}.json"
