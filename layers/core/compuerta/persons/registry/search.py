"""Finds persons by name, whatever the accents, the order and the spelling.

The index gives candidates, from those with every word down to those with one. Then they are ranked.
"""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import combinations

from compuerta.errors import UsageError
from compuerta.messages import message
from compuerta.names.parts import name_parts
from compuerta.names.phonetics import sounds
from compuerta.persons.registry.lookup import Json, as_the_public, describe, find_person
from compuerta.persons.registry.search_question import SHORTEST_PART, Question, Word
from compuerta.persons.registry.search_ranking import COMMON, Candidate, Ranked, rank
from compuerta.persons.registry.search_terms import PLACE_MARK, slips
from compuerta.platform.database import Connection

MAX_QUERY = 200  # characters
MAX_WORDS = 10
_AT_A_TIME = 600  # candidates: more than the pages show, so that turning one changes no order
_AGE_MARGIN = 3
_RAREST_WORDS = 6  # by which candidates are sought

_USES = f"""
SELECT * FROM (
    SELECT term, (
        SELECT count(*) FROM (
            SELECT FROM localize.persons
            WHERE search_words::tsvector @@ quote_literal(term)::tsquery LIMIT {COMMON}
        ) some_of_them
    ) AS persons FROM unnest(%s::text[]) term OFFSET 0
) counted WHERE persons > 0"""
_CANDIDATES = f"""
SELECT person_record_id, full_name, given_name, coalesce(age::text, age_range), search_words,
    status = 'deceased'
FROM localize.persons WHERE search_words::tsvector @@ %(terms)s::tsquery
    AND (%(age)s::integer IS NULL OR abs(age - %(age)s::integer) <= {_AGE_MARGIN})
ORDER BY length(full_name), person_record_id LIMIT {_AT_A_TIME}"""
_POSSIBLE_MATCHES = """
SELECT ours.person_record_id, theirs.person_record_id
FROM localize.source_records ours, LATERAL (
    SELECT other, probability FROM localize.review_queue WHERE one = ours.report_id
    UNION ALL SELECT one, probability FROM localize.review_queue WHERE other = ours.report_id
) doubt (report_id, probability) JOIN localize.source_records theirs USING (report_id)
WHERE ours.person_record_id = ANY(%s) AND theirs.person_record_id <> ours.person_record_id
ORDER BY probability DESC, 2"""
_SHOWN_OF_A_MATCH = ("person_record_id", "full_name", "age", "sex", "last_known_location")


def search(connection: Connection, text: str, place: str = "", limit: int = 20) -> list[Json]:
    """The closest first. `text` may also hold an age and a place; or it is an id.

    Each person says whether it is only `near` the name, and has its `possible_matches`.
    """
    if max(len(text), len(place)) > MAX_QUERY or len(name_parts(text)) > MAX_WORDS:
        raise UsageError(message("search.too_long", words=MAX_WORDS, most=MAX_QUERY))
    if person := find_person(connection, text):
        return with_possible_matches(connection, [person | {"near": False}])
    question = Question.read(text, " ".join(place.split()[:MAX_WORDS]))
    with as_the_public(connection):
        uses: dict[str, int] = dict(connection.execute(_USES, [list(question.terms())]))
        question.learn(uses)
        near = dict(_ranked(connection, question, uses)[:limit])
    persons = describe(connection, list(near))
    return with_possible_matches(
        connection, [p | {"near": near[p["person_record_id"]]} for p in persons]
    )


def with_possible_matches(connection: Connection, persons: list[Json]) -> list[Json]:
    """Others who may be the same, until a reviewer says. Their status is not this one's."""
    with as_the_public(connection):
        ids = [person["person_record_id"] for person in persons]
        pairs = dict.fromkeys(connection.execute(_POSSIBLE_MATCHES, [ids]))
    shown = {
        other["person_record_id"]: {field: other[field] for field in _SHOWN_OF_A_MATCH}
        for other in (describe(connection, [other for _, other in pairs]) if pairs else ())
    }
    matches: dict[str, list[Json]] = {name: [] for name in ids}
    for name, other in pairs:
        matches[name] += [shown[other]] if other in shown else []
    return [
        person | {"possible_matches": matches[person["person_record_id"]]} for person in persons
    ]


