"""What became of a manifest. The batch runner and the backfill leave the same summary."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import asdict, replace
from typing import Any

from compuerta.results.drivers.batch.job import Outcome
from compuerta.results.drivers.batch.manifest import Entry
from compuerta.results.model.states import State

EMPTY = "The manifest lists no documents."
WARNING_ROWS = 5
# The worst of its documents' states is the manifest's. The last two are settled by a person.
_WORST_FIRST = (
    State.FAILED, State.REQUIRES_REVIEW, State.DOWNLOADED, State.PARSED, State.VALIDATED,
    State.LOADED, State.REPLACED, State.REJECTED,
)  # fmt: skip

Summary = dict[str, Any]


def brief(outcome: Outcome) -> Outcome:
    """Warnings keep their count and a few rows, or they would be most of a large summary."""
    issues = [f if f.blocks else replace(f, rows=f.rows[:WARNING_ROWS]) for f in outcome.issues]
    return replace(outcome, issues=issues)


def batch_summary(results: Iterable[tuple[Entry, Outcome]], problem: str = EMPTY) -> Summary:
    """`problem` is said if there are no results."""
    documents = [
        {"line": entry.line} | asdict(brief(outcome)) | entry.given()
        for entry, outcome in sorted(results, key=lambda result: result[0].line)
    ]
    states = {document["state"] for document in documents}
    worst = next((state for state in _WORST_FIRST if state in states), State.FAILED)
    return summary_of(worst, documents, problem)


def summary_of(state: str, documents: list[dict[str, Any]], problem: str = EMPTY) -> Summary:
    if not documents:
        return {"state": State.FAILED, "message": problem, "state_counts": {}, "documents": []}
    counts = Counter(str(document["state"]) for document in documents)
    return {"state": state, "state_counts": dict(sorted(counts.items())), "documents": documents}


def tally(summary: Summary) -> str:
    counts = ", ".join(f"{count} {state}" for state, count in summary["state_counts"].items())
    return f"{summary['state']}: {summary.get('message') or counts}"
