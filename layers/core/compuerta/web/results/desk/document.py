"""One document: its review, its events, what it would change, and its history."""

from collections.abc import Sequence

from compuerta.results.lifecycle.reading import pending_differences, reading_of
from compuerta.results.lifecycle.versions import version_of
from compuerta.results.model.canon import Course
from compuerta.results.model.differences import Differences
from compuerta.results.model.findings import ALREADY_LOADED
from compuerta.results.model.report import Report, UnreadLine
from compuerta.results.model.states import Relation
from compuerta.results.queries.selecting import Paged
from compuerta.results.store import audit
from compuerta.results.store.decisions import standing_decision
from compuerta.results.store.documents import findings_of
from compuerta.web.pages import Pages
from compuerta.web.problems import NotFoundError
from compuerta.web.replies import Reply
from compuerta.web.request import Request
from compuerta.web.results.desk.editing import new_swim_fields
from compuerta.web.results.desk.findings import shown_findings
from compuerta.web.results.desk.opening import corrected_of, known_scopes, open_document
from compuerta.web.results.services import Services

_EVENTS_PER_PAGE = 300
_ROWS_PER_PAGE = 300

pages = Pages()


@pages.get("/documents/<sha256>")
def review(services: Services, request: Request, sha256: str) -> Reply:
    opened = open_document(request, sha256)
    if opened.is_moving:
        return request.render("desk/moving.html", opened=opened)
    db, store, document = request.db, services.store, opened.document
    reading = reading_of(db, store, document) if document.reading_key else None
    report = reading and reading.report
    findings = [f for f in findings_of(db, document) if f.issue_key != ALREADY_LOADED]
    shown = shown_findings(request, findings, reading.corrected if reading else None)
    load = next(iter(reading.own_loads), None) if reading else None
    meet = next(iter(reading.meets), None) if reading else None
    if (differences := pending_differences(store, document, reading)) is not None and reading:
        opened = opened._replace(seen=version_of(document, reading.resembled_load_ids))
    return request.render(
        "desk/review.html",
        opened=opened,
        report=report,
        course=report and _course(report),
        courses=list(Course),
        blockers=[item for item in shown if item.finding.blocks],
        warnings=[item for item in shown if not item.finding.blocks],
        decision=standing_decision(db, document),
        load=load,
        meet=meet,
        relations=[Relation.REPLACE] if load else list(Relation),
        proposal=meet.proposal if meet and not load else Relation.REPLACE,
        differences=None if differences is None else _paged(request, differences),
        scopes=known_scopes(services, request, document.competition_scope),
    )


def _course(report: Report) -> str:
    """Empty if its events differ."""
    courses = {event.course for event in report.events.values()}
    return courses.pop() if len(courses) == 1 else ""


def _paged(request: Request, found: Differences) -> dict[str, object]:
    lists: dict[str, Sequence[object]] = {
        "agreeing": found.check.agreeing if found.check else [],
        "changed": found.changed, "added": found.added, "removed": found.removed,
    }  # fmt: skip
    shown = ("agreeing",) if request.query["agreeing"] else ("changed", "added", "removed")
    rows = [(kind, row) for kind in shown for row in lists[kind]]
    return {
        "counts": {kind: len(lists[kind]) for kind in ("added", "removed", "changed")},
        "check": found.check,
        "page": Paged.of(rows, request.query.number("changes") or 1),
    }


@pages.get("/documents/<sha256>/events")
def events(services: Services, request: Request, sha256: str) -> Reply:
    opened = open_document(request, sha256)
    corrected = corrected_of(services, request, opened)
    report = corrected.report
    grouped = list(report.swims_by_event().items())
    unread = [row for row in corrected.rows() if isinstance(row.row, UnreadLine)]
    return request.render(
        "desk/events.html",
        opened=opened,
        report=report,
        page=Paged.of(grouped, request.page_number, _EVENTS_PER_PAGE),
        unread=Paged.of(unread, request.query.number("unread") or 1),
    )


@pages.get("/documents/<sha256>/event")
def event(services: Services, request: Request, sha256: str) -> Reply:
    opened, name = open_document(request, sha256), request.query["name"]
    corrected = corrected_of(services, request, opened)
    report = corrected.report
    listed = ("event", "result", "relay_team", "relay_swimmer")
    rows = [row for row in corrected.rows() if row.event_name == name and row.table in listed]
    if not rows:
        raise NotFoundError(name)
    return request.render(
        "desk/event.html",
        opened=opened,
        report=report,
        name=name,
        page=Paged.of(rows, request.page_number, _ROWS_PER_PAGE),
        new_swim=new_swim_fields(),
    )


@pages.get("/documents/<sha256>/history")
def history(services: Services, request: Request, sha256: str) -> Reply:
    opened = open_document(request, sha256)
    corrected = corrected_of(services, request, opened) if opened.document.reading_key else None
    corrections, misfits = (corrected.corrections, corrected.misfits) if corrected else ([], [])
    return request.render(
        "desk/history.html",
        opened=opened,
        corrections=Paged.of(corrections[::-1], request.page_number),
        misfits={correction.id: why for correction, why in misfits},
        entries=audit.history(request.db, opened.document.id)[::-1],
    )
