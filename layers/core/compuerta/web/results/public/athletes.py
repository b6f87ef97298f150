"""Searching, and an athlete's page."""

from compuerta.results.queries.athletes import find_athlete, history_of
from compuerta.results.queries.careers import progressions, season_ranks, seasons_of
from compuerta.results.queries.records import by_swim, set_by, with_swims
from compuerta.results.queries.search import find_athletes, find_clubs, find_meets
from compuerta.web.access import Access
from compuerta.web.pages import Pages
from compuerta.web.problems import existing
from compuerta.web.replies import Reply, address, redirect
from compuerta.web.request import Request, whole_number
from compuerta.web.results.public.chart import chart_of
from compuerta.web.results.public.visit import Visit

pages = Pages()


@pages.get("/results/search", Access.PUBLISHED)
def find(request: Request) -> Reply:
    visit, text, page = Visit(request), request.query["q"], request.page_number
    return visit.render(
        "search.html",
        athletes=find_athletes(visit.db, text, page),
        clubs=find_clubs(visit.db, text, page),
        meets=find_meets(visit.db, text, visit.covered.meet_ids, page),
    )


@pages.get("/results/athletes/<athlete_id>", Access.PUBLISHED)
def athlete(request: Request, athlete_id: str) -> Reply:
    visit = Visit(request)
    db, asked = visit.db, whole_number(athlete_id)
    if (found := existing(find_athlete(db, asked))).id != asked:
        return redirect(address(f"/results/athletes/{found.id}", **request.query.starting()))
    career = progressions(db, found.id)
    seasons = seasons_of(career)
    season = visit.choose("season", seasons, next(iter(seasons), None))
    records = with_swims(db, set_by(db, visit.covered, found.id))
    most_swum = max(career, key=lambda race: len(race.times), default=None)
    return visit.render(
        "athlete.html",
        athlete=found,
        career=[(race, chart_of(race.times)) for race in career],
        opened=request.query["race"] or (most_swum and most_swum.race.key),
        swum=visit.covered.only(*{time.competition_id for race in career for time in race.times}),
        seasons=seasons,
        season=season,
        ranks=season_ranks(db, visit.covered, career, season) if season else [],
        held=[record for record in records if record.stands],
        records=by_swim([record for record in records if record.previous_ms]),
        history=history_of(db, found.id, request.page_number),
    )
