"""A stack that is deployed on this machine."""

import json
import uuid
from dataclasses import dataclass, field
from datetime import UTC, datetime
from typing import Any

from compuerta.local.functions import Functions
from compuerta.platform import aws
from compuerta.platform.executions import follow


@dataclass
class Stack:
    functions: Functions
    outputs: dict[str, str] = field(default_factory=dict)
    physical_ids: dict[str, str] = field(default_factory=dict)  # by logical id
    started: list[str] = field(default_factory=list)  # the executions that rules have started

    def deliver(self, target: dict[str, Any], event: dict[str, Any]) -> None:
        """Send an event to a rule's target. A function is run before this returns."""
        payload = target.get("Input") or json.dumps(event)
        if ":states:" in target["Arn"]:
            execution = aws.step_functions().start_execution(
                stateMachineArn=target["Arn"], name=str(uuid.uuid4()), input=payload
            )
            self.started.append(execution["executionArn"])
        else:
            aws.client("lambda").invoke(FunctionName=target["Arn"], Payload=payload)

    def schedules(self) -> dict[str, str]:
        """The expression of each enabled schedule, by its rule's logical id."""
        logical_ids = {physical: logical for logical, physical in self.physical_ids.items()}
        return {
            logical_ids[rule["Name"]]: rule["ScheduleExpression"]
            for rule in aws.client("events").list_rules()["Rules"]
            if rule.get("ScheduleExpression") and rule.get("State") != "DISABLED"
        }

    def fire(self, schedule: str) -> list[str]:
        """Do what a schedule does when its time comes. Returns the executions that it led to."""
        event = {
            "id": str(uuid.uuid4()),
            "source": "aws.events",
            "detail-type": "Scheduled Event",
            "time": f"{datetime.now(UTC):%Y-%m-%dT%H:%M:%SZ}",
            "detail": {},
        }
        already = len(self.started)
        targets = aws.client("events").list_targets_by_rule(Rule=self.physical_ids[schedule])
        for target in targets["Targets"]:
            self.deliver(target, event)
        return self.started[already:]

    follow = staticmethod(follow)
