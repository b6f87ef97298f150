"""Failures are made known without a word about any person."""

import os
from collections.abc import Iterator, Sequence
from contextlib import contextmanager

import psycopg


def report_failures(failures: Sequence[str]) -> int:
    """Tell Sentry, if `SENTRY_DSN` is set. Give ids and types: a message may quote a report."""
    dsn = os.environ.get("SENTRY_DSN")
    if not dsn or not failures:
        return 0
    import sentry_sdk  # slow to import, and most runs have nothing to say

    # A client of its own, without integrations or stack traces, gathers nothing by itself.
    client = sentry_sdk.Client(
        dsn, default_integrations=False, attach_stacktrace=False, server_name="compuerta"
    )
    for failure in failures:
        client.capture_event({"message": f"Failed: {failure}", "level": "error"})
    client.close(timeout=5)
    return len(failures)


@contextmanager
def without_quoted_rows() -> Iterator[None]:
    """PostgreSQL's errors quote the row at fault, contact fields and all, and errors are logged."""
    try:
        yield
    except psycopg.Error as error:
        raise type(error)(str(error).partition("\n")[0]) from None
