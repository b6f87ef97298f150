"""The results pipeline on this machine."""

from collections.abc import Iterator
from contextlib import contextmanager

from compuerta.local.runtime import laptop_stack
from compuerta.local.stack import Stack
from compuerta.platform.database import Connection, url_of
from compuerta.results.drivers.step_functions import inbox
from compuerta.results.drivers.step_functions.client import ResultsPipeline
from compuerta.results.lifecycle.receive import Origin


class ResultsStack(ResultsPipeline):
    def __init__(self, stack: Stack, db: Connection) -> None:
        super().__init__(db, stack.outputs["Bucket"], stack.outputs["StateMachine"])
        self.stack = stack

    def drop(self, pdf: bytes, origin: Origin) -> None:
        """Through `incoming/` and its event: here we can see which execution that starts."""
        already = len(self.stack.started)
        inbox.drop(self.bucket, pdf, origin)
        self.await_all(self.stack.started[already:])


@contextmanager
def results_stack(
    db: Connection, parameters: dict[str, str] | None = None
) -> Iterator[ResultsStack]:
    with laptop_stack("results", url_of(db), parameters) as stack:
        yield ResultsStack(stack, db)
