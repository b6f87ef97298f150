"""A cycle: every source, then the consolidator. The state machine and `sync` share these steps."""

import json
from collections.abc import Sequence
from concurrent.futures import FIRST_COMPLETED, ThreadPoolExecutor, wait
from dataclasses import asdict
from typing import Any

from compuerta.persons import monitoring
from compuerta.persons.exports.publishing import publish
from compuerta.persons.feeds.fetching import fetch_batch
from compuerta.persons.feeds.sources import Source
from compuerta.persons.registry import runs
from compuerta.persons.registry.queue import queue_size
from compuerta.persons.registry.reconciling import reconcile
from compuerta.persons.registry.watermarks import SourceRun, next_pass, store_batch
from compuerta.platform.database import Connection
from compuerta.platform.store import ObjectStore

_SOURCES_AT_ONCE = 8


def sync(
    connection: Connection, store: ObjectStore, sources: Sequence[Source], full: bool = False
) -> dict[str, Any]:
    """A whole cycle in this process. Threads fetch, so a slow source delays no other."""
    run_id = runs.new_run_id()
    outcomes = {source.id: SourceRun(source.id) for source in sources}
    with runs.held(connection, run_id) as now, ThreadPoolExecutor(_SOURCES_AT_ONCE) as pool:
        fetching = {
            pool.submit(fetch_batch, source, next_pass(connection, source, now, full)): source
            for source in sources
        }
        while fetching:
            for done in wait(fetching, return_when=FIRST_COMPLETED).done:
                source = fetching.pop(done)
                outcome = outcomes[source.id]
                try:
                    progress = store_batch(connection, outcome, done.result(), now)
                except Exception as error:  # whatever one source brings about, the others go on
                    outcome.state, outcome.error = "failed", type(error).__name__
                else:
                    if outcome.state == "unfinished":
                        fetching[pool.submit(fetch_batch, source, progress)] = source
        summary = consolidate(connection, store, run_id, list(outcomes.values()))
    monitoring.report_failures([f"source {name}" for name in summary["failed_sources"]])
    return summary


def consolidate(
    connection: Connection, store: ObjectStore, run_id: str, outcomes: Sequence[SourceRun]
) -> dict[str, Any]:
    """Reconcile, publish, and return the run's summary, which holds no personal data."""
    summary = {
        "run_id": run_id,
        **asdict(reconcile(connection)),
        "errors": sum(outcome.counts.get("set_aside", 0) for outcome in outcomes),
        "failed_sources": [outcome.source_id for outcome in outcomes if outcome.error],
        "review_queue": queue_size(connection),
        "exported": publish(connection, store, run_id),
        "sources": [asdict(outcome) for outcome in outcomes],
    }
    store.put(f"runs/{run_id}.json", json.dumps(summary).encode(), "application/json")
    runs.finish(connection, run_id, summary)
    return summary
