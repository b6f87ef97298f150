"""The review queue. Looking needs a sign-in, and deciding a reviewer."""

from compuerta.persons.registry import erasure, review
from compuerta.persons.registry.lookup import find_person
from compuerta.persons.registry.reconciling import reconcile
from compuerta.web.pages import Pages
from compuerta.web.problems import NotFoundError
from compuerta.web.replies import Reply, address, redirect
from compuerta.web.request import Request, whole_number

_PER_PAGE = 10

pages = Pages()


@pages.get("/revision")
def queue(request: Request) -> Reply:
    page = request.query.number("page") or 1
    waiting = review.queue_size(request.db)
    return request.render(
        "queue.html",
        items=review.review_queue(request.db, _PER_PAGE, (page - 1) * _PER_PAGE),
        verdicts=review.recent_verdicts(request.db, _PER_PAGE),
        waiting=waiting,
        page=page,
        has_more=waiting > page * _PER_PAGE,
    )


@pages.get("/revision/separar")
def separate(request: Request) -> Reply:
    person = find_person(request.db, request.query["persona"])
    if person is None:
        raise NotFoundError
    return request.render("separate.html", person=person)


@pages.post("/revision/decidir")
def decide(request: Request) -> Reply:
    one, other = (whole_number(request.form[side]) for side in ("one", "other"))
    verdict = request.form["verdict"]
    review.decide(request.db, one, other, verdict, request.actor)
    return redirect(address("/revision", page=request.form.number("page"), done=verdict))


@pages.post("/revision/deshacer")
def undo(request: Request) -> Reply:
    review.undo(request.db, whole_number(request.form["verdict_id"]), request.actor)
    return redirect(address("/revision", done="undone"))


@pages.post("/revision/retirar")
def remove(request: Request) -> Reply:
    erasure.remove(request.db, request.form["persona"], request.form["reason"], request.actor)
    reconcile(request.db, refit="never")
    return redirect(address("/revision", done="removed"))
