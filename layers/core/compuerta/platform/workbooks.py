"""An Excel workbook as the text that its cells show."""

import io
import re
import warnings
import zipfile
from collections.abc import Iterable
from datetime import datetime, time
from typing import Any, NamedTuple

from compuerta.messages import message
from compuerta.platform.spreadsheets import SpreadsheetError

MAX_UNZIPPED_BYTES = 256 * 2**20
MAX_COLUMNS = 256

_MERGED = re.compile(rb'mergeCell ref="([A-Z]+\d+:[A-Z]+\d+)"')

Line = tuple[int, list[str]]  # its number, and its cells


class Sheet(NamedTuple):
    name: str
    lines: list[Line]  # without the empty ones
    hidden: bool = False
    struck: frozenset[int] = frozenset()  # the lines in which something is crossed out


def read_workbook(content: bytes, name: str) -> list[Sheet]:
    from openpyxl import load_workbook  # slow to import

    try:
        archive = zipfile.ZipFile(io.BytesIO(content))
        if sum(member.file_size for member in archive.infolist()) > MAX_UNZIPPED_BYTES:
            raise SpreadsheetError(message("list.unzips_large", name=name))
        with warnings.catch_warnings(action="ignore"):  # about styles and extensions
            book = load_workbook(io.BytesIO(content), read_only=True, data_only=True)
            return [_sheet(sheet, archive) for sheet in book.worksheets]
    except (zipfile.BadZipFile, OSError, KeyError, ValueError, TypeError, SyntaxError):
        raise SpreadsheetError(message("list.not_a_workbook", name=name)) from None


def _sheet(sheet: Any, archive: zipfile.ZipFile) -> Sheet:
    sheet.reset_dimensions()  # some programs state them wrongly
    rows = {}
    for number, values in enumerate(sheet.iter_rows(values_only=True), start=1):
        if any(cells := [_shown(value) for value in values[:MAX_COLUMNS]]):
            rows[number] = cells
    # openpyxl tells of merged cells only in the mode that keeps an object for every cell.
    _fill_merged(rows, _MERGED.findall(archive.read(sheet._worksheet_path)))
    return Sheet(sheet.title, list(rows.items()), sheet.sheet_state != "visible", _struck(sheet))


def _struck(sheet: Any) -> frozenset[int]:
    if not any(font.strike for font in sheet.parent._fonts):  # spares most a second, slow reading
        return frozenset()
    cells = (cell for row in sheet.iter_rows() for cell in row[:MAX_COLUMNS])
    return frozenset(cell.row for cell in cells if cell.value is not None and cell.font.strike)


def _fill_merged(rows: dict[int, list[str]], ranges: Iterable[bytes]) -> None:
    """A cell that is merged downwards, such as a ward's name, speaks for each of its rows."""
    from openpyxl.worksheet.cell_range import CellRange

    last = max(rows, default=0)
    for merged in (CellRange(text.decode()) for text in ranges):
        column, top = merged.min_col - 1, rows.get(merged.min_row, [])
        for number in range(merged.min_row + 1, min(merged.max_row, last) + 1):
            if column < len(top) and (cells := rows.get(number)):
                cells += [""] * (column + 1 - len(cells))
                cells[column] = top[column]


def _shown(value: object) -> str:
    if isinstance(value, datetime) and value.time() == time():
        value = value.date()
    elif isinstance(value, float) and value.is_integer():
        value = int(value)
    return "" if value is None else str(value).strip()
