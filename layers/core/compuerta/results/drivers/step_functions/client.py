"""The results state machine, for a caller who waits to see what it does."""

import json
import time
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from compuerta.errors import CompuertaError
from compuerta.messages import message
from compuerta.platform.database import Connection
from compuerta.platform.executions import follow
from compuerta.platform.s3_store import S3Store
from compuerta.results.drivers.step_functions import executions
from compuerta.results.lifecycle.receive import Origin, receive_file
from compuerta.results.store.documents import Document, find_document
from compuerta.results.store.tasks import is_waiting


@dataclass
class ResultsPipeline:
    db: Connection
    bucket: str
    state_machine: str

    def drop(self, pdf: bytes, origin: Origin) -> None:
        """Hand a PDF in, and follow it until it waits for a person or is done."""
        self.resume(receive_file(self.db, S3Store(self.bucket), pdf, origin))

    def resume(self, document: Document) -> Document:
        """Let the state machine act on a decision."""
        self.await_all(executions.resume(self.db, self.state_machine, document))
        return find_document(self.db, document.sha256)

    def await_all(self, started: list[str]) -> None:
        for execution in started:
            self._await(execution)

    def pause(self, seconds: float) -> None:
        """Between two looks at an execution."""
        time.sleep(seconds)

    def _await(self, execution: str) -> None:
        described = follow(execution, lambda: is_waiting(self.db, execution), self.pause)
        # A fault that the state machine could record is on the document.
        if described["status"] == "FAILED" and described.get("error") != "TechnicalFault":
            raise CompuertaError(message("refusal.machine_failed", why=_why(described)))


def _why(described: dict[str, Any]) -> str:
    """A function's error comes as JSON, and Step Functions' own as a sentence."""
    why = described.get("cause") or described.get("error", "")
    with suppress(ValueError, KeyError, TypeError):
        why = json.loads(why)["errorMessage"]
    return str(why).partition("\n")[0].rstrip(".")
