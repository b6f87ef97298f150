"""A meet as an Excel workbook, in which times are times and text is never a formula."""

import io
from collections.abc import Iterable, Sequence
from datetime import timedelta
from typing import Any

import xlsxwriter

from compuerta.results.exports.meet import ExportedMeet
from compuerta.results.exports.table import COLUMNS, duration, rows_of

_OPTIONS = {
    "in_memory": True,
    "strings_to_formulas": False,
    "strings_to_urls": False,
    "default_date_format": "yyyy-mm-dd",
}
_WIDEST = 45
_LEG_COLUMNS = ("event_name", "relay_team_name", "club_name", "leg_order", "swimmer_name", "gender",
                "birth_year_estimated", "age_at_event")  # fmt: skip
_SPLIT_COLUMNS = ("event_name", "name", "club_name", "distance", "split_time", "split_time_ms")


def to_excel(exported: ExportedMeet) -> bytes:
    swims = [(event.name, swim) for event, swims in exported.results for swim in swims]
    legs = [
        (event, team.name, team.club, leg.order, leg.name, leg.gender, leg.birth_year, leg.age)
        for event, team in swims
        for leg in team.legs
    ]
    splits = [
        (event, swim.name, swim.club, distance, duration(time_ms), time_ms)
        for event, swim in swims
        for distance, time_ms in swim.splits
    ]
    file = io.BytesIO()
    with xlsxwriter.Workbook(file, _OPTIONS) as book:
        _add_sheet(book, "results", COLUMNS, rows_of(exported))
        _add_sheet(book, "relay_swimmers", _LEG_COLUMNS, legs)
        _add_sheet(book, "splits", _SPLIT_COLUMNS, splits)
    return file.getvalue()


def _add_sheet(
    book: Any, name: str, header: Sequence[str], rows: Iterable[Sequence[object]]
) -> None:
    sheet, as_time = book.add_worksheet(name), book.add_format({"num_format": "[m]:ss.00"})
    sheet.write_row(0, 0, header, book.add_format({"bold": True}))
    widths, number = [len(title) + 2 for title in header], 0
    for number, row in enumerate(rows, start=1):
        for column, cell in enumerate(row):
            if isinstance(cell, timedelta):
                sheet.write_number(number, column, cell / timedelta(days=1), as_time)
            elif cell and isinstance(cell, str):
                _write_text(sheet, number, column, cell)
                widths[column] = max(widths[column], len(cell))
            elif cell is not None:
                sheet.write(number, column, cell)
    for column, width in enumerate(widths):
        sheet.set_column(column, column, min(width + 2, _WIDEST))
    sheet.freeze_panes(1, 0)
    sheet.autofilter(0, 0, number, len(header) - 1)


def _write_text(sheet: Any, row: int, column: int, text: str) -> None:
    """`write` would take `{=...}` for a formula, and any `<r>...</r>` passes as raw markup."""
    sheet.write_string(row, column, f"{text} " if text.endswith("</r>") else text)
