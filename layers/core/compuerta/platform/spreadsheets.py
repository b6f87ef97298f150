"""CSV as people save it, and as spreadsheets can safely open it."""

import csv
import io
import re
from collections.abc import Callable, Collection, Iterable, Sequence
from typing import NamedTuple, TextIO, TypeVar

from compuerta.errors import CompuertaError
from compuerta.names.folding import fold

_FORMULA = re.compile(r"'*[=+\-@\t\r]")
_SEPARATORS = ",;\t|"
_TITLE_LINES = 20

Value = TypeVar("Value")


class SpreadsheetError(CompuertaError):
    pass


class MissingColumnError(SpreadsheetError):
    pass


class Row(NamedTuple):
    line: int
    cells: dict[str, str]  # by the column's name in `snake_case`
    file: str

    def text(self, column: str) -> str:
        return self.cells.get(column, "")

    def value(self, column: str, read: Callable[[str], Value]) -> Value:
        try:
            return read(self.cells.get(column, ""))
        except ValueError as error:
            raise SpreadsheetError(f"{self.file}, line {self.line}, {column}: {error}.") from None


def write_csv(file: TextIO, header: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    """Text that a spreadsheet would run as a formula gets a leading apostrophe."""
    writer = csv.writer(file, lineterminator="\n")
    writer.writerow(header)
    writer.writerows(
        [f"'{cell}" if isinstance(cell, str) and _FORMULA.match(cell) else cell for cell in row]
        for row in rows
    )


def decode(content: bytes, name: str) -> str:
    try:
        text = content.decode("utf-8-sig")
    except UnicodeDecodeError as error:
        line = content.count(b"\n", 0, error.start) + 1
        raise SpreadsheetError(f"{name}, line {line}: not UTF-8. Save it as UTF-8.") from None
    if "\0" in text:
        raise SpreadsheetError(f"{name} is not UTF-8 text. Save it as UTF-8.")
    return text


def read_csv(
    content: bytes, name: str, required: Collection[str], *, keep_surplus: bool = False
) -> list[Row]:
    """The rows below the first line that names the required columns, without the empty ones.

    A row with more values than columns is an error, unless `keep_surplus` puts the rest in a cell
    named `_surplus` for the caller to deal with.
    """
    lines = io.StringIO(decode(content, name), newline="").readlines()
    header_line, separator, columns = _find_header(lines, name, set(required))
    reader = csv.reader(
        lines[header_line:], delimiter=separator, skipinitialspace=True, strict=True
    )
    rows = []
    try:
        for values in reader:
            cells = [_text(value) if "'" in value else value.strip() for value in values]
            surplus = separator.join(filter(None, cells[len(columns) :]))
            if surplus and not keep_surplus:
                raise csv.Error(f"more values than columns; quote those that hold {separator!r}")
            if any(cells):
                cells += [""] * (len(columns) - len(cells))
                line = header_line + reader.line_num
                named = dict(zip(columns, cells, strict=False))
                rows.append(Row(line, named | {"_surplus": surplus} if surplus else named, name))
    except csv.Error as error:
        raise SpreadsheetError(f"{name}, line {header_line + reader.line_num}: {error}") from None
    return rows


def _find_header(lines: list[str], name: str, required: set[str]) -> tuple[int, str, list[str]]:
    missing = required
    for number, line in enumerate(lines[:_TITLE_LINES], start=1):
        for separator in sorted(_SEPARATORS, key=line.count, reverse=True):
            columns = [fold(label).replace(" ", "_") for label in line.split(separator)]
            if required <= set(columns):
                if doubled := sorted({c for c in columns if c and columns.count(c) > 1}):
                    raise SpreadsheetError(f"{name} has two columns named {doubled[0]}.")
                return number, separator, columns
            missing = min(missing, required - set(columns), key=len)
    raise MissingColumnError(f"{name} has no column named {', '.join(sorted(missing))}.")


def _text(value: str) -> str:
    value = value.strip()
    return value[1:] if value.startswith("'") and _FORMULA.match(value) else value