def _ranked(connection: Connection, question: Question, uses: Mapping[str, int]) -> list[Ranked]:
    hints = _hints(question, uses)
    queries = _ever_fewer_words(question, uses) or [f"({' | '.join(hints)})"] * bool(hints)
    found: set[Candidate] = set()
    for nth, terms in enumerate(queries, start=1):
        if nth == len(queries) > 2:  # any one word: only for want of better
            ranked = rank(question, found, uses)
            if not all(person.near for person in ranked):
                return ranked
        rows = _candidates(connection, [terms])
        found.update(rows)
        if len(rows) == _AT_A_TIME:  # too many to rank them all, so the rest must help to choose
            for hint in hints:
                found.update(_candidates(connection, [terms, hint]))
            for narrowed in [[], *([hint] for hint in hints)] if question.age is not None else ():
                found.update(_candidates(connection, [terms, *narrowed], question.age))
            break
    return rank(question, found, uses)


def _candidates(
    connection: Connection, terms: Sequence[str], age: int | None = None
) -> list[Candidate]:
    rows = connection.execute(_CANDIDATES, {"terms": " & ".join(terms), "age": age})
    return list(map(Candidate._make, rows))


def _ever_fewer_words(question: Question, uses: Mapping[str, int]) -> list[str]:
    words = [word for word in question.words if not word.is_initial]
    words = [w for w in words if not w.may_be_place or not w.terms().isdisjoint(uses)]
    words.sort(key=lambda word: uses.get(word.heard, COMMON))
    each = [_any_form(word, uses) for word in words[:_RAREST_WORDS]]
    exact = " & ".join(f"'{word.heard}'" for word in words)
    return [exact] * bool(words) + [
        f"({' | '.join(map(' & '.join, combinations(each, size)))})"
        for size in range(len(each), 0, -1)
    ]


def _any_form(word: Word, uses: Mapping[str, int]) -> str:
    forms = {word.heard, *word.parts[:1]} | (word.terms() & uses.keys())
    # A word that nobody has may be mistyped twice, and is sought by how it begins.
    start = word.heard if len(forms) > 1 or word.heard in uses else word.heard[:SHORTEST_PART]
    return _any_of(forms, [start] if len(start) >= SHORTEST_PART else [])


def _hints(question: Question, uses: Mapping[str, int]) -> list[str]:
    """Each narrows a crowd down: a reading of the place, or an initial."""
    places = [*question.places, [word.heard for word in question.words if word.may_be_place]]
    hints = [f"({' & '.join(_place_forms(words, uses))})" for words in places if words]
    for word in question.words:
        if word.is_initial and len(question.words) > 1:  # C may sound like K or like S
            starts = {heard[0] for heard in sounds(word.spelling + vowel for vowel in "aeiou")}
            hints.append(_any_of([], starts))
    return list(dict.fromkeys(hints))


def _place_forms(words: Iterable[str], uses: Mapping[str, int]) -> Iterator[str]:
    for word in words:
        forms = {PLACE_MARK + slip for slip in slips(word)} & uses.keys()
        yield _any_of(
            forms | {PLACE_MARK + word}, [PLACE_MARK + word] * (len(word) >= SHORTEST_PART)
        )


def _any_of(terms: Iterable[str], prefixes: Iterable[str]) -> str:
    """Folded words hold only letters and digits, so none can end its quotes."""
    either = [f"'{term}'" for term in sorted(terms)] + [
        f"'{start}':*" for start in sorted(prefixes)
    ]
    return f"({' | '.join(either)})"
