"""`--debug-threshold`: one run's own limit on unread lines, in place of the scope's."""

from compuerta.messages import in_english, message
from compuerta.platform.database import Connection
from compuerta.platform.store import ObjectStore
from compuerta.results.lifecycle.correct import correct
from compuerta.results.model.correction import Action, Correction
from compuerta.results.model.findings import Finding, finding
from compuerta.results.store.documents import Document, findings_of

_KEY = "too_many_unread_lines"


def exceeded_threshold(document: Document, most: float) -> Finding | None:
    counts = document.counts
    if counts["unread_lines"] > most * (counts["results"] + counts["relays"]):
        return finding(_KEY, max_unread_percent=100 * most)
    return None


def waive_within_threshold(
    db: Connection, store: ObjectStore, document: Document, most: float, by: str
) -> None:
    """What is stored is always judged by its scope, so a wider limit goes on record as a waiver."""
    if any(found.blocks and found.issue_key == _KEY for found in findings_of(db, document)):
        reason = in_english(message("batch.within_threshold", most=most))
        correct(db, store, document.sha256, [Correction(Action.WAIVE, _KEY, {}, reason)], by)
