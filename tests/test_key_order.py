"""`convert` and `share` put a design's keys in order, so no report may depend on their order."""

import pytest

import mechwright
from tests.support.cases import every_design, karich

REACTOR = [{"kind": "body", "components": [{"id": "nuclear-power-unit", "output_kw": 150}]}]
SHELL = {
    "system": "gurps-mecha",
    "kind": "core-shell",
    "name": "Arm",
    "tl": 10,
    "core": {
        "kind": "battlesuit",
        "name": "Picket",
        "tl": 10,
        "pilot": {"weight_lb": 180},
        "locations": REACTOR,
    },
    "locations": REACTOR,
    "homebrew": [
        {"id": "nuclear-power-unit", "kind": "power-plant", "name": "Pile", "rows": [{"tl": 9}]}
    ],
}
QUAD = {"system": "lamtech", "name": "Q", "tons": 50, "engine": {"rating": 250}, "chassis": "quad"}
DESIGNS = {"shell": SHELL, "quad": QUAD | {"armor": {"right_arm": 1, "left_arm": 1}}}


def backwards(value):
    """Claims are left alone: their order is the writer's, and is kept."""
    if isinstance(value, dict):
        return {k: v if k == "expect" else backwards(v) for k, v in reversed(value.items())}
    return [backwards(item) for item in value] if isinstance(value, list) else value


def test_the_order_of_keys_changes_no_report():
    for name, design in (every_design() | DESIGNS).items():
        assert mechwright.evaluate(backwards(design)) == mechwright.evaluate(design), name


def waived(design):
    findings = mechwright.evaluate(design)["findings"]
    assert "unused-waiver" not in [each["code"] for each in findings]
    return [each["code"] for each in findings if each.get("waived")]


@pytest.mark.parametrize(
    ("design", "code", "pointer"),
    [
        (SHELL, "homebrew-figure", "/core/locations/0/components/0/id"),
        (SHELL, "homebrew-figure", "/locations/0"),
        (karich(catalog="1.1.0", weapons=["laser-m-iv"]), "house-figure", "/weapons/0"),
        (karich(catalog="1.1.0", weapons=["laser-m-iv"]), "house-figure", "/weapons/0/id"),
    ],
)
def test_a_waiver_holds_after_convert_and_share(server, design, code, pointer):
    design = design | {"waive": [{"code": code, "reason": "Agreed", "pointer": pointer}]}
    shared = server.post("/v1/share", design).json()["path"]
    copies = [server.post("/v1/convert", design).json(), server.get(f"{shared}/design").json()]
    assert [waived(each) for each in (design, *copies)] == [[code]] * 3
