"""Standings, and a club's points with the meets and swims behind them."""

from typing import NamedTuple

from compuerta.results.queries import clubs
from compuerta.results.queries.coverage import Coverage
from compuerta.results.queries.meets import find_meet
from compuerta.results.queries.selecting import Paged
from compuerta.results.queries.standings import Standing, scoring_genders, standings
from compuerta.web.access import Access
from compuerta.web.pages import Pages
from compuerta.web.problems import existing
from compuerta.web.replies import Reply, address, redirect
from compuerta.web.request import Request, whole_number
from compuerta.web.results.public.visit import Visit

_SWIMS_PER_PAGE = 250

pages = Pages()


class Table(NamedTuple):
    page: Paged[Standing]
    counted: Coverage
    genders: list[str]
    gender: str | None


def table_of(visit: Visit, counted: Coverage) -> Table:
    genders = scoring_genders(visit.db, counted.meet_ids)
    gender = visit.choose("gender", genders, None)
    rows = standings(visit.db, counted.meet_ids, gender)
    return Table(Paged.of(rows, visit.request.page_number), counted, genders, gender)


@pages.get("/results/standings", Access.PUBLISHED)
def season_standings(request: Request) -> Reply:
    """Of one scope: points from two scopes' tables do not add up to anything."""
    visit = Visit(request)
    if not (scopes := (scored := visit.covered.scored()).scopes()):
        return visit.render("nothing.html", title="results.standings", why="results.none_scored")
    scope = visit.choose("scope", [scope.name for scope in scopes], scopes[0].name)
    of_scope = scored.within(scope)
    season = visit.choose("season", of_scope.seasons(), next(iter(of_scope.seasons()), None))
    return visit.render(
        "standings.html",
        table=table_of(visit, of_scope.within(season=season)),
        scopes=scopes,
        scope=scope,
        of_scope=of_scope,
        season=season,
    )


@pages.get("/results/clubs/<club_id>", Access.PUBLISHED)
def club(request: Request, club_id: str) -> Reply:
    visit = Visit(request)
    db, asked = visit.db, whole_number(club_id)
    if (found := existing(clubs.find_club(db, asked))).id != asked:
        return redirect(address(f"/results/clubs/{found.id}", **request.query.starting()))
    attended = clubs.attended_by(db, visit.covered, found.id)
    season = visit.choose("season", attended.seasons(), next(iter(attended.seasons()), None))
    meet_ids = attended.within(season=season).meet_ids
    return visit.render(
        "club.html",
        club=found,
        attended=attended,
        season=season,
        standings=clubs.standings_of(db, visit.covered, found.id, attended.within(season=season)),
        meets=clubs.meets_of(db, found.id, meet_ids),
        athletes=clubs.athletes_of(db, found.id, meet_ids, request.page_number),
    )


@pages.get("/results/clubs/<club_id>/meets/<meet_id>", Access.PUBLISHED)
def club_at_meet(request: Request, club_id: str, meet_id: str) -> Reply:
    visit = Visit(request)
    db, asked = visit.db, whole_number(club_id)
    meet = existing(find_meet(db, whole_number(meet_id)))
    if (found := existing(clubs.find_club(db, asked))).id != asked:
        return redirect(f"/results/clubs/{found.id}/meets/{meet.id}")
    return visit.render(
        "club_meet.html",
        club=found,
        meet=meet,
        outcome=existing(next(iter(clubs.meets_of(db, found.id, [meet.id])), None)),
        page=Paged.of(clubs.swims_of(db, found.id, meet.id), request.page_number, _SWIMS_PER_PAGE),
    )
