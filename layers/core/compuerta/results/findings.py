"""What the checks have to say about a document."""

from dataclasses import dataclass, field
from enum import StrEnum

from compuerta.results.rows import RowReference


class Severity(StrEnum):
    ERROR = "error"  # blocks the load
    WARNING = "warning"


@dataclass(frozen=True)
class Finding:
    issue_key: str
    severity: str
    message: str  # what is wrong, and what to do
    count: int = 1
    rows: list[RowReference] = field(default_factory=list)
    waived: bool = False

    @property
    def blocks(self) -> bool:
        return self.severity == Severity.ERROR


def blocking(issue_key: str, message: str) -> Finding:
    return Finding(issue_key, Severity.ERROR, message)


def any_blocks(findings: list[Finding]) -> bool:
    return any(finding.blocks for finding in findings)
