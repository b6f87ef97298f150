"""The checks between a report and the database. Pure: no AWS, no PostgreSQL."""

from collections.abc import Collection, Iterable, Mapping
from dataclasses import asdict, replace

from compuerta.results.gates.second_reader import confirms
from compuerta.results.gates.subject import Flag, Subject
from compuerta.results.gates.table import GATES, Force, Gate
from compuerta.results.model.canon import Method
from compuerta.results.model.findings import Finding, Severity, finding
from compuerta.results.model.rows import WHOLE_DOCUMENT, Located, RowReference, locate_rows
from compuerta.results.model.scopes import Profile

# A warning such as a missing seed can hold for every row; a blocking finding names all of its own.
MAX_WARNING_ROWS = 50

Waivers = Mapping[str, Collection[str]]  # the handles of the waived rows, by issue key


def check(
    subject: Subject, waivers: Waivers | None = None, rows: Iterable[Located] | None = None
) -> list[Finding]:
    """Run every gate. `rows` are the report's, if corrections have given them their handles."""
    located = {id(entry.row): entry for entry in rows or locate_rows(subject.report)}

    def references(flags: list[Flag]) -> list[RowReference]:
        return [
            (WHOLE_DOCUMENT if row is None else located[id(row)]).reference(detail)
            for row, detail in flags
        ]

    findings, limits = [], _limits(subject.profile)
    for key, gate in GATES.items():
        if not (flags := list(gate.flags(subject))):
            continue
        doubts, warnings = _sorted_out(gate, subject, flags)
        flagged = references(doubts)
        subject.doubtful_pages.update(row["page_number"] for row in flagged if row["page_number"])
        handles = () if gate.force is Force.GUARDS else (waivers or {}).get(key, ())
        standing = [row for row in flagged if row["row"] not in handles]
        waived = [row for row in flagged if row["row"] in handles]
        warning = finding(key, Severity.WARNING, **limits)
        is_odd = gate.force is not Force.WARNS
        noted = finding(key, Severity.WARNING, gate.advice_if_odd) if is_odd else warning
        findings += [
            replace(warning, severity=Severity.ERROR, count=len(standing), rows=standing),
            replace(warning, count=len(waived), rows=waived, waived=True),
            replace(noted, count=len(warnings), rows=references(warnings[:MAX_WARNING_ROWS])),
        ]
    return sorted((f for f in findings if f.count), key=lambda found: not found.blocks)


def _sorted_out(gate: Gate, subject: Subject, flags: list[Flag]) -> tuple[list[Flag], list[Flag]]:
    """The rows that block, as our reading may be wrong, and those that only warn."""
    method, is_by_contract = subject.report.method, subject.profile.follows_contract
    is_read_from_pages = method in (Method.TEXT, Method.OCR)
    if gate.force is Force.WARNS or (gate.force is Force.PROVES and not is_read_from_pages):
        return [], flags
    if gate.force is Force.DOUBTS and method == Method.STRUCTURED and not is_by_contract:
        return [], flags
    if not gate.odd or method == Method.OCR or (is_by_contract and not gate.odd_in_any_scope):
        return flags, []
    odd = {id(row) for row in gate.odd(subject, [row for row, _ in flags])}
    doubts: list[Flag] = []
    warnings: list[Flag] = []
    for flag in flags:
        (warnings if id(flag[0]) in odd and confirms(subject, flag[0]) else doubts).append(flag)
    return doubts, warnings


def _limits(profile: Profile) -> dict[str, object]:
    """What a gate's advice may name: the scope's settings, with times in seconds."""
    limits = asdict(profile)
    limits |= {n.removesuffix("_ms"): v / 1000 for n, v in limits.items() if n.endswith("_ms")}
    return limits | {"max_unread_percent": 100 * profile.max_unread_ratio}
