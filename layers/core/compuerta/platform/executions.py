"""Following a state machine's execution."""

import time
from collections.abc import Callable
from typing import Any

from compuerta.platform import aws

_SEEN_WITHIN_SECONDS = 10  # DescribeExecution is eventually consistent


def follow(
    execution: str,
    until: Callable[[], bool] = lambda: False,
    pause: Callable[[float], None] = time.sleep,
) -> dict[str, Any]:
    """Wait until an execution ends or `until` holds, and describe it."""
    started = time.monotonic()
    while True:
        try:
            described = aws.step_functions().describe_execution(executionArn=execution)
        except aws.step_functions().exceptions.ExecutionDoesNotExist:
            if time.monotonic() - started > _SEEN_WITHIN_SECONDS:
                raise
        else:
            if described["status"] != "RUNNING" or until():
                return dict(described)
        # Ask less often the longer it takes: that adds at most a twentieth to the wait.
        pause(min(0.01 + (time.monotonic() - started) / 20, 2))
