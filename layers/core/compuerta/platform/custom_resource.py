"""Answers CloudFormation, which otherwise waits an hour for a custom resource."""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import boto3
import httpx
from botocore.config import Config

from compuerta.errors import CompuertaError
from compuerta.platform import aws
from compuerta.platform.handlers import logger

# A function in a VPC that was idle for two weeks takes minutes to wake.
_PATIENT = Config(
    read_timeout=620, tcp_keepalive=True, retries={"mode": "standard", "max_attempts": 24}
)


@contextmanager
def answer(request: dict[str, Any]) -> Iterator[None]:
    """Report how the block went. An error ends here: raising it would have Lambda run it again."""
    status, reason = "SUCCESS", ""
    try:
        yield
    except Exception as error:
        logger.exception("custom resource failed")
        status, reason = "FAILED", f"{type(error).__name__}: {error}"[:500]  # 4 KB in all
    reply = {name: request[name] for name in ("StackId", "RequestId", "LogicalResourceId")}
    reply |= {"Status": status, "Reason": reason, "PhysicalResourceId": reply["LogicalResourceId"]}
    # The address is signed for an empty content type.
    httpx.put(request["ResponseURL"], json=reply, headers={"Content-Type": ""}).raise_for_status()


def is_rollback(request: dict[str, Any]) -> bool:
    """A rollback is sent as any other update, so only the stack's status can tell."""
    (stack,) = aws.client("cloudformation").describe_stacks(StackName=request["StackId"])["Stacks"]
    return str(stack["StackStatus"]).endswith("ROLLBACK_IN_PROGRESS")


def invoke(function: str, event: dict[str, Any]) -> dict[str, Any]:
    """Have another function do the work. It must be safe to repeat."""
    client = boto3.client("lambda", config=_PATIENT)
    answered = client.invoke(FunctionName=function, Payload=json.dumps(event))
    reply: dict[str, Any] = json.load(answered["Payload"])
    if "FunctionError" in answered:
        raise CompuertaError(reply.get("errorMessage", "the function failed"))
    return reply
