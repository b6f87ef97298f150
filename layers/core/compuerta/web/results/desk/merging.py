"""Finding any athlete or club, to merge it with another or to split it."""

from collections import defaultdict

from compuerta.errors import UsageError
from compuerta.names.folding import fold
from compuerta.results.catalog.athletes.answers import answer_all, split_off
from compuerta.results.catalog.athletes.grouping import Answer
from compuerta.results.catalog.athletes.people import Person, identities_named
from compuerta.results.catalog.club_parting import part_clubs
from compuerta.results.catalog.clubs.answers import merge_clubs
from compuerta.results.catalog.clubs.registry import remove_alias
from compuerta.results.catalog.clubs.search import NamedClub, clubs_named
from compuerta.web.pages import Pages
from compuerta.web.replies import Reply
from compuerta.web.request import Request, whole_number
from compuerta.web.results.desk.answering import answered, identity_ids, last_answer, newcomers
from compuerta.web.results.services import Services

_MOST_FOUND = 40  # for each of the two names

pages = Pages()


@pages.get("/people/search")
def search(services: Services, request: Request) -> Reply:
    db, query = request.db, request.query
    new = newcomers(services, request, query["document"])
    athletes: dict[object, dict[Person, None]] = defaultdict(dict)
    clubs: dict[str, NamedClub] = {}
    for text in filter(fold, (query["q"], query["and"])):
        unloaded = [person for person in new.athletes if _has(person.identity.full_name, text)]
        for person in unloaded[:_MOST_FOUND] + identities_named(db, text, _MOST_FOUND):
            athletes[person.athlete_id or person.identity.key][person] = None
        found = [NamedClub(name) for name in new.clubs if _has(name, text)][:_MOST_FOUND]
        clubs |= {club.name: club for club in found + clubs_named(db, text, _MOST_FOUND)}
    return request.render(
        "desk/merging.html",
        athletes=[list(identities) for identities in athletes.values()],
        clubs=list(clubs.values()),
        most=_MOST_FOUND,
        last=last_answer(request),
    )


def _has(name: str, text: str) -> bool:
    return all(word in fold(name) for word in fold(text).split())


@pages.post("/people/athletes/merge")
def merge_athletes(services: Services, request: Request) -> Reply:
    ids = identity_ids(services, request, request.form.all("athlete"))
    if len(ids) < 2:
        raise UsageError(request.words("people.tick_two"))
    first, *others = ids.values()
    answer_all(request.db, [(first, other, Answer.SAME) for other in others], request.actor)
    return answered(request, "merged")


@pages.post("/people/athletes/split")
def split_athlete(services: Services, request: Request) -> Reply:
    split_off(request.db, whole_number(request.form["identity"]), request.actor)
    return answered(request, "split")


@pages.post("/people/clubs/merge")
def merge_ticked_clubs(services: Services, request: Request) -> Reply:
    kept = request.form["into"]
    if not kept or not (others := [name for name in request.form.all("club") if name != kept]):
        raise UsageError(request.words("people.tick_a_club"))
    merge_clubs(request.db, [(name, kept) for name in others], request.actor)
    return answered(request, "merged")


@pages.post("/people/clubs/split")
def split_club(services: Services, request: Request) -> Reply:
    remove_alias(request.db, request.form["alias"], request.actor)
    return answered(request, "parted")


@pages.post("/people/clubs/part")
def part_second_name(services: Services, request: Request) -> Reply:
    printed, club = request.form["printed"], request.query["club"]
    part_clubs(request.db, services.store, printed, club, request.actor)
    return answered(request, "answered")
