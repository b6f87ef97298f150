"""The results pipeline on this machine."""

import os
import time
from collections.abc import Iterator
from contextlib import contextmanager

from compuerta.local.runtime import laptop_stack
from compuerta.local.scan_progress import ScanProgress
from compuerta.local.stack import Stack
from compuerta.platform.database import Connection, url_of
from compuerta.results.drivers.step_functions import inbox
from compuerta.results.drivers.step_functions.client import ResultsPipeline
from compuerta.results.lifecycle.receive import Origin

_BETWEEN_TASKS_SECONDS = 0.006


class ResultsStack(ResultsPipeline):
    def __init__(self, stack: Stack, db: Connection) -> None:
        super().__init__(db, stack.outputs["Bucket"], stack.outputs["StateMachine"])
        self.stack = stack

    def drop(self, pdf: bytes, origin: Origin) -> None:
        """Through `incoming/` and its event: here we can see which execution that starts."""
        with self.stack.watching() as started:
            inbox.drop(self.bucket, pdf, origin)
        self.await_all(started)

    def pause(self, seconds: float) -> None:
        """Looking costs the handlers time, since they share our core. So look when one ends."""
        time.sleep(min(seconds, _BETWEEN_TASKS_SECONDS))
        self.stack.functions.await_an_end()


@contextmanager
def results_stack(
    db: Connection, parameters: dict[str, str] | None = None
) -> Iterator[ResultsStack]:
    parameters = {"OcrConcurrency": str(os.cpu_count() or 1)} | (parameters or {})
    with laptop_stack("results", url_of(db), parameters) as stack:
        stack.functions.observers.append(ScanProgress().see)
        yield ResultsStack(stack, db)
