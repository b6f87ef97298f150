"""An old row's values as ours, whatever their spelling. The ledger is told of any that change."""

from collections.abc import Callable
from functools import lru_cache
from typing import TypeVar

from compuerta.messages import message
from compuerta.names.folding import fold
from compuerta.results.drivers.adoption.ledger import Ledger
from compuerta.results.drivers.adoption.tables import TABLES, OldRow
from compuerta.results.formats.pdf.common import vocabulary
from compuerta.results.formats.pdf.common.headings import read_race
from compuerta.results.gates.schema import MAX_NAME_LENGTH
from compuerta.results.model.canon import GENDER_OF_EVENT, EventGender, Round, Status, Stroke

YEARS = range(1800, 2201)
AGES = range(131)
PLACES = range(1, 100_000)
MILLISECONDS = range(1, 10**9)
POINTS = range(10**6)

Number = TypeVar("Number", int, float)

_EVENT_GENDERS = {
    **vocabulary.GENDERS,
    **dict.fromkeys(["f", "w", "d", "mujer", "dama", "woman"], EventGender.WOMEN),
    **dict.fromkeys(["m", "h", "v", "hombre", "varon", "man"], EventGender.MEN),
    "x": EventGender.MIXED,
}
_STATUSES = {
    **vocabulary.STATUSES,
    **{str(status): status for status in Status},
    **dict.fromkeys(["ok", "valido", "valida", "official", "oficial"], Status.VALID),
    **dict.fromkeys(["disqualified", "descalificada"], Status.DISQUALIFIED),
    "scratched": Status.SCRATCH,
}
_ROUNDS = {**vocabulary.ROUNDS, **{fold(round_): round_ for round_ in Round}}


def event_gender(text: str) -> str | None:
    return _plain(_EVENT_GENDERS.get(fold(text)))


def gender(text: str) -> str | None:
    return _plain(GENDER_OF_EVENT.get(event_gender(text) or ""))


def status(text: str) -> str | None:
    return _plain(_STATUSES.get(fold(text)))


def round_type(text: str) -> str | None:
    return _plain(_ROUNDS.get(fold(text)))


@lru_cache(maxsize=256)
def stroke(text: str) -> str | None:
    if text in set(Stroke):
        return text
    race = read_race(f"100 {fold(text)}")
    return _plain(race.stroke) if race else None


def _plain(value: str | None) -> str | None:
    return str(value) if value else None


def spelled(ledger: Ledger, row: OldRow, column: str, read: Callable[[str], str | None]) -> str:
    """A column's value in the canon, or nothing if it is empty or means nothing to us."""
    if not (text := getattr(row, column)):
        return ""
    if (value := read(text)) is None:
        ledger.emptied(TABLES[type(row)], row.id, column, text)
    elif value != text:
        ledger.note(row, message("adopted.respelled", column=column, value=text, now=value))
    return value or ""


def within(
    ledger: Ledger, row: OldRow, column: str, value: Number | None, bounds: range
) -> Number | None:
    if value is None or bounds.start <= value <= bounds.stop - 1:
        return value
    ledger.emptied(TABLES[type(row)], row.id, column, value)
    return None


def name(ledger: Ledger, row: OldRow, text: str, stand_in: str, most: int = MAX_NAME_LENGTH) -> str:
    """A name that can be stored. Swims are worth more than a name, so none is refused for it."""
    usable = text[:most].rstrip() if fold(text[:most]) else stand_in
    if usable != text:
        ledger.note(row, message("adopted.renamed", value=text, now=usable))
    return usable
