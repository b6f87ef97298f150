"""Scopes, meets and their results."""

from typing import Annotated

from aws_lambda_powertools.event_handler.api_gateway import Router
from aws_lambda_powertools.event_handler.openapi.params import Path, Query

from compuerta.results.queries.lists import programme, race_rows
from compuerta.results.queries.meets import LoadedMeet, events_of, find_meet, latest_meets
from compuerta.results.queries.rankings import timed_age_groups
from compuerta.results.queries.search import find_meets
from compuerta.results.queries.selecting import Paged
from compuerta.web.problems import NotFoundError, existing
from compuerta.web.replies import address
from compuerta.web.results.api.asking import (
    CurrentVisit,
    Id,
    PageNumber,
    ScopeName,
    Season,
    Words,
    paged,
)
from compuerta.web.results.api.shapes import Event, Meet, Page, Result, Scope
from compuerta.web.results.public.visit import Visit

router = Router()


@router.get("/api/meets", summary="Meets, the latest first")
def meets(
    visit: CurrentVisit,
    q: Words = None,
    scope: ScopeName = None,
    season: Season = None,
    page: PageNumber = 1,
) -> Page[Meet]:
    ids = visit.covered.within(scope, season).meet_ids
    found = find_meets(visit.db, q, ids, page) if q else latest_meets(visit.db, ids, page)
    return paged(visit, found, _described(visit, found.rows))


@router.get("/api/meets/<meet_id>", summary="One meet")
def meet(visit: CurrentVisit, meet_id: Id) -> Meet:
    return _described(visit, [existing(find_meet(visit.db, meet_id))])[0]


@router.get("/api/meets/<meet_id>/races", summary="A meet's programme")
def meet_races(visit: CurrentVisit, meet_id: Id, page: PageNumber = 1) -> Page[Event]:
    existing(find_meet(visit.db, meet_id))
    found = Paged.of(programme(events_of(visit.db, meet_id)), page)
    events = [
        Event.of(
            event, results=address(f"/api/meets/{meet_id}/races/{event.race}", event=event.number)
        )
        for event in found.rows
    ]
    return paged(visit, found, events)


@router.get("/api/meets/<meet_id>/races/<race>", summary="Every printed list of one race")
def race_results(
    visit: CurrentVisit,
    meet_id: Id,
    race: Annotated[str, Path(examples=["women-50-freestyle-lcm"])],
    event: Annotated[str | None, Query(max_length=40, description="An event's number")] = None,
    page: PageNumber = 1,
) -> Page[Result]:
    if not (rows := race_rows(visit.db, meet_id, race, event or None)):
        raise NotFoundError(race)
    found = Paged.of(rows, page)
    results = [
        Result.of(row.swim, printed_list=row.event, place=row.place, points=row.points)
        for row in found.rows
    ]
    return paged(visit, found, results)


@router.get("/api/scopes", summary="Scopes, with their seasons and age groups")
def scopes(visit: CurrentVisit, page: PageNumber = 1) -> Page[Scope]:
    found = Paged.of(visit.covered.scopes(), page)
    return paged(visit, found, [_with_contents(visit, scope.name) for scope in found.rows])


def _with_contents(visit: Visit, scope: str) -> Scope:
    groups = timed_age_groups(visit.db, visit.covered, scope)
    return Scope.of(
        visit.covered.scope(scope),
        seasons=visit.covered.within(scope).seasons(),
        age_groups=[group.label for group in groups[False]],
        relay_age_groups=[group.label for group in groups[True]],
    )


def _described(visit: Visit, found: list[LoadedMeet]) -> list[Meet]:
    seasons = {meet.id: meet.season for meet in visit.covered.meets}
    return [Meet.of(meet, scope=meet.competition_scope, season=seasons[meet.id]) for meet in found]
