"""The results pipeline on this machine, driven the way that people and S3 drive it on AWS."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass

from compuerta.errors import CompuertaError
from compuerta.local.runtime import laptop_stack
from compuerta.local.stack import Stack
from compuerta.platform.database import Connection, url_of
from compuerta.platform.settings import home
from compuerta.results import inbox, workflow
from compuerta.results.documents import Document, find_document
from compuerta.results.receiving import Origin
from compuerta.results.waiting import is_waiting


@dataclass
class ResultsStack:
    stack: Stack
    db: Connection

    def drop(self, pdf: bytes, origin: Origin) -> None:
        """Put a PDF in the bucket, and follow it until it waits for a person or is done."""
        already = len(self.stack.started)
        inbox.drop(self.stack.outputs["Bucket"], pdf, origin)
        self.settle(self.stack.started[already:])

    def resume(self, document: Document) -> Document:
        """Let the state machine act on a decision."""
        self.settle(workflow.resume(self.db, self.stack.outputs["StateMachine"], document))
        return find_document(self.db, document.sha256)

    def settle(self, executions: list[str]) -> None:
        for execution in executions:
            self._settle(execution)

    def _settle(self, execution: str) -> None:
        described = self.stack.follow(execution, until=lambda: is_waiting(self.db, execution))
        # A fault that the state machine could record is on the document.
        if described["status"] == "FAILED" and described.get("error") != "TechnicalFault":
            raise CompuertaError(f"The state machine failed. See {home() / 'functions.log'}.")


@contextmanager
def results_stack(
    db: Connection, parameters: dict[str, str] | None = None
) -> Iterator[ResultsStack]:
    with laptop_stack("results", url_of(db), parameters) as stack:
        yield ResultsStack(stack, db)
