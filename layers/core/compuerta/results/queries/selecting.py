"""Rows as named tuples, a page at a time."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Generic, TypeVar

from compuerta.platform.database import Connection

PAGE_SIZE = 50

Row = TypeVar("Row")


@dataclass(frozen=True)
class Paged(Generic[Row]):
    rows: list[Row]
    number: int  # from 1
    has_more: bool

    @classmethod
    def of(cls, rows: list[Row], number: int, size: int = PAGE_SIZE) -> "Paged[Row]":
        return cls(rows[(number - 1) * size : number * size], number, len(rows) > number * size)


@contextmanager
def snapshot(db: Connection) -> Iterator[Connection]:
    """Queries inside it agree with each other, whatever is loaded or undone meanwhile."""
    with db.transaction():
        db.execute("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ, READ ONLY")
        db.execute("SET LOCAL jit = off")  # compiling takes longer than any of these queries
        yield db


def select(
    db: Connection, kind: Callable[..., Row], query: str, parameters: Mapping[str, object]
) -> list[Row]:
    # Never prepared: the best plan depends on which filters are given.
    return [kind(*row) for row in db.execute(query, parameters, prepare=False)]


def select_page(
    db: Connection,
    kind: Callable[..., Row],
    query: str,
    parameters: Mapping[str, object],
    number: int,
) -> Paged[Row]:
    """The query takes `%(limit)s` and `%(offset)s`."""
    window = {"limit": PAGE_SIZE + 1, "offset": (number - 1) * PAGE_SIZE}
    rows = select(db, kind, query, {**parameters, **window})
    return Paged(rows[:PAGE_SIZE], number, len(rows) > PAGE_SIZE)
