"""A person, as their reports make them. Pure: the same reports always give the same person."""

from collections.abc import Mapping, Sequence
from datetime import datetime
from typing import Any, NamedTuple

from compuerta.persons.ids import note_id
from compuerta.persons.records import Record, age_text
from compuerta.persons.registry.loading import Stored
from compuerta.persons.registry.naming import Ids
from compuerta.persons.registry.search_terms import indexed_words
from compuerta.persons.registry.standing import (
    CORRECTED,
    DISPUTED,
    OVERRULED,
    UNCONFIRMED,
    Report,
    Standing,
)

_ON_A_DEATH = {
    UNCONFIRMED: "Sin confirmar: este reporte de fallecimiento podría ser de otra persona.",
    DISPUTED: "En disputa: otra noticia contradice este reporte de fallecimiento.",
    CORRECTED: "Corregido: la fuente retiró después este reporte de fallecimiento.",
    OVERRULED: "Descartado: la revisión no dio por cierto este reporte de fallecimiento.",
}


class Origin(NamedTuple):
    """A source, as it is registered."""

    name: str
    namespace: str | None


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
    updated_at: datetime
    digest: str
    status_report_id: int
    standings: Mapping[int, str] | None
    source_name: str
    source_url: str | None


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
    unconfirmed: bool  # a death that is not the person's status
    from_feed: bool
    report_id: int
    source_name: str
    source_url: str | None


def derive_person(
    ids: Ids,
    reports: Sequence[Report],
    standing: Standing,
    origins: Mapping[str, Origin],
    now: datetime,
    digest: str,
) -> Person:
    """`reports` begin with the first source's, whose fields win."""
    records = [report.stored.record for report in reports]
    first = records[0]
    if len(records) > 1:
        values: Sequence[Any] = first
        for record in records[1:]:
            values = [b if a is None else a for a, b in zip(values, record, strict=True)]
        first = Record._make(values)._replace(last_known_location=_place(reports, standing))
    linked = next((r.stored for r in reports if r.stored.record.source_url), reports[0].stored)
    expiries = [record.expiry_date for record in records if record.expiry_date]
    exact_age = first.age_low == first.age_high
    return Person(
        ids.current,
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
        standing.status,
        max([s.dated for report in reports for s in (report.stored, *report.notes)]),
        ids.published_at,
        max(expiries) if len(expiries) == len(records) else None,
        ids.all[1:] or None,
        indexed_words(records),
        now,
        digest,
        standing.given_by.report_id,
        standing.set_aside or None,
        _source_name(linked, origins),
        linked.record.source_url,
    )


def derive_notes(
    person_id: str, reports: Sequence[Report], standing: Standing, origins: Mapping[str, Origin]
) -> list[Note]:
    if len(reports) == 1 and not reports[0].notes:
        return []

    def caveat(stored: Stored) -> str | None:
        is_death = stored.record.status == "deceased" and standing.status != "deceased"
        return _ON_A_DEATH[standing.set_aside[stored.report_id]] if is_death else None

    def note(stored: Stored, text: str, status: str | None, from_feed: bool) -> Note:
        record = stored.record
        # A source may number its notes and its reports alike.
        external_id = f"note:{stored.hashed_id}" if from_feed else stored.hashed_id
        return Note(
            person_id,
            note_id(person_id, stored.source_id, external_id),
            stored.source_id,
            " | ".join(filter(None, (text, caveat(stored)))),
            record.author_name,
            status,
            stored.dated,
            record.last_known_location,
            caveat(stored) is not None,
            from_feed,
            stored.report_id,
            _source_name(stored, origins),
            record.source_url,
        )

    notes = []
    for report in reports:
        stored = report.stored
        if report is not reports[0] or caveat(stored):
            text = _also_reported(stored, origins[stored.source_id])
            notes.append(note(stored, text, stored.record.status or "unknown", from_feed=False))
        for sent in report.notes:
            notes.append(note(sent, sent.record.remark or "", sent.record.status, from_feed=True))
    return list(dict.fromkeys(notes))  # one note may be on two sources' copies of a report


def _place(reports: Sequence[Report], standing: Standing) -> str | None:
    """The first source's, which a later row of its own corrects. Never a disputed morgue's."""
    placed = [report.stored for report in reports if report.stored.record.last_known_location]
    believed = [stored for stored in placed if stored.report_id not in standing.set_aside] or placed
    own = [stored for stored in believed if stored.source_id == believed[0].source_id]
    latest = max(own, key=lambda stored: stored.dated, default=None)
    return latest.record.last_known_location if latest else None


def _source_name(stored: Stored, origins: Mapping[str, Origin]) -> str:
    return stored.record.source_name or origins[stored.source_id].name


def _also_reported(stored: Stored, origin: Origin) -> str:
    record, name = stored.record, stored.public_id
    domain = name.partition("/")[0] if "/" in name else None
    namespace = origin.namespace or domain or stored.source_id
    text = f"Registro también reportado por {namespace}. | ID original: {name}."
    if record.photo_url:
        text += f" | Foto: {record.photo_url}"
    if record.remark:
        text += f" | Nota: {record.remark}"
    return text
