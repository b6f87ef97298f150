"""A scope's records, and the history of each."""

from itertools import groupby

from compuerta.results.queries.age_groups import Ages
from compuerta.results.queries.coverage import Contest
from compuerta.results.queries.records import (
    Record,
    new_records,
    record_history,
    standing_records,
    with_swims,
)
from compuerta.results.queries.selecting import Paged
from compuerta.web.access import Access
from compuerta.web.pages import Pages
from compuerta.web.problems import NotFoundError, existing
from compuerta.web.replies import Reply
from compuerta.web.request import Request
from compuerta.web.results.public.visit import Visit

_RECORDS_PER_PAGE = 200

pages = Pages()


@pages.get("/results/records", Access.PUBLISHED)
def standing(request: Request) -> Reply:
    visit = Visit(request)
    if not (scopes := (timed := visit.covered.timed()).scopes()):
        return visit.render("nothing.html", title="menu.records", why="results.none_timed")
    scope = visit.choose("scope", [scope.name for scope in scopes], scopes[0].name)
    held = timed.within(scope).held()
    courses = list(dict.fromkeys(contest.race.course for contest in held.values()))
    latest = held[timed.within(scope).meets[0].race_ids[0]].race.course
    course = visit.choose("course", courses, latest)
    swum = {contest.gender for contest in held.values() if contest.race.course == course}
    genders = [gender for gender in ("women", "men", "mixed") if gender in swum]
    gender = visit.choose("gender", genders, genders[0])
    entries = standing_records(visit.db, timed, scope, course, gender)
    # A relay's group may be its swimmers' ages added up, so those come after the others.
    groups = sorted({(held[e.race_id].race.is_relay, e.age_group) for e in entries})
    labels = list(dict.fromkeys(group.label for _, group in groups if group.label))
    if age_group := visit.choose("age_group", labels, None):
        entries = [entry for entry in entries if entry.age_group.label == age_group]
    page = Paged.of(entries, request.page_number, _RECORDS_PER_PAGE)
    by_race = groupby(with_swims(visit.db, page.rows), lambda record: record.swim.race)
    return visit.render(
        "records.html",
        page=page,
        races=[(race, list(records)) for race, records in by_race],
        scopes=scopes,
        scope=scope,
        courses=courses,
        course=course,
        genders=genders,
        gender=gender,
        age_groups=labels,
        age_group=age_group,
    )


@pages.get("/results/records/<scope>/<race>", Access.PUBLISHED)
def history(request: Request, scope: str, race: str) -> Reply:
    visit, query = Visit(request), request.query
    contest = existing(Contest.named(race))
    age_group = existing(Ages.named(query["age_group"]))
    entries = record_history(visit.db, visit.covered, scope, contest, age_group)
    if not entries:
        raise NotFoundError
    page = Paged.of(entries, request.page_number, _RECORDS_PER_PAGE)
    return visit.render(
        "record.html",
        page=page,
        records=with_swims(visit.db, page.rows),
        scope=visit.covered.scope(scope),
        contest=contest,
        age_group=age_group.label,
    )


def of_document(document_id: int, request: Request) -> list[Record]:
    """For the desk, which tells the steward what a load broke."""
    return new_records(request.db, [document_id])[document_id]
