"""Comparing designs, and playing them."""

import re

from playwright.sync_api import expect

from tests.support.cases import karich

GUNNER = {
    "system": "lamtech",
    "name": "Gunner",
    "tons": 80,
    "engine": {"rating": 240},
    "equipment": [
        {"id": "rotary-ac-5", "location": "right_arm"},
        {"id": "rotary-ac-5-ammo", "location": "right_torso"},
        {"id": "lb-10-x-ac", "location": "left_arm"},
        {"id": "lb-10-x-ac-ammo", "location": "left_torso"},
        {"id": "lb-10-x-ac-ammo-cluster", "location": "left_torso"},
    ],
}


def unit(bench, name):
    return bench.page.get_by_role("region", name=name, exact=True)


def roll(bench, *totals):
    """Each is typed once the page has asked for it."""
    for total in totals:
        expect(bench.button("Enter")).to_have_attribute("aria-disabled", "false")
        bench.page.locator("#roll").fill(str(total))
        bench.page.keyboard.press("Enter")


def set_up(bench, *names, initiative=()):
    bench.screen("Play")
    bench.field("Dice").select_option("typed")
    for index, name in enumerate(names):
        bench.button("Add a unit").click()
        bench.pick(name)
        roll(bench, *initiative[index : index + 1])
        expect(bench.page.locator(".unit .summary")).to_have_count(index + 1)


def attack(bench):
    expect(bench.button("Attack")).to_have_attribute("aria-disabled", "false")
    bench.button("Attack").click()


def weapon(bench, name):
    return bench.page.get_by_role("row").filter(has_text=name)


def test_compare_shows_figures_parts_and_the_odds_of_a_duel(bench):
    bench.load(karich(name="Mine"))
    bench.screen("Compare")
    expect(bench.field("First design")).to_have_text("Mine")
    bench.choose("Second design", "Hastatus")
    expect(bench.page.get_by_role("row", name="SP 75 70")).to_be_visible()
    expect(bench.page.get_by_role("row", name="Engine 2000 1 0")).to_be_visible()
    duel = bench.page.get_by_role("region", name="Duel")
    expect(duel).to_contain_text("63.5% Mine0.3% A draw36.2% Hastatus")

    bench.page.reload()
    expect(duel).to_contain_text("These odds are exact")


def test_compare_on_a_phone_breaks_no_number_and_keeps_to_one_system(bench):
    bench.page.set_viewport_size({"width": 320, "height": 640})
    bench.screen("Compare")
    bench.choose("Second design", "Karich")
    bench.choose("First design", "Peregrine")
    expect(bench.field("Second design")).to_have_text("Choose…")
    bench.choose("Second design", "Paragon Force")
    price = bench.page.get_by_role("cell", name=re.compile(r"^\$\d,\d{3},\d{3}$")).first
    lines = """it => {
        const range = new Range();
        range.selectNodeContents(it);
        return range.getClientRects().length;
    }"""
    assert price.evaluate(lines) == 1
    expect(bench.page.get_by_role("region", name="Duel")).to_have_count(0)


def test_busy_service_is_asked_again(bench):
    busy = {"status": 503, "headers": {"Retry-After": "1"}}
    bench.page.route("**/v1/play/duel", lambda route: route.fulfill(**busy), times=1)
    bench.screen("Compare")
    bench.choose("Second design", "Karich")
    expect(bench.page.get_by_role("region", name="Duel")).to_contain_text("63.5% Karich")


def test_attack_with_typed_dice_survives_a_reload_and_is_one_step(bench):
    set_up(bench, "Karich", "Hastatus", initiative=[2, 9])
    expect(unit(bench, "Karich")).to_contain_text("Acts next")
    laser = weapon(bench, "M-Class VIII Laser")
    # 16 or more on 1d20, for 4d10.
    expect(laser.get_by_role("cell")).to_have_text(["16", "25%", "5.5"])
    for box in weapon(bench, "Missiles").get_by_role("checkbox").all():
        box.uncheck()
    attack(bench)
    roll(bench, 21)
    expect(bench.notice).to_contain_text("1d20")
    roll(bench, 17)
    expect(bench.page.get_by_text("Roll 4d10 for")).to_be_visible()
    bench.page.reload()
    roll(bench, 22)
    expect(bench.button("Structure, Structural points: 48 of 70")).to_be_visible()
    expect(bench.field("Log")).to_contain_text("needs 16 and rolls 17: a hit, for 22")

    bench.page.reload()
    bench.button("Undo").click()
    expect(bench.button("Structure, Structural points: 70 of 70")).to_be_visible()
    expect(bench.field("Log")).not_to_contain_text("a hit")
    bench.button("Redo").click()
    expect(bench.button("Structure, Structural points: 48 of 70")).to_be_visible()


def test_lamtech_round_on_a_phone(bench):
    bench.page.set_viewport_size({"width": 320, "height": 640})
    set_up(bench, "Kestrel", "Springald")
    bench.field("Move", "The attacker").select_option(label="Run 7")
    bench.field("Hexes", "The attacker").fill("6")
    bench.field("Move", "The target").select_option(label="Walk 3")
    bench.field("Range").fill("6")
    bench.unfold("Circumstances")
    bench.field("Light woods").fill("1")
    # Gunnery 4, 2 for running, 1 for the target's move, 2 for medium range and 1 for the woods.
    laser = weapon(bench, "Large Laser").get_by_role("cell")
    expect(laser).to_have_text(["10", "16.7%", "1.0"])
    attack(bench)
    roll(bench, 10, 7)
    expect(bench.page.get_by_text(re.compile("Roll 2d6 for Medium Laser"))).to_be_visible()
    bench.button("Roll the rest").click()
    expect(bench.field("Log")).to_contain_text("hit in the center torso, from the front, for 6")
    expect(bench.field("Attacker")).to_have_value("1")
    # The Kestrel has made its move, which still counts: 2 for its 6 hexes.
    expect(bench.field("Move", "The target")).to_have_count(0)
    expect(laser.first).to_have_text("9")
    assert bench.page.evaluate("document.documentElement.scrollWidth") == 320
    expect(bench.button("Undo")).to_be_in_viewport(ratio=1)


