"""Holds real answers against openapi.yaml."""

from functools import cache

import yaml
from jsonschema import Draft202012Validator

from tests.support.needs import ROOT


@cache
def spec():
    return yaml.load((ROOT / "openapi.yaml").read_bytes(), Loader=yaml.CSafeLoader)


@cache
def _closed_components():
    """The published answers may gain fields. Here they may not, so none goes undescribed."""
    return {
        "schemas": {
            name: {"additionalProperties": False} | schema if "properties" in schema else schema
            for name, schema in spec()["components"]["schemas"].items()
        }
    }


def assert_fits(value, schema):
    """`schema` is a schema of the description, or the name of one."""
    if isinstance(schema, str):
        schema = {"$ref": f"#/components/schemas/{schema}"}
    Draft202012Validator(schema | {"components": _closed_components()}).validate(value)


def assert_described(answer, method, path):
    response = spec()["paths"][path][method]["responses"][str(answer.status_code)]
    if "$ref" in response:
        response = spec()["components"]["responses"][response["$ref"].rpartition("/")[2]]
    media_type = answer.headers["Content-Type"].partition(";")[0]
    schema = response["content"][media_type]["schema"]
    assert_fits(answer.json() if media_type.endswith("json") else answer.text, schema)
