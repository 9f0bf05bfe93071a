"""The annotations that a form reads from a system's JSON Schema are true of real designs."""

import copy
from functools import cache

import pytest
from jsonschema import Draft202012Validator

import mechwright
from mechwright.core.pointers import follow
from mechwright.core.schemas.json_schema import design_schema
from mechwright.pipeline import Settings
from mechwright.systems import system_by_id
from tests.support.cases import examples


@cache
def schema_for(system):
    return design_schema(system_by_id(system), Settings().catalog_for(system))


def fields_in(value, schema, root, path=()):
    """The path and schema of each field that the objects in `value` have, or could have."""
    if "$ref" in schema:
        schema = root["$defs"][schema["$ref"].rpartition("/")[2]]
    for option in schema.get("anyOf", []):
        if Draft202012Validator(root).evolve(schema=option).is_valid(value):
            yield from fields_in(value, option, root, path)
            return
    if isinstance(value, list):
        for index, item in enumerate(value):
            yield from fields_in(item, schema["items"], root, (*path, str(index)))
    elif isinstance(value, dict):
        for key, inner in schema.get("properties", {}).items():
            yield (*path, key), inner
            if key in value:
                yield from fields_in(value[key], inner, root, (*path, key))


@pytest.mark.parametrize("design", examples().values(), ids=examples())
def test_giving_a_default_part_changes_no_stat(design):
    schema, stats = schema_for(design["system"]), mechwright.evaluate(design)["stats"]
    filled = copy.deepcopy(design)
    for (*path, key), field in fields_in(design, schema, schema):
        if "x-part-kinds" in field and "x-default" in field:
            follow(filled, path).setdefault(key, field["x-default"])
    assert mechwright.evaluate(filled)["stats"] == stats


def test_a_field_tells_its_kinds_and_its_default():
    schema = schema_for("lamtech")
    structure, chassis = schema["properties"]["structure"], schema["properties"]["chassis"]
    assert structure["x-part-kinds"] == ["structure"]
    assert structure["x-default"] == structure["default"] == "standard-structure"
    assert (chassis["x-default"], chassis["description"]) == ("biped", "How it stands.")
    hand = schema["$defs"]["LamtechActuators"]["properties"]["left_hand"]
    assert "x-default" not in hand
    assert hand["description"] == f"Else {hand['x-otherwise']}."
