"""Tells Sentry of failures, if `SENTRY_DSN` is set. It never learns of a person."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from traceback import extract_tb
from typing import Any


def report_failed_source(source_id: str) -> None:
    _send({"message": f"Source {source_id} failed", "tags": {"source": source_id}})


def report_exception(error: Exception, source_id: str = "") -> None:
    """Its type and where it arose. Its message and the variables may quote a report."""
    frames = [
        {"filename": frame.filename, "function": frame.name, "lineno": frame.lineno}
        for frame in extract_tb(error.__traceback__)
    ]
    exception = {"type": type(error).__name__, "stacktrace": {"frames": frames}}
    _send({"exception": {"values": [exception]}, "tags": {"source": source_id}})


@contextmanager
def reporting() -> Iterator[None]:
    try:
        yield
    except Exception as error:
        report_exception(error)
        raise


def _send(event: Any) -> None:
    if dsn := os.environ.get("SENTRY_DSN"):
        import sentry_sdk  # slow to import, and most runs have nothing to say

        # A client of its own, without integrations: nothing is gathered behind our back.
        client = sentry_sdk.Client(dsn, default_integrations=False, server_name="compuerta")
        client.capture_event(event | {"level": "error"})
        client.close(timeout=5)
