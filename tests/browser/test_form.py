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
    bench.field("Engine").select_option(label="Engine 2000")
    bench.field("Shield").select_option(label="Shield +8")
    weapons = ["M-Class VIII Laser", "Long Range Missiles(3)", "Short Range Missiles(2)", "SAMD-4"]
    for row, weapon in enumerate(weapons, 1):
        bench.button("Add to Weapons").click()
        bench.field("Part", f"Weapons {row}").select_option(label=weapon)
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
    engines = bench.field("Engine").locator("option")
    expect(engines).to_have_text(["Engine 2000", "Scrap (homebrew)"])
    bench.field("Catalog").select_option("1.1.0")
    expect(engines.first).to_have_text("Engine 250 (house)")
    bench.field("Engine").select_option(label="Engine 250 (house)")
    expect(bench.page.locator("#form .mark")).to_have_text("house")


def test_form_and_text_keep_in_step(bench):
    bench.load(karich())
    bench.button("Remove Weapons 1").click()
    bench.field("Shield").select_option(label="None")
    expected = karich(weapons=karich()["weapons"][1:])
    del expected["shield"]
    assert bench.design() == expected

    bench.show("Text")
    bench.editor.fill(json.dumps(karich(structural_points=40, shield="ENERGY shield +8")))
    bench.show("Form")
    expect(bench.field("Structural points")).to_have_value("40")
    expect(bench.field("Shield")).to_have_value("shield-8")


def test_edit_keeps_what_the_form_does_not_show(bench, server):
    design = karich(
        homebrew=[SCRAP],
        expect={"move": {"min": 1}},
        waive=[{"code": "lorica/immobile", "reason": "A turret"}],
        weapons=["SAMD-4", "LR(3)"],
    )
    # More digits than a JavaScript number holds.
    text = json.dumps(design).replace('"cost": 9000', '"cost": 123456789.123456789012')
    bench.open("design.json", text)
    bench.field("Count", "Weapons 2").fill("3")
    assert bench.design() == design | {
        "weapons": ["SAMD-4", {"id": "LR(3)", "count": 3}],
        "homebrew": [SCRAP | {"cost": "123456789.123456789012"}],
    }
    expect(bench.statblock).to_contain_text("3 LR Missile Launchers")


def test_unknown_part_is_kept_and_named(bench):
    bench.load(karich(engine="engine-200"))
    expect(bench.findings).to_contain_text("Did you mean engine-2000")
    expect(bench.page.locator(".figure")).to_have_count(0)
    bench.field("Name").fill("Other")
    assert bench.design()["engine"] == "engine-200"


def test_figures_stay_marked_as_old_while_a_row_is_filled_in(bench):
    bench.load(karich())
    bench.button("Add to Weapons").click()
    expect(bench.button("Go to Weapons 5 \u203a Part")).to_be_visible()
    expect(bench.page.locator("#subtitle")).to_contain_text("from before this edit")
    expect(bench.figure("Tons")).to_have_text("232")
    bench.field("Part", "Weapons 5").select_option(label="SAMD-4")
    expect(bench.figure("Tons")).to_have_text("248")
    bench.figure("Tons").click()
    expect(bench.page.get_by_role("dialog", name="Tons: 248")).to_be_visible()


def test_menu_far_down_a_long_list_gets_its_options_when_it_is_used(bench):
    bench.load(karich(weapons=["SAMD-4"] * 40))
    last = bench.field("Part", "Weapons 40")
    expect(last.locator("option")).to_have_text(["SAMD-4"])
    last.focus()
    bench.page.keyboard.type("M-Class")
    assert bench.design()["weapons"][39] == {"id": "laser-m-viii"}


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
    bench.field("Name").focus()
    for key in ("Tab", "Tab", "ArrowUp", *["Tab"] * 5, "Enter"):
        keys.press(key)
    expect(bench.field("Part", "Weapons 1")).to_be_focused()
    keys.type("SAMD")
    expect(bench.statblock).to_contain_text("SP 76")
    expect(bench.statblock).to_contain_text("60 points Missile defense")
    for key in ("Tab", "Tab", "Enter"):
        keys.press(key)
    expect(bench.button("Add to Weapons")).to_be_focused()
    assert "weapons" not in bench.design()

    bench.page.get_by_role("tab", name="Form").focus()
    keys.press("ArrowRight")
    expect(bench.editor).to_be_visible()
