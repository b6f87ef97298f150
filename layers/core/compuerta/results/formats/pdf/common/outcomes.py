"""What stands in a row instead of a place or a time."""

from functools import lru_cache
from typing import NamedTuple

from compuerta.names.folding import fold
from compuerta.results.formats.pdf.common.vocabulary import ADVANCED, STATUSES, UNRANKED
from compuerta.results.model.canon import Status


class Outcome(NamedTuple):
    status: str = Status.VALID
    place: int | None = None
    exhibition: bool = False


@lru_cache(maxsize=2048)
def outcome_of(cell: str) -> Outcome | None:
    """`3.`, `2º`, `=4`, `1*`, `DSQ`, `Baja enf.`, `EXH`; None if it is no such thing."""
    digits = cell.strip("=*.ºª°")
    if digits.isdecimal() and len(digits) <= 4:
        return Outcome(place=int(digits) or None)
    folded = fold(cell)
    if folded in STATUSES:
        return Outcome(STATUSES[folded])
    if folded in ADVANCED:
        return Outcome()
    return Outcome(exhibition=True) if folded in UNRANKED else None
