"""Stores one old meet, by the steps that a steward takes with any document."""

import hashlib
from enum import StrEnum

from compuerta.errors import CompuertaError
from compuerta.messages import in_english, message
from compuerta.platform.database import Connection, scalar
from compuerta.platform.store import ObjectStore
from compuerta.results import gates
from compuerta.results.catalog.athletes.adopted import claim_identities
from compuerta.results.catalog.calendar import plan_meet, planned_meets
from compuerta.results.catalog.clubs.adopted import keep_codes
from compuerta.results.catalog.clubs.registry import stored_final_names
from compuerta.results.catalog.competitions import restore_competition, save_details
from compuerta.results.catalog.loaded_meets import resembled_competition
from compuerta.results.catalog.results.former_ids import having_ids
from compuerta.results.drivers.adoption.meets import OldMeet
from compuerta.results.drivers.adoption.swims import Swims
from compuerta.results.gates.amendments import amend
from compuerta.results.gates.subject import Subject
from compuerta.results.lifecycle.approve import approve
from compuerta.results.lifecycle.correct import correct
from compuerta.results.lifecycle.load import load_document
from compuerta.results.lifecycle.receive import Origin, register, take_reading
from compuerta.results.lifecycle.reject import reject
from compuerta.results.lifecycle.state import check_document
from compuerta.results.lifecycle.undo import undo_load
from compuerta.results.model.correction import Action, Correction
from compuerta.results.model.findings import Finding
from compuerta.results.model.states import WAITING, State
from compuerta.results.store.adoptions import (
    ADOPTED,
    AdoptedMeet,
    adopted_meets,
    record_adopted,
    record_entries,
)
from compuerta.results.store.documents import (
    FOLDER,
    Document,
    document_by_id,
    findings_of,
    select_documents,
    update_document,
)
from compuerta.results.store.keys import reading_key
from compuerta.results.store.loads import active_loads, select_loads
from compuerta.results.store.scopes import profile_of

_SOURCE = "adopted database"
_AS_ADOPTED = """
SELECT count(*) FROM unnest(%s::bigint[]) AS run (id), LATERAL (
    SELECT id, 0, identity_id FROM core.result WHERE load_run_id = run.id
    UNION ALL
    SELECT leg.* FROM core.relay_result AS team, LATERAL (
        SELECT relay_result_id, leg_order, identity_id FROM core.relay_result_member
        WHERE relay_result_id = team.id OFFSET 0
    ) AS leg WHERE load_run_id = run.id
) AS stored (swim, leg, who)
WHERE who = (
    SELECT identity_id FROM compuerta.adopted_entry WHERE (swim_id, leg_order) = (swim, leg))
"""


class Step(StrEnum):
    """What a run does with a meet."""

    ADOPTED = "adopted"
    PLANNED = "planned"
    UPDATED = "updated"
    UNCHANGED = "unchanged"
    NOT_TAKEN = "not taken"


class NotTakenError(CompuertaError):
    """The meet is left as it is here. The other meets go on."""


def step_for(db: Connection, meet: OldMeet) -> Step:
    """Raises NotTakenError where taking it would overrule a steward, or load a meet twice."""
    was, loads = adopted_meets(db, meet.id).get(meet.id), active_loads(db, meet.id)
    if was and was.digest == meet.digest:
        return Step.UNCHANGED
    if (meet.swims or (was and was.decision_id)) and not _is_as_adopted(db, meet, was):
        raise NotTakenError(message("adopted.changed_on_both_sides"))
    if meet.swims and (other := _loaded_here_as(db, meet, meet.swims, is_new=not loads)):
        raise NotTakenError(message("adopted.loaded_here", other=other))
    return Step.UPDATED if was else Step.ADOPTED if meet.swims else Step.PLANNED


def _is_as_adopted(db: Connection, meet: OldMeet, was: AdoptedMeet | None) -> bool:
    decisions = [load.decision_id for load in active_loads(db, meet.id)]
    if was is None or was.source_document_id is None:
        return not decisions
    is_pending = document_by_id(db, was.source_document_id).state != State.LOADED
    return decisions == [was.decision_id] and not is_pending


def _loaded_here_as(db: Connection, meet: OldMeet, swims: Swims, is_new: bool) -> int | None:
    documents = [d.id for d in select_documents(db, "sha256 = ANY(%s)", meet.checksums)]
    is_ours = "is_active AND parser_version IS DISTINCT FROM %s"
    has_ours = scalar(db, f"SELECT true FROM core.load_run WHERE {is_ours} LIMIT 1", [ADOPTED])
    alike = resembled_competition(db, swims.report) if has_ours and is_new else None
    loads = select_loads(
        db,
        f"competition_id <> %s AND (is_active AND source_document_id = ANY(%s) "
        f"OR {is_ours} AND competition_id = %s)",
        *(meet.id, documents, ADOPTED, alike),
    )
    return loads[0].competition_id if loads else None


