"""Every part of every catalog renders in every format, in a small design made around it."""

import json

import pytest

from mechwright.catalogs import Catalogs
from mechwright.core.output import json_bytes
from mechwright.formats import FORMATS
from tests.support.renderings import READABLE, report_on, shown

pytestmark = pytest.mark.slow


def lorica(entry):
    slot = {entry.kind: entry.id} if entry.kind in ("engine", "shield") else {"weapons": [entry.id]}
    return {"structural_points": 60, "engine": "engine-2000"} | slot


def lamtech(entry):
    slots = {
        "engine": {"engine": {"rating": 200, "type": entry.id}},
        **{kind: {kind: entry.id} for kind in ("structure", "gyro", "cockpit", "myomer")},
        "armor": {"armor": {"type": entry.id, "head": 9}},
        "heat-sink": {"heat_sinks": {"type": entry.id, "count": 10}},
    }
    mounted = {"equipment": [{"id": entry.id, "location": "right_torso"}]}
    return {"tons": 50, "engine": {"rating": 200}} | slots.get(entry.kind, mounted)


def gurps(entry):
    id_, kind = entry.id, entry.kind
    sized = {
        "power-plant": {"output_kw": 100},
        "thruster": {"thrust_lb": 1000},
        "energy-bank": {"stored_kws": 1000},
        "tank": {"gallons": 10, "fuel": "diesel"},
        "life-system": {"man_days": 1},
        "hardpoint": {"capacity_lb": 500},
        "crew-station": {},
        "equipment": {},
    }
    limbs = {
        "wing-type": {"kind": "wing", "count": 2, "wing_type": id_},
        "wheel-type": {"kind": "wheels", "wheel_type": id_},
        "track-type": {"kind": "tracks"},
        "arm-motor": {"kind": "arm", "st": 20},
        "motor-option": {"kind": "arm", "st": 20, "motor_options": [id_]},
    }
    whole = {
        **{key: {key: id_} for key in ("frame", "materials", "streamlining")},
        **{key: {"features": [id_]} for key in ("feature", "surface-feature")},
        "hull-lines": {"hull_lines": id_},
        "armor": {"armor": {"type": id_, "dr": 10}},
        "coverage": {"armor": {"type": "standard-metal", "dr": 10, "coverage": id_}},
    }
    body = {"kind": "body", "components": ["normal-crew-station"]}
    locations = [body, limbs[kind]] if kind in limbs else [body]
    if kind in sized:
        body["components"].append({"id": id_, **sized[kind]})
    elif kind == "fuel":
        body["components"].append({"id": "standard-tank", "gallons": 10, "fuel": id_})
    elif kind == "drivetrain":
        if entry.fits[0] != "body":
            locations.append({"kind": entry.fits[0]})
        locations[-1] |= {"motive_kw": 50, "drivetrain": id_}
    return {"tl": 12, "locations": locations} | whole.get(kind, {})


AROUND = {"lorica": lorica, "lamtech": lamtech, "gurps-mecha": gurps}
# A design gets these by having tracks or a motor, and cannot name them.
IMPLIED = {"tracks-standard", "arm-motor"}
# An entry that a later version inherits is tried once, in the version that brought it.
FIRST_IN = {entry: each for each in reversed(Catalogs().all()) for entry in each.parts}


@pytest.mark.parametrize(
    "entry",
    FIRST_IN,
    ids=[f"{each.system}/{each.version}/{entry.id}" for entry, each in FIRST_IN.items()],
)
def test_entry_renders_within_each_formats_limits(entry):
    catalog = FIRST_IN[entry]
    pin = {"system": catalog.system, "catalog": catalog.version, "name": "Test bed"}
    report = report_on(pin | AROUND[catalog.system](entry))
    assert entry.id in IMPLIED or json.dumps(entry.id).encode() in json_bytes(
        report.loaded.canonical()
    )
    for format in READABLE:
        text = shown(report, format)
        assert "Test bed" in text
        assert all(attack.name in text for attack in report.sheet().attacks), format
    assert json.loads(FORMATS["sheet"].render(report, {}))["name"] == "Test bed"
