"""An old competition as what is stored here: a document to load, or a planned meet. Pure."""

import hashlib
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property

from compuerta.messages import message
from compuerta.names.folding import fold
from compuerta.results.catalog.calendar import MeetStatus, PlannedMeet
from compuerta.results.catalog.calendar_file import MAX_NAME_LENGTH, course_named, status_named
from compuerta.results.catalog.competitions import Details
from compuerta.results.drivers.adoption import values
from compuerta.results.drivers.adoption.ledger import Kind, Ledger
from compuerta.results.drivers.adoption.papers import Papers
from compuerta.results.drivers.adoption.register import Register
from compuerta.results.drivers.adoption.swims import Swims, swims_of
from compuerta.results.drivers.adoption.tables import MeetRows, OldCompetition, OldDocument
from compuerta.results.formats.folder.writing import to_archive
from compuerta.results.model.canon import Course
from compuerta.results.model.report import Meet
from compuerta.results.model.scopes import UNCONFIGURED, Profile, scope_name
from compuerta.results.model.scoring import expected_points

NO_SCOPE = "sin_circuito"  # results load under a scope, and these must count in nobody's
_MOST_SCOPE_LENGTH = 63


@dataclass(frozen=True)
class OldMeet:
    plan: PlannedMeet
    details: Details
    swims: Swims | None  # None if it has no results
    documents: list[OldDocument]  # the latest first

    @property
    def id(self) -> int:
        return self.plan.competition_id

    @property
    def scope(self) -> str:
        return self.plan.competition_scope or NO_SCOPE

    @cached_property
    def checksums(self) -> list[str]:
        """The first is that of the document which holds the meet."""
        return list(dict.fromkeys(filter(None, (d.checksum_sha256 for d in self.documents))))

    @cached_property
    def archive(self) -> bytes:
        return to_archive(self.swims.report) if self.swims else b""

    @cached_property
    def digest(self) -> str:
        """Of all that is taken from it."""
        ids = self.swims and ([row.id for row in self.swims.rows], self.swims.entries)
        said = repr((self.plan, self.details, self.documents, ids))
        return hashlib.sha256(self.archive + said.encode()).hexdigest()


def meet_of(
    old: OldCompetition,
    rows: MeetRows,
    register: Register,
    papers: Papers,
    profiles: Mapping[str, Profile],
    ledger: Ledger,
) -> OldMeet:
    plan = _plan(old, ledger)
    details = Details(
        plan.city, plan.region, plan.venue, plan.organizer, old.affects_current_club, plan.name,
        old.source_url or None, old.governing_body_code or None, old.governing_body_name or None,
    )  # fmt: skip
    meet = Meet(plan.name, plan.start_date, plan.end_date, plan.year, old.city, old.venue_name)
    profile, said = profiles.get(plan.competition_scope or NO_SCOPE, UNCONFIGURED), Ledger()
    swims = swims_of(meet, plan.course, rows, register, profile, said)
    ledger.take(old)
    if not swims.report.swims:
        _leave_its_events(rows, said, ledger)
        return OldMeet(plan, details, None, [])
    ledger.add(said)
    if plan.competition_scope is None:
        ledger.note(old, message("adopted.no_scope", now=NO_SCOPE))
    if plan.status in (MeetStatus.CANCELLED, MeetStatus.POSTPONED):
        ledger.note(old, message("adopted.has_results", value=plan.status))
    _note_expected_points(old, swims, profile, ledger)
    found = OldMeet(plan, details, swims, papers.of(old, ledger))
    if held_by := next((d for d in found.documents if d.checksum_sha256), None):
        swims.report.pdf_sha256, swims.report.pdf_name = found.checksums[0], held_by.document_name
        swims.report.parser_version = held_by.parser_version
    else:
        ledger.note(old, message("adopted.no_checksum"), Kind.REMARK)
    return found


def _plan(old: OldCompetition, ledger: Ledger) -> PlannedMeet:
    start, end = (
        day if day and values.within(ledger, old, column, day.year, values.YEARS) else None
        for column, day in (("start_date", old.start_date), ("end_date", old.end_date))
    )
    if start and end and end < start:
        ledger.emptied("competition", old.id, "end_date", end)
        end = None
    start, year = (
        start or end,
        values.within(ledger, old, "season_year", old.season_year, values.YEARS),
    )
    return PlannedMeet(
        values.name(ledger, old, old.name, f"Torneo {old.id}", MAX_NAME_LENGTH),
        start,
        end or start,
        values.spelled(ledger, old, "course_type", course_named) or Course.UNKNOWN.value,
        values.spelled(ledger, old, "competition_scope", _scope) or None,
        old.id,
        status=values.spelled(ledger, old, "status", status_named) or MeetStatus.PLANNED.value,
        year=year or (start.year if start else None),
        city=old.city or None,
        region=old.region or None,
        venue=old.venue_name or None,
        organizer=old.organizer or None,
        affects_current_club=old.affects_current_club,
    )


def _scope(text: str) -> str | None:
    parts = ("_".join(fold(part).split()) for part in text.split("-"))
    name = "-".join(filter(None, parts))[:_MOST_SCOPE_LENGTH]
    return scope_name(name) if name and name.isascii() else None


def _leave_its_events(rows: MeetRows, said: Ledger, ledger: Ledger) -> None:
    """A meet without swims is a planned one, and those have no events."""
    left = [note for note in said.notes if note.row]
    for note in left:
        assert note.row is not None
        ledger.leave(note.row, note.said, note.kind)
    gone = {note.row for note in left}
    for event in rows.events:
        if event not in gone:
            ledger.leave(event, message("adopted.no_swims"), Kind.NOT_NEEDED)


def _note_expected_points(
    old: OldCompetition, swims: Swims, profile: Profile, ledger: Ledger
) -> None:
    """They are worked out here, not copied."""
    ours = expected_points(swims.report, profile)
    differing = sum(
        row.expected_points is not None and row.expected_points != ours.get(id(swim), 0)
        for row, swim in zip(swims.rows, swims.report.swims, strict=True)
    )
    if differing:
        ledger.note(old, message("adopted.expected_points", count=differing))
