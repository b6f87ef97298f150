"""Runs an operator's command inside the stack's network. See `compuerta --stack`."""

import json

from aws_lambda_powertools.utilities.data_classes import LambdaFunctionUrlEvent

from compuerta.cli.stacks.operating import operate
from compuerta.platform.handlers import Json, task
from compuerta.platform.s3_store import S3Store


@task
def handler(event: Json) -> Json:
    # AWS has checked the request's signature, and names the signer here.
    operator = event["requestContext"]["authorizer"]["iam"]["userArn"]
    asked = json.loads(LambdaFunctionUrlEvent(event).decoded_body or "")
    command = {name: asked[name] for name in ("words", "prefix", "folders")}
    return operate(S3Store.from_environment(), operator, **command) | {"operator": operator}
