"""The rows of a copy of the old database, each value as the type that its column should have."""

import json
import math
import unicodedata
import zipfile
import zlib
from collections.abc import Callable
from datetime import date
from functools import lru_cache
from typing import Any, BinaryIO, TypeVar, get_args, get_type_hints

from compuerta.errors import UsageError
from compuerta.messages import message
from compuerta.platform.cells import boolean, day, decimal, integer
from compuerta.results.drivers.adoption.copying import INDEX, VERSION, TableIndex, member_name
from compuerta.results.drivers.adoption.ledger import Ledger
from compuerta.results.drivers.adoption.tables import (
    TABLES,
    MeetRows,
    OldEvent,
    OldMember,
    OldRelay,
    OldResult,
    OldRow,
)

MAX_MEMBER_BYTES = 200_000_000  # half a million swims in one meet, or a million athletes

Row = TypeVar("Row", bound=OldRow)


class Snapshot:
    def __init__(self, file: BinaryIO) -> None:
        self._file = file
        try:
            self._archive = zipfile.ZipFile(file)
        except zipfile.BadZipFile:
            raise UsageError(message("adoption.not_a_copy")) from None
        index = self._json(INDEX)
        if not isinstance(index, dict) or index.get("version") != VERSION:
            raise UsageError(message("adoption.not_a_copy"))
        self.tables: dict[str, TableIndex] = index["tables"]

    def content(self) -> bytes:
        self._file.seek(0)
        return self._file.read()

    def rows(self, kind: type[Row], ledger: Ledger, meet: int | None = None) -> list[Row]:
        """In order of id. Of a meet's tables, that meet's, or with None those that have no meet."""
        rows, readers = [], _COLUMNS[kind]
        for given in self._json(member_name(TABLES[kind], meet)) or []:
            values: list[Any] = []
            for column, read in readers:
                try:
                    values.append(read(given.get(column)))
                except (ValueError, TypeError):
                    values.append(read(None))
                    ledger.emptied(TABLES[kind], given["id"], column, given[column])
            rows.append(kind(*values))
        return rows

    def rows_of_meet(self, meet: int | None, ledger: Ledger) -> MeetRows:
        return MeetRows(
            self.rows(OldEvent, ledger, meet),
            self.rows(OldResult, ledger, meet),
            self.rows(OldRelay, ledger, meet),
            self.rows(OldMember, ledger, meet),
        )

    def _json(self, name: str) -> Any:
        try:
            if self._archive.getinfo(name).file_size > MAX_MEMBER_BYTES:
                most = MAX_MEMBER_BYTES // 10**6
                raise UsageError(message("input.too_large", name=name, most=most))
            return json.loads(self._archive.read(name))
        except KeyError:
            return None
        except (zipfile.BadZipFile, zlib.error, ValueError):
            raise UsageError(message("adoption.not_a_copy")) from None


def _readers(kind: type[Any]) -> list[tuple[str, Callable[[Any], object]]]:
    types = {name: (get_args(hint) or [hint])[0] for name, hint in get_type_hints(kind).items()}
    return [(name, _READERS[of]) for name, of in types.items()]


@lru_cache(maxsize=65_536, typed=True)
def _text(value: object) -> str:
    return "" if value is None else unicodedata.normalize("NFC", " ".join(str(value).split()))


def _integer(value: object) -> int | None:
    return value if value is None or type(value) is int else integer(_text(value))


def _decimal(value: object) -> float | None:
    is_number = isinstance(value, int | float) and math.isfinite(value)
    return value if is_number else decimal(_text(value))  # type: ignore[return-value]


_READERS: dict[type, Callable[[Any], object]] = {
    str: _text,
    int: _integer,
    float: _decimal,
    date: lambda value: day(_text(value)),
    bool: lambda value: None if value is None else boolean(_text(value)),
}
_COLUMNS = {kind: _readers(kind) for kind in TABLES}
