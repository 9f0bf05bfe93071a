"""The text editor, and designs that come from files."""

import base64
import json
import re

import pytest
from playwright.sync_api import expect

import mechwright
from tests.support.cases import karich
from tests.support.needs import ROOT

DUNLIN = (ROOT / "tests" / "lamtech" / "mtf" / "dunlin.mtf").read_text(encoding="utf-8")
YAML = """\
---
# A comment: with a colon
system: lorica
name: Pip
structural_points: 20   # for now
pilot_compartments: 0
engine: Engine 2000
weapons:
- SAMD-4
- id: LR(3)
  count: 2
"""


@pytest.mark.parametrize("newline", ["\n", "\r\n"])
def test_form_and_fix_change_one_value_of_commented_yaml(bench, newline):
    bench.open("pip.yml", YAML.replace("\n", newline))
    bench.button("Fix: Add a pilot compartment.").click()
    fixed = YAML.replace("compartments: 0", "compartments: 1")
    assert bench.text() == fixed
    bench.field("Structural points").fill("25")
    bench.button("Remove Weapons 1").click()
    assert bench.text() == fixed.replace("20   #", "25   #").replace("- SAMD-4\n", "")
    for _ in range(3):
        bench.button("Undo").click()
    assert bench.text() == YAML


def test_change_that_would_harm_the_yaml_is_not_made_unasked(bench):
    text = YAML.replace("name: Pip", "name: &name Pip\nnotes: *name")
    bench.open("pip.yml", text)
    bench.field("Name").fill("Squeak")
    expect(bench.notice).to_contain_text("shared through a YAML anchor")
    assert bench.text() == text
    expect(bench.field("Name")).to_have_value("Pip")
    bench.button("Make it JSON, with the change").click()
    assert (bench.design()["name"], bench.design()["notes"]) == ("Squeak", "Pip")


@pytest.mark.parametrize(
    ("name", "text", "line", "selected"),
    [
        ("a.yaml", YAML, 6, "0"),
        ("a.yaml", YAML.replace("count: 2", "count: two"), 11, "two"),
        ("a.yaml", YAML.replace("SAMD-4", "{notes: 🤖, id: SAMD-4}"), 9, "notes"),
        ("a.json", '{\n"system": "lorica",\n"name": oops\n}', 3, "o"),
        ("a.json", '{"name": "🤖",  "system": "lorika"}', 1, '"lorika"'),
    ],
)
def test_finding_is_marked_in_the_text_and_leads_there(bench, name, text, line, selected):
    bench.open(name, text)
    bench.show("Text")
    expect(bench.page.locator("#lines pre")).to_have_text(
        re.compile(rf"^1\s.*\b{line}\b|^1$", re.S)
    )
    expect(bench.page.locator("#lines mark")).to_have_text([str(line)])
    bench.button(f"Go to line {line}").first.click()
    assert bench.selected_text() == selected


def test_yaml_pasted_over_json_is_told_how_to_be_read(bench):
    bench.show("Text")
    bench.editor.fill(YAML)
    expect(bench.page.locator("#subtitle")).to_contain_text("The text is read as JSON")
    bench.field("Read as").select_option("YAML")
    expect(bench.name).to_have_text("Pip")


def test_pasted_statblock_is_read_and_becomes_json_in_the_form(bench):
    bench.show("Text")
    bench.editor.fill(mechwright.evaluate(karich(name="Ant"))["statblock"])
    expect(bench.name).to_have_text("Ant")
    bench.show("Form")
    bench.field("Structural points").fill("41")
    assert bench.design()["structural_points"] == 41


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
        ("photo.png", b"\x89PNG", "not a .json, .yaml, .mtf or .lorica file"),
        ("latin.json", latin, "Save the file as UTF-8"),
        ("huge.json", b" " * 2_000_000, "larger than the limit of 256 KiB"),
        ("empty.yaml", b"", "the text is empty"),
    ]:
        with bench.page.expect_file_chooser() as chooser:
            bench.button("Open file").click()
        chooser.value.set_files({"name": name, "mimeType": "text/plain", "buffer": content})
        expect(bench.notice).to_contain_text(f"Could not open {name}")
        expect(bench.notice).to_contain_text(cause)
        assert bench.design() == karich()
    expect(bench.kept()).to_have_text(["Karich", "Hastatus"])


def test_each_of_several_dropped_files_is_opened_or_refused(bench):
    bench.drop({"a.yaml": YAML, "b.png": "", "c.json": json.dumps(karich()), "d.json": "{oops"})
    expect(bench.notice).to_contain_text(
        "Opened a.yaml. Could not open b.png. It is not a .json, .yaml, .mtf or .lorica file. "
        "Opened c.json. d.json is open to be mended"
    )
    expect(bench.kept()).to_have_count(4)


def test_drop_closes_the_link_to_the_design_before(bench):
    bench.button("Share").click()
    expect(bench.field("Link to the workbench")).to_be_visible()
    bench.load(karich())
    expect(bench.field("Link to the workbench")).to_be_hidden()


def test_mtf_with_a_large_picture_is_kept_and_exported_whole(bench):
    text = f"{DUNLIN}\nfluffimage:{base64.b64encode(bytes(1_500_000)).decode()}\n"
    bench.open("pictured.mtf", text)
    bench.page.reload()
    bench.settled().button("Export").click()
    with bench.page.expect_download() as download:
        bench.button("Download").click()
    assert download.value.path().read_text(encoding="utf-8") == text
    bench.page.keyboard.press("Escape")
    expect(bench.kept()).to_have_text(["Dunlin LAM DNL-2", "Hastatus"])


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16", "latin-1"])
def test_dropped_mtf_file_shows_what_was_converted_and_takes_a_fix(bench, encoding):
    text = re.sub(r"CT Armor:\d+", "CT Armor:15", DUNLIN)
    bench.open("Dunlin.MTF", f"{text}\noverview:Café\n".replace("\n", "\r\n").encode(encoding))
    expect(bench.statblock).to_contain_text("Dunlin LAM DNL-2: 35 t light LAM")
    expect(bench.findings).to_contain_text("lamtech/lam-converted")
    expect(bench.field("Center torso", "Armor")).to_have_value("15")
    bench.show("Text")
    bench.button("Go to line 25").click()
    assert bench.selected_text() == "CT Armor:15"

    # 15 in front and 8 behind, where 11 points of structure carry 22.
    bench.button("Fix: Lower it to 22 points.").click()
    expect(bench.notice).to_contain_text("The text is now JSON")
    assert bench.design()["armor"]["center_torso"] == 14
    expect(bench.verdict).to_contain_text("Legal")
