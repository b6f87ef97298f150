"""One document: its review, its events, what it would change, and its history."""

from compuerta.results import audit
from compuerta.results.canon import Course
from compuerta.results.checking import ALREADY_LOADED, differences_from
from compuerta.results.corrections.applying import in_force
from compuerta.results.corrections.ledger import corrections_of
from compuerta.results.decisions import standing_decision
from compuerta.results.documents import findings_of
from compuerta.results.loading.runs import active_load_of
from compuerta.results.model import Report, UnreadLine
from compuerta.results.queries.selecting import Page
from compuerta.results.revisions.differences import Differences
from compuerta.results.revisions.matching import loaded_meet
from compuerta.results.rows import locate_rows
from compuerta.results.scopes import profile_of
from compuerta.web.pages import Pages
from compuerta.web.problems import NotFoundError
from compuerta.web.replies import Reply
from compuerta.web.request import Request
from compuerta.web.results.desk.editing import new_swim_fields
from compuerta.web.results.desk.findings import shown_findings
from compuerta.web.results.desk.opening import known_scopes, open_document, reading_of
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
    report = reading_of(services, request, opened).report if document.reading_key else None
    findings = [f for f in findings_of(db, document) if f.issue_key != ALREADY_LOADED]
    shown = shown_findings(request, findings, report, profile_of(store, document.competition_scope))
    load = active_load_of(db, document.id)
    meet = loaded_meet(db, document, report) if report and opened.stage != "loaded" else None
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
        differences=meet and report and _paged(request, differences_from(store, meet, report)),
        scopes=known_scopes(services, request, document.competition_scope),
    )


def _course(report: Report) -> str:
    """Empty if its events differ."""
    courses = {event.course for event in report.events.values()}
    return courses.pop() if len(courses) == 1 else ""


def _paged(request: Request, found: Differences) -> dict[str, object]:
    lists: dict[str, list[object]] = vars(found)
    rows = [(kind, row) for kind in ("changed", "added", "removed") for row in lists[kind]]
    return {
        "counts": {kind: len(listed) for kind, listed in lists.items()},
        "page": Page.of(rows, request.query.number("changes") or 1),
    }


@pages.get("/documents/<sha256>/events")
def events(services: Services, request: Request, sha256: str) -> Reply:
    opened = open_document(request, sha256)
    report = reading_of(services, request, opened).report
    grouped = list(report.swims_by_event().items())
    unread = [row for row in locate_rows(report) if isinstance(row.row, UnreadLine)]
    return request.render(
        "desk/events.html",
        opened=opened,
        report=report,
        page=Page.of(grouped, request.page_number, _EVENTS_PER_PAGE),
        unread=Page.of(unread, request.query.number("unread") or 1),
    )


@pages.get("/documents/<sha256>/event")
def event(services: Services, request: Request, sha256: str) -> Reply:
    opened, name = open_document(request, sha256), request.query["name"]
    report = reading_of(services, request, opened).report
    listed = ("event", "result", "relay_team", "relay_swimmer")
    rows = [row for row in locate_rows(report) if row.event_name == name and row.table in listed]
    if not rows:
        raise NotFoundError(name)
    return request.render(
        "desk/event.html",
        opened=opened,
        report=report,
        name=name,
        page=Page.of(rows, request.page_number, _ROWS_PER_PAGE),
        new_swim=new_swim_fields(),
    )


@pages.get("/documents/<sha256>/history")
def history(services: Services, request: Request, sha256: str) -> Reply:
    opened = open_document(request, sha256)
    corrections = in_force(corrections_of(request.db, opened.document.id))
    misfits = reading_of(services, request, opened).misfits if corrections else []
    return request.render(
        "desk/history.html",
        opened=opened,
        corrections=Page.of(corrections[::-1], request.page_number),
        misfits={correction.id: why for correction, why in misfits},
        entries=audit.history(request.db, opened.document.id)[::-1],
    )
