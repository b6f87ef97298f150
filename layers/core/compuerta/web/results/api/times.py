"""Rankings and records."""

from typing import Annotated

from aws_lambda_powertools.event_handler.api_gateway import Router
from aws_lambda_powertools.event_handler.openapi.params import Path, Query

from compuerta.results.model.canon import Course, EventGender
from compuerta.results.queries import races, records
from compuerta.results.queries.age_groups import Ages
from compuerta.results.queries.coverage import Contest
from compuerta.results.queries.meets import find_meet
from compuerta.results.queries.rankings import ranking
from compuerta.results.queries.selecting import Paged
from compuerta.web.problems import NotFoundError, existing
from compuerta.web.results.api.asking import (
    SCOPE_PATTERN,
    AgeLabel,
    CurrentVisit,
    Id,
    PageNumber,
    ScopeName,
    Season,
    Sex,
    paged,
)
from compuerta.web.results.api.shapes import Page, Race, Ranked, Record
from compuerta.web.results.public.visit import Visit

router = Router()


@router.get("/api/races", summary="The races that have times")
def held_races(
    visit: CurrentVisit, scope: ScopeName = None, season: Season = None, page: PageNumber = 1
) -> Page[Race]:
    found = Paged.of([*visit.covered.within(scope, season).held().values()], page)
    held = [Race.of(race, race=race, gender=gender) for race, gender in found.rows]
    return paged(visit, found, held)


@router.get("/api/rankings", summary="Each athlete's best time in a race, or each club's relay's")
def rankings(
    visit: CurrentVisit,
    race: Annotated[str, Query(pattern=f"^{races.RACE_PATTERN}$", examples=["50-freestyle-lcm"])],
    gender: Annotated[EventGender, Query()],
    age_group: AgeLabel = None,
    scope: ScopeName = None,
    season: Season = None,
    page: PageNumber = 1,
) -> Page[Ranked]:
    found = ranking(
        visit.db, existing(races.Race.named(race)), gender,
        age_group=age_group, season=season, scope=scope, page=page, covered=visit.covered,
    )  # fmt: skip
    return paged(visit, found, Ranked.each_of(found.rows))


@router.get("/api/records", summary="The records that stand in a scope, or in the latest meet's")
def standing_records(
    visit: CurrentVisit,
    scope: ScopeName = None,
    course: Annotated[Course | None, Query()] = None,
    gender: Sex = None,
    age_group: AgeLabel = None,
    page: PageNumber = 1,
) -> Page[Record]:
    scope = scope or next((meet.scope for meet in visit.covered.timed().meets), "")
    entries = records.standing_records(visit.db, visit.covered, scope, course, gender)
    if age_group:
        ages = Ages.named(age_group)
        entries = [entry for entry in entries if entry.age_group == ages]
    return page_of_records(visit, entries, page)


@router.get("/api/records/<scope>/<race>", summary="A record's history, the latest first")
def record_history(
    visit: CurrentVisit,
    scope: Annotated[str, Path(pattern=SCOPE_PATTERN, examples=["fchmn_local"])],
    race: Annotated[str, Path(examples=["women-50-freestyle-lcm"])],
    age_group: AgeLabel = None,
    page: PageNumber = 1,
) -> Page[Record]:
    contest, ages = existing(Contest.named(race)), existing(Ages.named(age_group))
    if not (entries := records.record_history(visit.db, visit.covered, scope, contest, ages)):
        raise NotFoundError(race)
    return page_of_records(visit, entries, page)


@router.get("/api/meets/<meet_id>/records", summary="The records that a meet broke or equalled")
def meet_records(visit: CurrentVisit, meet_id: Id, page: PageNumber = 1) -> Page[Record]:
    existing(find_meet(visit.db, meet_id))
    return page_of_records(visit, records.broken_at(visit.db, visit.covered, [meet_id]), page)


def page_of_records(visit: Visit, entries: list[records.Entry], page: int) -> Page[Record]:
    found = Paged.of(entries, page)
    return paged(visit, found, Record.each_of(records.with_swims(visit.db, found.rows)))
