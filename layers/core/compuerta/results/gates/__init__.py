"""The checks between a report and the database. Pure: no AWS, no PostgreSQL."""

from collections.abc import Collection, Iterable, Mapping
from dataclasses import asdict, replace

from compuerta.results.gates.subject import Subject
from compuerta.results.gates.table import GATES, Force, Gate
from compuerta.results.model.canon import Method
from compuerta.results.model.findings import Finding, Severity, finding
from compuerta.results.model.rows import WHOLE_DOCUMENT, Located, locate_rows
from compuerta.results.model.scopes import Profile

# A warning such as a missing seed can hold for every row; a blocking finding names all of its own.
MAX_WARNING_ROWS = 50

Waivers = Mapping[str, Collection[str]]  # the handles of the waived rows, by issue key


def check(
    subject: Subject, waivers: Waivers | None = None, rows: Iterable[Located] | None = None
) -> list[Finding]:
    """Run every gate. `rows` are the report's, if corrections have given them their handles."""
    located = {id(entry.row): entry for entry in rows or locate_rows(subject.report)}
    findings = []
    for key, gate in GATES.items():
        if not (flags := list(gate.flags(subject))):
            continue
        warns = _only_warns(gate, subject)
        flagged = [
            (WHOLE_DOCUMENT if row is None else located[id(row)]).reference(detail)
            for row, detail in (flags[:MAX_WARNING_ROWS] if warns else flags)
        ]
        warning = finding(key, Severity.WARNING, **_limits(subject.profile))
        if warns:
            findings.append(replace(warning, count=len(flags), rows=flagged))
            continue
        subject.doubtful_pages.update(row["page_number"] for row in flagged if row["page_number"])
        handles = () if gate.force is Force.GUARDS else (waivers or {}).get(key, ())
        standing = [row for row in flagged if row["row"] not in handles]
        waived = [row for row in flagged if row["row"] in handles]
        findings += [
            replace(warning, severity=Severity.ERROR, count=len(standing), rows=standing),
            replace(warning, count=len(waived), rows=waived, waived=True),
        ]
    return sorted((f for f in findings if f.count), key=lambda found: not found.blocks)


def _only_warns(gate: Gate, subject: Subject) -> bool:
    is_curated = subject.report.method == Method.CURATED
    return gate.force is Force.WARNS or (gate.force is Force.PROVES and is_curated)


def _limits(profile: Profile) -> dict[str, object]:
    """What a gate's advice may name: the scope's settings, with times in seconds."""
    limits = asdict(profile)
    limits |= {n.removesuffix("_ms"): v / 1000 for n, v in limits.items() if n.endswith("_ms")}
    return limits | {"max_unread_percent": 100 * profile.max_unread_ratio}
