"""An approval, of one file or of a meet's. It is stored here, and the loader acts on it."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from compuerta.messages import Message, message
from compuerta.platform.database import Connection
from compuerta.platform.store import ObjectStore
from compuerta.results.lifecycle.assess import Assessment, assess
from compuerta.results.lifecycle.meet_files import belongs_with, files_by_meet
from compuerta.results.lifecycle.reading import reading_of
from compuerta.results.lifecycle.state import reassess, record_assessment, record_facts
from compuerta.results.lifecycle.versions import (
    RefusedError,
    StaleError,
    require_unchanged,
    saw_loads,
)
from compuerta.results.model.canon import Method
from compuerta.results.model.correction import Action, Correction
from compuerta.results.model.listings import Listing, listings_of
from compuerta.results.model.scopes import scope_name
from compuerta.results.model.states import Relation, State, Verdict
from compuerta.results.store.corrections import append
from compuerta.results.store.decisions import record_decision
from compuerta.results.store.documents import Document, lock_document, update_document
from compuerta.results.store.loads import lock_core

AS_PROPOSED = "as proposed"  # a relation: whichever each document most likely has


class Choice(NamedTuple):
    """A document that a person approves."""

    document: Document
    scope: str | None = None  # if it has none, or should have another
    seen: str | None = None
    is_alone: bool = False  # it was named on its own, as a scan must be


@dataclass
class Approval:
    approved: list[Document] = field(default_factory=list)  # they load together, as one meet
    refusals: list[RefusedError] = field(default_factory=list)
    postponed: list[Choice] = field(default_factory=list)  # other versions: ask again once loaded


def approve(
    db: Connection,
    store: ObjectStore,
    sha256: str,
    by: str,
    *,
    scope: str | None = None,
    relation: str | None = None,
    seen: str | None = None,
) -> Document:
    """Record the approval of one document, or raise RefusedError. A loaded one stays as it is."""
    with db.transaction():
        choice = Choice(lock_document(db, sha256), scope, seen, is_alone=True)
        approval = _approve_locked(db, store, [choice], by, relation)
    if approval.refusals:  # raised only now, so that the new scope and findings are kept
        raise approval.refusals[0]
    return next(iter(approval.approved), choice.document)


def approve_meet(
    db: Connection, store: ObjectStore, choices: list[Choice], by: str, relation: str | None = None
) -> Approval:
    """Record one decision on the files of one meet that do not contradict each other."""
    with db.transaction():
        lock_core(db)
        locked = [c._replace(document=lock_document(db, c.document.sha256)) for c in choices]
        return _approve_locked(db, store, locked, by, relation)


def approve_in_turn(
    db: Connection,
    store: ObjectStore,
    choices: list[Choice],
    by: str,
    relation: str | None,
    load: Callable[[Document], object],
) -> Iterator[RefusedError]:
    """Approve and `load` a meet at a time, since an approval names the loads that it saw."""
    for pending in by_meet(choices):
        while pending:
            approval = approve_meet(db, store, pending, by, relation)
            yield from approval.refusals
            if approval.approved:
                load(approval.approved[0])
            pending = approval.postponed


def by_meet(choices: Sequence[Choice]) -> list[list[Choice]]:
    by_id = {choice.document.id: choice for choice in choices}
    meets = files_by_meet([choice.document for choice in choices])
    return [[by_id[document.id] for document in files] for files in meets]


class _Ready(NamedTuple):
    document: Document
    assessment: Assessment
    relation: Relation | None

    @property
    def aim(self) -> object:
        """Files load together only if this is equal."""
        reading = self.assessment.reading
        if len(reading.parts) > 1 or len(reading.own_loads) > 1:
            return self.document.id
        if reading.own_loads:
            return self.assessment.scope, reading.own_loads[0].competition_id
        return self.assessment.scope, self.assessment.resembled_load_ids, self.relation


def _approve_locked(
    db: Connection, store: ObjectStore, choices: list[Choice], by: str, relation: str | None
) -> Approval:
    approval, aim = Approval(), None
    files: list[list[Listing]] = []
    for choice in choices:
        try:
            ready = _prepare(db, store, choice, by, relation)
        except RefusedError as refusal:
            approval.refusals.append(refusal)
            continue
        if ready is None:
            continue
        listings = listings_of(ready.assessment.reading.report)
        if files and not (ready.aim == aim and belongs_with(files, listings)):
            reassess(db, store, ready.document)
            approval.postponed.append(choice._replace(seen=None))
            continue
        files, aim = [*files, listings], ready.aim
        document = record_decision(
            db, ready.document, Verdict.APPROVED, by,
            relation=ready.relation,
            correction_ids=ready.assessment.reading.correction_ids,
            together_with=approval.approved[0].decision_id if approval.approved else None,
        )  # fmt: skip
        approval.approved.append(record_facts(db, document))
    return approval


def _prepare(
    db: Connection, store: ObjectStore, choice: Choice, by: str, relation: str | None
) -> _Ready | None:
    """Assess a document as it would be approved. None if it is loaded already."""
    document, name = choice.document, choice.document.pdf_name
    require_unchanged(document, choice.seen)
    scope = scope_name(choice.scope) if choice.scope else document.competition_scope
    if document.state == State.LOADED:
        if scope != document.competition_scope:
            loaded_under = document.competition_scope
            raise RefusedError(message("refusal.loaded_under", name=name, scope=loaded_under))
        return None
    if document.reading_key is None:
        raise RefusedError(message("refusal.unreadable", name=name))
    if document.method == Method.OCR and not choice.is_alone:
        raise RefusedError(message("scan.not_in_bulk", name=name, document=document.sha256[:12]))
    if scope is None and relation in (Relation.ADD, Relation.REPLACE):
        scope = next((meet.its_scope for meet in reading_of(db, store, document).meets), None)
    if scope is None:
        raise RefusedError(message("refusal.no_scope", name=name))
    document = _under_scope(db, document, scope, by)
    assessment = assess(db, store, document, relation)
    chosen = _chosen(assessment, relation)
    is_as_seen = saw_loads(choice.seen, assessment.resembled_load_ids)
    if (why := _obstacle(assessment, chosen)) or not is_as_seen:
        reassess(db, store, document)
        refusal = RefusedError(message("refusal.not_approved", name=name, why=why))
        raise refusal if is_as_seen else StaleError(document)
    document = record_assessment(db, document, assessment)
    return None if document.state == State.LOADED else _Ready(document, assessment, chosen)


def _under_scope(db: Connection, document: Document, scope: str, by: str) -> Document:
    """A scope that was set by a correction is changed by another, so that both are on record."""
    if scope == document.competition_scope:
        return document
    if document.corrected_scope:
        chosen = Correction(Action.MEET, "", {"scope": scope}, "chosen on approval", "the meet")
        return append(db, document, [chosen], by)
    return update_document(db, document, given_scope=scope)


def _chosen(assessment: Assessment, relation: str | None) -> Relation | None:
    reading = assessment.reading
    if relation is None or not assessment.resembled_load_ids:
        return None
    if relation == AS_PROPOSED:
        return Relation.REPLACE if reading.own_loads else reading.meets[0].proposal
    return Relation(relation)


def _obstacle(assessment: Assessment, relation: Relation | None) -> Message | None:
    reading = assessment.reading
    if assessment.blockers:
        keys = ", ".join(found.issue_key for found in assessment.blockers)
        return message("obstacle.blocked", keys=keys)
    if reading.own_loads:
        is_due = relation == Relation.REPLACE or not assessment.resembled_load_ids
        return None if is_due else message("obstacle.only_replace")
    if reading.meets and relation is None:
        meet = reading.meets[0]
        return message("obstacle.loaded", meet=meet.name, proposal=meet.advice)
    for meet in reading.meets if relation != Relation.SEPARATE else []:
        ended = meet.replaced_whole if relation == Relation.REPLACE else set()
        if meet.is_of_another_scope and any(load.id not in ended for load in meet.loads):
            return message("obstacle.other_scope", meet=meet.name, scope=meet.its_scope)
    overlaps = [found for meet in reading.meets for found in meet.overlaps.values()]
    if relation == Relation.ADD and any(found.revises for found in overlaps):
        return message("obstacle.contradicts")
    return None
