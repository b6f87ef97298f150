"""Gives a document what it does not say of its meet, as a steward answers on approving it."""

from collections.abc import Iterable

from compuerta.platform.database import Connection
from compuerta.platform.store import ObjectStore
from compuerta.results.lifecycle.approve import Choice
from compuerta.results.lifecycle.correct import correct
from compuerta.results.lifecycle.versions import after_own_change
from compuerta.results.model.correction import Action, Correction
from compuerta.results.model.findings import Finding
from compuerta.results.store.documents import findings_of

_FIELD_LACKING = {
    "competition_name_missing": "name",
    "unknown_year": "start_date",
    "unknown_date": "start_date",
    "unknown_course": "course",
}


def lacking(findings: Iterable[Finding]) -> set[str]:
    """The fields of the meet that these findings ask for."""
    return {_FIELD_LACKING[f.issue_key] for f in findings if f.issue_key in _FIELD_LACKING}


def is_answerable(finding: Finding) -> bool:
    return finding.issue_key in _FIELD_LACKING


def complete(
    db: Connection, store: ObjectStore, choice: Choice, answers: dict[str, str], by: str, why: str
) -> Choice:
    """Record as a correction the answers that it lacks. What it prints is never overridden."""
    asked = lacking(findings_of(db, choice.document))
    if "start_date" in asked and answers.get("start_date"):
        asked.add("end_date")
    if not (typed := {name: text for name, text in answers.items() if text and name in asked}):
        return choice
    correction, sha256 = Correction(Action.MEET, "", typed, why), choice.document.sha256
    document = correct(db, store, sha256, [correction], by, seen=choice.seen)
    return Choice(document, choice.scope, choice.seen and after_own_change(choice.seen, document))
