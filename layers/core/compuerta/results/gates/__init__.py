"""The checks between a parsed document and the database. Pure: no AWS, no PostgreSQL."""

from collections.abc import Collection, Mapping
from dataclasses import asdict

from compuerta.results.findings import Finding, Severity
from compuerta.results.gates.subject import Subject
from compuerta.results.gates.table import GATES, Force
from compuerta.results.model import Report
from compuerta.results.rows import RowReference, locate_rows
from compuerta.results.scopes import Profile

# A warning such as a missing seed can hold for every row; a blocking finding names all of its own.
MAX_WARNING_ROWS = 50
WHOLE_DOCUMENT = "document"

Waivers = Mapping[str, Collection[str]]  # the handles of the waived rows, by issue key


def check(
    report: Report,
    profile: Profile | None = None,
    *,
    club_aliases: Mapping[str, str] | None = None,
    pdf: bytes | None = None,
    waivers: Waivers | None = None,
) -> list[Finding]:
    """Run every gate. Without the PDF there is no second reading."""
    subject = Subject(report, profile or Profile(), club_aliases or {}, pdf)
    located = {id(entry.row): entry for entry in locate_rows(report)}
    findings = []
    for key, gate in GATES.items():
        flags = list(gate.flags(subject))
        warns = gate.force is Force.WARNS or (gate.force is Force.PROVES and not report.program)
        rows = [
            _whole_document(detail) if row is None else located[id(row)].reference(detail)
            for row, detail in (flags[:MAX_WARNING_ROWS] if warns else flags)
        ]
        message = gate.message.format(**asdict(subject.profile)) if flags else ""
        if warns:
            findings.append(Finding(key, Severity.WARNING, message, len(flags), rows))
            continue
        subject.doubtful_pages.update(row["page_number"] for row in rows if row["page_number"])
        handles = () if gate.force is Force.GUARDS else (waivers or {}).get(key, ())
        standing = [row for row in rows if row["row"] not in handles]
        waived = [row for row in rows if row["row"] in handles]
        findings.append(Finding(key, Severity.ERROR, message, len(standing), standing))
        findings.append(Finding(key, Severity.WARNING, message, len(waived), waived, waived=True))
    return sorted((f for f in findings if f.count), key=lambda finding: not finding.blocks)


def _whole_document(detail: str) -> RowReference:
    return RowReference(
        row=WHOLE_DOCUMENT,
        table="metadata",
        event_name="",
        name="",
        page_number=None,
        line_number=None,
        box=None,
        detail=detail,
    )
