"""Holds each AWS call that a handler makes against its role in the template, as IAM would."""

import threading
from fnmatch import fnmatchcase
from functools import cache

import pytest
from botocore.client import BaseClient

from compuerta.local.functions import Functions

_IAM_PREFIX = {"stepfunctions": "states"}
_IAM_ACTION = {
    "HeadObject": "GetObject",
    "ListObjectsV2": "ListBucket",
    "ListObjectVersions": "ListBucketVersions",
    "CreateMultipartUpload": "PutObject",
    "UploadPart": "PutObject",
    "CompleteMultipartUpload": "PutObject",
}
_RESOURCE_PARAMETERS = ("stateMachineArn", "executionArn", "TopicArn", "SecretId")


def needed(service, operation, parameters):
    """The actions and resources that a call is authorised on. None: the call names no resource."""
    action = f"{_IAM_PREFIX.get(service, service)}:{_IAM_ACTION.get(operation, operation)}"
    if service != "s3":
        return [(action, next(filter(None, map(parameters.get, _RESOURCE_PARAMETERS)), None))]
    bucket = f"arn:aws:s3:::{parameters['Bucket']}"
    if operation == "DeleteObjects":
        objects = [{**parameters, **target} for target in parameters["Delete"]["Objects"]]
        return [need for target in objects for need in needed("s3", "DeleteObject", target)]
    if operation == "CopyObject":
        source = needed("s3", "GetObject", parameters["CopySource"])
        return source + needed("s3", "PutObject", parameters)
    version = "Version" if parameters.get("VersionId") else ""
    return [(action + version, f"{bucket}/{parameters['Key']}" if "Key" in parameters else bucket)]


def allows(statements, action, resource):
    def any_matches(patterns, value):
        patterns = [patterns] if isinstance(patterns, str) else patterns
        return value is None or any(fnmatchcase(value, pattern) for pattern in patterns)

    return any(
        s["Effect"] == "Allow" and any_matches(s["Action"], action)
        and any_matches(s["Resource"], resource)
        for s in statements
    )  # fmt: skip


def statements_of(functions, logical_id):
    template = functions.template
    policies = template.resolve(template.properties(logical_id).get("Policies", []))
    return [statement for policy in policies for statement in policy["Statement"]]


@pytest.fixture(autouse=True)
def handlers_keep_to_their_policies(monkeypatch):
    """Fails any test in which a handler on the laptop runtime makes a call that AWS would deny."""
    running, denied = threading.local(), set()
    invoke, call = Functions.invoke, BaseClient._make_api_call
    policy_of = cache(statements_of)

    def as_function(function, work, *arguments):
        outer, running.function = getattr(running, "function", None), function
        try:
            return work(*arguments)
        finally:
            running.function = outer

    def checked_call(client, operation, parameters):
        if function := getattr(running, "function", None):
            statements = policy_of(*function)
            for need in needed(client.meta.service_model.service_name, operation, parameters):
                if not allows(statements, *need):
                    denied.add((function[1], *need))
        # What AWS does as a result, such as delivering an event, is not the handler's doing.
        return as_function(None, call, client, operation, parameters)

    monkeypatch.setattr(BaseClient, "_make_api_call", checked_call)
    monkeypatch.setattr(
        Functions,
        "invoke",
        lambda self, name, event: as_function((self, name), invoke, self, name, event),
    )
    yield denied
    assert not denied
