"""A document's findings as a page shows them: in plain words, each row with its form."""

from dataclasses import asdict
from typing import NamedTuple

from compuerta.pdf.intake import MAX_BYTES, MAX_PAGES
from compuerta.results.findings import Finding
from compuerta.results.gates.table import GATES, Force
from compuerta.results.model import Report
from compuerta.results.queries.selecting import Page
from compuerta.results.rows import Located, RowReference, locate_rows
from compuerta.results.scopes import Profile
from compuerta.web.request import Request
from compuerta.web.results.desk.editing import Field, likely_fields
from compuerta.web.words import Words

_ROWS_OF_ONE = 20
_ROWS_AMONG_MANY = 5


class ShownRow(NamedTuple):
    reference: RowReference
    located: Located | None  # None if it is about the whole document
    fields: list[Field]


class ShownFinding(NamedTuple):
    finding: Finding
    advice: str
    can_be_waived: bool
    rows: Page[ShownRow]
    is_chosen: bool


def shown_findings(
    request: Request, findings: list[Finding], report: Report | None, profile: Profile
) -> list[ShownFinding]:
    """The first rows of each, and a page of the rows of the one that `?finding=` chooses."""
    has_rows = report and any(finding.rows for finding in findings)
    located = {row.handle: row for row in locate_rows(report)} if report and has_rows else {}
    shown = []
    for finding in findings:
        key, is_chosen = finding.issue_key, request.query["finding"] == finding.issue_key
        number, size = (request.page_number, _ROWS_OF_ONE) if is_chosen else (1, _ROWS_AMONG_MANY)
        page = Page.of(finding.rows, number, size)
        rows = [_row(finding, reference, located.get(reference["row"])) for reference in page.rows]
        gate = GATES.get(key)
        shown.append(
            ShownFinding(
                finding,
                advice_on(request.words, finding, profile),
                finding.blocks and gate is not None and gate.force is not Force.GUARDS,
                Page(rows, page.number, page.has_more),
                is_chosen,
            )
        )
    return shown


def _row(finding: Finding, reference: RowReference, located: Located | None) -> ShownRow:
    fields = likely_fields(located, finding.issue_key) if located and finding.blocks else []
    return ShownRow(reference, located, fields)


def advice_on(words: Words, finding: Finding, profile: Profile) -> str:
    if (key := f"advice.{finding.issue_key}") not in words.texts:
        return finding.message
    limits = {name: v for name, v in asdict(profile).items() if isinstance(v, int | float)}
    limits |= {n.removesuffix("_ms"): v / 1000 for n, v in limits.items() if n.endswith("_ms")}
    limits |= {
        "max_unread_percent": 100 * profile.max_unread_ratio,
        "max_megabytes": MAX_BYTES >> 20,
        "max_pages": MAX_PAGES,
    }
    return words(key, **{name: words.number(value) for name, value in limits.items()})
