"""The results state machine, for a caller who waits to see what it does."""

from dataclasses import dataclass

from compuerta.errors import CompuertaError
from compuerta.platform.database import Connection
from compuerta.platform.executions import follow
from compuerta.platform.s3_store import S3Store
from compuerta.results import workflow
from compuerta.results.documents import Document, find_document
from compuerta.results.receiving import Origin, receive_pdf
from compuerta.results.waiting import is_waiting


@dataclass
class ResultsPipeline:
    db: Connection
    bucket: str
    state_machine: str

    def drop(self, pdf: bytes, origin: Origin) -> None:
        """Hand a PDF in, and follow it until it waits for a person or is done."""
        self.resume(receive_pdf(self.db, S3Store(self.bucket), pdf, origin))

    def resume(self, document: Document) -> Document:
        """Let the state machine act on a decision."""
        self.settle(workflow.resume(self.db, self.state_machine, document))
        return find_document(self.db, document.sha256)

    def settle(self, executions: list[str]) -> None:
        for execution in executions:
            self._settle(execution)

    def _settle(self, execution: str) -> None:
        described = follow(execution, until=lambda: is_waiting(self.db, execution))
        # A fault that the state machine could record is on the document.
        if described["status"] == "FAILED" and described.get("error") != "TechnicalFault":
            raise CompuertaError("The state machine failed. The functions' log says why.")
