"""One unit of work, and how it ended."""

import hashlib
from dataclasses import dataclass, field
from pathlib import Path

from compuerta.errors import CompuertaError, UnreadableDocumentError
from compuerta.results.catalog.clubs.aliases import AliasError
from compuerta.results.drivers.batch.manifest import Entry
from compuerta.results.formats.folder.reading import FolderDefectError
from compuerta.results.lifecycle.receive import Origin
from compuerta.results.model.findings import Finding, failure
from compuerta.results.model.scopes import DEFAULT_SCOPE
from compuerta.results.model.states import State
from compuerta.results.store.documents import Document

BAD_INPUT = (UnreadableDocumentError, AliasError, OSError)
_PDF_CHANGED = "pdf_changed"


@dataclass(frozen=True)
class Job:
    """A PDF to parse into `folder`, or without a PDF, a folder that is parsed already."""

    origin: Origin
    folder: Path
    pdf: Path | None = None
    required_scope: str = DEFAULT_SCOPE
    allow_revision: bool = False
    excel_name: str | None = None
    pdf_sha256: str | None = None
    max_unread_ratio: float | None = None  # in place of the scope's


@dataclass(frozen=True)
class Outcome:
    name: str
    state: str
    issues: list[Finding]
    sha256: str | None = None
    competition_name: str | None = None
    counts: dict[str, int] = field(default_factory=dict)
    skipped: bool = False  # it was loaded already


def origin_of(entry: Entry) -> Origin:
    return Origin(
        name=entry.name,
        url=entry.source_url,
        scope=entry.competition_scope,
        source=entry.source_id or entry.default_source_id,
        governing_body_code=entry.governing_body_code,
        governing_body_name=entry.governing_body_name,
        competition_id=entry.competition_id,
    )


def require_checksum(pdf: bytes, expected: str | None) -> None:
    if expected and hashlib.sha256(pdf).hexdigest() != expected:
        raise UnreadableDocumentError(
            _PDF_CHANGED,
            "The PDF is not the one that the manifest's pdf_sha256 names. "
            "Validate it and freeze the manifest again.",
        )


def outcome_of(
    name: str, document: Document, findings: list[Finding], skipped: bool = False
) -> Outcome:
    return Outcome(
        name, document.state, findings, document.sha256, document.competition_name,
        document.counts, skipped,
    )  # fmt: skip


def failed(name: str, why: Finding) -> Outcome:
    return Outcome(name, State.FAILED, [why])


def bad_line(entry: Entry) -> Outcome:
    return failed(entry.name, failure("bad_manifest_line", entry.problem or ""))


def refusal(name: str, error: Exception) -> Outcome:
    """The outcome of one of the errors in BAD_INPUT."""
    unnamed = "club_aliases" if isinstance(error, AliasError) else "missing_input"
    key = getattr(error, "issue_key", unnamed)
    can_be_mended = isinstance(error, FolderDefectError | AliasError) or key == _PDF_CHANGED
    state = State.REQUIRES_REVIEW if can_be_mended else State.FAILED
    return Outcome(
        name,
        state,
        [failure(key, error.message if isinstance(error, CompuertaError) else str(error))],
    )
