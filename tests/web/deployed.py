"""The application as AWS runs it, with the database roles and the secrets that a stack makes."""

import json
from uuid import uuid4

from compuerta.platform import aws
from compuerta.web.results.site import aws_application
from compuerta.web.sessions import session_cookie
from tests.flow.test_migrating import admit_as_deployed

PUBLIC = "compuerta_results_public"


def deployed_application(db, monkeypatch, *, publishes):
    admit_as_deployed(db, "results")
    secrets = {
        "COMPUERTA_SESSION_SECRET": "k" * 64,
        "COMPUERTA_DATABASE_SECRET": json.dumps(
            {"username": "compuerta_results_desk", "password": "-"}
        ),
        "COMPUERTA_PUBLIC_DATABASE_SECRET": json.dumps({"username": PUBLIC, "password": "-"}),
    }
    for variable, secret in secrets.items():
        monkeypatch.setenv(variable, name := str(uuid4()))
        aws.secrets_manager().create_secret(Name=name, SecretString=secret)
    monkeypatch.setenv("COMPUERTA_PUBLISH_RESULTS", str(publishes).lower())
    return aws_application()


def cookie_of(user):
    return str(session_cookie(user)).partition(";")[0]
