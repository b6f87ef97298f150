"""Athletes, and their swims, times, ranks and records."""

from typing import Annotated

from aws_lambda_powertools.event_handler.api_gateway import Router
from aws_lambda_powertools.event_handler.openapi.params import Query

from compuerta.results.queries.athletes import find_athlete, history_of, page_of_athletes
from compuerta.results.queries.careers import progressions, season_ranks, seasons_of
from compuerta.results.queries.races import RACE_PATTERN, Race
from compuerta.results.queries.records import set_by
from compuerta.results.queries.search import find_athletes
from compuerta.results.queries.selecting import Paged
from compuerta.web.problems import existing
from compuerta.web.results.api.asking import CurrentVisit, Id, PageNumber, Season, Words, paged
from compuerta.web.results.api.shapes import Athlete, Career, Page, Record, SeasonRank, Swim, Time
from compuerta.web.results.api.times import page_of_records
from compuerta.web.results.public.visit import Visit

router = Router()


@router.get("/api/athletes", summary="Athletes, by name")
def athletes(visit: CurrentVisit, q: Words = None, page: PageNumber = 1) -> Page[Athlete]:
    db = visit.db
    found = find_athletes(db, q, page) if q else page_of_athletes(db, "true", {}, page)
    return paged(visit, found, Athlete.each_of(found.rows))


@router.get("/api/athletes/<athlete_id>", summary="One athlete, with their personal bests")
def athlete(visit: CurrentVisit, athlete_id: Id) -> Career:
    found = existing(find_athlete(visit.db, athlete_id))
    career = progressions(visit.db, found.id)
    return Career.of(found, seasons=seasons_of(career), bests=[race.best for race in career])


@router.get("/api/athletes/<athlete_id>/swims", summary="Their swims, the latest first")
def athlete_swims(visit: CurrentVisit, athlete_id: Id, page: PageNumber = 1) -> Page[Swim]:
    found = history_of(visit.db, _present_id(visit, athlete_id), page)
    return paged(visit, found, Swim.each_of(found.rows))


@router.get("/api/athletes/<athlete_id>/times", summary="Their times by race, in the order swum")
def athlete_times(
    visit: CurrentVisit,
    athlete_id: Id,
    race: Annotated[str | None, Query(pattern=f"^{RACE_PATTERN}$")] = None,
    page: PageNumber = 1,
) -> Page[Time]:
    career = progressions(visit.db, _present_id(visit, athlete_id))
    chosen = (each for each in career if race is None or each.race == Race.named(race))
    found = Paged.of([time for each in chosen for time in each.times], page)
    return paged(visit, found, Time.each_of(found.rows))


@router.get("/api/athletes/<athlete_id>/ranks", summary="Their ranks in a season, or their latest")
def athlete_ranks(
    visit: CurrentVisit, athlete_id: Id, season: Season = None, page: PageNumber = 1
) -> Page[SeasonRank]:
    career = progressions(visit.db, _present_id(visit, athlete_id))
    season = season or max(seasons_of(career), default=None)
    found = Paged.of(season_ranks(visit.db, visit.covered, career, season) if season else [], page)
    return paged(visit, found, SeasonRank.each_of(found.rows))


@router.get("/api/athletes/<athlete_id>/records", summary="The records that they hold or held")
def athlete_records(visit: CurrentVisit, athlete_id: Id, page: PageNumber = 1) -> Page[Record]:
    entries = set_by(visit.db, visit.covered, _present_id(visit, athlete_id))
    return page_of_records(visit, entries, page)


def _present_id(visit: Visit, athlete_id: int) -> int:
    return existing(find_athlete(visit.db, athlete_id)).id
