"""The laptop's own reading of a template, against SAM's transform and moto's CloudFormation."""

import json
import re

import pytest
from moto import mock_aws
from moto.cloudformation.parsing import ResourceMap, clean_json

from compuerta.local.runtime import TEMPLATES
from compuerta.local.template import ACCOUNT, FUNCTION, REGION, STATE_MACHINE, Template
from compuerta.platform.settings import application_root
from tests.flow.sam import transform

PARAMETERS = {"ExistingDatabaseUrl": "host=/tmp"}


class Named:
    """Stands for a resource that CloudFormation has made."""

    def __init__(self, template, logical_id):
        self.physical_resource_id = template.resolve({"Ref": logical_id})
        self.get_cfn_attribute = lambda _: template.arn(logical_id)


@pytest.fixture(params=TEMPLATES)
def readings(request):
    """Ours, and a way to get theirs of each resource of a type."""
    path = application_root() / TEMPLATES[request.param]
    ours, transformed = Template(path, "stack", PARAMETERS), transform(path, PARAMETERS)
    with mock_aws():
        known = ResourceMap("id", "stack", PARAMETERS, {}, REGION, ACCOUNT, transformed, {})
        known.load_parameters()
        known.load_conditions()
        for kind in (FUNCTION, STATE_MACHINE, "AWS::S3::Bucket", "AWS::SNS::Topic"):
            known._parsed_resources |= {n: Named(ours, n) for n in ours.logical_ids(kind)}

        def theirs(kind, pick):
            return {
                name: clean_json(pick(resource["Properties"]), known)
                for name, resource in transformed["Resources"].items()
                if resource["Type"] == kind
                and ("Condition" not in resource or known.lazy_condition_map[resource["Condition"]])
            }

        yield ours, theirs


def test_functions_have_the_same_handlers_and_settings(readings):
    ours, theirs = readings
    functions = theirs(
        "AWS::Lambda::Function", lambda p: [p["Handler"], p["Environment"]["Variables"]]
    )
    assert {f: [ours.handler(f)[1], ours.environment(f)] for f in ours.logical_ids(FUNCTION)} == {
        name: [handler, {key: str(value) for key, value in settings.items()}]
        for name, (handler, settings) in functions.items()
    }


def test_rules_have_the_same_names_triggers_and_targets(readings):
    ours, theirs = readings
    rules = ours.events("Schedule", "Schedule") | ours.events("EventBridgeRule", "Pattern")
    assert {name: list(rule) for name, rule in rules.items()} == theirs(
        "AWS::Events::Rule",
        lambda p: [p.get("EventPattern") or p["ScheduleExpression"], p["Targets"][0]["Arn"]],
    )


def test_state_machines_have_the_same_definitions(readings):
    ours, theirs = readings
    machines = theirs(
        "AWS::StepFunctions::StateMachine",
        lambda p: [p["DefinitionString"], p["DefinitionSubstitutions"]],
    )
    assert machines.keys() == set(ours.logical_ids(STATE_MACHINE))
    for name, (text, values) in machines.items():
        definition = re.sub(r"\$\{(\w+)\}", lambda found: str(values[found[1]]), text)  # noqa: B023
        assert json.loads(ours.definition(name)) == json.loads(definition)
