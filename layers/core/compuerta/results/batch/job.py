"""One unit of work, and how it ended."""

from dataclasses import dataclass, field
from pathlib import Path

from compuerta.results.findings import Finding
from compuerta.results.receiving import Origin
from compuerta.results.scopes import DEFAULT_SCOPE


@dataclass(frozen=True)
class Job:
    """A PDF to parse into `folder`, or without a PDF, a folder that is parsed already."""

    origin: Origin
    folder: Path
    pdf: Path | None = None
    required_scope: str = DEFAULT_SCOPE
    allow_revision: bool = False


@dataclass(frozen=True)
class Outcome:
    name: str
    state: str
    issues: list[Finding]
    sha256: str | None = None
    competition_name: str | None = None
    counts: dict[str, int] = field(default_factory=dict)
    skipped: bool = False  # it was loaded already
