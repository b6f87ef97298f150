"""Clubs and their standings."""

from aws_lambda_powertools.event_handler.api_gateway import Router

from compuerta.results.queries import clubs
from compuerta.results.queries.coverage import Coverage
from compuerta.results.queries.meets import find_meet
from compuerta.results.queries.search import find_clubs
from compuerta.results.queries.selecting import Paged
from compuerta.results.queries.standings import standings
from compuerta.web.problems import existing
from compuerta.web.results.api.asking import (
    CurrentVisit,
    Id,
    PageNumber,
    ScopeName,
    Season,
    Sex,
    Words,
    next_page,
    paged,
)
from compuerta.web.results.api.shapes import (
    Athlete,
    Club,
    ClubMeet,
    Page,
    ScoredSwim,
    Standing,
    Standings,
)
from compuerta.web.results.public.visit import Visit

router = Router()


@router.get("/api/clubs", summary="Clubs, by name")
def every_club(visit: CurrentVisit, q: Words = None, page: PageNumber = 1) -> Page[Club]:
    found = find_clubs(visit.db, q or None, page)
    return paged(visit, found, Club.each_of(found.rows))


@router.get("/api/clubs/<club_id>", summary="One club")
def club(visit: CurrentVisit, club_id: Id) -> Club:
    return Club.of(existing(clubs.find_club(visit.db, club_id)))


@router.get("/api/clubs/<club_id>/meets", summary="How it did in each meet, the latest first")
def club_meets(
    visit: CurrentVisit, club_id: Id, season: Season = None, page: PageNumber = 1
) -> Page[ClubMeet]:
    club_id, meet_ids = _attended(visit, club_id, season)
    found = Paged.of(meet_ids, page)
    return paged(visit, found, ClubMeet.each_of(clubs.meets_of(visit.db, club_id, found.rows)))


@router.get("/api/clubs/<club_id>/meets/<meet_id>", summary="Its swims in a meet, by their points")
def club_swims(
    visit: CurrentVisit, club_id: Id, meet_id: Id, page: PageNumber = 1
) -> Page[ScoredSwim]:
    existing(find_meet(visit.db, meet_id))
    club_id = existing(clubs.find_club(visit.db, club_id)).id
    found = Paged.of(clubs.swims_of(visit.db, club_id, meet_id), page)
    return paged(visit, found, [ScoredSwim.of(swim, points=points) for swim, points in found.rows])


@router.get("/api/clubs/<club_id>/athletes", summary="Those who swam for it")
def club_athletes(
    visit: CurrentVisit, club_id: Id, season: Season = None, page: PageNumber = 1
) -> Page[Athlete]:
    found = clubs.athletes_of(visit.db, *_attended(visit, club_id, season), page)
    return paged(visit, found, Athlete.each_of(found.rows))


@router.get("/api/standings", summary="The standings of one scope and season, or the latest")
def season_standings(
    visit: CurrentVisit,
    scope: ScopeName = None,
    season: Season = None,
    gender: Sex = None,
    page: PageNumber = 1,
) -> Standings:
    latest = next(iter(visit.covered.scored().within(scope, season).meets), None)
    scope, season = (latest.scope, latest.season) if latest else (scope, season)
    counted = visit.covered.scored().within(scope, season)
    return _standings(visit, counted, scope, season, gender, page)


@router.get("/api/meets/<meet_id>/standings", summary="A meet's standings")
def meet_standings(
    visit: CurrentVisit, meet_id: Id, gender: Sex = None, page: PageNumber = 1
) -> Standings:
    counted = visit.covered.only(meet_id)
    meet = existing(next(iter(counted.meets), None))
    return _standings(visit, counted, meet.scope, meet.season, gender, page)


def _standings(
    visit: Visit,
    counted: Coverage,
    scope: str | None,
    season: int | None,
    gender: str | None,
    page: int,
) -> Standings:
    found = Paged.of(standings(visit.db, counted.meet_ids, gender and str(gender)), page)
    return Standings(
        items=Standing.each_of(found.rows),
        page=page,
        next=next_page(visit, found),
        scope=scope,
        season=season,
        leaves_out_diving=any(meet.has_diving for meet in counted.meets),
        meets_scored_by_table=sum(meet.scored_by == "scope" for meet in counted.meets),
    )


def _attended(visit: Visit, club_id: int, season: int | None) -> tuple[int, list[int]]:
    """The id that the club has now, and its meets."""
    club_id = existing(clubs.find_club(visit.db, club_id)).id
    attended = clubs.attended_by(visit.db, visit.covered, club_id)
    return club_id, attended.within(season=season).meet_ids
