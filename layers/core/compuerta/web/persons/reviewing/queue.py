"""What awaits a verdict, and one person's reports."""

from compuerta.persons.registry.lookup import find_person
from compuerta.persons.registry.queue import ON_A_STATUS, queue_size, review_queue
from compuerta.persons.registry.removal import likely_duplicates
from compuerta.persons.registry.verdicts import find_verdicts, state_of
from compuerta.web.pages import Pages
from compuerta.web.problems import existing
from compuerta.web.replies import Reply
from compuerta.web.request import Request

_PER_PAGE = 10
_LATEST_VERDICTS = 3

pages = Pages()


@pages.get("/revision")
def queue(request: Request) -> Reply:
    page, waiting = request.page_number, queue_size(request.db)
    with request.db.transaction():  # so that each state is that of what the page shows
        request.db.execute("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ")
        items = review_queue(request.db, _PER_PAGE, (page - 1) * _PER_PAGE)
        for item in (item for item in items if not item["held_id"]):
            item["seen"] = state_of(request.db, [item["one"], item["other"]])
    return request.render(
        "queue.html",
        items=items,
        on_a_status=ON_A_STATUS,
        verdicts=find_verdicts(request.db, "", _LATEST_VERDICTS),
        waiting=waiting,
        page=page,
        has_more=waiting > page * _PER_PAGE,
    )


@pages.get("/revision/separar")
def separate(request: Request) -> Reply:
    with request.db.transaction():
        request.db.execute("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ")
        person = existing(find_person(request.db, request.query["persona"]))
        seen = state_of(request.db, [person["reports"][0]["report_id"]])
    return request.render(
        "separate.html",
        person=person,
        seen=seen,
        duplicates=likely_duplicates(request.db, person),
        verdicts=find_verdicts(request.db, person["person_record_id"], _PER_PAGE),
    )
