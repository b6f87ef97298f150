"""Finds persons by name and place, whatever the accents, the order and the spelling."""

from collections.abc import Iterable, Iterator
from itertools import combinations

from compuerta.errors import UsageError
from compuerta.names.parts import name_parts
from compuerta.names.phonetics import sound
from compuerta.persons.places import locate, place_name
from compuerta.persons.registry.lookup import Json, as_the_public, describe, find_person
from compuerta.persons.registry.search_terms import PLACE_MARK, slips
from compuerta.platform.database import Connection

MAX_QUERY = 200  # characters
MAX_WORDS = 10
_SHORTEST_PREFIX = 3

_MATCHES = """
SELECT person_record_id, full_name FROM localize.persons WHERE search_words::tsvector @@ %s::tsquery
ORDER BY length(full_name), person_record_id LIMIT %s"""
_IN_USE = """
SELECT word FROM unnest(%s::text[]) word
WHERE EXISTS (
    SELECT FROM localize.persons WHERE search_words::tsvector @@ quote_literal(word)::tsquery
)"""
_SHORTER_NAMES_TRIED = 2000


def search(connection: Connection, text: str, place: str = "", limit: int = 20) -> list[Json]:
    """The closest first. Words of `text` may be of the name or of the place; or it is an id."""
    words = [sound(word) for word in name_parts(text) if word != "en"]
    if max(len(text), len(place)) > MAX_QUERY or len(words) > MAX_WORDS:
        raise UsageError(f"A search has at most {MAX_WORDS} words and {MAX_QUERY} characters.")
    if person := find_person(connection, text):
        return [person]
    within = [sound(word) for word in name_parts(place_name(locate(place)))][:MAX_WORDS]
    if not words and not within:
        return []
    found: dict[str, None] = {}
    with as_the_public(connection):
        where = [_any_of(_in_use(connection, word, (PLACE_MARK,))) for word in within]
        for terms in _ever_looser(connection, words):
            rows = connection.execute(_MATCHES, [" & ".join(terms + where), limit])
            found.update(dict.fromkeys(name for name, _ in rows))
            if len(found) >= limit:
                break
        if len(found) < limit and len(words) > 2:
            found.update(dict.fromkeys(_shorter_names(connection, words, where)))
    return describe(connection, list(found)[:limit])


def _ever_looser(connection: Connection, words: list[str]) -> Iterator[list[str]]:
    yield [_any_of([word]) for word in words]
    yield [_any_of([word, PLACE_MARK + word]) for word in words]
    yield [
        _any_of(
            _in_use(connection, word, ("", PLACE_MARK)),
            prefix=word if len(word) >= _SHORTEST_PREFIX else "",
        )
        for word in words
    ]


def _in_use(connection: Connection, word: str, marks: tuple[str, ...]) -> set[str]:
    """The word, and those of its hundreds of slips that somebody has: a long query is slow."""
    tried = [mark + slip for slip in slips(word) for mark in marks]
    used = {found for (found,) in connection.execute(_IN_USE, [tried])}
    return used | {mark + word for mark in marks}


def _shorter_names(connection: Connection, words: list[str], where: list[str]) -> Iterator[str]:
    """A search for José Gregorio Pérez Rondón finds the report that says only José Pérez."""
    any_two = " | ".join(f"'{one}' & '{other}'" for one, other in combinations(words, 2))
    query = " & ".join([f"({any_two})", *where])
    rows = connection.execute(_MATCHES, [query, _SHORTER_NAMES_TRIED]).fetchall()
    for name, full_name in reversed(rows):
        if set(map(sound, name_parts(full_name))) < set(words):
            yield name


def _any_of(words: Iterable[str], prefix: str = "") -> str:
    """Folded words hold only letters and digits, so none can end its quotes."""
    terms = [f"'{word}'" for word in sorted(words)] + ([f"'{prefix}':*"] if prefix else [])
    return f"({' | '.join(terms)})"
