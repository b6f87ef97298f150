"""The results state machine, for a command."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, ExitStack, contextmanager, nullcontext
from contextvars import ContextVar
from functools import cache
from typing import TYPE_CHECKING

from compuerta.cli.database import stack_operator
from compuerta.platform.database import Connection
from compuerta.platform.settings import required
from compuerta.results.drivers.step_functions.client import ResultsPipeline

if TYPE_CHECKING:
    from compuerta.local.stack import Stack

# Set while `serve` runs a command for another process.
host_stack: ContextVar[Stack | None] = ContextVar("host_stack", default=None)


class BetterAloneError(Exception):
    """Raised before anything is done, to give a command back to the process that was asked."""


def is_running() -> bool:
    """Whether there is a state machine already. Otherwise the command must start its own."""
    return bool(stack_operator.get() or host_stack.get())


def open_pipeline(db: Connection) -> AbstractContextManager[ResultsPipeline]:
    if stack_operator.get():
        bucket, state_machine = required("COMPUERTA_BUCKET"), required("COMPUERTA_STATE_MACHINE")
        return nullcontext(ResultsPipeline(db, bucket, state_machine))
    from compuerta.local.results_stack import ResultsStack, results_stack  # not in the layer

    stack = host_stack.get()
    return nullcontext(ResultsStack(stack, db)) if stack else results_stack(db)


@contextmanager
def pipeline_on_demand(db: Connection) -> Iterator[Callable[[], ResultsPipeline]]:
    with ExitStack() as opened:
        yield cache(lambda: opened.enter_context(open_pipeline(db)))
