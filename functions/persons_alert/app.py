"""Tells Sentry what failed in a cycle. Functions that use the database cannot reach it."""

from compuerta.persons.monitoring import report_failures
from compuerta.platform.handlers import Json, task


@task
def handler(event: Json) -> Json:
    failures = [f"cycle: {event['fault']['Error']}"] if "fault" in event else []
    failures += [f"source {name}" for name in event.get("failed_sources", [])]
    return {"reported": report_failures(failures)}
