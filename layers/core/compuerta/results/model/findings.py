"""What the checks have to say about a document."""

from dataclasses import dataclass, field, replace
from enum import StrEnum
from typing import Any

from compuerta.messages import Message, catalogue, in_english, message
from compuerta.results.model.rows import RowReference

ALREADY_LOADED = "competition_already_loaded"
TECHNICAL_FAULT = "technical_fault"


class Severity(StrEnum):
    ERROR = "error"  # blocks the load
    WARNING = "warning"


@dataclass(frozen=True)
class Finding:
    issue_key: str
    severity: str
    message: str  # what is wrong and what to do, in English, for commands and for SQL
    count: int = 1
    rows: list[RowReference] = field(default_factory=list)
    waived: bool = False
    code: str = ""  # with its parameters, what to do, for any language
    parameters: dict[str, Any] = field(default_factory=dict)

    @property
    def blocks(self) -> bool:
        return self.severity == Severity.ERROR


def finding(
    issue_key: str, severity: Severity = Severity.ERROR, advice: str = "", /, **values: object
) -> Finding:
    """One whose words are `finding.<key>` and `advice.<key>`, unless it names other advice.

    It keeps the values that they use.
    """
    texts, code = catalogue()["en"], f"advice.{advice or issue_key}"
    used = {name: value for name, value in values.items() if f"{{{name}}}" in texts[code]}
    advised = failure(issue_key, message(code, **used))
    title = texts[f"finding.{issue_key}"]
    return replace(advised, severity=severity, message=f"{title}. {advised.message}")


def failure(issue_key: str, why: Message | str) -> Finding:
    """One that blocks, in the words of the error that stopped a document."""
    coded = Message(code="", parameters={}) if isinstance(why, str) else why
    return Finding(issue_key, Severity.ERROR, in_english(why), **coded)


def technical_fault(error: str) -> Finding:
    return finding(TECHNICAL_FAULT, error=error)


def any_blocks(findings: list[Finding]) -> bool:
    return any(finding.blocks for finding in findings)
