"""A document's new athletes and clubs, and who they may already be."""

from typing import NamedTuple

from compuerta.platform.database import Connection
from compuerta.platform.store import ObjectStore
from compuerta.results.catalog.athletes.people import Person
from compuerta.results.catalog.athletes.suggestions import (
    Suggestion,
    suggest_for_loaded,
    suggest_for_report,
)
from compuerta.results.catalog.clubs.naming import name_clubs
from compuerta.results.catalog.clubs.suggestions import AliasSuggestion, new_clubs, suggest_aliases
from compuerta.results.lifecycle.reading import reading_of
from compuerta.results.model.states import State
from compuerta.results.store.documents import Document


class Newcomers(NamedTuple):
    athletes: list[Person]  # this and `clubs` are empty once it is loaded
    clubs: list[str]
    suggestions: list[Suggestion]
    aliases: list[AliasSuggestion]


def newcomers_in(db: Connection, store: ObjectStore, document: Document) -> Newcomers:
    if document.state == State.LOADED:
        suggestions = suggest_for_loaded(db, document.active_load_ids)
        return Newcomers([], [], suggestions, suggest_aliases(db, suggestions))
    report = reading_of(db, store, document).report
    for part in report.parts():
        name_clubs(db, part, document.competition_scope)
    people, suggestions = suggest_for_report(db, report)
    athletes = sorted((p for p in people if p.athlete_id is None), key=lambda p: p.identity.key)
    aliases = suggest_aliases(db, suggestions, people)
    return Newcomers(athletes, new_clubs(db, report), suggestions, aliases)
