"""marshmallow's `load` and our `read` make the same objects, and refuse the same places."""

import copy
import random

import pytest
from marshmallow import Schema, ValidationError

from mechwright.core.catalogs.parts import Parts
from mechwright.core.evaluation.envelope import ENVELOPE_KEYS, envelope_of
from mechwright.core.inputs.shapes import Shape, load, nested, refusals_as_problem, schema_of
from mechwright.core.output import plain
from mechwright.core.pointers import follow, leaves
from mechwright.core.problems import Problem
from mechwright.pipeline import Settings
from mechwright.systems import SYSTEM_IDS, system_by_id
from mechwright.systems.lorica.document import LoricaDesign, Pilot
from tests.support.cases import examples, game_cases, karich

DESIGNS = examples() | {case.id: case.design for case in game_cases()}
WRONG = [None, -1, 0.5, 10**13, "", "x" * 201, "no.such", True, [], [None], {}, {"odd": None}]


def unpacked(value):
    """All that a loaded value holds, with each shape's class and pointer."""
    if isinstance(value, Shape):
        given = {key: item for key, item in vars(value).items() if key in value.declared}
        return type(value), value.at, unpacked(given)
    if isinstance(value, dict):
        return {key: unpacked(item) for key, item in value.items()}
    return tuple(map(unpacked, value)) if isinstance(value, tuple) else value


def outcome(loading):
    """What it loads, or else the places that it refuses."""
    try:
        with refusals_as_problem():
            return loading()
    except Problem as problem:
        return {flaw.pointer for flaw in problem.flaws}


def assert_both_agree(field, data, parts=None):
    """Gives what was loaded, or None if it was refused."""
    holder = type("Holder", (Shape,), {"value": field})
    ours = outcome(lambda: load(nested("", holder), {"value": data}, parts=parts))
    theirs = outcome(lambda: schema_of(holder).load({"value": data}, parts=parts))
    assert unpacked(theirs) == unpacked(ours)
    return getattr(ours, "value", None)


def assert_agreed_design(system, design):
    outer = {key: value for key, value in design.items() if key in ENVELOPE_KEYS}
    envelope = assert_both_agree(envelope_of(system), outer)
    try:
        parts = Parts(Settings().catalog_for(system.id), envelope.homebrew if envelope else ())
    except ValidationError:
        return None
    own = {key: value for key, value in design.items() if key not in outer}
    return assert_both_agree(system.design, own, parts)


@pytest.mark.parametrize("system", [*map(system_by_id, SYSTEM_IDS)], ids=SYSTEM_IDS)
def test_examples_cases_and_catalog_entries(system):
    for name, design in DESIGNS.items():
        if design["system"] == system.id:
            assert assert_agreed_design(system, design) or name not in examples()
    for entry in Settings().catalog_for(system.id).entries.values():
        assert assert_both_agree(system.entry, plain(entry.to_json()))


@pytest.mark.parametrize("design", examples().values(), ids=examples())
def test_bad_input(design):
    chance, refused = random.Random(1), 0
    for _ in range(25):
        spoilt = copy.deepcopy(design)
        path, _ = chance.choice(list(leaves(spoilt)))
        *outer, key = path[: chance.randint(1, len(path))]
        parent = follow(spoilt, outer)
        parent[int(key) if isinstance(parent, list) else key] = chance.choice(WRONG)
        refused += assert_agreed_design(system_by_id(design["system"]), spoilt) is None
    assert refused > 5


def test_marshmallow_loads_the_inner_objects_too(monkeypatch):
    loaded, real = [], Schema.load

    def watched(schema, data, **settings):
        loaded.append(schema.shape.__name__)
        return real(schema, data, **settings)

    monkeypatch.setattr(Schema, "load", watched)
    design = {"name": "A", "structural_points": 9, "engine": "Engine 250", "weapons": ["samd-4"]}
    mech = schema_of(LoricaDesign).load(design, parts=Parts(Settings().catalog_for("lorica")))
    assert (mech.engine.id, mech.weapons[0].at) == ("engine-250", "/weapons/0")
    assert loaded == ["LoricaDesign", "Mount"]


def test_its_own_options_and_messages_work():
    schema = schema_of(Pilot)
    assert [each.save for each in schema.load([{"save": "12"}, {}], many=True)] == [12, None]
    assert schema.load({"save": 3, "mood": 1}, unknown="exclude").to_json() == {"save": 3}
    assert schema.validate({"save": 0, "mood": 1}) == {
        "save": ["Expected a number that is at least 1."],
        "mood": ["Unknown field."],
    }


def test_a_part_cannot_be_found_without_a_catalog():
    with pytest.raises(ValidationError) as refused:
        schema_of(LoricaDesign).load(karich())
    assert "`parts`" in refused.value.messages["engine"][0]
