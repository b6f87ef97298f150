"""The documents that wait for a decision, a meet at a time."""

from collections import Counter
from typing import NamedTuple

from compuerta.platform.database import Connection
from compuerta.results.lifecycle.complete import is_answerable, lacking
from compuerta.results.lifecycle.meet_files import files_by_meet
from compuerta.results.model.canon import Method
from compuerta.results.model.findings import ALREADY_LOADED, Finding
from compuerta.results.model.states import WAITING, Relation, State
from compuerta.results.store.documents import Document, findings_by_document, list_documents
from compuerta.web.request import Request
from compuerta.web.results.desk.findings import can_be_waived
from compuerta.web.results.desk.opening import Opened, as_opened


class File(NamedTuple):
    opened: Opened
    findings: list[Finding]

    @property
    def lacks(self) -> set[str]:
        return lacking(self.findings)

    @property
    def blockers(self) -> list[Finding]:
        """What no answer about the meet, nor a choice of how to load it, would resolve."""
        return [
            finding
            for finding in self.findings
            if finding.blocks and finding.issue_key != ALREADY_LOADED and not is_answerable(finding)
        ]

    @property
    def proposal(self) -> str | None:
        """What it most likely is to the loaded meet that it resembles, if there is one."""
        found = next((f for f in self.findings if f.issue_key == ALREADY_LOADED), None)
        if found is None:
            return None
        proposed: str = found.parameters.get("proposal", {}).get("code", "").rpartition(".")[2]
        return proposed if proposed in tuple(Relation) else Relation.REPLACE

    @property
    def needs_its_own_look(self) -> bool:
        return self.opened.document.method == Method.OCR

    @property
    def can_be_ticked(self) -> bool:
        return not self.blockers and not self.needs_its_own_look


class WaitingMeet(NamedTuple):
    files: list[File]

    @property
    def first(self) -> Document:
        return self.files[0].opened.document

    @property
    def path(self) -> str:
        return f"/queue/{self.first.sha256}"

    @property
    def lacks(self) -> set[str]:
        return {field for file in self.files for field in file.lacks}

    @property
    def results(self) -> int:
        counts = [file.opened.document.counts for file in self.files]
        return sum(count.get("results", 0) + count.get("relays", 0) for count in counts)

    @property
    def is_clean(self) -> bool:
        return all(file.opened.stage == State.VALIDATED for file in self.files)

    @property
    def needs_only_a_tick(self) -> bool:
        """Several files may hold two versions of a race, which only the meet's page shows."""
        return self.is_clean and len(self.files) == 1 and self.files[0].can_be_ticked

    @property
    def blockers(self) -> Counter[str]:
        """How many of its files each finding blocks."""
        return Counter(f.issue_key for file in self.files for f in file.findings if f.blocks)


def in_meets(documents: list[Document]) -> list[list[Document]]:
    return files_by_meet([document for document in documents if as_opened(document).is_waiting])


def files_with(request: Request, document: Document) -> list[Document]:
    """The waiting files of its meet, itself among them. None if it does not wait."""
    meets = in_meets(list_documents(request.db, WAITING))
    return next((files for files in meets if document.id in [file.id for file in files]), [])


def as_files(db: Connection, documents: list[Document]) -> list[File]:
    findings = findings_by_document(db, [document.id for document in documents])
    return [File(as_opened(document), findings[document.id]) for document in documents]


def with_findings(db: Connection, meets: list[list[Document]]) -> list[WaitingMeet]:
    files = iter(as_files(db, [document for meet in meets for document in meet]))
    return [WaitingMeet([next(files) for _ in meet]) for meet in meets]


def shared_blockers(meets: list[WaitingMeet]) -> list[tuple[str, int]]:
    """The findings that could be waived for several files at once, and for how many."""
    files = [file for meet in meets for file in meet.files if not file.needs_its_own_look]
    blocked = Counter(f.issue_key for file in files for f in file.blockers if can_be_waived(f))
    return [(key, count) for key, count in blocked.most_common() if count > 1]
