"""LAMtech by eye: armor on the diagram, and parts on the critical table."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.cases import examples

KESTREL = examples()["lamtech/kestrel"]
BLANK_LAM = {"system": "lamtech", "name": "New", "tons": 30, "lam": True, "engine": {"rating": 150}}


def slot(bench, location, number):
    """Once the table shows the design as it is."""
    column = bench.settled().group(f"{location} slots")
    return column.get_by_role("button", name=re.compile(f"^Slot {number}:"))


def test_armor_is_set_on_the_diagram_which_shows_its_maximum(bench):
    bench.load(KESTREL)
    # 12 points of structure carry 24, and 6 of those are on the rear.
    expect(bench.field("Left torso", "Armor").first).to_have_accessible_description("max 18")
    head = bench.field("Head", "Armor").first
    expect(head).to_have_accessible_description("max 9")
    head.press("ArrowUp")
    expect(head).to_have_value("9")
    head.fill("12")
    bench.findings.get_by_role("button", name="Fix: Lower it to 9").click()
    assert bench.design() == KESTREL


def test_fix_for_a_mistyped_rear_lowers_the_rear(bench):
    bench.load(KESTREL)
    bench.field("Left torso", "Armor").first.fill("17")
    bench.field("Left torso rear").fill("66")
    bench.settled().findings.get_by_role("button", name="Fix: Lower").click()
    assert bench.design()["armor"] == KESTREL["armor"] | {"left_torso": 17, "left_torso_rear": 7}


def test_double_click_applies_one_fix(bench):
    bench.load(KESTREL | {"armor": KESTREL["armor"] | {"left_leg": 30, "right_leg": 30}})
    fix = bench.findings.get_by_role("button", name="Fix: Lower it to 24")
    fix.first.hover()
    for count in (1, 2):
        bench.page.mouse.down(click_count=count)
        bench.page.mouse.up(click_count=count)
        expect(fix).to_have_count(1)
        fix.hover()
    assert bench.design()["armor"]["right_leg"] == 30


def test_tons_step_by_five_and_the_list_of_parts_has_figures(bench):
    bench.load(KESTREL)
    bench.field("Tons", []).first.press("ArrowUp")
    assert bench.design()["tons"] == 55
    bench.add("Equipment")
    bench.page.keyboard.type("med las")
    expect(bench.page.get_by_role("listbox").get_by_role("option").first).to_contain_text(
        "Medium LaserTons\xa01 · Slots\xa01 · Cost\xa040,000"
    )


def test_go_to_reaches_a_wing_that_the_design_leaves_out(bench):
    bench.load(BLANK_LAM)
    bench.button("Go to Armor \u203a Left torso rear").click()
    expect(bench.field("Left torso rear")).to_be_focused()


def test_form_offers_only_the_limbs_that_the_chassis_has(bench):
    bench.load(BLANK_LAM | {"lam": False, "armor": {"left_arm": 5}, "equipment": ["ML (LA)"]})
    bench.field("Chassis").select_option(label="Quad")
    legs = [f"{end} {side} leg" for end in ("Front", "Rear") for side in ("left", "right")]
    # What is already in an arm stays, to be moved.
    places = bench.field("Location", "Equipment 1").get_by_text(re.compile("(arm|leg)$"))
    expect(places).to_have_text(["Left arm", *legs])
    expect(bench.field("Front left leg", "Armor")).to_be_visible()
    expect(bench.field("Left arm", "Armor")).to_have_value("5")
    expect(bench.field("Right arm", "Armor")).to_have_count(0)


def test_optional_values_can_be_set_and_unset(bench):
    bench.load(KESTREL)
    bench.unfold("Actuators")
    bench.field("Left hand").select_option(label="No")
    bench.button("More of Equipment 1").click()
    bench.unfold("Equipment 1", "Split")
    bench.field("Location", ["Equipment 1", "Split"]).select_option(label="Head")
    assert bench.design()["actuators"] == {"left_hand": False}
    assert bench.design()["equipment"][0]["split"] == {"location": "head"}
    bench.field("Left hand").select_option(label="It has one if it has the lower arm")
    bench.field("Location", ["Equipment 1", "Split"]).select_option(label="None")
    assert bench.design() == KESTREL


def test_shorthand_shows_spelt_out_and_only_what_is_edited_is_written_out(bench):
    text = "system: lamtech\nname: Dart\ntons: 45 t\nengine: 225\nequipment:\n  - 2 ML (RA)\n"
    bench.open("dart.yaml", text)
    expect(bench.field("Tons").first).to_have_value("45")
    expect(bench.field("Rating")).to_have_value("225")
    bench.field("Count", "Equipment 1").fill("3")
    row = "{id: medium-laser, location: right_arm, count: 3}"
    assert bench.text() == text.replace("2 ML (RA)", row)


def test_part_is_added_dragged_and_taken_out_by_pointer(bench):
    bench.page.set_viewport_size({"width": 1280, "height": 1400})
    bench.load(BLANK_LAM)
    slot(bench, "Left Arm", 5).click()
    bench.pick("Large Laser")
    assert bench.design()["equipment"] == [{"id": "large-laser", "location": "left_arm"}]

    slot(bench, "Left Arm", 6).drag_to(slot(bench, "Right Torso", 7))
    expect(slot(bench, "Right Torso", 8)).to_have_text("Large Laser")
    expect(slot(bench, "Right Torso", 7)).to_have_text("Large Laser")
    assert bench.design()["equipment"] == [{"id": "large-laser", "location": "right_torso"}]

    slot(bench, "Right Torso", 7).click()
    bench.button("Take it out").click()
    assert bench.design() == BLANK_LAM


def test_one_of_a_pair_is_moved_by_keyboard(bench):
    bench.load(KESTREL)
    slot(bench, "Left Arm", 5).focus()
    for key in ("Enter", "ArrowRight", "ArrowDown", "ArrowDown", "Enter"):
        bench.page.keyboard.press(key)
    expect(slot(bench, "Right Arm", 7)).to_have_text("Medium Laser")
    lasers = [{"id": "medium-laser", "location": arm} for arm in ("left_arm", "right_arm")]
    first, _, *rest = KESTREL["equipment"]
    assert bench.design() == KESTREL | {"equipment": [first, *lasers, *rest]}

    bench.page.keyboard.press("Delete")
    assert bench.design()["equipment"] == [first, lasers[0], *rest]


def test_structure_that_may_go_anywhere_is_moved_alone(bench):
    bench.load(BLANK_LAM | {"lam": False, "structure": "endo-steel"})
    slot(bench, "Left Torso", 3).click()
    slot(bench, "Left Leg", 6).click()
    expect(slot(bench, "Left Leg", 6)).to_contain_text("Endo")
    expect(slot(bench, "Left Torso", 3)).to_have_text("+")
    expect(bench.page.locator(".bay button", has_text="Endo")).to_have_count(14)
    bench.button("Tidy the order").click()
    assert "criticals" not in bench.design()


@pytest.mark.parametrize(
    ("example", "figure", "words"),
    [
        ("lamtech/kestrel", "Armor", ["head + center torso + center torso rear", "9 + 23 + 6"]),
        ("lorica/karich", "Missile defense", ["SAMD ratings", "SAMD-4"]),
        ("lorica/karich", "AC", ["descending AC − shield bonus", "ascending AC + shield bonus"]),
        ("lorica/karich", "Tons", ["the tons of all its parts", "Engine 2000"]),
    ],
)
def test_explanation_names_its_terms_in_a_players_words(bench, example, figure, words):
    bench.load(examples()[example])
    bench.figure(figure).click()
    for each in words:
        expect(bench.page.get_by_role("dialog")).to_contain_text(each)
