"""The answers that stand on athletes and clubs. Any can be taken back."""

from compuerta.errors import UsageError
from compuerta.results.catalog.athletes.people import people_by_id
from compuerta.results.catalog.past_answers import ATHLETES, past_answers, undo_answers
from compuerta.results.queries.selecting import Paged
from compuerta.web.pages import Pages
from compuerta.web.replies import Reply
from compuerta.web.request import Request
from compuerta.web.results.desk.answering import answered
from compuerta.web.results.services import Services

_GROUPS_PER_PAGE = 20
_SHOWN_OF_A_GROUP = 100  # the rest are found by name

pages = Pages()


@pages.get("/people/answers")
def listing(services: Services, request: Request) -> Reply:
    groups = past_answers(request.db, request.query["q"])
    page = Paged.of(groups, request.page_number, _GROUPS_PER_PAGE)
    shown = [answer for group in page.rows for answer in group[:_SHOWN_OF_A_GROUP]]
    ids = {int(id_) for a in shown if a.kind == ATHLETES for id_ in (a.first, a.second)}
    return request.render(
        "desk/past_answers.html",
        page=page,
        most=_SHOWN_OF_A_GROUP,
        people={str(person.id): person for person in people_by_id(request.db, ids)},
    )


@pages.post("/people/answers/undo")
def undo(services: Services, request: Request) -> Reply:
    handles = set(request.form["answers"].split(","))
    standing = (answer for group in past_answers(request.db) for answer in group)
    if not (chosen := [answer for answer in standing if answer.handle in handles]):
        raise UsageError(request.words("people.already_undone"))
    undo_answers(request.db, services.store, chosen, request.actor)
    return answered(request, "taken_back")
