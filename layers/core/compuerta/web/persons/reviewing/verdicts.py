"""Verdicts: seen before they are given, and found again to be undone."""

from compuerta.persons.registry import releasing, review
from compuerta.persons.registry.review import Verdict
from compuerta.persons.registry.verdicts import find_verdicts
from compuerta.web.access import Access
from compuerta.web.pages import Pages
from compuerta.web.persons.reviewing.conflicts import refusing_stale_pages
from compuerta.web.replies import Reply, address, redirect
from compuerta.web.request import Fields, Request, whole_number

_PER_PAGE = 25

pages = Pages()


@pages.get("/revision/confirmar", Access.REVIEWER)
@refusing_stale_pages
def confirm(request: Request) -> Reply:
    verdict = _verdict(request.query)
    persons = review.preview(request.db, verdict, request.query["seen"])
    return request.render("confirm.html", verdict=verdict, persons=persons)


@pages.post("/revision/decidir")
@refusing_stale_pages
def decide(request: Request) -> Reply:
    verdict = _verdict(request.form)
    review.decide(request.db, verdict, request.actor, request.form["seen"])
    return _back_to_the_queue(request, verdict.kind)


@pages.post("/revision/responder")
@refusing_stale_pages
def answer(request: Request) -> Reply:
    held_id = whole_number(request.form["held_id"])
    releasing.answer(request.db, held_id, request.form["answer"], request.actor)
    return _back_to_the_queue(request, "answered")


@pages.get("/revision/decisiones")
def history(request: Request) -> Reply:
    page = request.page_number
    found = find_verdicts(request.db, request.query["q"], _PER_PAGE + 1, (page - 1) * _PER_PAGE)
    return request.render(
        "verdicts.html", verdicts=found[:_PER_PAGE], page=page, has_more=len(found) > _PER_PAGE
    )


@pages.post("/revision/deshacer")
@refusing_stale_pages
def undo(request: Request) -> Reply:
    review.undo(request.db, whole_number(request.form["verdict_id"]), request.actor)
    return _back_to_the_queue(request, "undone")


def _verdict(fields: Fields) -> Verdict:
    return Verdict(fields["verdict"], [whole_number(text) for text in fields.all("report")])


def _back_to_the_queue(request: Request, done: str) -> Reply:
    return redirect(address("/revision", page=request.form.number("page"), done=done))
