"""The workbench with each system's designs, and on each kind of screen."""

import copy
import re

import pytest
from playwright.sync_api import expect

import mechwright
from mechwright.systems import system_by_id
from tests.support.cases import examples
from tests.support.server import problem_in

KESTREL = examples()["lamtech/kestrel"]


def test_every_example_opens_from_the_list(bench):
    for design in examples().values():
        bench.start(system_by_id(design["system"]).name, design["name"])
        expect(bench.statblock).to_have_text(mechwright.evaluate(design)["statblock"])
        assert bench.design() == design


def test_lamtech_budgets_and_fixes_follow_the_form(bench):
    bench.load(KESTREL)
    expect(bench.field("LAM")).to_be_checked()
    bench.button("Add to Equipment").click()
    bench.field("Part", "Equipment 7").select_option(label="Medium Laser")
    bench.field("Location", "Equipment 7").first.select_option(label="Head")
    expect(bench.page.locator(".budget")).to_have_text(
        ["TonsOver: 51 / 50", "Weapon power100 / 400", "Slots46 / 78"]
    )
    bench.button("Remove Equipment 7").click()
    bench.field("Head", "Armor").fill("12")
    bench.findings.get_by_role("button", name="Fix: Lower it to 9").click()
    expect(bench.verdict).to_have_text("Legal")
    assert bench.design() == KESTREL


def test_form_offers_only_the_limbs_that_the_chassis_has(bench):
    bench.start("LAMtech", "Blank")
    expect(bench.field("Structure").locator("option").first).to_have_text(
        "Standard Structure (default)"
    )
    bench.page.get_by_text("Armor", exact=True).click()
    bench.button("Add to Equipment").click()
    limbs = bench.page.get_by_role("group", name="Armor").get_by_text(re.compile("(arm|leg)$"))
    places = bench.field("Location", "Equipment 1").first.get_by_text(re.compile("(arm|leg)$"))
    for each in (limbs, places):
        expect(each).to_have_text(["Left arm", "Right arm", "Left leg", "Right leg"])

    # What is already in an arm stays, to be moved.
    bench.field("Left arm", "Armor").fill("5")
    bench.field("Location", "Equipment 1").first.select_option(label="Left arm")
    bench.field("Chassis").select_option(label="Quad")
    legs = [f"{end} {side} leg" for end in ("Front", "Rear") for side in ("left", "right")]
    for each in (limbs, places):
        expect(each).to_have_text(["Left arm", *legs])
    expect(bench.page.get_by_text("Actuators", exact=True)).to_have_count(0)


def test_flag_with_no_fixed_default_can_be_set_and_unset(bench):
    bench.load(KESTREL)
    bench.page.get_by_text("Actuators", exact=True).click()
    bench.field("Left hand").select_option(label="No")
    assert bench.design()["actuators"] == {"left_hand": False}
    bench.field("Left hand").select_option(label="Default")
    assert bench.design() == KESTREL


def test_optional_group_is_left_out_once_emptied(bench):
    bench.load(KESTREL)
    bench.page.get_by_text("Split", exact=True).first.click()
    bench.field("Location", "Split").first.select_option(label="Head")
    assert bench.design()["equipment"][0]["split"] == {"location": "head"}
    bench.field("Location", "Split").first.select_option(label="None")
    assert bench.design() == KESTREL


def test_fix_that_removes_an_item_is_applied_once(bench):
    jets = [{"id": "jump-jet", "location": "head"}]
    bench.load(KESTREL | {"equipment": jets + KESTREL["equipment"]})
    fix = bench.findings.get_by_role("button", name="Fix: Remove").first
    fix.evaluate("it => { it.click(); it.click(); }")
    assert bench.design() == KESTREL


def test_gurps_is_edited_as_text_and_a_members_error_leads_to_its_line(bench):
    design = copy.deepcopy(examples()["gurps-mecha/combiner-revised"])
    design["members"][1]["tl"] = "high"
    bench.load(design)
    expect(bench.page.get_by_role("tab", name="Form")).to_be_hidden()
    bench.button("Go to /members/1/tl").click()
    assert bench.selected_text().startswith('"tl": "high"')
    bench.page.keyboard.type('"tl": 10' + bench.selected_text().removeprefix('"tl": "high"'))
    expect(bench.verdict).to_contain_text("Legal")
    bench.figure("Move").click()
    expect(bench.page.get_by_role("dialog")).to_contain_text("Source")
    bench.page.keyboard.press("Escape")

    bench.start("Lorica", "Karich")
    expect(bench.field("Structural points")).to_be_visible()


def test_phone_needs_no_sideways_scrolling_and_keeps_the_budgets_in_view(bench):
    bench.page.set_viewport_size({"width": 320, "height": 640})
    bench.load(KESTREL | {"name": "W" * 200})
    for tab in ("Record sheet", "Text", "Form"):
        bench.show(tab)
        assert bench.page.evaluate("document.documentElement.scrollWidth") == 320
    glance = bench.button("Go to the results")
    expect(glance).to_be_in_viewport(ratio=1)
    expect(glance).to_contain_text("50 / 50")
    glance.click()
    expect(bench.verdict).to_be_in_viewport()


@pytest.mark.parametrize(("scheme", "ink_is_darker"), [("light", True), ("dark", False)])
def test_colours_follow_the_system(bench, scheme, ink_is_darker):
    bench.page.emulate_media(color_scheme=scheme)
    ink, paper = bench.page.evaluate(
        """["color", "backgroundColor"].map(
            name => Number(getComputedStyle(document.body)[name].match(/\\d+/)[0]))"""
    )
    assert abs(ink - paper) > 180
    assert (ink < paper) == ink_is_darker


def test_page_is_served_under_a_strict_policy(server):
    policy = server.get("/").headers["Content-Security-Policy"]
    assert "default-src 'none'; script-src 'self';" in policy
    assert "unsafe" not in policy
    assert server.get("/workbench/main.js").headers["Content-Type"].startswith("text/javascript")
    for name in ("index.html", "..%2Fapp.py", "none.js"):
        problem_in(server.get(f"/workbench/{name}"), 404)
