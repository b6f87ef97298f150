"""The review workbook: the findings, then each table of the parse output."""

import re
from collections.abc import Iterator
from pathlib import Path

from compuerta.platform.excel_writing import Sheet, workbook
from compuerta.platform.files import replacing
from compuerta.platform.spreadsheets import read_csv
from compuerta.results.formats.folder.writing import to_files
from compuerta.results.model.findings import Finding
from compuerta.results.model.report import Report

_OF_ROW = ("table", "event_name", "name", "page_number", "line_number", "detail")
_NUMERIC_COLUMN = re.compile(
    r"_ms$|^(age_at_event|birth_year|distance|leg_order|line_n|page_n|points|rank_|swim_key)"
)


def write_review_workbook(path: Path, report: Report, findings: list[Finding]) -> None:
    header = ["severity", "issue_key", "count", *_OF_ROW, "message"]
    sheets = [Sheet("findings", header, _finding_rows(findings))]
    for name, content in to_files(report).items():
        if name.endswith(".csv") and (rows := read_csv(content, name, ())):
            cells = [[_typed(*cell) for cell in row.cells.items()] for row in rows]
            sheets.append(Sheet(name.removesuffix(".csv"), list(rows[0].cells), cells))
    with replacing(path) as file:
        file.write(workbook(sheets))


def _finding_rows(findings: list[Finding]) -> Iterator[list[object]]:
    for finding in findings:
        for row in [dict(row) for row in finding.rows] or [{}]:
            place = [row.get(column) for column in _OF_ROW]
            yield [str(finding.severity), finding.issue_key, finding.count, *place, finding.message]


def _typed(column: str, text: str) -> object:
    return float(text) if text and _NUMERIC_COLUMN.search(column) else text
