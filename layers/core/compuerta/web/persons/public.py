"""What anybody may see. Every query behind these pages runs as the public role."""

import re
from collections.abc import Callable
from pathlib import Path

from compuerta.persons.registry.lookup import find_person
from compuerta.persons.registry.search import MAX_QUERY, search, with_possible_matches
from compuerta.web.access import Access
from compuerta.web.pages import Pages
from compuerta.web.problems import NotFoundError
from compuerta.web.replies import Reply, redirect
from compuerta.web.request import Request

FOLDER = Path(__file__).parent
_PER_PAGE = 20
_LAST_PAGE = 25
_EXPORT = re.compile(r"export\.xml|export\.json|export-1\.4\.xml|exports/export_[\w-]+\.xml")


def public_pages(download: Callable[[str], Reply]) -> Pages:
    """`download` answers with the bucket's object of a key."""
    pages = Pages()
    pages.get("/", Access.PUBLIC)(_search)
    pages.get("/personas/<person_id>", Access.PUBLIC)(_person)

    @pages.get("/pfif/<name>", Access.PUBLIC)
    def latest(request: Request, name: str) -> Reply:
        if not _EXPORT.fullmatch(name):
            raise NotFoundError(name)
        return download(f"pfif/{name}")

    @pages.get("/pfif/exports/<name>", Access.PUBLIC)
    def versioned(request: Request, name: str) -> Reply:
        return latest(request, f"exports/{name}")

    return pages


def _search(request: Request) -> Reply:
    name, place = request.query["q"], request.query["lugar"]
    page = min(request.query.number("page") or 1, _LAST_PAGE)
    shown = page * _PER_PAGE
    found = search(request.db, name, place, shown + 1) if name or place else None
    return request.render(
        "search.html",
        persons=found and found[shown - _PER_PAGE : shown],
        only_near=bool(found) and all(person["near"] for person in found or ()),
        page=page,
        has_more=len(found or ()) > shown and page < _LAST_PAGE,
        max_length=MAX_QUERY,
    )


def _person(request: Request, person_id: str) -> Reply:
    person = find_person(request.db, person_id)
    if person is None:
        raise NotFoundError(person_id)
    if person["person_record_id"] != person_id:
        return redirect(f"/personas/{person['person_record_id']}")
    return request.render("person.html", person=with_possible_matches(request.db, [person])[0])
