"""Rankings of times, and standings of clubs."""

from compuerta.results.model.canon import EventGender
from compuerta.results.queries import meets
from compuerta.results.queries.clubs import standings
from compuerta.results.queries.rankings import age_groups, races, ranking
from compuerta.web.access import Access
from compuerta.web.pages import Pages
from compuerta.web.replies import Reply
from compuerta.web.request import Request

_EVERY_SEASON = "all"

pages = Pages()


@pages.get("/results/rankings", Access.PUBLISHED)
def times(request: Request) -> Reply:
    db, query = request.db, request.query
    known, seasons = {race.key: race for race in races(db)}, meets.seasons(db)
    race = known.get(query["race"]) or next(iter(known.values()), None)
    gender = query["gender"] or EventGender.WOMEN.value
    season = None if query["season"] == _EVERY_SEASON else _season(request, seasons)
    page = race and ranking(
        db,
        race,
        gender,
        age_group=query["age_group"] or None,
        season=season,
        scope=query["scope"] or None,
        page=request.page_number,
    )
    return request.render(
        "public/rankings.html",
        page=page,
        race=race,
        races=list(known.values()),
        gender=gender,
        genders=list(EventGender),
        age_groups=age_groups(db),
        season=season or _EVERY_SEASON,
        seasons=[*seasons, _EVERY_SEASON],
        scopes=meets.scopes(db),
    )


@pages.get("/results/standings", Access.PUBLISHED)
def clubs(request: Request) -> Reply:
    db, query = request.db, request.query
    season = _season(request, seasons := meets.seasons(db))
    page = standings(
        db,
        season=season,
        scope=query["scope"] or None,
        by_published=query["by"] == "published",
        page=request.page_number,
    )
    return request.render(
        "public/standings.html", page=page, season=season, seasons=seasons, scopes=meets.scopes(db)
    )


def _season(request: Request, seasons: list[int]) -> int | None:
    return request.query.number("season") or max(seasons, default=None)
