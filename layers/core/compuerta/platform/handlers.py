"""What every Lambda handler shares: logging, metrics and the naming of transient faults."""

import json
import time
from collections.abc import Callable
from functools import wraps
from typing import Any

from aws_lambda_powertools import Logger
from aws_lambda_powertools.metrics import EphemeralMetrics, MetricUnit
from aws_lambda_powertools.utilities.typing import LambdaContext
from botocore import exceptions as aws_errors

Json = dict[str, Any]

logger = Logger(service="compuerta")

_TRANSIENT_AWS_CODES = {"RequestTimeout", "SlowDown", "Throttling", "ThrottlingException"}


class TransientFaultError(Exception):
    """Worth another try. State machines retry by this name."""


def is_transient(error: Exception) -> bool:
    import psycopg  # here, so that functions without a database start sooner

    if isinstance(error, aws_errors.ClientError):
        status = error.response.get("ResponseMetadata", {}).get("HTTPStatusCode", 0)
        return status >= 500 or error.response.get("Error", {}).get("Code") in _TRANSIENT_AWS_CODES
    if isinstance(error, psycopg.OperationalError):
        # Such as a lost connection, a deadlock or a restart, but not class 54, a limit exceeded.
        return not (error.sqlstate or "").startswith("54")
    return isinstance(
        error,
        aws_errors.ConnectionError | aws_errors.HTTPClientError | aws_errors.IncompleteReadError,
    )


def task(work: Callable[[Json], Json]) -> Callable[[Json, LambdaContext], Json]:
    """Make a Lambda handler. The event is never logged: it may hold a task token."""

    @wraps(work)
    def handler(event: Json, context: LambdaContext) -> Json:
        started = time.monotonic()
        invocation = {"function_name": context.function_name, "request_id": context.aws_request_id}
        try:
            reply = work(event)
        except Exception as error:
            from compuerta.platform.database import DatabaseBusyError  # psycopg is slow to import

            if isinstance(error, DatabaseBusyError):
                logger.info("task waits for a connection", extra=invocation)
                raise
            logger.exception("task failed", extra=invocation)
            if is_transient(error):
                raise TransientFaultError(str(error)) from error
            raise
        seconds = round(time.monotonic() - started, 3)
        logger.info("task done", extra=invocation | {"seconds": seconds, "reply": reply})
        return reply

    return handler


def count(**amounts: int) -> None:
    """Publish CloudWatch counts. Not the shared Metrics: on a laptop, handlers are threads."""
    metrics = EphemeralMetrics(namespace="Compuerta")
    for name, amount in amounts.items():
        metrics.add_metric(name, MetricUnit.Count, amount)
    # Beside the logs: in Lambda that is standard output, and on a laptop the terminal is spared.
    line = json.dumps(metrics.serialize_metric_set(), separators=(",", ":"))
    logger.registered_handler.stream.write(f"{line}\n")  # type: ignore[attr-defined]
