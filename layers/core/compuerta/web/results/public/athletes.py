"""Searching, and the pages of athletes and clubs."""

from compuerta.results.queries.athletes import find_athlete, history_of, personal_bests, progress_in
from compuerta.results.queries.clubs import athletes_of, club_name
from compuerta.results.queries.search import search
from compuerta.web.access import Access
from compuerta.web.pages import Pages
from compuerta.web.problems import existing
from compuerta.web.replies import Reply
from compuerta.web.request import Request, whole_number
from compuerta.web.results.public.chart import chart_of

pages = Pages()


@pages.get("/results/search", Access.PUBLISHED)
def find(request: Request) -> Reply:
    found = search(request.db, request.query["q"], request.page_number)
    return request.render("public/search.html", found=found)


@pages.get("/results/athletes/<athlete_id>", Access.PUBLISHED)
def athlete(request: Request, athlete_id: str) -> Reply:
    db = request.db
    found = existing(find_athlete(db, whole_number(athlete_id)))
    history = history_of(db, found.id, request.page_number)
    bests = {best.race: best for best in personal_bests(db, found.id)}
    swum = [swim.race for swim in history.rows]
    race = request.query["race"]
    charted = bests.get(race) or max(bests.values(), key=lambda b: swum.count(b.race), default=None)
    return request.render(
        "public/athlete.html",
        athlete=found,
        history=history,
        bests=list(bests.values()),
        charted=charted,
        chart=charted and chart_of(progress_in(db, charted)),
    )


@pages.get("/results/clubs/<club_id>", Access.PUBLISHED)
def club(request: Request, club_id: str) -> Reply:
    name = existing(club_name(request.db, whole_number(club_id)))
    page = athletes_of(request.db, whole_number(club_id), request.page_number)
    return request.render("public/club.html", name=name, page=page)
