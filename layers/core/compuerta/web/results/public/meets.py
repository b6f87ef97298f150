"""Meets, their results and their exports."""

from compuerta.results.exports import FORMATS, file_name_of, meet_to_export
from compuerta.results.exports.meet import Particulars
from compuerta.results.queries.clubs import standings
from compuerta.results.queries.meets import LoadedMeet, events_of, find_meet, latest_meets
from compuerta.results.queries.selecting import Paged
from compuerta.results.queries.sources import documents_of
from compuerta.results.queries.swims import results_of
from compuerta.web.access import Access
from compuerta.web.pages import Pages
from compuerta.web.problems import NotFoundError, existing
from compuerta.web.replies import Reply
from compuerta.web.request import Request, whole_number
from compuerta.web.results.services import Services

_SWIMS_PER_PAGE = 400

pages = Pages()


@pages.get("/results", Access.PUBLISHED)
def meets(services: Services, request: Request) -> Reply:
    return request.render("public/meets.html", page=latest_meets(request.db, request.page_number))


@pages.get("/results/meets/<meet_id>", Access.PUBLISHED)
def meet(services: Services, request: Request, meet_id: str) -> Reply:
    found, db = _meet(request, meet_id), request.db
    by_published = request.query["by"] == "published"
    return request.render(
        "public/meet.html",
        meet=found,
        races=list({event.race: event for event in events_of(db, found.id)}.values()),
        standings=standings(db, meet=found.id, by_published=by_published, page=request.page_number),
        documents=documents_of(db, found.id),
        venue=Particulars.of(found),
    )


@pages.get("/results/meets/<meet_id>/races/<race>", Access.PUBLISHED)
def race_results(services: Services, request: Request, meet_id: str, race: str) -> Reply:
    found = _meet(request, meet_id)
    events = [event for event in events_of(request.db, found.id) if event.race == race]
    if not events:
        raise NotFoundError(race)
    rows = [(event, swim) for event, swims in results_of(request.db, events) for swim in swims]
    page = Paged.of(rows, request.page_number, _SWIMS_PER_PAGE)
    return request.render("public/race.html", meet=found, race=events[0], page=page)


@pages.get("/results/meets/<meet_id>/export/<format_name>", Access.PUBLISHED)
def export(services: Services, request: Request, meet_id: str, format_name: str) -> Reply:
    found, query = _meet(request, meet_id), request.query
    if (chosen := FORMATS.get(format_name)) is None:
        raise NotFoundError(format_name)
    content = chosen.write(meet_to_export(request.db, found.id, query["city"], query["nation"]))
    return services.transfers.send(content, chosen.content_type, file_name_of(found, chosen))


def _meet(request: Request, meet_id: str) -> LoadedMeet:
    return existing(find_meet(request.db, whole_number(meet_id)))
