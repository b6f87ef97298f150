"""A stack that is deployed on this machine."""

import json
import uuid
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from datetime import UTC, datetime
from typing import Any

from compuerta.local.functions import Functions
from compuerta.local.template import Template
from compuerta.platform import aws
from compuerta.platform.executions import follow

_watched: ContextVar[list[str]] = ContextVar("watched")


class Stack:
    def __init__(self, template: Template) -> None:
        self.functions = Functions(template)
        self.outputs = template.outputs()
        self.started: list[str] = []  # the executions that rules have started
        self._schedules = template.events("Schedule", "Schedule")

    def deliver(self, target: dict[str, Any], event: dict[str, Any]) -> None:
        """Send an event to a rule's target. A function is run before this returns."""
        if ":states:" in target["Arn"]:
            execution = aws.step_functions().start_execution(
                stateMachineArn=target["Arn"], name=str(uuid.uuid4()), input=json.dumps(event)
            )
            self.started.append(execution["executionArn"])
            _watched.get([]).append(execution["executionArn"])
        else:
            aws.client("lambda").invoke(FunctionName=target["Arn"], Payload=json.dumps(event))

    @contextmanager
    def watching(self) -> Iterator[list[str]]:
        """The executions that rules start because of this block, and not of another thread."""
        token = _watched.set([])
        try:
            yield _watched.get()
        finally:
            _watched.reset(token)

    def schedules(self) -> dict[str, str]:
        """The expression of each schedule, by its rule's logical id."""
        return {name: expression for name, (expression, _) in self._schedules.items()}

    def fire(self, schedule: str) -> list[str]:
        """Do what a schedule does when its time comes. Returns the executions that it led to."""
        event = {
            "id": str(uuid.uuid4()),
            "source": "aws.events",
            "detail-type": "Scheduled Event",
            "time": f"{datetime.now(UTC):%Y-%m-%dT%H:%M:%SZ}",
            "detail": {},
        }
        with self.watching() as started:
            self.deliver({"Arn": self._schedules[schedule][1]}, event)
        return started

    follow = staticmethod(follow)
