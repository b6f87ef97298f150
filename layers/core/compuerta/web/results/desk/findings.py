"""A document's findings as a page shows them: in plain words, each row with its form."""

from typing import NamedTuple

from compuerta.messages import Message
from compuerta.results.gates.table import GATES, Force
from compuerta.results.lifecycle.corrections.corrected import Corrected
from compuerta.results.lifecycle.corrections.spread import Fellows, fellows_of
from compuerta.results.model.findings import Finding
from compuerta.results.model.rows import Located, RowReference
from compuerta.results.queries.selecting import Paged
from compuerta.web.request import Request
from compuerta.web.results.desk.editing import Field, likely_fields
from compuerta.web.words import Words

_ROWS_OF_ONE = 20
_ROWS_AMONG_MANY = 5


class ShownRow(NamedTuple):
    reference: RowReference
    located: Located | None  # None if it is about the whole document
    fields: list[Field]
    fellows: Fellows


class ShownFinding(NamedTuple):
    finding: Finding
    advice: str
    can_be_waived: bool
    rows: Paged[ShownRow]
    is_chosen: bool


def shown_findings(
    request: Request, findings: list[Finding], corrected: Corrected | None
) -> list[ShownFinding]:
    """The first rows of each, and a page of the rows of the one that `?finding=` chooses."""
    has_rows = corrected and any(finding.rows for finding in findings)
    located = {row.handle: row for row in corrected.rows()} if corrected and has_rows else {}
    shown = []
    for finding in findings:
        is_chosen = request.query["finding"] == finding.issue_key
        number, size = (request.page_number, _ROWS_OF_ONE) if is_chosen else (1, _ROWS_AMONG_MANY)
        page = Paged.of(finding.rows, number, size)
        rows = [_row(finding, reference, located) for reference in page.rows]
        shown.append(
            ShownFinding(
                finding,
                advice_on(request.words, finding),
                can_be_waived(finding),
                Paged(rows, page.number, page.has_more),
                is_chosen,
            )
        )
    return shown


def can_be_waived(finding: Finding) -> bool:
    gate = GATES.get(finding.issue_key)
    return finding.blocks and gate is not None and gate.force != Force.GUARDS


def _row(finding: Finding, reference: RowReference, rows: dict[str, Located]) -> ShownRow:
    located = rows.get(reference["row"])
    fields = likely_fields(located, finding.issue_key) if located and finding.blocks else []
    if located and any(field.is_of_a_swimmer for field in fields):
        return ShownRow(reference, located, fields, fellows_of(list(rows.values()), located))
    return ShownRow(reference, located, fields, Fellows([], []))


def advice_on(words: Words, finding: Finding) -> str:
    try:
        return words.say(Message(code=finding.code, parameters=finding.parameters))
    except KeyError:  # it was stored by a release that had other words
        return finding.message
