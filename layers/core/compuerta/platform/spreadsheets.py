"""CSV as people save it, and as spreadsheets can safely open it."""

import csv
import io
import math
import re
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple, TextIO, TypeVar

from compuerta.errors import CompuertaError
from compuerta.messages import message
from compuerta.names.folding import fold

_FORMULA = re.compile(r"'*[=+\-@\t\r]")
SEPARATORS = ",;\t|"
_ENCODINGS = ["utf_8", "utf_16", "cp1252"]  # Excel's "CSV UTF-8", "Unicode text" and plain "CSV"
# What Macintosh's and MS-DOS's accents become in Windows-1252. No library tells these encodings
# apart in a short list of names, so such a file is refused.
_GARBLED = re.compile(r"[^\W\d][‡Ž„ƒ‚¢¤¥£µ¡][A-Za-z]|[sn][Ž‚](?!\w)|[aeiu]–[aeo]|—n\b|[rc]’a\b")
_TITLE_LINES = 20

Value = TypeVar("Value")
OtherNames = Mapping[str, Sequence[str]]  # what else a column may be headed, the surest first


class SpreadsheetError(CompuertaError):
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
    """For the formats that are UTF-8 by definition, such as JSON and TOML."""
    try:
        text = content.decode("utf-8-sig")
    except UnicodeDecodeError as error:
        line = content.count(b"\n", 0, error.start) + 1
        raise SpreadsheetError(f"{name}, line {line}: not UTF-8. Save it as UTF-8.") from None
    if "\0" in text:
        raise SpreadsheetError(f"{name} is not UTF-8 text. Save it as UTF-8.")
    return text


def text_lines(content: bytes, name: str, refuse_garbled: bool = True) -> list[str]:
    """The lines of a file that a spreadsheet saved as text."""
    from charset_normalizer import from_bytes  # kept out of the start-up

    # Its own ranking takes UTF-8 with an emoji for Windows-1252, and it gives up on odd signs.
    fits = from_bytes(
        content, threshold=math.inf, cp_isolation=_ENCODINGS, preemptive_behaviour=False
    )
    best = min(fits, key=lambda fit: fit.encoding == "cp1252", default=None)
    if best is None or "\0" in str(best):
        raise SpreadsheetError(message("list.not_text", name=name))
    if refuse_garbled and best.encoding == "cp1252" and _GARBLED.search(str(best)):
        raise SpreadsheetError(message("list.old_encoding", name=name))
    return io.StringIO(str(best), newline="").readlines()


def split_lines(
    lines: Sequence[str], separator: str, name: str, start: int = 0
) -> Iterator[tuple[int, list[str]]]:
    """The line number and the cells of each row that is not empty, after `start` lines."""
    reader = csv.reader(lines[start:], delimiter=separator, skipinitialspace=True, strict=True)
    try:
        for values in reader:
            cells = [_text(value) if "'" in value else value.strip() for value in values]
            if any(cells):
                yield start + reader.line_num, cells
    except csv.Error as error:
        raise SpreadsheetError(f"{name}, line {start + reader.line_num}: {error}") from None


def read_csv(
    content: bytes, name: str, required: Collection[str], other_names: OtherNames | None = None
) -> list[Row]:
    """The rows below the first line that names the required columns, without the empty ones."""
    lines = text_lines(content, name)
    header_line, separator, columns = _find_header(lines, name, set(required), other_names or {})
    rows = []
    for line, cells in split_lines(lines, separator, name, header_line):
        if any(cells[len(columns) :]):
            raise SpreadsheetError(
                f"{name}, line {line}: more values than columns; "
                f"quote those that hold {separator!r}"
            )
        cells += [""] * (len(columns) - len(cells))
        rows.append(Row(line, dict(zip(columns, cells, strict=False)), name))
    return rows


def _find_header(
    lines: list[str], name: str, required: set[str], other_names: OtherNames
) -> tuple[int, str, list[str]]:
    missing = required
    for number, line in enumerate(lines[:_TITLE_LINES], start=1):
        for separator in sorted(SEPARATORS, key=line.count, reverse=True):
            columns = [fold(label).replace(" ", "_") for label in line.split(separator)]
            for column, others in other_names.items():
                if found := next((c for c in (column, *others) if c in columns), None):
                    columns = [column if c == found else c for c in columns]
            if required <= set(columns):
                if doubled := sorted({c for c in columns if c and columns.count(c) > 1}):
                    raise SpreadsheetError(f"{name} has two columns named {doubled[0]}.")
                return number, separator, columns
            missing = min(missing, required - set(columns), key=len)
    raise SpreadsheetError(f"{name} has no column named {', '.join(sorted(missing))}.")


def _text(value: str) -> str:
    value = value.strip()
    return value[1:] if value.startswith("'") and _FORMULA.match(value) else value
