"""Rankings of times. Each filter offers what has results under the filters before it."""

from collections import Counter

from compuerta.results.queries.rankings import ranked_age_groups, ranking
from compuerta.web.access import Access
from compuerta.web.pages import Pages
from compuerta.web.replies import Reply
from compuerta.web.request import Request
from compuerta.web.results.public.visit import Visit

_EVERY_SEASON = "all"

pages = Pages()


@pages.get("/results/rankings", Access.PUBLISHED)
def times(request: Request) -> Reply:
    visit = Visit(request)
    if not (timed := visit.covered.timed()).meets:
        return visit.render("nothing.html", title="menu.rankings", why="results.none_timed")
    scope = visit.choose("scope", [scope.name for scope in timed.scopes()], None)
    of_scope = timed.within(scope)
    seasons: list[int | str] = [*of_scope.seasons(), _EVERY_SEASON]
    chosen = visit.choose("season", seasons, seasons[0])
    season = chosen if isinstance(chosen, int) else None
    of_season = of_scope.within(season=season)
    held, races = of_season.held(), {race.key: race for race in of_season.races()}
    meets = Counter(id_ for meet in of_season.meets for id_ in meet.race_ids)
    most_held = held[max(held, key=meets.__getitem__)].race
    race = races[visit.choose("race", list(races), most_held.key)]
    genders = {contest.gender: id_ for id_, contest in held.items() if contest.race == race}
    gender = visit.choose("gender", list(genders), next(iter(genders)))
    groups = ranked_age_groups(visit.db, timed, genders[gender], scope, season)
    age_group = visit.choose("age_group", labels := [group.label for group in groups], "")
    page = ranking(
        visit.db, race, gender,
        age_group=age_group, season=season, scope=scope, page=request.page_number, covered=timed,
    )  # fmt: skip
    return visit.render(
        "rankings.html",
        page=page,
        scopes=timed.scopes(),
        scope=scope,
        of_scope=of_scope,
        season=chosen,
        races=list(races.values()),
        race=race,
        genders=list(genders),
        gender=gender,
        age_groups=labels,
        age_group=age_group,
    )
