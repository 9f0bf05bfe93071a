"""Designing in the form, and what the page says about each edit."""

import json

from playwright.sync_api import expect

from tests.support.cases import karich

# As the author gives it.
KARICH = (
    "Name: Karich SP 75; AC 1[18]; Atk Laser (4d10), 2 LR Missile Launchers (1d10 * 4, 3 shots "
    "each), 2 SR Missile Launchers (1d20 * 6, 2 shots each); Move 8; Save Per Pilot; "
    "Cost: 1,455,050 Credits; Special: 60 points Missile defense"
)
SCRAP = {"id": "scrap", "kind": "engine", "name": "Scrap", "rating": 60, "tons": 4, "cost": 9000}


def test_builds_karich_from_nothing(bench):
    bench.start("Lorica", "Blank")
    expect(bench.verdict).to_have_text("Incomplete")
    expect(bench.field("Engine")).to_have_attribute("aria-invalid", "true")
    bench.field("Name").fill("Karich")
    bench.field("Structural points").fill("75")
    bench.choose("Engine", "Engine 2000")
    bench.choose("Shield", "Shield +8")
    for each in ("M-Class VIII Laser", "Long Range Missiles(3)", "Short Range Missiles(2)"):
        bench.add("Weapons", each)
    bench.add("Weapons", "SAMD-4")
    bench.field("Count", "Weapons 2").fill("2")
    bench.field("Count", "Weapons 3").fill("2")

    expect(bench.statblock).to_have_text(KARICH)
    expect(bench.verdict).to_have_text("Legal")
    expect(bench.figure("Tons")).to_have_text("232")
    expect(bench.page.locator(".budget")).to_have_text("Power98 / 2,000")
    assert bench.page.get_by_role("progressbar", name="Power").evaluate("it => it.value") == 0.049
    bench.button("Copy the statblock").click()
    expect(bench.button("Copy the statblock")).to_have_text("Copied")
    assert bench.clipboard() == KARICH


def test_pickers_follow_the_catalog_and_mark_what_is_not_the_authors(bench):
    bench.load(karich(homebrew=[SCRAP]))
    bench.field("Engine").click()
    engines = bench.page.get_by_role("listbox").get_by_role("option")
    expect(engines).to_contain_text(["Engine 2000Tons", "ScraphomebrewTons\xa04 · Cost\xa09,000"])
    bench.page.keyboard.press("Escape")
    bench.field("Catalog").select_option("1.1.0")
    bench.settled().choose("Engine", "Engine 250")
    expect(bench.page.locator("#form .mark")).to_have_text("house")


def test_form_and_text_keep_in_step(bench):
    bench.load(karich())
    bench.button("Remove Weapons 1").click()
    bench.choose("Shield", "None")
    expected = karich(weapons=karich()["weapons"][1:])
    del expected["shield"]
    assert bench.design() == expected

    bench.show("Text")
    bench.editor.fill(json.dumps(karich(structural_points=40, shield="ENERGY shield +8")))
    bench.show("Form")
    expect(bench.field("Structural points")).to_have_value("40")
    expect(bench.field("Shield")).to_have_text("Shield +8")


def test_edit_keeps_every_other_value_as_it_was_written(bench):
    design = karich(homebrew=[SCRAP], weapons=["SAMD-4", "LR(3)"])
    # More digits than a JavaScript number holds.
    text = json.dumps(design).replace('"cost": 9000', '"cost": 123456789.123456789012')
    bench.open("design.json", text)
    bench.field("Count", "Weapons 2").fill("3")
    assert bench.text() == text.replace('"LR(3)"', '{"id": "lr-missiles-3", "count": 3}')


def test_unknown_part_and_key_are_kept_and_can_be_taken_out(bench):
    bench.load(karich(engine="engine-200", colour="red"))
    expect(bench.findings).to_contain_text("Did you mean engine-2000")
    expect(bench.field("Engine")).to_have_text("engine-200 (unknown)")
    bench.button("Remove colour").click()
    assert bench.design() == karich(engine="engine-200")


def test_figures_stay_marked_as_old_while_the_design_is_incomplete(bench):
    bench.load(karich())
    bench.field("Structural points").fill("")
    expect(bench.page.locator("#subtitle")).to_contain_text("from before this edit")
    expect(bench.figure("Tons")).to_have_text("232")


def test_what_is_no_number_is_refused_and_not_taken_for_the_default(bench):
    bench.load(karich(pilot_compartments=2))
    bench.field("Pilot compartments").press_sequentially("e")
    expect(bench.findings).to_contain_text("Expected a number")


def test_finding_leads_to_its_field_and_its_fix_cures_it(bench):
    bench.load(karich(pilot_compartments=0))
    expect(bench.verdict).to_have_text("Illegal: 1 error")
    bench.button("Go to Pilot compartments").click()
    expect(bench.field("Pilot compartments")).to_be_focused()
    bench.button("Fix: Add a pilot compartment.").click()
    expect(bench.verdict).to_have_text("Legal")
    expect(bench.field("Pilot compartments")).to_have_value("1")
    bench.button("Undo").click()
    expect(bench.verdict).to_have_text("Illegal: 1 error")


