"""A CloudFormation custom resource: migrates a pipeline's schema and admits its functions."""

from compuerta.platform.custom_resource import answer, is_rollback
from compuerta.platform.database import connect, read_credentials
from compuerta.platform.handlers import Json, task
from compuerta.platform.migrations import migrate
from compuerta.platform.roles import admit_functions


@task
def handler(event: Json) -> Json:
    properties = event["ResourceProperties"]
    applied = []
    with answer(event):
        # The data outlives the stack, and a rollback that balked at a newer schema would be stuck.
        if event["RequestType"] != "Delete" and not is_rollback(event):
            owner = read_credentials(properties["OwnerSecret"])
            with connect(properties["DatabaseUrl"], **owner) as db:
                applied = migrate(db, properties["Pipeline"])
                admit_functions(
                    db, properties["Pipeline"], **read_credentials(properties["Secret"])
                )
    return {"applied": applied}
