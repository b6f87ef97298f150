"""Migrates a pipeline's schema and makes its functions' roles, as the database's owner."""

from compuerta.platform.database import connect, read_credentials
from compuerta.platform.handlers import Json, task
from compuerta.platform.migrations import migrate
from compuerta.platform.roles import admit_functions


@task
def handler(event: Json) -> Json:
    with connect(event["DatabaseUrl"], **read_credentials(event["OwnerSecret"])) as db:
        applied = migrate(db, event["Pipeline"])
        for role in event["Roles"]:  # CloudFormation sends numbers as text
            admit_functions(
                db,
                role["Grants"],
                **read_credentials(role["Secret"]),
                connections=int(role["Connections"]),
                statement_seconds=int(role["StatementSeconds"]),
            )
    return {"applied": applied}
