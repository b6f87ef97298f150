"""What the pages that take answers on athletes and clubs have in common."""

from compuerta.results.catalog.athletes.answers import identity_id
from compuerta.results.catalog.past_answers import PastAnswer, past_answers
from compuerta.results.lifecycle.newcomers import Newcomers, newcomers_in
from compuerta.web.replies import Reply, own_path, redirect
from compuerta.web.request import Request, whole_number
from compuerta.web.results.desk.opening import open_document
from compuerta.web.results.services import Services


def newcomers(services: Services, request: Request, sha256: str) -> Newcomers:
    """Those of the waiting document that a page was reached from, if it was."""
    if not sha256:
        return Newcomers([], [], [], [])
    return newcomers_in(request.db, services.store, open_document(request, sha256).document)


def identity_ids(services: Services, request: Request, people: list[str]) -> dict[str, int]:
    """A form names a stored identity by its id, and one of a waiting document by its key."""
    new = newcomers(services, request, request.form["document"]).athletes
    printed = {person.identity.key: person.identity for person in new}
    return {
        person: identity_id(request.db, printed[person])
        if person in printed
        else whole_number(person)
        for person in people
    }


def last_answer(request: Request) -> list[PastAnswer]:
    """What the reviewer has just answered, for the button that takes it back."""
    if request.query["done"] not in ("answered", "merged", "split") or not request.may("reviewer"):
        return []
    return next((given for given in past_answers(request.db) if given[0].by == request.actor), [])


def answered(request: Request, done: str) -> Reply:
    back = own_path(request.form["back"])
    return redirect(f"{back}{'&' if '?' in back else '?'}done={done}")
