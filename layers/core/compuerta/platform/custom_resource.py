"""Answers CloudFormation, which otherwise waits an hour for a custom resource."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import httpx

from compuerta.platform.handlers import logger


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
    """A rollback is sent as an update. Only then does the layer's version number go down."""
    if request["RequestType"] != "Update":
        return False
    before, after = (
        int(request[properties]["Layer"].rpartition(":")[2])
        for properties in ("OldResourceProperties", "ResourceProperties")
    )
    return after < before
