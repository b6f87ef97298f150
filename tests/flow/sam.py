"""A template as CloudFormation sees it, after SAM's own transform."""

import json

from samtranslator.parser.parser import Parser
from samtranslator.translator.translator import Translator
from samtranslator.yaml_helper import yaml_parse

PACKAGE = {"Bucket": "compuerta-code", "Key": "empty.zip"}


def transform(path, parameters):
    template = yaml_parse(path.read_text(encoding="utf-8"))
    for resource in template["Resources"].values():
        properties = resource.get("Properties", {})
        for uri in {"CodeUri", "ContentUri"} & properties.keys():
            properties[uri] = PACKAGE
        if "Location" in properties:
            properties["Location"] = "https://localhost/not-deployed.yaml"
        if definition := properties.pop("DefinitionUri", None):
            properties["Definition"] = yaml_parse((path.parent / definition).read_text("utf-8"))
    return Translator({}, Parser()).translate(json.loads(json.dumps(template)), parameters)
