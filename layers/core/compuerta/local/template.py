"""A SAM template, translated into the CloudFormation that moto deploys."""

import json
from pathlib import Path
from typing import Any, NamedTuple

from samtranslator.parser.parser import Parser
from samtranslator.translator.translator import Translator
from samtranslator.yaml_helper import yaml_parse

# Handlers run from their folders in this process, so every function's package is this empty one.
EMPTY_PACKAGE = {"Bucket": "compuerta-code", "Key": "empty.zip"}
# What does the work. Networks, alarms, sign-in and the like have no part to play on a laptop.
_DEPLOYED = {
    "AWS::Events::Rule",
    "AWS::IAM::Role",
    "AWS::Lambda::Function",
    "AWS::S3::Bucket",
    "AWS::SNS::Topic",
    "AWS::SQS::Queue",
    "AWS::StepFunctions::StateMachine",
}


class Application(NamedTuple):
    template: dict[str, Any]
    code: dict[str, Path]  # each function's folder, by logical id


def translate(path: Path, parameters: dict[str, str]) -> Application:
    translated, code = transform(path, parameters)
    resources = translated["Resources"]
    translated["Resources"] = {n: r for n, r in resources.items() if r["Type"] in _DEPLOYED}
    for resource in translated["Resources"].values():
        for only_on_aws in ("Layers", "LoggingConfig", "ManagedPolicyArns", "VpcConfig"):
            resource.get("Properties", {}).pop(only_on_aws, None)
    return Application(translated, code)


def transform(path: Path, parameters: dict[str, str]) -> Application:
    """The whole template, as CloudFormation sees it after SAM's transform."""
    template = yaml_parse(path.read_text(encoding="utf-8"))
    code = {}
    for name, resource in template["Resources"].items():
        properties = resource.get("Properties", {})
        if "CodeUri" in properties:
            code[name] = (path.parent / properties["CodeUri"]).resolve()
        for uri in {"CodeUri", "ContentUri"} & properties.keys():
            properties[uri] = EMPTY_PACKAGE
        if "Location" in properties:
            properties["Location"] = "https://localhost/not-deployed.yaml"
        if definition := properties.pop("DefinitionUri", None):
            properties["Definition"] = yaml_parse((path.parent / definition).read_text("utf-8"))
    translated = Translator({}, Parser()).translate(json.loads(json.dumps(template)), parameters)
    return Application(translated, code)
