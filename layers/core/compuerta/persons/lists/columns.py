"""How each column of a table is read: as it was mapped, by its header, or by what it holds."""

import re
from collections import Counter
from collections.abc import Callable, Sequence
from typing import NamedTuple

from compuerta.names.folding import fold
from compuerta.persons.feeds.statuses import status_of
from compuerta.persons.lists.habits import Habits
from compuerta.persons.lists.headers import (
    IGNORED,
    NAMES,
    OF_ANOTHER,
    PATIENT,
    PLACE,
    Meaning,
    meaning_of,
)
from compuerta.persons.places import is_known_place

YES = {"si", "x", "yes", "true", "verdadero", "1"}
NO = {"no", "false", "falso", "0", "aun no", "todavia no", "no aun", "no todavia", "not yet"}
_REGION = Meaning(PLACE, 30)
_NOT_THEIRS_NOW = re.compile(rf"{OF_ANOTHER.pattern}|vivienda|casa|anterior")
_MOST = 0.6
_JOINED = {"given_name", "family_name", "alternate_names", "description", "localizado_nota"}


class Column(NamedTuple):
    header: str
    field: str
    order: int = 0
    by: str = "header"  # or `map`, or `values`
    is_tick: bool = False  # headed by a status, such as `¿Localizado?`, and holds yes or no


def header_score(cells: Sequence[str], habits: Habits) -> int:
    """How many cells name a column; 0 unless one of them names the column of names."""
    fields = [habits.field_of(cell, 0) or meaning_of(cell).field for cell in cells if cell]
    return sum(field != IGNORED for field in fields) if set(fields) & set(NAMES) else 0


def may_be_header(cells: Sequence[str]) -> bool:
    return any(meaning_of(cell).field != IGNORED for cell in cells)


def read_columns(
    headers: Sequence[str], rows: Sequence[Sequence[str]], habits: Habits
) -> list[Column]:
    held = [Counter(row[n] for row in rows if row[n]) for n in range(len(headers))]
    columns = []
    for number, (header, values) in enumerate(zip(headers, held, strict=True), start=1):
        if chosen := habits.field_of(header, number):
            is_tick = chosen == "status" and _is_tick(header, values)
            columns.append(Column(header, chosen, -1, "map", is_tick))
        else:
            columns.append(_by_values(Column(header, *meaning_of(header)), values))
    return _with_one_name(_without_rivals(columns, held))


def _by_values(column: Column, values: Counter[str]) -> Column:
    if column.field == "status" and _most(values, is_known_place):
        return Column(column.header, *_REGION, by="values")  # `Estado` is also a state
    if column.field == IGNORED and _is_tick(column.header, values):
        return Column(column.header, "status", by="values", is_tick=True)
    return column


def _without_rivals(columns: list[Column], held: list[Counter[str]]) -> list[Column]:
    """Settles which columns give the status: beside `Estado`, `Condición` may be a diagnosis."""
    clear = [_most(values, status_of) for values in held]
    headed = [n for n, column in enumerate(columns) if column.field == "status"]
    chosen = [n for n in headed if columns[n].by == "map"]
    chosen = chosen or [n for n in headed if clear[n] or columns[n].is_tick] or headed
    for n in set(headed) - set(chosen):
        columns[n] = Column(columns[n].header, IGNORED, by="values")
    unread = [n for n, c in enumerate(columns) if c.field == IGNORED and c.by == "header"]
    unheaded = [
        n for n in unread if clear[n] and not _NOT_THEIRS_NOW.search(fold(columns[n].header))
    ]
    if not chosen and len(unheaded) == 1:
        columns[unheaded[0]] = Column(columns[unheaded[0]].header, "status", by="values")
    return columns


def _with_one_name(columns: list[Column]) -> list[Column]:
    """A second `Nombre` is a relative's, and beside one, `Paciente` is a number or a bed."""
    kinds = [Meaning(column.field, column.order) for column in columns]
    named = any(kind.field in NAMES and kind != PATIENT for kind in kinds)
    for n, (column, kind) in enumerate(zip(columns, kinds, strict=True)):
        is_spare = kind in kinds[:n] or (named and kind == PATIENT)
        if column.field in NAMES and column.by != "map" and is_spare:
            columns[n] = Column(column.header, IGNORED)
    return columns


def value_of(field: str, cells: Sequence[tuple[Column, str]]) -> str:
    """One field from the filled cells of its columns, which come in order."""
    if field == "status":
        return "; ".join(text for _, text in cells)
    if field in _JOINED:
        return (" " if field in NAMES else "; ").join(text for _, text in cells)
    if field == PLACE:  # a sector and its town go together; the other kinds only stand in
        kind = cells[0][0].order // 10
        return ", ".join(dict.fromkeys(text for c, text in cells if c.order // 10 == kind))
    return cells[0][1]


def _is_tick(header: str, values: Counter[str]) -> bool:
    answers = _most(values, lambda text: fold(text) in NO or fold(text).split(" ")[0] in YES)
    return answers and status_of(fold(header)) is not None


def _most(values: Counter[str], fits: Callable[[str], object]) -> bool:
    sample = values.most_common(200)
    fitting = sum(count for text, count in sample if fits(text))
    return fitting > 0 and fitting >= _MOST * sum(count for _, count in sample)
