"""The published JSON Schema and the service agree on each kind of location and component."""

from itertools import product

import pytest
from jsonschema import Draft202012Validator

import mechwright
from mechwright.core.schemas.json_schema import design_schema
from mechwright.pipeline import Settings
from mechwright.systems.gurps import SYSTEM
from mechwright.systems.gurps.catalog.entries import LOCATION_KINDS

SCHEMA = Draft202012Validator(design_schema(SYSTEM, Settings().catalog_for(SYSTEM.id)))
LOCATION_KEYS = [
    *({"count": 2}, {"st": 10}, {"motive_kw": 5}, {"mounted_on": "body"}, {"rotation": "none"}),
    *({"wing_type": "wings-standard"}, {"wheel_type": "wheels-standard"}, {"wheels": 6}),
    *({"retractable": True}, {"retracts_into_wings": True}, {"retracts_into_wings": False}),
    *({"drivetrain": "leg-drivetrain"}, {"motor_options": ["striker"]}, {"motor_options": []}),
    *({"slope": {"front": 30}}, {"slope": {"front": 45}}, {"face_dr": {"top": 0}}),
    *({"energy": True}, {"cargo_cf": 1}),
]
COMPONENTS = [
    {"id": "crash-web"},
    {"id": "fuel-cell", "output_kw": 5},
    {"id": "turbofan", "thrust_lb": 5},
    {"id": "advanced-battery", "stored_kws": 5},
    {"id": "light-tank", "gallons": 5, "fuel": "water"},
    {"id": "limited-life-system", "man_days": 1},
    {"name": "Box"},
    {"name": "Box", "weight_lb": 1},
    {"name": "Gun", "weight_lb": 1, "damage": "2d"},
    *({"name": "X", "weight_lb": 1, "kind": kind} for kind in ("weapon", "sensor", "sail")),
]
COMPONENT_KEYS = [
    *({}, {"count": 2}, {"vectored": True}, {"self_sealing": True}, {"capsule": True}),
    *({"output_kw": 1}, {"thrust_lb": 1}, {"gallons": 1}, {"people": 2}, {"weight_lb": 1}),
    *({"range": "far"}, {"damage": "1d"}, {"shots": 3}, {"ammunition": "shells"}),
    *({"ammunition_lb": 0}, {"carried": True}, {"static_lift_lb": 1}, {"kind": "equipment"}),
]


def verdicts(locations):
    design = {"system": "gurps-mecha", "name": "M", "tl": 10, "locations": locations}
    try:
        mechwright.evaluate(design, only="kind", fixes=False)
    except mechwright.Problem:
        return SCHEMA.is_valid(design), False
    return SCHEMA.is_valid(design), True


def test_a_leg_has_no_st():
    assert verdicts([{"kind": "body"}, {"kind": "leg", "st": 10}]) == (False, False)
    assert verdicts([{"kind": "body"}, {"kind": "arm", "st": 10}]) == (True, True)


@pytest.mark.parametrize("kind", LOCATION_KINDS)
def test_they_agree_on_a_location(kind):
    for keys in LOCATION_KEYS:
        body = [] if kind == "body" else [{"kind": "body"}]
        by_schema, by_service = verdicts([*body, {"kind": kind} | keys])
        assert by_schema == by_service, keys


@pytest.mark.slow
def test_they_agree_on_a_component():
    for component, keys in product(COMPONENTS, COMPONENT_KEYS):
        by_schema, by_service = verdicts([{"kind": "body", "components": [component | keys]}])
        assert by_schema == by_service, component | keys
