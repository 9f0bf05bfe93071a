"""The text editor, and designs that come from files."""

import json
import re

import pytest
from playwright.sync_api import expect

from tests.support.cases import karich
from tests.support.needs import ROOT

YAML = """\
# A comment: with a colon
system: lorica
name: Pip
structural_points: 20
pilot_compartments: 0
engine: Engine 2000
weapons:
- SAMD-4
- id: LR(3)
  count: 2
"""


def test_yaml_stays_as_written_until_the_form_or_a_fix_changes_it(bench):
    bench.open("pip.yml", YAML)
    expect(bench.field("Count", "Weapons 2")).to_have_value("2")
    expect(bench.editor).to_have_value(YAML)
    bench.button("Fix: Add a pilot compartment.").click()
    expect(bench.notice).to_contain_text("The text is now JSON")
    assert bench.design()["pilot_compartments"] == 1
    bench.button("Undo").click()
    expect(bench.editor).to_have_value(YAML)


@pytest.mark.parametrize(
    ("name", "text", "button", "selected"),
    [
        ("a.yaml", YAML.replace("count: 2", "count: two"), "/weapons/1/count", "count: two"),
        ("a.yaml", YAML.replace("SAMD-4", "SAMD-44"), "/weapons/0", "- SAMD-44"),
        ("a.json", '{\n"system": "lorica",\n"name": oops\n}', "line 3", "oops"),
        (
            "a.json",
            json.dumps(karich(notes='"count": [{', weapons=[{"id": "x"}, {"count": 0}]), indent=1),
            "Weapons 2 \u203a Count",
            '"count": 0',
        ),
    ],
)
def test_error_leads_to_its_place_in_the_text(bench, name, text, button, selected):
    bench.open(name, text)
    bench.show("Text")
    bench.button(f"Go to {button}").click()
    assert bench.selected_text() == selected


def test_yaml_pasted_over_json_is_told_how_to_be_read(bench):
    bench.show("Text")
    bench.editor.fill(YAML)
    expect(bench.page.locator("#subtitle")).to_contain_text("The text is read as JSON")
    bench.field("Read as").select_option("YAML")
    expect(bench.name).to_have_text("Pip")


def test_form_does_not_drop_one_of_two_equal_keys(bench):
    bench.open("twice.json", json.dumps(karich())[:-1] + ', "name": "Again"}')
    expect(bench.findings).to_contain_text("appears twice")
    expect(bench.field("Name")).to_have_count(0)


def test_file_reads_the_same_however_it_was_saved(bench):
    text = json.dumps(karich(name="Kärich"), indent=2, ensure_ascii=False).replace("\n", "\r\n")
    for encoding in ("utf-8-sig", "utf-16", "utf-16-be"):
        bench.open(f"{encoding}.JSON", text.encode(encoding))
        expect(bench.statblock).to_contain_text("Name: Kärich SP 75")
        expect(bench.field("Name")).to_have_value("Kärich")


def test_file_that_cannot_be_opened_says_why_and_loses_nothing(bench):
    bench.load(karich())
    latin = json.dumps(karich(name="Kärich"), ensure_ascii=False).encode("latin-1")
    for name, content, cause in [
        ("photo.png", b"\x89PNG", "not a .json, .yaml or .mtf file"),
        ("latin.json", latin, "Save the file as UTF-8"),
        ("huge.json", b" " * 2_000_000, "larger than the limit of 256 KiB"),
    ]:
        with bench.page.expect_file_chooser() as chooser:
            bench.button("Open file").click()
        chooser.value.set_files({"name": name, "mimeType": "text/plain", "buffer": content})
        expect(bench.notice).to_contain_text(cause)
        assert bench.design() == karich()


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16", "latin-1"])
def test_dropped_mtf_file_shows_what_was_converted_and_takes_a_fix(bench, encoding):
    text = (ROOT / "tests" / "lamtech" / "mtf" / "dunlin.mtf").read_text(encoding="utf-8")
    text = re.sub(r"CT Armor:\d+", "CT Armor:15", text)
    bench.open("Dunlin.MTF", f"{text}\noverview:Café\n".replace("\n", "\r\n").encode(encoding))
    expect(bench.statblock).to_contain_text("Dunlin LAM DNL-2: 35 t light LAM")
    expect(bench.findings).to_contain_text("lamtech/lam-converted")
    expect(bench.field("Center torso", "Armor")).to_have_value("15")
    bench.show("Text")
    bench.button("Go to line 25").click()
    assert bench.selected_text() == "CT Armor:15"

    # 15 in front and 8 behind, where 11 points of structure carry 22.
    bench.button("Fix: Lower it to 22 points.").click()
    assert bench.design()["armor"]["center_torso"] == 14
    expect(bench.verdict).to_contain_text("Legal")
