"""Pairs that may be one person. Nothing here links anyone: a steward answers."""

from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from compuerta.names.folding import fold
from compuerta.platform.database import Connection
from compuerta.results.catalog.athletes.evidence import Evidence, doubt, evidence_for
from compuerta.results.catalog.athletes.grouping import Answer
from compuerta.results.catalog.athletes.identity import Identity, identities_in
from compuerta.results.catalog.clubs.registry import stored_final_names
from compuerta.results.model.report import Report

_PEOPLE = """
SELECT identity.id, athlete_id, coalesce(final_key, club_key, ''),
    (SELECT min(full_name) FROM core.identity_spelling WHERE identity_id = identity.id),
    gender, birth_year,
    coalesce((SELECT name FROM core.club WHERE name_key = coalesce(final_key, club_key)), ''),
    namesake
FROM core.identity LEFT JOIN core.club_alias ON alias_key = club_key
WHERE athlete_id IS NOT NULL AND identity.id = ANY(%s)
"""
_NEAR = """
SELECT DISTINCT near.id FROM unnest(%s::text[], %s::integer[]) AS sought (sound_key, birth_year),
LATERAL (
    SELECT id FROM core.identity WHERE sound_key = sought.sound_key
        AND birth_year >= coalesce(sought.birth_year - 1, 0)
        AND birth_year <= coalesce(sought.birth_year + 1, 9999)
    UNION ALL
    SELECT id FROM core.identity WHERE sound_key = sought.sound_key AND birth_year IS NULL
) AS near
"""
_ANSWERED = """
SELECT coalesce(one.athlete_id, one.id), coalesce(other.athlete_id, other.id), answer
FROM core.standing_answer
JOIN core.identity AS one ON one.id = first_id JOIN core.identity AS other ON other.id = second_id
"""
_RACES = "SELECT athlete_id, event_id FROM core.entry WHERE athlete_id = ANY(%s)"


class Person(NamedTuple):
    id: int | None  # the identity's; None if no load or answer has named it yet
    athlete_id: int | None
    club_key: str
    identity: Identity


class Suggestion(NamedTuple):
    person: Person
    candidate: Person  # always a loaded athlete
    evidence: list[Evidence]
    unsure: bool = False  # a steward has looked, and could not tell


def suggest_for_loaded(db: Connection, load_run_id: int | None = None) -> list[Suggestion]:
    """For the athletes of one load, or for everyone."""
    if load_run_id is None:
        rows = db.execute("SELECT id FROM core.identity")
    else:
        query = "SELECT identity_id FROM core.identity_spelling WHERE load_run_id = %s"
        rows = db.execute(query, [load_run_id])
    return _suggest(db, _stored(db, [identity_id for (identity_id,) in rows]), {})


def new_athletes(db: Connection, report: Report) -> tuple[list[Person], list[Suggestion]]:
    """Those whom loading a report would add, and the loaded athletes that they may be."""
    races: dict[str, set[str]] = defaultdict(set)
    identities = {}
    for _, event_name, identity in identities_in(report):
        identities[identity.key] = identity
        races[identity.key].add(event_name)
    query = "SELECT identity_key, id, athlete_id FROM core.identity WHERE identity_key = ANY(%s)"
    known = {key: (id_, athlete) for key, id_, athlete in db.execute(query, [list(identities)])}
    aliases = stored_final_names(db)
    people = []
    in_report: dict[int | str, set[str]] = defaultdict(set)
    for key, identity in identities.items():
        identity_id, athlete_id = known.get(key, (None, None))
        club_key = fold(aliases.get(fold(identity.club), identity.club))
        if athlete_id is None:
            people.append(Person(identity_id, None, club_key, identity))
        in_report[athlete_id or key] |= races[key] - {""}
    return people, _suggest(db, people, in_report)


def identities_named(db: Connection, text: str) -> list[Person]:
    """Every identity of the athletes who have all these words in one of their names."""
    rows = db.execute(
        "SELECT id FROM core.identity WHERE athlete_id IN "
        "(SELECT athlete_id FROM core.identity WHERE name_key LIKE ALL(%s))",
        [[f"%{word}%" for word in fold(text).split()]],
    )
    found = _stored(db, [identity_id for (identity_id,) in rows])
    return sorted(found, key=lambda person: (person.athlete_id, person.id))


def _stored(db: Connection, ids: list[int]) -> list[Person]:
    rows = db.execute(_PEOPLE, [ids])
    return [Person(id_, athlete, club, Identity(*rest)) for id_, athlete, club, *rest in rows]


def _suggest(
    db: Connection, people: list[Person], unloaded_races: dict[int | str, set[str]]
) -> list[Suggestion]:
    proposed = sorted(
        _proposed(db, people), key=lambda s: (doubt(s.evidence), s.person.identity[0])
    )
    races: dict[object, set[object]] = defaultdict(
        set, {k: {*v} for k, v in unloaded_races.items()}
    )
    athletes = {p.athlete_id for s in proposed for p in s[:2] if p.athlete_id}
    for athlete_id, event_id in db.execute(_RACES, [list(athletes)]):
        races[athlete_id].add(event_id)
    answered = {frozenset(pair): answer for *pair, answer in db.execute(_ANSWERED)}
    suggestions: dict[frozenset[object], Suggestion] = {}
    for suggestion in proposed:
        person, candidate = suggestion.person, suggestion.candidate
        who = person.athlete_id or person.identity.key
        answer = answered.get(frozenset([person.athlete_id or person.id, candidate.athlete_id]))
        if answer in (None, Answer.UNSURE) and not races[who] & races[candidate.athlete_id]:
            pair = frozenset([who, candidate.athlete_id])
            suggestions.setdefault(pair, suggestion._replace(unsure=answer is not None))
    return sorted(suggestions.values(), key=lambda suggestion: suggestion.unsure)


def _proposed(db: Connection, people: list[Person]) -> Iterator[Suggestion]:
    sought = {(person.identity.sound_key, person.identity.birth_year) for person in people}
    rows = db.execute(_NEAR, [[key for key, _ in sought], [year for _, year in sought]])
    near: dict[str, dict[int | None, list[Person]]] = defaultdict(lambda: defaultdict(list))
    for stored in _stored(db, [identity_id for (identity_id,) in rows]):
        near[stored.identity.sound_key][stored.identity.birth_year].append(stored)
    for person in people:
        by_year, year = near[person.identity.sound_key], person.identity.birth_year
        for other_year in [year - 1, year, year + 1, None] if year else list(by_year):
            for candidate in by_year[other_year]:
                same_club = person.club_key == candidate.club_key
                if candidate.athlete_id != person.athlete_id and (
                    evidence := evidence_for(person.identity, candidate.identity, same_club)
                ):
                    yield Suggestion(person, candidate, evidence)
