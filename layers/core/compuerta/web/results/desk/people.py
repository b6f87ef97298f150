"""Athletes and clubs that may be one: a document's, or everybody's."""

from typing import Any

from compuerta.errors import UsageError
from compuerta.results.catalog.athletes.answers import answer_all
from compuerta.results.catalog.athletes.grouping import Answer
from compuerta.results.catalog.athletes.suggestions import Suggestion, in_groups, suggest_for_loaded
from compuerta.results.catalog.club_parting import part_clubs
from compuerta.results.catalog.clubs.answers import merge_clubs
from compuerta.results.catalog.clubs.suggestions import AliasSuggestion, suggest_aliases
from compuerta.results.lifecycle.newcomers import newcomers_in
from compuerta.results.queries.selecting import Paged, Row
from compuerta.results.store.loads import active_load_ids
from compuerta.web.pages import Pages
from compuerta.web.problems import NotFoundError
from compuerta.web.replies import Reply
from compuerta.web.request import Request
from compuerta.web.results.desk.answering import answered, identity_ids, last_answer
from compuerta.web.results.desk.opening import open_document
from compuerta.web.results.services import Services

_PER_GROUP = 100
_LOADS_AT_A_TIME = 200  # so that the page's time does not grow with the archive

pages = Pages()


@pages.get("/people")
def of_everybody(services: Services, request: Request) -> Reply:
    db = request.db
    loads = Paged.of(active_load_ids(db), request.query.number("older") or 1, _LOADS_AT_A_TIME)
    suggestions = suggest_for_loaded(db, loads.rows)
    questions = _questions(request, suggestions, suggest_aliases(db, suggestions))
    return request.render("desk/everybody.html", loads=loads, **questions)


@pages.get("/documents/<sha256>/people")
def of_a_document(services: Services, request: Request, sha256: str) -> Reply:
    opened = open_document(request, sha256)
    if opened.document.reading_key is None:
        raise NotFoundError(sha256)
    new = newcomers_in(request.db, services.store, opened.document)
    return request.render(
        "desk/people.html",
        opened=opened,
        new=new,
        athletes=Paged.of(new.athletes, request.query.number("new") or 1),
        **_questions(request, new.suggestions, new.aliases),
    )


def _questions(
    request: Request, suggestions: list[Suggestion], aliases: list[AliasSuggestion]
) -> dict[str, Any]:
    """Clubs come first. Their swimmers wait, since one answer on the clubs resolves them all."""
    swimmers: dict[frozenset[str], list[Suggestion]] = {alias.club_keys: [] for alias in aliases}
    others: list[Suggestion] = []
    for suggestion in suggestions:
        swimmers.get(suggestion.club_keys, others).append(suggestion)
    by_evidence: dict[str, list[tuple[AliasSuggestion, list[Suggestion]]]] = {}
    for alias in aliases:
        by_evidence.setdefault(alias.evidence, []).append((alias, swimmers[alias.club_keys]))
    groups = [_group(request, f"clubs{n}", rows) for n, rows in enumerate(by_evidence.values())]
    return {
        "club_groups": groups,
        "athlete_groups": [
            _group(request, f"athletes{n}", rows) for n, rows in enumerate(in_groups(others))
        ],
        "last": last_answer(request),
    }


def _group(request: Request, name: str, rows: list[Row]) -> tuple[str, int, Paged[Row]]:
    page = Paged.of(rows, request.query.number(name) or 1, _PER_GROUP)
    return name, len(rows), page if page.rows else Paged.of(rows, 1, _PER_GROUP)


@pages.post("/people/athletes")
def answer_on_athletes(services: Services, request: Request) -> Reply:
    given = _answers(request)
    ids = identity_ids(services, request, [person for *pair, _ in given for person in pair])
    answer_all(request.db, [(ids[a], ids[b], answer) for a, b, answer in given], request.actor)
    return answered(request, "answered")


@pages.post("/people/clubs")
def answer_on_clubs(services: Services, request: Request) -> Reply:
    db, given = request.db, _answers(request)
    with db.transaction():
        merge_clubs(db, [(a, b) for a, b, answer in given if answer == Answer.SAME], request.actor)
        for first, second, answer in given:
            if answer == Answer.DIFFERENT:
                part_clubs(db, services.store, first, second, request.actor)
    return answered(request, "answered")


def _answers(request: Request) -> list[tuple[str, str, Answer]]:
    """Row N has `first.N`, `second.N` and `answer.N`. `rest` answers those left unmarked."""
    form = request.form
    given = [
        (first, form[f"second.{n}"], Answer(answer))
        for n, first in form.starting("first.").items()
        if (answer := form[f"answer.{n}"] or form["rest"]) in tuple(Answer)
    ]
    if not given:
        raise UsageError(request.words("people.none_answered"))
    return given
