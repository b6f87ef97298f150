"""A CloudFormation custom resource: has `schema.py` migrate the database on a deployment."""

from compuerta.platform.custom_resource import answer, invoke, is_rollback
from compuerta.platform.handlers import Json, task
from compuerta.platform.settings import required


@task
def handler(event: Json) -> Json:
    reply: Json = {"applied": []}
    with answer(event):
        # The data outlives the stack. A rollback that met the update's fault again would be stuck.
        if event["RequestType"] != "Delete" and not is_rollback(event):
            reply = invoke(required("COMPUERTA_SCHEMA_FUNCTION"), event["ResourceProperties"])
    return reply
