"""What waits, and why."""

from compuerta.results.catalog.calendar import overdue_meets
from compuerta.results.drivers.discovery.health import failing_sources
from compuerta.results.model.canon import Course
from compuerta.results.model.states import State
from compuerta.results.queries.selecting import Paged
from compuerta.results.store.documents import list_documents
from compuerta.web.access import Access
from compuerta.web.pages import Pages
from compuerta.web.replies import Reply, redirect
from compuerta.web.request import Request
from compuerta.web.results.desk.opening import as_opened, known_scopes
from compuerta.web.results.desk.waiting import (
    File,
    as_files,
    in_meets,
    shared_blockers,
    with_findings,
)
from compuerta.web.results.services import Services

_DONE_WITH = (State.LOADED, State.REJECTED, State.REPLACED)
_MEETS_PER_PAGE = 100
_MOST_LISTED = 200  # of the files that are under way, failed or set aside

pages = Pages()


@pages.get("/", Access.PUBLISHED)
def front(services: Services, request: Request) -> Reply:
    return queue(services, request) if request.user else redirect("/results")


@pages.get("/queue")
def queue(services: Services, request: Request) -> Reply:
    db = request.db
    unfinished = list_documents(db, set(State) - set(_DONE_WITH))
    page = Paged.of(in_meets(unfinished), request.page_number, _MEETS_PER_PAGE)
    meets = with_findings(db, page.rows)
    failed = as_files(db, [document for document in unfinished if document.state == State.FAILED])
    # A watched site's invitations and heat sheets are remembered, but trouble nobody.
    sent = [file for file in failed if not file.opened.document.source_url]
    return request.render(
        "desk/queue.html",
        page=page,
        most=_MOST_LISTED,
        moving=[opened for opened in map(as_opened, unfinished) if opened.is_moving],
        blocked=[meet for meet in meets if not meet.is_clean],
        to_open=[meet for meet in meets if meet.is_clean and not meet.needs_only_a_tick],
        to_tick=[meet.files[0] for meet in meets if meet.needs_only_a_tick],
        shared=shared_blockers(meets),
        failed=[file for file in failed if not _is_other_paper(file)],
        aside=list(filter(_is_other_paper, sent)),
        scopes=known_scopes(services, request),
        courses=[course for course in Course if course != Course.UNKNOWN],
        overdue=overdue_meets(db),
        failing=failing_sources(db),
    )


def _is_other_paper(file: File) -> bool:
    return any(finding.issue_key == "not_results" for finding in file.findings)


@pages.get("/documents")
def every_document(services: Services, request: Request) -> Reply:
    page = Paged.of(list_documents(request.db)[::-1], request.page_number)
    listed = [as_opened(document) for document in page.rows]
    return request.render("desk/documents.html", page=page, listed=listed)
