"""Gives each person an id, so that every id that was ever published keeps resolving."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime

from compuerta.persons.ids import collision_suffix, person_id
from compuerta.persons.registry.loading import Stored
from compuerta.persons.registry.writing import insert_rows, integer_array
from compuerta.platform.database import Connection

_PUBLISHED = """
SELECT report_id, person_record_id, published_at FROM localize.person_ids
WHERE report_id = ANY(%s::bigint[])"""
_TAKEN = """
SELECT person_record_id FROM string_to_table(%s, ' ') plain JOIN localize.person_ids
    ON person_record_id >= plain AND person_record_id < plain || '.'  -- with any suffix"""
_HAND_OVER = """
UPDATE localize.person_ids id SET report_id = heir.report_id
FROM localize.source_records gone, LATERAL (
    SELECT report_id FROM localize.source_records
    WHERE person_record_id = gone.person_record_id AND report_id <> ALL(%(gone)b)
    ORDER BY rank LIMIT 1
) heir
WHERE gone.report_id = ANY(%(gone)b) AND id.report_id = gone.report_id"""


@dataclass(slots=True)
class Ids:
    all: list[str]  # the oldest, which is the current one, first
    published_at: datetime

    @property
    def current(self) -> str:
        return self.all[0]


def hand_over_ids(connection: Connection, erased: list[int]) -> None:
    """An erased report's id stays with the person, if another report is left."""
    connection.execute(_HAND_OVER, {"gone": erased})


def name_persons(
    connection: Connection, persons: Sequence[Sequence[Stored]], now: datetime
) -> list[Ids]:
    """Persons, and the reports of each, come in order of rank."""
    placed = integer_array(r.report_id for reports in persons for r in reports)
    published: dict[int, list[tuple[datetime, str]]] = {}
    for report_id, name, at in connection.execute(_PUBLISHED, [placed]):
        published.setdefault(report_id, []).append((at, name))
    owned = [
        [entry for report in reports for entry in published.get(report.report_id, ())]
        for reports in persons
    ]
    unnamed = [reports[0] for reports, own in zip(persons, owned, strict=True) if not own]
    minted = _mint(connection, unnamed)
    rows = ((name, first.report_id, now, None) for first, name in zip(unnamed, minted, strict=True))
    insert_rows(connection, "person_ids", rows)
    new = iter(minted)
    return [_oldest_first(own) if own else Ids([next(new)], now) for own in owned]


def _oldest_first(published: list[tuple[datetime, str]]) -> Ids:
    published.sort(key=lambda entry: entry[0])
    return Ids([name for _, name in published], published[0][0])


def _mint(connection: Connection, firsts: Sequence[Stored]) -> list[str]:
    plain = [person_id(r.record.full_name or "", r.record.last_known_location) for r in firsts]
    taken = {name for (name,) in connection.execute(_TAKEN, [" ".join(set(plain))])}
    minted = []
    for name, first in zip(plain, firsts, strict=True):
        if name in taken:
            name += collision_suffix(first.source_id, first.hashed_id)
        while name in taken:  # a report that expired, left its id to others and came back
            name += collision_suffix(name, "")
        taken.add(name)
        minted.append(name)
    return minted
