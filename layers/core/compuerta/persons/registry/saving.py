"""Writes what reconciling decided, touching only the rows that differ."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime
from hashlib import blake2b
from typing import NamedTuple

from compuerta.persons.registry.derivation import Origin, derive_notes, derive_person
from compuerta.persons.registry.naming import Ids, hand_over_ids, name_persons
from compuerta.persons.registry.standing import Report, Standing
from compuerta.persons.registry.writing import insert_rows
from compuerta.platform.database import Connection

_FORGET_PLACES = """
DELETE FROM localize.source_records WHERE report_id = ANY(%b) RETURNING person_record_id"""
_FORGET_PERSONS = "DELETE FROM localize.persons WHERE person_record_id = ANY(%b)"
_FORGET_NOTES = """
DELETE FROM localize.notes WHERE person_record_id = ANY(%b) RETURNING note_record_id"""
_DIGESTS = "SELECT person_record_id, digest FROM localize.persons WHERE person_record_id = ANY(%b)"
_ORIGINS = "SELECT source_id, coalesce(name, source_id), namespace FROM localize.sources"
_RETIRE = "UPDATE localize.person_ids SET retired_at = %s WHERE person_record_id = ANY(%b)"
_RESTORE = """
UPDATE localize.person_ids SET retired_at = NULL
WHERE person_record_id = ANY(%b) AND retired_at IS NOT NULL"""


@dataclass(slots=True)
class Decided:
    reports: list[Report]  # by rank
    neighbourhood: int
    standing: Standing


class Question(NamedTuple):
    one: int
    other: int
    reason: str
    probability: float
    brings_news: bool


@dataclass
class Changes:
    created: int = 0
    updated: int = 0
    retired: int = 0  # persons that were merged into another, or erased
    merged: int = 0  # reports that joined a person whose first source is another report
    notes_added: int = 0

    @property
    def published(self) -> bool:
        return bool(self.created or self.updated or self.retired)


def save(
    connection: Connection,
    persons: Sequence[Decided],
    questions: Sequence[Question],
    changed: set[int],
    erased: list[int],
    now: datetime,
) -> Changes:
    hand_over_ids(connection, erased)
    named = name_persons(connection, [[r.stored for r in p.reports] for p in persons], now)
    origins = {source_id: Origin(*row) for source_id, *row in connection.execute(_ORIGINS)}
    placed = [r.stored for person in persons for r in person.reports if r.stored.placement]
    before = {stored.placement.person_record_id for stored in placed if stored.placement}
    before.update(name for (name,) in connection.execute(_FORGET_PLACES, [erased]))
    digests: dict[str, str] = dict(connection.execute(_DIGESTS, [list(before)]))

    due, sources = [], {source_id: str(origin) for source_id, origin in origins.items()}
    for person, ids in zip(persons, named, strict=True):
        digest = _digest(ids, person, sources)
        if digests.get(ids.current) != digest or any(
            report.stored.report_id in changed for report in person.reports
        ):
            due.append((person, ids, digest))
    current = [ids.current for ids in named]
    retired = list(before.difference(current))
    updated = [ids.current for _, ids, _ in due if ids.current in before]
    changes = Changes(len(due) - len(updated), len(updated), len(retired))

    connection.execute(_FORGET_PERSONS, [updated + retired])
    known_notes = {name for (name,) in connection.execute(_FORGET_NOTES, [updated + retired])}
    rows = (  # derived as they are sent, so that PostgreSQL works meanwhile
        derive_person(ids, person.reports, person.standing, origins, now, digest)
        for person, ids, digest in due
    )
    insert_rows(connection, "persons", rows)
    connection.execute("SELECT localize.index_new_words()")
    notes = [
        note
        for person, ids, _ in due
        for note in derive_notes(ids.current, person.reports, person.standing, origins)
    ]
    insert_rows(connection, "notes", notes)
    changes.notes_added = sum(note.note_record_id not in known_notes for note in notes)
    connection.execute(_RETIRE, [now, retired])
    restored = [i.current for i in named if i.published_at != now and i.current not in before]
    connection.execute(_RESTORE, [restored])
    changes.merged = _save_placements(connection, persons, current)

    decided_again = [stored.report_id for stored in placed] + erased
    connection.execute("DELETE FROM localize.review_queue WHERE one = ANY(%b)", [decided_again])
    insert_rows(connection, "review_queue", questions)
    return changes


def _save_placements(connection: Connection, persons: Sequence[Decided], ids: Sequence[str]) -> int:
    """Returns how many reports were merged."""
    due, merged = [], 0
    for person, name in zip(persons, ids, strict=True):
        for report in person.reports:
            stored, was = report.stored, report.stored.placement
            if was != (name, report.rank, person.neighbourhood):
                due.append((stored, name, report.rank, person.neighbourhood))
                merged += report is not person.reports[0] and (not was or was[0] != name)
    connection.execute(_FORGET_PLACES, [[row[0].report_id for row in due if row[0].placement]])
    rows = ((s.report_id, s.source_id, s.public_id, *placement) for s, *placement in due)
    insert_rows(connection, "source_records", rows)
    return merged


def _digest(ids: Ids, person: Decided, origins: dict[str, str]) -> str:
    """Of all that a person is derived from, apart from what the reports say."""
    text = f"{' '.join(ids.all)} {person.standing.set_aside}"
    for report in person.reports:
        stored = report.stored
        text += f"|{stored.report_id} {origins[stored.source_id]} {len(report.notes)}"
    return blake2b(text.encode(), digest_size=8).hexdigest()
