"""Every part of every catalog renders in every format, in a small design made around it."""

import json

import pytest

from mechwright.catalogs import Catalogs
from mechwright.core.output import json_bytes
from mechwright.formats import FORMATS
from tests.support.renderings import READABLE, report_on, shown


def lorica(entry):
    slot = {entry.kind: entry.id} if entry.kind in ("engine", "shield") else {"weapons": [entry.id]}
    return {"structural_points": 60, "engine": "engine-2000"} | slot


def lamtech(entry):
    slots = {
        "engine": {"engine": {"rating": 200, "type": entry.id}},
        "structure": {"structure": entry.id},
        "armor": {"armor": {"type": entry.id, "head": 9}},
        "heat-sink": {"heat_sinks": {"type": entry.id, "count": 10}},
    }
    mounted = {"equipment": [{"id": entry.id, "location": "right_torso"}]}
    return {"tons": 50, "engine": {"rating": 200}} | slots.get(entry.kind, mounted)


AROUND = {"lorica": lorica, "lamtech": lamtech}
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
    assert json.dumps(entry.id).encode() in json_bytes(report.loaded.canonical())
    for format in READABLE:
        text = shown(report, format)
        assert "Test bed" in text
        assert all(attack.name in text for attack in report.sheet().attacks), format
    assert json.loads(FORMATS["sheet"].render(report, {}))["name"] == "Test bed"
