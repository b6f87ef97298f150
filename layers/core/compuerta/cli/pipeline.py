"""The results state machine, for a command."""

from contextlib import AbstractContextManager, nullcontext

from compuerta.cli.database import stack_operator
from compuerta.platform.database import Connection
from compuerta.platform.settings import required
from compuerta.results.drivers.step_functions.client import ResultsPipeline


def open_pipeline(db: Connection) -> AbstractContextManager[ResultsPipeline]:
    if stack_operator.get():
        bucket, state_machine = required("COMPUERTA_BUCKET"), required("COMPUERTA_STATE_MACHINE")
        return nullcontext(ResultsPipeline(db, bucket, state_machine))
    from compuerta.local.results_stack import results_stack  # slow to import, and not in the layer

    return results_stack(db)
