"""A person, as their reports make them. Pure: the same reports always give the same person."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import Any, NamedTuple

from compuerta.persons.ids import note_id
from compuerta.persons.records import STATUSES, Record, age_text
from compuerta.persons.registry.loading import Stored
from compuerta.persons.registry.search_terms import indexed_words

UNCONFIRMED = "Sin confirmar: este reporte podría ser de otra persona."


@dataclass(slots=True)
class Report:
    stored: Stored
    notes: Sequence[Stored]
    status: str
    rank: int


class Person(NamedTuple):
    """Columns of `localize.persons`, in order."""

    person_record_id: str
    full_name: str | None
    given_name: str | None
    family_name: str | None
    age: int | None
    age_range: str | None
    sex: str | None
    last_known_location: str | None
    description: str | None
    photo_url: str | None
    author_name: str | None
    status: str
    source_date: datetime
    entry_date: datetime
    expiry_date: datetime | None
    former_ids: list[str] | None
    search_words: str


class Note(NamedTuple):
    """The columns of `localize.notes`, in order."""

    person_record_id: str
    note_record_id: str
    source_id: str
    text: str
    author_name: str | None
    status: str | None
    source_date: datetime
    last_known_location: str | None
    unconfirmed: bool
    from_feed: bool


def report_status(report: Stored, notes: Sequence[Stored]) -> str:
    """Each source's latest word on this report counts; between sources, the priority holds."""
    if not notes:
        return report.record.status or "unknown"
    said = sorted((s for s in (report, *notes) if s.record.status), key=lambda s: s.dated)
    latest = {stored.source_id: stored.record.status or "unknown" for stored in said}
    return max(latest.values(), key=STATUSES.index, default="unknown")


def unconfirmed_deaths(circles: Sequence[Sequence[Report]]) -> Iterator[tuple[Report, Report]]:
    """A report of a death, with one report from each circle that it has not reached."""
    death = next((r for circle in circles for r in circle if r.status == "deceased"), None)
    if death:
        for circle in circles:
            if all(report.status != "deceased" for report in circle):
                yield death, circle[0]


def derive_person(
    ids: Sequence[str], entry_date: datetime, reports: Sequence[Report], death_held: bool
) -> Person:
    """`reports` begin with the first source's, whose fields win. `ids` begin with the current."""
    records = [report.stored.record for report in reports]
    first = records[0]
    if len(records) > 1:
        values: Sequence[Any] = first
        for record in records[1:]:
            values = [b if a is None else a for a, b in zip(values, record, strict=True)]
        first = Record._make(values)
    statuses = [r.status for r in reports if not (death_held and r.status == "deceased")]
    expiries = [record.expiry_date for record in records if record.expiry_date]
    exact_age = first.age_low == first.age_high
    return Person(
        ids[0],
        first.full_name,
        first.given_name,
        first.family_name,
        first.age_low if exact_age else None,
        None if exact_age else age_text(first.age_low, first.age_high),
        first.sex,
        first.last_known_location,
        first.description,
        first.photo_url,
        first.author_name,
        max(statuses, key=STATUSES.index),
        max([s.dated for report in reports for s in (report.stored, *report.notes)]),
        entry_date,
        max(expiries) if len(expiries) == len(records) else None,
        list(ids[1:]) or None,
        indexed_words(records),
    )


def derive_notes(
    person_id: str, reports: Sequence[Report], death_held: bool, namespaces: Mapping[str, str]
) -> list[Note]:
    if len(reports) == 1 and not reports[0].notes:
        return []

    def note(stored: Stored, text: str, status: str | None, from_feed: bool) -> Note:
        record = stored.record
        unconfirmed = death_held and status == "deceased"
        # A source may number its notes and its reports alike.
        external_id = f"note:{record.external_id}" if from_feed else record.external_id
        return Note(
            person_id,
            note_id(person_id, stored.source_id, external_id),
            stored.source_id,
            f"{text} | {UNCONFIRMED}" if unconfirmed else text,
            record.author_name,
            status,
            stored.dated,
            record.last_known_location,
            unconfirmed,
            from_feed,
        )

    notes = []
    for report in reports:
        if report is not reports[0] or (death_held and report.status == "deceased"):
            text = _also_reported(report.stored, namespaces)
            notes.append(note(report.stored, text, report.status, from_feed=False))
        for sent in report.notes:
            notes.append(note(sent, sent.record.remark or "", sent.record.status, from_feed=True))
    return list(dict.fromkeys(notes))  # one note may be on two sources' copies of a report


def _also_reported(stored: Stored, namespaces: Mapping[str, str]) -> str:
    record = stored.record
    domain = record.external_id.partition("/")[0] if "/" in record.external_id else None
    namespace = namespaces.get(stored.source_id) or domain or stored.source_id
    text = f"Registro también reportado por {namespace}. | ID original: {record.external_id}."
    if record.photo_url:
        text += f" | Foto: {record.photo_url}"
    if record.remark:
        text += f" | Nota: {record.remark}"
    return text
