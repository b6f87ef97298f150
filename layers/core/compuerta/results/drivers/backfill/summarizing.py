"""The end of a backfill: its summary, and one message for all its documents."""

import json
from concurrent.futures import ThreadPoolExecutor
from functools import partial

from compuerta.platform.database import Connection
from compuerta.platform.store import ObjectStore
from compuerta.results.drivers.backfill.entries import receipt_of
from compuerta.results.drivers.backfill.planning import items_key
from compuerta.results.drivers.batch.job import Outcome, failed, outcome_of
from compuerta.results.drivers.batch.manifest import Entry
from compuerta.results.drivers.batch.summary import Summary, batch_summary, brief, tally
from compuerta.results.model.findings import technical_fault
from compuerta.results.model.states import WAITING
from compuerta.results.store.documents import find_document, findings_of, update_document


def write_summary(db: Connection, store: ObjectStore, run: str, key: str, problem: str) -> Summary:
    entries = [Entry(**item["entry"]) for item in json.loads(store.get(items_key(run)) or "[]")]
    with ThreadPoolExecutor(8) as pool:
        receipts = list(pool.map(partial(receipt_of, store, run), entries))
    results = [(e, _outcome(db, e, receipt)) for e, receipt in zip(entries, receipts, strict=True)]
    summary = batch_summary(results, problem)
    content = json.dumps(summary, indent=2, ensure_ascii=False).encode()
    store.put(key, content, "application/json")
    return summary


def _outcome(db: Connection, entry: Entry, receipt: Outcome | None) -> Outcome:
    if receipt is None:
        return failed(entry.name, technical_fault("it was never received"))
    if receipt.sha256 is None:
        return receipt
    document = find_document(db, receipt.sha256)
    if document.state in WAITING:  # the backfill's one message announces it
        update_document(db, document, announced=True)
    return brief(outcome_of(entry.name, document, findings_of(db, document), receipt.skipped))


def notice_of(summary: Summary, key: str, desk_url: str) -> str:
    return (
        "Terminó un lote histórico; nada se carga sin aprobación. / "
        f"A backfill has ended; nothing loads without approval.\n\n{tally(summary)}\n{key}\n\n"
        f"{desk_url}"
    )