def would_be_waived(db: Connection, store: ObjectStore, meet: OldMeet) -> list[Finding]:
    """What `store_meet` would return. It writes nothing, but amends the meet's report."""
    if meet.swims is None:
        return []
    report, profile = meet.swims.report, profile_of(store, meet.scope)
    subject = Subject(report, profile, stored_final_names(db), None, True, amend(report, profile))
    return [finding for finding in gates.check(subject) if finding.blocks]


def store_meet(db: Connection, store: ObjectStore, meet: OldMeet, by: str) -> list[Finding]:
    """Call in a transaction, with `core` locked. Returns the findings that were waived."""
    was = adopted_meets(db, meet.id).get(meet.id)
    earlier = document_by_id(db, was.source_document_id) if was and was.source_document_id else None
    why = in_english(message("adopted.changed_there"))
    if earlier:
        undo_load(db, store, earlier.sha256, by, why)
    restore_competition(db, meet.id, meet.plan.name)
    save_details(db, meet.id, meet.details)
    if meet.swims is None or (was and meet.id in {p.competition_id for p in planned_meets(db)}):
        plan_meet(db, meet.plan)
    waived = _load(db, store, meet, meet.swims, by) if meet.swims else []
    if earlier and document_by_id(db, earlier.id).state in WAITING:
        reject(db, store, earlier.sha256, by, why)
    load = active_loads(db, meet.id)[0] if meet.swims else None
    ids = (load.source_document_id, load.decision_id) if load else (None, None)
    record_adopted(db, meet.id, meet.digest, *ids)
    return waived


def _load(
    db: Connection, store: ObjectStore, meet: OldMeet, swims: Swims, by: str
) -> list[Finding]:
    identities = claim_identities(db, (entry[2:] for entry in swims.entries))
    record_entries(db, ((e.swim_id, e.leg_order, identities[e[2:]]) for e in swims.entries))
    keep_codes(db, {swim.club for swim in swims.report.swims}, meet.scope)
    own, *others = meet.checksums or [""]
    document = check_document(db, store, _receive(db, store, meet, own).sha256)
    reason = in_english(message("adopted.accepted_there"))
    if waived := [finding for finding in findings_of(db, document) if finding.blocks]:
        waivers = [Correction(Action.WAIVE, finding.issue_key, {}, reason) for finding in waived]
        correct(db, store, document.sha256, waivers, by)
    approve(db, store, document.sha256, by, scope=meet.scope)
    with having_ids(db, meet.id, swims.report, [row.id for row in swims.rows]):
        document = load_document(db, store, document.sha256)
    stored = scalar(db, _AS_ADOPTED, [document.active_load_ids])
    if document.state != State.LOADED or stored != len(swims.entries):
        raise NotTakenError(message("adopted.stored_otherwise", name=document.pdf_name))
    for checksum in others:
        other = _receive(db, store, meet, checksum)
        said = message("adopted.held_by", id=meet.id, document=document.sha256[:12])
        check_document(db, store, other.sha256)
        reject(db, store, other.sha256, by, in_english(said))
    return waived


def _receive(db: Connection, store: ObjectStore, meet: OldMeet, checksum: str) -> Document:
    """The document with one of a meet's checksums. A meet that has none is known by its id."""
    sha256 = checksum or hashlib.sha256(f"adopted competition {meet.id}".encode()).hexdigest()
    is_own = checksum not in meet.checksums[1:]
    papers = [d for d in meet.documents if d.checksum_sha256 == checksum]
    unhashed = [d for d in meet.documents if is_own and checksum and not d.checksum_sha256]
    name = next((d.document_name for d in papers if d.document_name), meet.plan.name)
    # The last address to be given is the one that a document shows.
    arrivals = [(name, meet.details.source_url if is_own else None)]
    arrivals += [(d.document_name or name, d.source_url or None) for d in unhashed + papers[::-1]]
    for its_name, url in dict.fromkeys(arrivals):
        origin = Origin(
            its_name, url, meet.scope, _SOURCE, meet.details.governing_body_code,
            meet.details.governing_body_name, meet.id,
        )  # fmt: skip
        document = register(db, sha256, origin)
    key = reading_key(sha256, f"folder-{meet.digest[:16]}")
    store.put(key, meet.archive, "application/zip")
    document = update_document(db, document, pdf_sha256=checksum or None)
    return take_reading(db, document, key, FOLDER, ADOPTED)
