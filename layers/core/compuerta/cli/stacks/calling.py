"""The operator's side: sends a command to a stack, and shows what comes back."""

import argparse
import json
import secrets
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import boto3
from botocore.config import Config
from botocore.exceptions import BotoCoreError, ClientError

from compuerta.cli.stacks import map_paths
from compuerta.errors import CompuertaError, UsageError
from compuerta.platform import aws
from compuerta.platform.files import replacing
from compuerta.platform.s3_store import S3Store

# A command that seems to have got no answer may still have been carried out.
_ONE_PATIENT_TRY = Config(read_timeout=910, retries={"total_max_attempts": 1}, tcp_keepalive=True)


def run_on_stack(stack: str, words: Sequence[str], args: argparse.Namespace) -> int:
    try:
        return _run(_outputs_of(stack), words, args)
    except (BotoCoreError, ClientError) as error:
        raise CompuertaError(f"AWS: {error}") from error


def _outputs_of(stack: str) -> dict[str, str]:
    described = aws.client("cloudformation").describe_stacks(StackName=stack)["Stacks"][0]
    outputs = {item["OutputKey"]: item["OutputValue"] for item in described.get("Outputs", [])}
    if not {"Bucket", "OperateFunction"} <= outputs.keys():
        raise UsageError(f"{stack} is not a Compuerta stack, or its deployment has not finished.")
    return outputs


def _run(outputs: dict[str, str], words: Sequence[str], args: argparse.Namespace) -> int:
    store, prefix = S3Store(outputs["Bucket"]), f"commands/{secrets.token_hex(16)}"
    paths: list[Path] = []

    def send(path: Path) -> Path:
        if path.is_file():
            with path.open("rb") as file:
                store.put(f"{prefix}/sent/{len(paths)}", file)
        paths.append(path)
        return path

    map_paths(args, send)
    request = {
        "words": list(words),
        "prefix": prefix,
        "folders": [number for number, path in enumerate(paths) if path.is_dir()],
        "operator": aws.client("sts").get_caller_identity()["Arn"],
    }
    reply = _invoke(outputs["OperateFunction"], request)
    for key in store.list_keys(f"{prefix}/written/"):
        number, _, name = key.removeprefix(f"{prefix}/written/").partition("/")
        with replacing(paths[int(number)] / Path(name).name) as file:
            file.write(store.get(key) or b"")
    for name, stream in (("stdout", sys.stdout), ("stderr", sys.stderr)):
        stream.write((store.get(f"{prefix}/{name}") or b"").decode())
    return int(reply["status"])


def _invoke(function: str, request: dict[str, object]) -> Any:
    client = boto3.client("lambda", config=_ONE_PATIENT_TRY)
    answer = client.invoke(FunctionName=function, Payload=json.dumps(request))
    reply = json.load(answer["Payload"])
    if "FunctionError" in answer:
        raise CompuertaError(f"The stack's function failed: {reply.get('errorMessage')}")
    return reply
