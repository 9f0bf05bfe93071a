"""/mech, /compare, /odds and /duel."""

import json

import pytest

from tests.support.bot import controls, posted, whispered
from tests.support.cases import examples, karich
from tests.support.renderings import (
    HOSTILE_NAMES,
    named_throughout,
    read_by_discord_js,
    render_json,
)


@pytest.mark.parametrize("typed", ["Kestrel", "kestrl", "lamtech/kestrel"])
def test_mech_finds_a_design(bot, typed):
    reply = bot.run("mech", name=typed)
    assert (
        reply["data"]["embeds"] == render_json(examples()["lamtech/kestrel"], "discord")["embeds"]
    )


def test_mech_offers_the_other_matches_in_a_menu(bot):
    message = bot.run("mech", name="suit")["data"]
    others = {each["value"]: each["label"] for each in controls(message)["other"]["options"]}
    id_, name = others.popitem()
    assert examples()[id_]["name"] == name
    assert posted(bot.press(message, "other", id_)).split("\n")[2] == name


def test_mech_says_when_there_is_none(bot):
    assert 'no design like "zzzzzz"' in whispered(bot.run("mech", name="zzzzzz"))


def test_compare_leads_with_figures_and_parts(bot):
    lighter = json.dumps(karich(name="Lighter", structural_points=60, shield=None))
    text = posted(bot.run("compare", first="karich", second=lighter))
    for line in ("Karich → Lighter", "**SP** 75 → 60", "**AC** 1[18] → 9[10]", "1 → none"):
        assert line in text
    assert "differs" in posted(bot.run("compare", first="karich", second="karich"))


def test_odds_gives_each_target_number_with_its_reasons(bot):
    text = posted(bot.run("odds", attacker="karich", target="hastatus", modifier=2))
    # Armor class 16, and 2: 3 faces of 20 hit, for a mean of 22.
    assert "needs 18: 15%, mean damage 3.3 (armor class 16, modifier +2)" in text


def test_duel_gives_the_routes_odds(bot):
    sides = [{"design": "lorica/karich"}, {"design": "lorica/hastatus"}]
    wins = bot.service.post("/v1/play/duel", {"sides": sides}).json()["wins"]
    text = posted(bot.run("duel", first="karich", second="hastatus"))
    assert f"**{wins[0]:.1%}** Karich\n**{wins[1]:.1%}** Hastatus" in text
    assert "These odds are exact." in text


def test_duel_that_is_too_large_to_work_out_in_time_is_tried(bot):
    giant = json.dumps(karich(structural_points=900))
    assert "trials, to within" in posted(bot.run("duel", first=giant, second=giant))


@pytest.mark.parametrize(
    ("command", "options", "words"),
    [
        ("odds", {"attacker": "karich", "target": "kestrel"}, "cannot fight"),
        ("odds", {"attacker": "karich", "target": "karich", "move": "fly"}, "It may make stay."),
        ("odds", {"attacker": "karich", "target": "karich", "range": -1}, "range:"),
        ("duel", {"first": "gurps-mecha/walker", "second": "gurps-mecha/walker"}, "not cover"),
        ("duel", {"first": "karich", "second": "karick"}, "Did you mean lorica/karich"),
    ],
)
def test_mistake_is_whispered(bot, command, options, words):
    assert words in whispered(bot.run(command, **options))


def test_names_stay_text(bot):
    messages = []
    for name in HOSTILE_NAMES:
        design = json.dumps(named_throughout(name))
        frail = json.dumps(named_throughout(name) | {"structural_points": 1})
        replies = [
            bot.run("odds", attacker=design, target=design),
            bot.run("compare", first="karich", second=design),
            bot.run("duel", first=frail, second=frail),
        ]
        assert all("zz" in posted(each) for each in replies)
        messages += [each["data"] for each in replies]
    for each in read_by_discord_js(messages):
        assert set(each["markup"]) <= {"text", "strong", "br", "newline"}


def test_lamtech_odds_take_a_range_and_both_moves(bot):
    units = {"attacker": "kestrel", "target": "springald"}
    assert bot.suggest("odds", "move", **units, move="walk")["walk-5"] == "Walk 5"
    text = posted(bot.run("odds", **units, range=6, move="Run 8", target_move="walk-3"))
    # Gunnery 4, 2 for running, 1 for the target's 3 hexes, and 2 for the SRM's medium range.
    assert "**SRM 6** needs 9: 27.8%" in text
    assert '"range" is required' in whispered(bot.run("odds", **units))


def test_lamtech_duel_is_tried(bot):
    text = posted(bot.run("duel", first="barbican", second="tarasque", seed=3))
    assert "trials, to within" in text


def test_design_gives_what_the_route_does(bot):
    order = {"system": "lorica", "name": "Lancer", "maximize": "sustained_damage"}
    claims = "cost <= 900,000, move>=8; structural_points>=60"
    reply = bot.run("design", **order, require=claims, ban="samd-6")
    body = {
        "start": {"system": "lorica", "name": "Lancer"},
        "require": {"cost": {"max": 900000}, "move": {"min": 8}, "structural_points": {"min": 60}},
        "maximize": "sustained_damage",
        "ban": ["samd-6"],
    }
    design = bot.service.post("/v1/design", body).json()["design"]
    assert reply["data"]["embeds"] == render_json(design, "discord")["embeds"]
    assert "also held to: weapon_count" in posted(reply)
    assert "move" in bot.suggest("design", "maximize", system="lorica", maximize="mov")


def test_design_makes_and_refits_a_lamtech_mech(bot):
    assert "55-ton" in posted(bot.run("design", system="lamtech", require="tons=55, walk>=5"))
    assert "catalog 1.1.0" in posted(bot.run("design", system="lamtech", require="walk>=8"))
    refit = bot.run("design", start="springald", may_change="weapons", maximize="firepower.long")
    assert "Legal design" in posted(refit)


@pytest.mark.parametrize(
    ("options", "words"),
    [
        ({}, "needs a system"),
        ({"system": "lorica", "require": "fast"}, 'not "fast"'),
        ({"system": "lorica", "maximize": "style"}, "maximize:"),
        ({"system": "lorica", "require": "cost<=1"}, "The nearest is"),
        ({"start": '{"system": "lamtech", "catalog": "1.2.0"}'}, "give tons"),
        ({"start": "gurps-mecha/walker"}, "no designer"),
    ],
)
def test_design_that_cannot_be_made_says_why(bot, options, words):
    assert words in whispered(bot.run("design", **options))
