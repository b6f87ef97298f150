"""Runs MiniStack, with what it lacks of CloudFormation and Lambda filled in.

It is a script for MiniStack's own environment. Check each addition when MiniStack is upgraded.
"""

import json
import os

import yaml
from ministack import app
from ministack.services import lambda_svc
from ministack.services.cloudformation import _stacks, engine, provisioners

SIGNER = "arn:aws:iam::000000000000:user/ana"


def after(owner, name):
    """Pass what one of MiniStack's functions returns through ours."""

    def replace(change):
        original = getattr(owner, name)
        setattr(owner, name, lambda *args, **named: change(original(*args, **named)))

    return replace


@after(engine, "_parse_template")
def transform_nested_templates(template):
    return engine._apply_transforms(template)


@after(provisioners, "_sfn_definition")
def read_yaml_state_machines(definition):
    return json.dumps(yaml.safe_load(definition))


@after(lambda_svc, "_build_function_url_event")
def name_the_signer(event):
    event["requestContext"]["authorizer"] = {"iam": {"userArn": SIGNER}}
    return event


def create_function_url(logical_id, properties, stack, create=provisioners._lambda_url_create):
    """Its address would be under AWS's own domain."""
    physical_id, attributes = create(logical_id, properties, stack)
    label = attributes["FunctionUrl"].removeprefix("https://").partition(".")[0]
    url = f"http://127.0.0.1:{os.environ['GATEWAY_PORT']}/_aws/lambda-url/{label}/"
    return physical_id, attributes | {"FunctionUrl": url}


def update_resource(*args, update=provisioners._update_resource, **named):
    """In a nested stack, a resource that does not change would lose its attributes."""
    physical_id, attributes = update(*args, **named)
    stack, logical_id = args[4:6]
    return physical_id, attributes or _stacks[stack]["_resources"][logical_id]["Attributes"]


provisioners._update_resource = update_resource
provisioners._RESOURCE_HANDLERS["AWS::Lambda::Url"]["create"] = create_function_url
provisioners._RESOURCE_HANDLERS["AWS::Cognito::ManagedLoginBranding"] = {
    "create": lambda logical_id, *_: (logical_id, {}),
    "delete": lambda *_: None,
}

if __name__ == "__main__":
    app.main()