def test_finding_is_waived_with_a_reason(bench):
    bench.load(karich(pilot_compartments=0))
    bench.button("Waive").click()
    bench.page.keyboard.type("A drone\n")
    expect(bench.verdict).to_have_text("Legal")
    expect(bench.findings).to_contain_text("Reason: A drone")
    expect(bench.field("Pointer", "Waive 1")).to_have_value("/pilot_compartments")
    bench.button("Remove Waive 1").click()
    expect(bench.verdict).to_have_text("Illegal: 1 error")


def test_expectation_is_picked_from_the_stats(bench):
    bench.load(karich())
    bench.add("Expect", "Move")
    assert bench.design()["expect"] == {"move": 8}
    bench.field("At least", "Move").fill("9")
    expect(bench.verdict).to_have_text("Illegal: 1 error")
    assert bench.design()["expect"] == {"move": {"min": 9}}


def test_homebrew_is_made_in_the_form_and_offered_to_the_next_design(bench):
    bench.load(karich())
    bench.add("Homebrew")
    bench.field("Kind", "Homebrew 1").select_option("engine")
    for key, value in SCRAP.items():
        if key != "kind":
            bench.field(key.capitalize(), "Homebrew 1").fill(str(value))
    assert bench.design()["homebrew"] == [SCRAP]

    bench.start("Lorica", "Velite")
    bench.choose("Engine", "Scrap")
    assert (bench.design()["engine"], bench.design()["homebrew"]) == ("scrap", [SCRAP])
    bench.button("Undo").click()
    assert "homebrew" not in bench.design()


def test_homebrew_starts_from_a_copy_of_a_part(bench):
    bench.load(karich())
    bench.button("Start from a part").click()
    bench.pick("Shield +8")
    bench.field("Bonus", "Homebrew 1").fill("9")
    bench.choose("Shield", "My Shield +8")
    expect(bench.figure("AC")).to_have_text("0[19]")


def test_stat_shows_how_it_was_worked_out(bench):
    bench.load(karich())
    bench.figure("Move").click()
    dialog = bench.page.get_by_role("dialog", name="Move: 8")
    expect(dialog).to_contain_text("1902 ÷ 232")
    dialog.get_by_role("button", name="Excess energy").click()
    expect(bench.page.get_by_role("dialog", name="Excess energy: 1,902")).to_contain_text("2000")
    bench.page.keyboard.press("Escape")

    bench.page.get_by_text("All stats").click()
    bench.page.locator("#stats").get_by_text("Action interval").click()
    bench.button("Half 9").click()
    expect(bench.page.get_by_role("dialog", name="Half: 9")).to_be_visible()


def test_works_from_the_keyboard(bench):
    bench.load(karich(weapons=[]))
    keys = bench.page.keyboard
    bench.field("Structural points").focus()
    for key in ("ArrowUp", *["Tab"] * 4, "Enter"):
        keys.press(key)
    keys.type("samd\n")
    expect(bench.field("Part", "Weapons 1")).to_be_focused()
    expect(bench.statblock).to_contain_text("SP 76")
    expect(bench.statblock).to_contain_text("60 points Missile defense")
    keys.type("laser\n")
    expect(bench.statblock).to_contain_text("Laser (4d10)")
    for key in ("Tab", "Tab", "Enter"):
        keys.press(key)
    expect(bench.button("Add to Weapons")).to_be_focused()
    assert "weapons" not in bench.design()

    keys.press("Control+Enter")
    expect(bench.page.get_by_role("region", name="Results")).to_be_focused()
    bench.page.get_by_role("tab", name="Form").focus()
    keys.press("ArrowRight")
    expect(bench.editor).to_be_visible()


def test_ctrl_z_after_a_menu_is_undo(bench):
    bench.load(karich(structural_points=7))
    bench.field("Structural points").press("End")
    bench.page.keyboard.type("5")
    bench.field("Catalog").focus()
    bench.field("Catalog").select_option("1.1.0")
    bench.page.keyboard.press("Control+z")
    assert bench.design() == karich()
    bench.page.keyboard.press("Control+Shift+z")
    assert bench.design() == karich(catalog="1.1.0")


def test_double_click_removes_one_row(bench):
    bench.load(karich())
    bench.button("Remove Weapons 1").dblclick()
    assert bench.design()["weapons"] == karich()["weapons"][1:]


def test_wheel_over_a_number_scrolls(bench):
    bench.load(karich(weapons=["SAMD-4"] * 12))
    bench.field("Structural points").click()
    bench.page.mouse.wheel(0, 200)
    bench.page.wait_for_function("() => scrollY > 0")
    assert bench.design()["structural_points"] == 75
