"""docs/gurps.md is enough to design with."""

import json
import re

import pytest
import yaml

import mechwright
from mechwright.core.catalogs.entries import TABLE
from mechwright.core.evaluation.system import Design
from mechwright.pipeline import Settings
from mechwright.systems.gurps.document.components import Component
from mechwright.systems.gurps.document.locations import Location
from mechwright.systems.gurps.document.machines import MechaDesign
from mechwright.systems.gurps.document.modes import Change, Fold, Mode, Restriction
from tests.support.command import mechwright as run
from tests.support.needs import ROOT

PAGE = (ROOT / "docs" / "gurps.md").read_text(encoding="utf-8")
SHEETS = ROOT / "examples" / "gurps-mecha" / "sheets"


def test_the_walk_through_goes_from_an_empty_file_to_a_legal_transformer(tmp_path):
    section = PAGE.partition("## From an empty file to a transformer")[2].partition("\n## ")[0]
    steps = re.findall(r"```yaml\n(.*?)```\n\n(.*?)\n\n", section, re.S)
    file, text = tmp_path / "tern.yaml", ""
    for lines, comment in steps:
        text += lines
        file.write_text(text, encoding="utf-8")
        findings = mechwright.evaluate(yaml.safe_load(text))["findings"]
        found = {each["code"] for each in findings if each["severity"] != "note"}
        assert found == set(re.findall(r"`(gurps-mecha/[\w-]+)`", comment)), text
    assert len(steps) == 5
    assert list(mechwright.evaluate(yaml.safe_load(text))["stats"]["modes"]) == [
        "robot",
        "car",
        "jet",
    ]
    run("check", file, exits=0)


def test_it_lists_every_part_that_a_design_can_name():
    entries = Settings().catalog_for("gurps-mecha").entries.values()
    named = [each.id for each in entries if each.kind not in (TABLE, "arm-motor", "track-type")]
    assert [id_ for id_ in named if f"`{id_}`" not in PAGE] == []


@pytest.mark.parametrize(
    "shape", [MechaDesign, Location, Component, Mode, Fold, Change, Restriction]
)
def test_it_tells_of_every_field(shape):
    keys = {
        field.data_key or name for name, field in shape.declared.items()
    } - Design.declared.keys()
    assert {key for key in keys if f"`{key}`" not in PAGE} == set()


@pytest.mark.parametrize(
    ("sheet", "part", "line"),
    [
        (
            "weapons",
            "Sample Cannon",
            "6d×4(2) crushing, SS 20, Acc 10, RoF 8, range 1,200/5,000 yd",
        ),
        ("sensors", "Sample Radar", "Sensors: Sample Radar, range 10 miles, Scan 17 (body)."),
        ("computers", "Sample Computer", "Computers: Sample Computer, Complexity 4 (body)."),
    ],
)
def test_a_template_sheet_becomes_parts_that_a_design_can_use(tmp_path, sheet, part, line):
    version = ("--system", "gurps-mecha", "--version", "club-1.0.0")
    run("catalog", "import", SHEETS / f"{sheet}.csv", *version, "-o", tmp_path / "catalogs")
    design = {"system": "gurps-mecha", "catalog": "club-1.0.0", "name": "M", "tl": 9}
    design["locations"] = [{"kind": "body", "components": [part]}]
    (tmp_path / "m.json").write_text(json.dumps(design))
    shown = run("render", tmp_path / "m.json", "--catalogs", tmp_path / "catalogs", exits=None)
    assert line in shown.output
