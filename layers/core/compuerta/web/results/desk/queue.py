"""What waits, and why."""

from compuerta.platform.database import Connection
from compuerta.results.catalog.calendar import overdue_meets
from compuerta.results.drivers.discovery.health import failing_sources
from compuerta.results.model.states import State
from compuerta.results.queries.selecting import Paged
from compuerta.results.store.documents import Document, findings_by_document, list_documents
from compuerta.web.access import Access
from compuerta.web.pages import Pages
from compuerta.web.replies import Reply, redirect
from compuerta.web.request import Request
from compuerta.web.results.desk.opening import as_opened, known_scopes
from compuerta.web.results.services import Services

_DONE_WITH = (State.LOADED, State.REJECTED, State.REPLACED)

pages = Pages()


@pages.get("/", Access.PUBLISHED)
def front(services: Services, request: Request) -> Reply:
    return queue(services, request) if request.user else redirect("/results")


@pages.get("/queue")
def queue(services: Services, request: Request) -> Reply:
    db = request.db
    page = Paged.of(_for_people(db), request.page_number)
    listed = [as_opened(document) for document in page.rows]
    return request.render(
        "desk/queue.html",
        page=page,
        moving=[opened for opened in listed if opened.is_moving],
        clean=[opened for opened in listed if opened.stage == State.VALIDATED],
        blocked=[opened for opened in listed if opened.stage == State.REQUIRES_REVIEW],
        failed=[opened for opened in listed if opened.stage == State.FAILED],
        findings=findings_by_document(db, [document.id for document in page.rows]),
        scopes=known_scopes(services, request),
        overdue=overdue_meets(db),
        failing=failing_sources(db),
    )


def _for_people(db: Connection) -> list[Document]:
    """A watched site's invitations and heat sheets are remembered, but trouble nobody."""
    unfinished = list_documents(db, set(State) - set(_DONE_WITH))
    scraped = [d.id for d in unfinished if d.source_url and d.state == State.FAILED]
    other_papers = {
        document_id
        for document_id, findings in findings_by_document(db, scraped).items()
        if any(finding.issue_key == "not_results" for finding in findings)
    }
    return [document for document in unfinished if document.id not in other_papers]


@pages.get("/documents")
def every_document(services: Services, request: Request) -> Reply:
    page = Paged.of(list_documents(request.db)[::-1], request.page_number)
    listed = [as_opened(document) for document in page.rows]
    return request.render("desk/documents.html", page=page, listed=listed)
