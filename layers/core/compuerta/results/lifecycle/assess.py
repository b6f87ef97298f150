"""Finds what stands between a document and its load. It writes nothing."""

import hashlib
from collections.abc import Iterator
from dataclasses import dataclass

from compuerta.messages import message
from compuerta.platform.database import Connection
from compuerta.platform.store import ObjectStore
from compuerta.results import gates
from compuerta.results.catalog.athletes.known import known_athletes
from compuerta.results.catalog.clubs.registry import stored_final_names
from compuerta.results.formats.registry import pdf_in
from compuerta.results.gates.subject import Subject
from compuerta.results.gates.table import GATES
from compuerta.results.lifecycle.reading import Reading, differences_of, reading_of, scope_set
from compuerta.results.model.canon import Method
from compuerta.results.model.findings import ALREADY_LOADED, Finding, Severity, finding
from compuerta.results.model.scopes import Profile
from compuerta.results.store.documents import FOLDER, Document, findings_of
from compuerta.results.store.loads import is_known_competition


@dataclass(frozen=True)
class Assessment:
    reading: Reading
    corrected_scope: str | None
    scope: str | None
    profile: Profile
    findings: list[Finding]
    digest: str  # of all that the gates' findings depend on
    resembled_load_ids: list[int]  # empty if it is new, or is loaded just as it now reads

    @property
    def blockers(self) -> list[Finding]:
        """What stands in the way, besides its meet being loaded already."""
        return [f for f in self.findings if f.blocks and f.issue_key != ALREADY_LOADED]


def assess(
    db: Connection, store: ObjectStore, document: Document, relation: str | None = None
) -> Assessment:
    """Run the gates, unless the stored findings are of this very reading under these settings."""
    reading = reading_of(db, store, document, relation)
    scope, profile, amendments = reading.scope, reading.profile, reading.amendments
    aliases, has_id = stored_final_names(db), document.requested_competition_id is not None
    known = known_athletes(db) if reading.report.method == Method.OCR else []
    settings = (profile, amendments.planned, sorted(aliases.items()), has_id, *known)
    basis = (document.reading_key, reading.correction_ids, *settings)
    digest = hashlib.sha256(repr((*basis, *GATES)).encode()).hexdigest()
    if digest == document.assessed_as:
        of_gates = [found for found in findings_of(db, document) if found.issue_key in GATES]
    else:
        pdf = None if document.format == FOLDER else pdf_in(store.get(document.pdf_key))
        subject = Subject(reading.report, profile, aliases, pdf, has_id, amendments, known)
        of_gates = gates.check(subject, reading.corrected.waivers, reading.corrected.rows())
    resembled = _resembled_load_ids(store, reading, scope)
    findings = [
        *(_already_loaded(reading) if resembled else []),
        *_unknown_competition(db, document),
        *of_gates,
        *_unapplied(reading),
    ]
    corrected = scope_set(reading.corrected, document, own=True)
    return Assessment(reading, corrected, scope, profile, findings, digest, resembled)


def _resembled_load_ids(store: ObjectStore, reading: Reading, scope: str | None) -> list[int]:
    own = reading.own_loads
    if own and own[0].competition_scope == scope and not differences_of(store, reading):
        return []
    return reading.resembled_load_ids


def _already_loaded(reading: Reading) -> Iterator[Finding]:
    if reading.own_loads:
        name, advice = reading.own_loads[0].competition_name, message("proposal.replace")
    else:
        name, advice = reading.meets[0].name, reading.meets[0].advice
    yield finding(ALREADY_LOADED, meet=name or "", proposal=advice)


def _unknown_competition(db: Connection, document: Document) -> Iterator[Finding]:
    requested = document.requested_competition_id
    if requested is not None and not is_known_competition(db, requested):
        yield finding("unknown_competition", competition=requested)


def _unapplied(reading: Reading) -> Iterator[Finding]:
    for c, why in reading.corrected.misfits:
        about = {"id": c.id, "change": c.action, "row": c.description, "why": why}
        yield finding("correction_does_not_fit", Severity.WARNING, **about)
    for conflict in reading.corrected.conflicts:
        yield finding("correction_conflicts", Severity.WARNING, **conflict)
