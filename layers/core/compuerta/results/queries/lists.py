"""A meet's programme, and the lists that it printed for each race."""

import re
from collections.abc import Hashable
from datetime import date
from typing import NamedTuple

from compuerta.platform.database import Connection
from compuerta.results.model.ages import age_band
from compuerta.results.model.canon import Round
from compuerta.results.queries.meets import LoadedEvent, events_of
from compuerta.results.queries.swims import LoadedSwim, results_of

_QUALIFYING = (Round.SEMIFINAL, Round.SWIM_OFF, Round.HEATS)  # as they follow a final on a page


class Row(NamedTuple):
    """A swim in one printed list."""

    event: LoadedEvent  # with the list's age group
    swim: LoadedSwim
    place: int | None
    points: float | None
    is_own: bool  # the list is the swim's own event, and not another that ranks it too


def programme(events: list[LoadedEvent]) -> list[LoadedEvent]:
    """One event for each item of the programme, by day and number."""
    items = {(e.race, e.number, e.day, e.time_trial): e for e in reversed(events)}
    return sorted(items.values(), key=lambda e: (e.day or date.max, _number(e), e.id))


def race_rows(db: Connection, meet_id: int, race: str, number: str | None = None) -> list[Row]:
    """Every list of one race, or of one event number of it. A swim may be in several."""
    events = [e for e in events_of(db, meet_id) if e.race == race and number in (None, e.number)]
    results = results_of(db, events) if events else []
    lists = {e: [Row(e, s, s.place, s.points, True) for s in swims] for e, swims in results}
    headed = {_heading(event, event.age_group): event for event in reversed(lists)}
    for event, swims in results:
        for swim in swims:
            for age_group, place, points in swim.other_placings:
                own = event._replace(age_group=age_group or None)
                other = headed.setdefault(_heading(event, own.age_group), own)
                lists.setdefault(other, []).append(Row(other, swim, place, points, False))
    return [row for event in sorted(lists, key=_on_the_page) for row in _in_order(lists[event])]


def _heading(event: LoadedEvent, age_group: str | None) -> Hashable:
    return event.number, event.day, event.round, event.time_trial, age_group


def _number(event: LoadedEvent) -> int:
    return int(digits[0]) if (digits := re.search("[0-9]{1,9}", event.number or "")) else 0


def _on_the_page(event: LoadedEvent) -> tuple[object, ...]:
    """Deciding rounds first. In each, lists that name no ages and then the rest, by age."""
    youngest, oldest = age_band(event.age_group or "")
    stage = _QUALIFYING.index(event.round) if event.round in _QUALIFYING else -1
    ages = (youngest or 0, oldest or 0, bool(event.age_group))
    return event.time_trial, stage, event.day or date.max, _number(event), *ages, event.id


def _in_order(rows: list[Row]) -> list[Row]:
    """As printed, unless the list is put together from other lists or from a final's columns."""
    if all(row.is_own and not row.swim.beside_final for row in rows):
        return rows
    return sorted(
        rows,
        key=lambda r: (r.place is None, r.place, r.swim.status != "valid", r.swim.time_ms or 0),
    )
