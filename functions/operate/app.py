"""Runs an operator's command inside the stack's network. See `compuerta --stack`."""

from compuerta.cli.stacks.operating import operate
from compuerta.platform.handlers import Json, task
from compuerta.platform.s3_store import S3Store


@task
def handler(event: Json) -> Json:
    return {"status": operate(S3Store.from_environment(), **event), "operator": event["operator"]}
