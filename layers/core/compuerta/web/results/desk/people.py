"""A document's new athletes and clubs, and who they may already be."""

from compuerta.errors import UsageError
from compuerta.results.catalog.athletes.answers import answer_all, identity_id, undo_answer
from compuerta.results.catalog.athletes.grouping import Answer
from compuerta.results.catalog.clubs.aliases import Alias
from compuerta.results.catalog.clubs.registry import add_aliases, remove_alias
from compuerta.results.lifecycle.newcomers import newcomers_in
from compuerta.results.queries.selecting import Paged
from compuerta.web.pages import Pages
from compuerta.web.replies import Reply
from compuerta.web.request import Request, whole_number
from compuerta.web.results.desk.opening import back_to, open_document
from compuerta.web.results.services import Services

_TAB = "/people"

pages = Pages()


@pages.get("/documents/<sha256>/people")
def people(services: Services, request: Request, sha256: str) -> Reply:
    opened, db = open_document(request, sha256), request.db
    athletes, clubs, suggestions, aliases = newcomers_in(db, services.store, opened.document)
    return request.render(
        "desk/people.html",
        opened=opened,
        new_count=len(athletes),
        athletes=Paged.of(athletes, request.query.number("new") or 1),
        suggestions=Paged.of(suggestions, request.page_number),
        answers=list(Answer),
        clubs=clubs,
        aliases=aliases,
    )


@pages.post("/documents/<sha256>/answers")
def answer(services: Services, request: Request, sha256: str) -> Reply:
    """Each field is `answer.<a loaded identity's id>.<the other's id, or else its key>`."""
    opened, db = open_document(request, sha256), request.db
    new = newcomers_in(db, services.store, opened.document).athletes
    printed = {person.identity.key: person.identity for person in new}
    answers = []
    for pair, given in request.form.starting("answer.").items():
        candidate, _, person = pair.partition(".")
        if given in tuple(Answer):
            other = identity_id(db, printed[person]) if person in printed else whole_number(person)
            answers.append((whole_number(candidate), other, Answer(given)))
    if not answers:
        raise UsageError(request.words("people.none_answered"))
    ids = answer_all(db, answers, request.actor)
    return back_to(opened, "answered", _TAB, answered=" ".join(map(str, ids)))


@pages.post("/documents/<sha256>/answers/undo")
def undo_answers(services: Services, request: Request, sha256: str) -> Reply:
    opened = open_document(request, sha256)
    with request.db.transaction():
        for answer_id in request.form["answered"].split():
            undo_answer(request.db, whole_number(answer_id), request.actor)
    return back_to(opened, "taken_back", _TAB)


@pages.post("/documents/<sha256>/aliases")
def add_alias(services: Services, request: Request, sha256: str) -> Reply:
    opened, form = open_document(request, sha256), request.form
    if not (form["alias"] and form["club"]):
        raise UsageError(request.words("people.none_answered"))
    add_aliases(request.db, [Alias(form["alias"], form["club"], where="new")], request.actor)
    return back_to(opened, "aliased", _TAB, aliased=form["alias"])


@pages.post("/documents/<sha256>/aliases/undo")
def undo_alias(services: Services, request: Request, sha256: str) -> Reply:
    opened = open_document(request, sha256)
    remove_alias(request.db, request.form["aliased"], request.actor)
    return back_to(opened, "taken_back", _TAB)
