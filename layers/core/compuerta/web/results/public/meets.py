"""Meets, their results and their exports."""

from itertools import groupby

from compuerta.results.exports import FORMATS, file_name_of, meet_to_export
from compuerta.results.exports.meet import Particulars
from compuerta.results.queries.lists import programme, race_rows
from compuerta.results.queries.meets import LoadedMeet, events_of, find_meet, latest_meets
from compuerta.results.queries.races import Race
from compuerta.results.queries.records import broken_at, by_swim, with_swims
from compuerta.results.queries.selecting import Paged
from compuerta.results.queries.sources import documents_of
from compuerta.web.access import Access
from compuerta.web.pages import Pages
from compuerta.web.problems import NotFoundError, existing
from compuerta.web.replies import Reply
from compuerta.web.request import Request, whole_number
from compuerta.web.results.public.clubs import table_of
from compuerta.web.results.public.visit import Visit
from compuerta.web.results.services import Services

_ROWS_PER_PAGE = 250

pages = Pages()


@pages.get("/results", Access.PUBLISHED)
def meets(services: Services, request: Request) -> Reply:
    visit = Visit(request)
    scope = visit.choose("scope", [scope.name for scope in visit.covered.scopes()], None)
    of_scope = visit.covered.within(scope)
    season = visit.choose("season", of_scope.seasons(), None)
    page = latest_meets(visit.db, of_scope.within(season=season).meet_ids, request.page_number)
    return visit.render("meets.html", page=page, scope=scope, season=season, of_scope=of_scope)


@pages.get("/results/meets/<meet_id>", Access.PUBLISHED)
def meet(services: Services, request: Request, meet_id: str) -> Reply:
    visit = Visit(request)
    db, found = visit.db, _meet(request, meet_id)
    days = groupby(programme(events_of(db, found.id)), lambda event: event.day)
    return visit.render(
        "meet.html",
        meet=found,
        days=[(day, list(events)) for day, events in days],
        table=table_of(visit, visit.covered.only(found.id)),
        records=with_swims(db, broken_at(db, visit.covered, [found.id])),
        documents=documents_of(db, found.id),
        venue=Particulars.of(found),
    )


@pages.get("/results/meets/<meet_id>/races/<race>", Access.PUBLISHED)
def race_results(services: Services, request: Request, meet_id: str, race: str) -> Reply:
    visit = Visit(request)
    db, found = visit.db, _meet(request, meet_id)
    if not (rows := race_rows(db, found.id, race, request.query["event"] or None)):
        raise NotFoundError(race)
    page, first = Paged.of(rows, request.page_number, _ROWS_PER_PAGE), rows[0].event
    swum = Race(first.course, first.stroke, first.distance, first.legs)
    return visit.render(
        "race.html",
        meet=found,
        race=first,
        page=page,
        lists=[(event, list(listed)) for event, listed in groupby(page.rows, lambda r: r.event)],
        records=by_swim(with_swims(db, broken_at(db, visit.covered, [found.id], swum))),
        by_table=any(meet.scored_by == "scope" for meet in visit.covered.only(found.id).meets),
    )


@pages.get("/results/meets/<meet_id>/export/<format_name>", Access.PUBLISHED)
def export(services: Services, request: Request, meet_id: str, format_name: str) -> Reply:
    found, query = _meet(request, meet_id), request.query
    if (chosen := FORMATS.get(format_name)) is None:
        raise NotFoundError(format_name)
    content = chosen.write(meet_to_export(request.db, found.id, query["city"], query["nation"]))
    return services.transfers.send(content, chosen.content_type, file_name_of(found, chosen))


def _meet(request: Request, meet_id: str) -> LoadedMeet:
    return existing(find_meet(request.db, whole_number(meet_id)))
