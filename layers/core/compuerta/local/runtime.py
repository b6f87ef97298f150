"""Deploys a pipeline's real template into moto, and runs its real state machines and handlers."""

import io
import json
import logging
import os
import zipfile
from collections.abc import Iterator
from contextlib import contextmanager, redirect_stdout
from unittest.mock import patch

from moto import mock_aws

from compuerta.local import seams
from compuerta.local.functions import Functions
from compuerta.local.mirror import Mirror
from compuerta.local.stack import Stack
from compuerta.local.template import EMPTY_PACKAGE, Application, translate
from compuerta.platform import aws
from compuerta.platform.handlers import logger
from compuerta.platform.migrations import Pipeline
from compuerta.platform.settings import application_root, home
from compuerta.platform.store import FolderStore

TEMPLATES = {"results": "template.yaml", "persons": "infra/persons.yaml"}
_MAX_LOG_BYTES = 10_000_000
# Whatever account the user has set up, nothing here can find it.
_NO_ACCOUNT = {
    "AWS_ACCESS_KEY_ID": "laptop",
    "AWS_SECRET_ACCESS_KEY": "laptop",
    "AWS_DEFAULT_REGION": "us-east-1",
    "AWS_CONFIG_FILE": os.devnull,
    "AWS_SHARED_CREDENTIALS_FILE": os.devnull,
    "AWS_EC2_METADATA_DISABLED": "true",
}

# moto reports as errors what a Choice or a Catch then handles.
for _noisy in ("moto", "samtranslator"):
    logging.getLogger(_noisy).addHandler(logging.NullHandler())


@contextmanager
def laptop_stack(
    pipeline: Pipeline, database_url: str, parameters: dict[str, str] | None = None
) -> Iterator[Stack]:
    """One at a time per process. The database must be migrated already.

    While it runs, the functions' environment is this process's, and standard output goes to
    `functions.log` in the home folder, as a Lambda's goes to CloudWatch.
    """
    values = {"ExistingDatabaseUrl": database_url} | (parameters or {})
    ours = {k: v for k, v in os.environ.items() if not k.startswith(("AWS_", "MOTO_"))}
    with (
        patch.dict(os.environ, ours | _NO_ACCOUNT, clear=True),
        _logging_to_file(),
        mock_aws(config={"stepfunctions": {"execute_state_machine": True}}),
    ):
        aws.client.cache_clear()
        application = translate(application_root() / TEMPLATES[pipeline], values)
        stack = Stack(Functions(application.code, application.template["Resources"]))
        mirror = Mirror()
        with seams.opened(stack.functions.invoke, stack.deliver, mirror):
            try:
                _deploy(stack, f"compuerta-{pipeline}", application, values)
                _attach_buckets(stack, application, mirror, pipeline)
                os.environ.update(_environment_of_functions())
                yield stack
            finally:
                _stop_executions()
                stack.functions.close()
                aws.client.cache_clear()


def _deploy(stack: Stack, name: str, application: Application, values: dict[str, str]) -> None:
    package = io.BytesIO()
    zipfile.ZipFile(package, "w").close()
    aws.s3().create_bucket(Bucket=EMPTY_PACKAGE["Bucket"])
    aws.s3().put_object(
        Bucket=EMPTY_PACKAGE["Bucket"], Key=EMPTY_PACKAGE["Key"], Body=package.getvalue()
    )
    cloudformation = aws.client("cloudformation")
    cloudformation.create_stack(
        StackName=name,
        TemplateBody=json.dumps(application.template),
        Parameters=[{"ParameterKey": k, "ParameterValue": v} for k, v in values.items()],
    )
    for output in cloudformation.describe_stacks(StackName=name)["Stacks"][0].get("Outputs", []):
        stack.outputs[output["OutputKey"]] = output.get("OutputValue", "")
    for resource in cloudformation.describe_stack_resources(StackName=name)["StackResources"]:
        if "LogicalResourceId" in resource:  # moto lists a blank for each false condition
            stack.physical_ids[resource["LogicalResourceId"]] = resource.get(
                "PhysicalResourceId", ""
            )


def _stop_executions() -> None:
    """They are disposable: the next run starts new ones from what the database says."""
    client = aws.step_functions()
    for machine in client.list_state_machines()["stateMachines"]:
        pages = client.get_paginator("list_executions").paginate(
            stateMachineArn=machine["stateMachineArn"], statusFilter="RUNNING"
        )
        for execution in [execution for page in pages for execution in page["executions"]]:
            client.stop_execution(executionArn=execution["executionArn"])


def _attach_buckets(stack: Stack, application: Application, mirror: Mirror, pipeline: str) -> None:
    resources = application.template["Resources"]
    buckets = [name for name, r in resources.items() if r["Type"] == "AWS::S3::Bucket"]
    for name in buckets:
        seams.configure_bucket(stack.physical_ids[name], resources[name].get("Properties", {}))
        folder = pipeline if name == "Bucket" else f"{pipeline}-{name}"
        mirror.folders[stack.physical_ids[name]] = FolderStore.at_home(folder)


def _environment_of_functions() -> dict[str, str]:
    """Threads share one environment, so a variable can have only one value besides empty."""
    merged: dict[str, str] = {}
    for function in aws.client("lambda").list_functions()["Functions"]:
        for name, setting in function.get("Environment", {}).get("Variables", {}).items():
            value = str(setting)
            if value and merged.get(name) not in (None, "", value):
                raise ValueError(f"the template's functions disagree on {name}")
            merged[name] = value or merged.get(name, "")
    return merged


@contextmanager
def _logging_to_file() -> Iterator[None]:
    path = home() / "functions.log"
    path.parent.mkdir(parents=True, exist_ok=True)
    if path.exists() and path.stat().st_size > _MAX_LOG_BYTES:
        path.replace(path.with_suffix(".log.1"))
    with (
        path.open("a", encoding="utf-8", buffering=1) as log,
        redirect_stdout(log),
        patch.object(logger.registered_handler, "stream", log),
    ):
        yield
