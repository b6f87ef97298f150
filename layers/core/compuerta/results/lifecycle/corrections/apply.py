"""Applies corrections to a reading, whichever reading each was made on. Pure."""

from collections import Counter
from collections.abc import Callable, Hashable, Iterator
from contextlib import suppress
from dataclasses import replace
from functools import cache

from compuerta.names.folding import fold
from compuerta.results.lifecycle.corrections.actions import apply_one
from compuerta.results.lifecycle.corrections.corrected import Corrected
from compuerta.results.lifecycle.corrections.fields import as_typed, is_same_value
from compuerta.results.model.correction import Action, Correction, MisfitError, in_force
from compuerta.results.model.report import Report
from compuerta.results.model.rows import Row, locate_rows

Read = Callable[[str], Report]  # a reading's key, to a copy of it


def apply_corrections(
    read: Read,
    key: str,
    history: list[Correction],
    is_of_another_edition: Callable[[Correction], bool] = lambda _: False,
) -> Corrected:
    """The reading at `key`, corrected. What does not fit or conflicts is kept, to be shown.

    A steward's word outranks a new parser's, but not what a new edition of the file says.
    """
    corrected = Corrected(read(key), in_force(history))
    if corrected.corrections:
        corrected.fix_handles()

    @cache
    def bridge(made_on: str) -> _Bridge:
        made_there = [c for c in history if (c.reading_key or key) == made_on]
        return _Bridge(read, made_on, key, made_there)

    for correction in corrected.corrections:
        crossing = bridge(correction.reading_key or key)
        carried = crossing.carry(correction)
        if is_of_another_edition(correction):
            conflicts = list(crossing.conflicts(correction))
            corrected.conflicts += conflicts
            undisputed = dict(carried.arguments)
            for conflict in conflicts:
                del undisputed[str(conflict["field"])]
            if conflicts and not undisputed:
                continue
            carried = replace(carried, arguments=undisputed)
        try:
            apply_one(corrected, carried)
        except MisfitError as error:
            corrected.misfits.append((correction, error.message))
    return corrected


class _Bridge:
    """From the rows of the reading that corrections were made on, to those of another."""

    def __init__(self, read: Read, made_on: str, key: str, history: list[Correction]) -> None:
        self._then = read(made_on)
        self._now = self._then if made_on == key else read(key)
        self._rows_then = {located.handle: located.row for located in locate_rows(self._then)}
        self._rows_now = self._rows_then
        self._moved: dict[str, str] = {}
        if made_on != key:
            self._rows_now = {located.handle: located.row for located in locate_rows(self._now)}
            self._moved = _moved(self._then, self._now)
        self._aliases: dict[str, str] = {}
        if {handle for c in history for handle in _handles_in(c)} - self._rows_then.keys():
            everything = [c for c in history if c.action != Action.WITHDRAW]
            for replayed in (everything, in_force(history)):
                self._aliases |= _aliases_after(read(made_on), replayed)

    def carry(self, correction: Correction) -> Correction:
        handles = [self._handle_now(handle) for handle in _handles_in(correction)]
        if correction.action == Action.WAIVE:
            return replace(correction, arguments={"rows": " ".join(handles)})
        return replace(correction, target=handles[0]) if handles else correction

    def conflicts(self, correction: Correction) -> Iterator[dict[str, object]]:
        """Each corrected field that the later reading prints differently, and not as corrected."""
        then: object = self._rows_then.get(self._aliases.get(correction.target, correction.target))
        now: object = self._rows_now.get(self._handle_now(correction.target))
        if correction.action == Action.MEET and not correction.target:
            then, now = self._then.meet, self._now.meet
        elif correction.action != Action.SET or then is None or now is None:
            return
        for name, typed in correction.arguments.items():
            was, printed = as_typed(then, name), as_typed(now, name)
            if printed and printed != was and not is_same_value(type(now), name, printed, typed):
                yield {
                    "id": correction.id, "row": correction.description, "field": name,
                    "was": was or "—", "corrected": typed or "—", "printed": printed,
                }  # fmt: skip

    def _handle_now(self, handle: str) -> str:
        handle = self._aliases.get(handle, handle)
        return handle if handle in self._rows_now else self._moved.get(handle, handle)


def _handles_in(correction: Correction) -> list[str]:
    if correction.action == Action.WAIVE:
        return correction.arguments.get("rows", "").split()
    names_a_row = correction.target and correction.action not in (Action.MEET, Action.WITHDRAW)
    return [correction.target] if names_a_row else []


def _aliases_after(report: Report, corrections: list[Correction]) -> dict[str, str]:
    replayed = Corrected(report)
    replayed.fix_handles()
    for correction in corrections:
        with suppress(MisfitError):
            apply_one(replayed, correction)
    return replayed.aliases


def _moved(then: Report, now: Report) -> dict[str, str]:
    """The new handle of each row that reads the same, under an event with another name."""
    before, after = _unique_handles(then), _unique_handles(now)
    return {handle: after[content] for content, handle in before.items() if content in after}


def _unique_handles(report: Report) -> dict[Hashable, str]:
    contents: dict[int, Hashable] = {}
    for name, swims in report.swims_by_event().items():
        if e := report.events.get(name):
            race = (e.number, e.distance, e.stroke, e.round)
            contents[id(e)] = (race, e.gender, e.age_group)
            for swim in swims:
                contents[id(swim)] = entry = (race, fold(swim.name), fold(swim.club), swim.time_ms)
                contents |= {id(leg): (entry, fold(leg.name), leg.order) for leg in swim.legs}
    contents |= {id(line): line.text for line in report.unread}
    times = Counter(contents.values())
    rows: Iterator[tuple[str, Row]] = ((x.handle, x.row) for x in locate_rows(report))
    return {contents[id(row)]: h for h, row in rows if times[contents.get(id(row))] == 1}
