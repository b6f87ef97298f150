"""Every place where the laptop runtime reaches into moto. Check each when moto is upgraded."""

import json
import re
import time
import uuid
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from contextvars import ContextVar
from functools import partial
from typing import Any
from unittest.mock import patch

from moto.awslambda.models import LambdaFunction
from moto.events.models import Rule
from moto.s3.models import S3Backend
from moto.s3.responses import S3Response
from moto.stepfunctions.models import StateMachine, StepFunctionBackend
from moto.stepfunctions.parser.backend.execution import Execution
from moto.stepfunctions.parser.models import stepfunctions_parser_backends

from compuerta.local.mirror import Mirror
from compuerta.platform import aws

Invoke = Callable[[str, Any], Any]  # a function's logical id and an event, to its reply
Deliver = Callable[[dict[str, Any], dict[str, Any]], object]  # a rule's target, and an event

_held_events: ContextVar[list[Callable[[], object]] | None] = ContextVar("held", default=None)


@contextmanager
def opened(invoke: Invoke, deliver: Deliver, mirror: Mirror) -> Iterator[None]:
    replacements = [
        (LambdaFunction, "_invoke_lambda", _calling(invoke)),
        (StateMachine, "create_from_cloudformation_json", classmethod(_create_state_machine)),
        (Rule, "send_to_targets", _delivering(deliver)),
        (S3Response, "put_object", _storing_fully(S3Response.put_object)),
        (Execution, "start", _starting_fully(Execution.start)),
        *((S3Backend, name, method) for name, method in _mirroring(mirror).items()),
    ]
    with ExitStack() as patches:
        for owner, name, replacement in replacements:
            patches.enter_context(patch.object(owner, name, replacement))
        yield


def _calling(invoke: Invoke) -> Callable[..., tuple[str, bool, str]]:
    """moto would start a container."""

    def invoke_lambda(function: Any, event: Any = None) -> tuple[str, bool, str]:
        try:
            return json.dumps(invoke(function.logical_resource_id, event)), False, ""
        except Exception as error:
            failure = {"errorType": type(error).__name__, "errorMessage": str(error)}
            return json.dumps(failure), True, ""

    return invoke_lambda


def _create_state_machine(
    _: Any, /, name: str, resource: dict[str, Any], account: str, region: str, **__: Any
) -> StateMachine:
    """moto would ignore the substitutions, and use the backend that runs nothing."""
    properties = resource["Properties"]
    substitutions = properties.get("DefinitionSubstitutions", {})
    definition = re.sub(
        r"\$\{(\w+)\}", lambda found: str(substitutions[found[1]]), properties["DefinitionString"]
    )
    backend = stepfunctions_parser_backends[account][region]
    # Not its own method, which would parse the definition: each execution does that anyway.
    return StepFunctionBackend.create_state_machine(
        backend, properties.get("StateMachineName", name), definition, properties["RoleArn"]
    )


def _delivering(deliver: Deliver) -> Callable[..., None]:
    """moto would silently drop state machine and function targets."""

    def send_to_targets(rule: Rule, event: Any, transform_input: bool = True) -> None:
        if rule.event_pattern.get_pattern() and rule.event_pattern.matches_event(event):
            delivered = json.loads(json.dumps({**event, "id": uuid.uuid4()}, default=str))
            for target in rule.targets:
                if (held := _held_events.get()) is None:
                    deliver(target, delivered)
                else:
                    held.append(partial(deliver, target, delivered))

    return send_to_targets


def _storing_fully(put_object: Callable[[S3Response], Any]) -> Callable[[S3Response], Any]:
    """moto would announce an object before it has its metadata, which holds the scope."""

    def put_then_announce(request: S3Response) -> Any:
        held: list[Callable[[], object]] = []
        token = _held_events.set(held)
        try:
            reply = put_object(request)
        finally:
            _held_events.reset(token)
        for announce in held:
            announce()
        return reply

    return put_then_announce


def _starting_fully(start: Callable[[Execution], None]) -> Callable[[Execution], None]:
    """Until its thread has set an execution up, any call with a task token would crash on it."""

    def start_fully(execution: Execution) -> None:
        start(execution)
        while getattr(execution.exec_worker, "env", None) is None:
            time.sleep(0.001)

    return start_fully


def _mirroring(mirror: Mirror) -> dict[str, Callable[..., Any]]:
    """moto keeps nothing on disk."""
    put, get = S3Backend.put_object, S3Backend.get_object
    delete, list_v2 = S3Backend.delete_object, S3Backend.list_objects_v2

    def restore(s3: S3Backend, bucket: str, key: str) -> None:
        with mirror.lock:
            if (content := mirror.changed_on_disk(bucket, key)) is not None:
                put(s3, bucket, key, content, disable_notification=True)

    def put_object(
        s3: S3Backend, bucket_name: str, key_name: str, value: Any, *a: Any, **k: Any
    ) -> Any:
        mirror.save(bucket_name, key_name, value)
        return put(s3, bucket_name, key_name, value, *a, **k)

    def get_object(s3: S3Backend, bucket_name: str, key_name: str, *a: Any, **k: Any) -> Any:
        restore(s3, bucket_name, key_name)
        return get(s3, bucket_name, key_name, *a, **k)

    def delete_object(s3: S3Backend, bucket_name: str, key_name: str, *a: Any, **k: Any) -> Any:
        mirror.delete(bucket_name, key_name)
        return delete(s3, bucket_name, key_name, *a, **k)

    def list_objects_v2(s3: S3Backend, bucket: Any, prefix: str | None, *a: Any, **k: Any) -> Any:
        for key in mirror.list_keys(bucket.name, prefix or ""):
            restore(s3, bucket.name, key)
        return list_v2(s3, bucket, prefix, *a, **k)

    return {m.__name__: m for m in (put_object, get_object, delete_object, list_objects_v2)}


def configure_bucket(name: str, properties: dict[str, Any]) -> None:
    """moto's CloudFormation ignores versioning and notifications."""
    if versioning := properties.get("VersioningConfiguration"):
        aws.s3().put_bucket_versioning(Bucket=name, VersioningConfiguration=versioning)
    if "EventBridgeConfiguration" in properties.get("NotificationConfiguration", {}):
        aws.s3().put_bucket_notification_configuration(
            Bucket=name, NotificationConfiguration={"EventBridgeConfiguration": {}}
        )