def test_damage_is_marked_on_the_sheet(bench):
    set_up(bench, "Kestrel")
    bench.button("Rear armor, Center Torso: 6 of 6").click()
    bench.page.keyboard.type("4\n")
    expect(bench.button("Rear armor, Center Torso: 2 of 6")).to_be_visible()
    expect(bench.button("Armor, Center Torso: 23 of 23")).to_be_visible()


def test_gurps_damage_goes_through_the_armor_of_the_location_touched(bench):
    set_up(bench, "Warden")
    body = bench.page.get_by_role("button", name=re.compile(r", body: \d+ of", re.IGNORECASE))
    body.click()
    bench.field("Damage").fill("92")
    bench.field("Armor divisor").fill("2")
    bench.button("Mark it").click()
    # Half of the body's DR 100 stops 50 of the 92.
    expect(body).to_contain_text("258/300")
    expect(bench.button("Attack")).to_have_count(0)


def test_gurps_mode_is_changed_on_the_card(bench):
    set_up(bench, "Peregrine")
    bench.field("Mode").select_option("fighter")
    expect(bench.field("Log")).to_contain_text("Peregrine changes to fighter")
    bench.page.get_by_role("button", name="Hit points, head").click()
    bench.field("Damage").fill("100")
    expect(bench.page.get_by_role("dialog").get_by_role("alert")).to_contain_text("fold")


def test_weapon_fires_chosen_shots_and_jams_and_is_unjammed(bench):
    bench.load(GUNNER)
    set_up(bench, "Gunner", "Kestrel")
    bench.field("Range").fill("4")
    weapon(bench, "LB 10-X").get_by_role("button", name="shots").click()
    bench.field("Ammunition").select_option(label="LB 10-X Cluster Ammo")
    # Gunnery 4, less 1 for cluster shot.
    expect(weapon(bench, "LB 10-X AC (").get_by_role("cell").first).to_have_text("3")
    bench.field("Fire").uncheck()
    rotary = weapon(bench, "Rotary AC/5")
    rotary.get_by_role("checkbox").check()
    rotary.get_by_role("button", name="1 shot").click()
    bench.field("Shots").fill("6")
    attack(bench)
    roll(bench, 2)
    expect(unit(bench, "Gunner")).to_contain_text("Rotary AC/5 Ammo14/20")

    bench.field("Fire").uncheck()
    attack(bench)
    expect(rotary).to_contain_text("jammed")
    bench.unfold("Circumstances")
    bench.field("Unjam").check()
    bench.button("Unjam").click()
    roll(bench, 12)
    expect(bench.field("Attacker")).to_have_value("1")
    bench.field("Attacker").select_option("0")
    expect(rotary.get_by_role("checkbox")).to_be_checked()


def test_state_is_corrected_in_one_step_and_a_refusal_loses_nothing(bench):
    set_up(bench, "Kestrel")
    bench.button("Correct Kestrel").click()
    bench.field("Pilot hits").fill("2")
    bench.unfold("Locations")
    bench.unfold("Locations", "Head")
    armor = bench.field("Armor", ["Locations", "Head"])
    armor.fill("10")
    expect(bench.page.get_by_role("dialog").get_by_role("alert")).to_contain_text("9")
    armor.press("Enter")
    armor.fill("4")
    armor.press("Enter")
    expect(bench.button("Armor, Head: 4 of 9")).to_be_visible()
    expect(bench.field("Log")).to_contain_text("2 pilot hits")
    bench.button("Undo").click()
    expect(bench.button("Armor, Head: 9 of 9")).to_be_visible()


def test_unit_is_removed_and_the_fight_ends_with_one_left(bench):
    set_up(bench, "Karich", "Velite", "Hastatus", initiative=[2, 5, 9])
    bench.button("Correct Velite").click()
    bench.button("Remove unit").click()
    expect(bench.field("Target").locator("option")).to_have_text(["Hastatus"])
    bench.button("Structure, Structural points: 70 of 70").click()
    bench.page.keyboard.type("70\n")
    expect(bench.page.get_by_text("Karich is the last one left.")).to_be_visible()


def test_phase_of_three_ends_for_all_of_them(bench):
    set_up(bench, "Kestrel", "Springald", "Kestrel")
    bench.field("Dice").select_option("rolled")
    bench.field("Range").fill("30")
    for attacker, target in (("0", "1"), ("1", "2"), ("2", "1")):
        expect(bench.field("Attacker")).to_have_value(attacker)
        bench.field("Target").select_option(target)
        attack(bench)
    expect(bench.page.get_by_text("Acts next")).to_have_count(3)
    expect(unit(bench, "Kestrel 2")).to_be_visible()
    bench.page.wait_for_function(
        """() => JSON.parse(localStorage["mechwright.game"]).now.units
            .every(({state}) => state.rounds === 1 && !state.phase)"""
    )
