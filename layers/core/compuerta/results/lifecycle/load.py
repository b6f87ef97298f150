"""Loads what was approved: one transaction for a meet's files, with its record inside it."""

from compuerta.platform.database import Connection
from compuerta.platform.store import ObjectStore
from compuerta.results.catalog.calendar import planned_for
from compuerta.results.catalog.competitions import create_competition, restore_competition
from compuerta.results.catalog.loaded_meets import former_competition
from compuerta.results.catalog.results.rebuild import rebuild_meet
from compuerta.results.lifecycle.assess import Assessment
from compuerta.results.lifecycle.reading import Part, Reading
from compuerta.results.lifecycle.state import follow_meet, reassess, record_loaded
from compuerta.results.model.states import Relation, Verdict
from compuerta.results.store import audit
from compuerta.results.store.decisions import Decision, approved_with, standing_decision
from compuerta.results.store.documents import Document, find_document, lock_document
from compuerta.results.store.keys import loaded_key
from compuerta.results.store.loads import (
    give_way_like,
    lock_core,
    record_failed_load,
    set_replaced,
    start_load,
)
from compuerta.results.store.readings import store_report


def load_document(db: Connection, store: ObjectStore, sha256: str) -> Document:
    """Load a document and the files approved with it. Without a standing approval, do nothing."""
    approval = None
    try:
        with db.transaction():
            lock_core(db)
            document = lock_document(db, sha256)
            if document.verdict == Verdict.APPROVED and (
                approval := standing_decision(db, document)
            ):
                _load_meet(db, store, approval)
    except Exception as error:
        if approval and not db.closed:
            record_failed_load(db, approval.id, error)
        raise
    return find_document(db, sha256)


def report_key_of(
    store: ObjectStore, document: Document, reading: Reading, n: int, version: str
) -> str:
    """Where a part is, just as it loads. It is stored now if that is not the reading itself."""
    if document.reading_key and reading.is_as_read:
        return document.reading_key
    key = loaded_key(document.sha256, f"{version}-{n + 1}")
    store_report(store, key, reading.parts[n].report)
    return key


def _load_meet(db: Connection, store: ObjectStore, approval: Decision) -> None:
    # Each is assessed again, and all before any is loaded: things may have changed since.
    members = [lock_document(db, member.sha256) for member in approved_with(db, approval)]
    assessed = [reassess(db, store, member) for member in members]
    due = [
        (d, a) for d, a in assessed if d.standing.is_due_to_load and _is_part_of(db, d, approval)
    ]
    changed: dict[int, None] = {}
    new_meets: dict[int, int] = {}  # the files of one new meet share it
    for document, assessment in due:
        changed |= dict.fromkeys(_start_loads(db, store, document, assessment, approval, new_meets))
    for competition_id in changed:
        rebuild_meet(db, store, competition_id)
    for document, assessment in due:
        record_loaded(db, document, assessment)
    for competition_id in changed:
        follow_meet(db, store, competition_id, done={document.id for document, _ in due})


def _is_part_of(db: Connection, document: Document, approval: Decision) -> bool:
    """It may have been approved anew, by itself, while we waited for its lock."""
    own = standing_decision(db, document)
    return bool(own and (own.together_with or own.id) == (approval.together_with or approval.id))


def _start_loads(
    db: Connection,
    store: ObjectStore,
    document: Document,
    assessment: Assessment,
    approval: Decision,
    new_meets: dict[int, int],
) -> list[int]:
    """Record a load for each meet in a document. Returns the competitions that it changes."""
    reading, changed = assessment.reading, []
    for n, part in enumerate(reading.parts):
        meet = None if approval.relation == Relation.SEPARATE else part.meet
        if known := part.own or meet:
            competition_id = known.competition_id
        else:
            competition_id = new_meets[n] = new_meets.get(n) or _new_meet(db, document, part)
        replaced, overridden = [], []
        if part.own:
            dropped = reading.own_loads[len(reading.parts) :] if n == 0 else []
            replaced, overridden = [part.own.id, *(x.id for x in dropped)], part.own.overrides
            changed += [load.competition_id for load in dropped]
        elif meet and approval.relation == Relation.REPLACE:
            replaced = sorted(meet.replaced_whole)
            overridden = sorted({*meet.overlaps, *replaced})
        load = start_load(
            db, document, part.report, assessment.profile,
            part=n, competition_id=competition_id, name_keys=part.name_keys, overrides=overridden,
            report_key=report_key_of(store, document, reading, n, str(document.decision_id)),
        )  # fmt: skip
        set_replaced(db, replaced, by=load.id)
        if part.own:
            give_way_like(db, part.own, load)
        audit.record(
            db, approval.decided_by, "loaded", document.id,
            load_run_id=load.id, competition_id=competition_id, replaced=replaced,
        )  # fmt: skip
        changed.append(competition_id)
    return changed


def _new_meet(db: Connection, document: Document, part: Part) -> int:
    meet = part.report.meet
    competition_id = (
        (not part.meet and document.requested_competition_id)
        or planned_for(db, meet)
        or former_competition(db, document, meet)
        or create_competition(db, meet.name)
    )
    restore_competition(db, competition_id, meet.name)
    return competition_id
