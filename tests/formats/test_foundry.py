"""Foundry's actors and journal entries. `foundry_text` checks their ids, formulas and text."""

import json

import pytest

import mechwright
from tests.support.cases import examples, is_subset, karich
from tests.support.renderings import (
    HOSTILE,
    HOSTILE_NAMES,
    foundry_text,
    gurps_named_throughout,
    named_throughout,
    render,
    render_json,
    run_js,
    strings_in,
)
from tests.support.server import problem_in

each_document = pytest.mark.parametrize("format", ["foundry-actor", "foundry-journal"])
PILOTED = karich(pilot={"save": 12, "attack_bonus": 3})


def test_swords_and_wizardry_npc():
    expected = {
        "name": "Karich",
        "type": "npc",
        "system": {
            "hp": {"value": 75, "max": 75},
            "ac": {"value": 1},
            "aac": {"value": 18},
            "moveRate": {"value": 8},
            "save": {"value": 12},
            "tHAC0": 16,
            "tHAACB": 3,
            "special": "60 points missile defense; Acts every 6 segments",
        },
        "items": [
            # The actor's own bonus is added to each roll, so the weapon must not add it again.
            {"type": "weapon", "system": {"damageFormula": "4d10", "modifier": "0", "quantity": 1}},
            {
                "name": "Long Range Missiles(3), 3 shots each",
                "system": {"damageFormula": "1d10*4", "missile": True, "quantity": 2},
            },
            {"system": {"damageFormula": "1d20*6", "quantity": 2}},
        ],
        "effects": [],
        "prototypeToken": {"name": "Karich", "bar1": {"attribute": "hp"}},
        "_stats": {"coreVersion": "12.331", "systemId": "swords-wizardry"},
    }
    assert is_subset(expected, render_json(PILOTED, "foundry-actor"))


def test_save_without_a_pilot_is_marked_as_a_stand_in():
    system = render_json(karich(), "foundry-actor")["system"]
    assert (system["save"], system["tHAC0"], system["tHAACB"]) == ({"value": 15}, 19, 0)
    assert "Save per pilot (15 is a stand-in)" in system["special"]


@pytest.mark.parametrize(
    ("bonus", "held", "thac0", "modifier"), [(-2, 0, 19, "-2"), (18, 18, 1, "0"), (21, 18, 1, "3")]
)
def test_weapons_take_the_bonus_that_the_npcs_fields_cannot_hold(bonus, held, thac0, modifier):
    actor = render_json(karich(pilot={"attack_bonus": bonus}), "foundry-actor")
    assert (actor["system"]["tHAACB"], actor["system"]["tHAC0"]) == (held, thac0)
    assert {each["system"]["modifier"] for each in actor["items"]} == {modifier}


def test_save_and_armor_class_past_the_npcs_bounds_are_told_in_words():
    shield = {"id": "wall", "kind": "shield", "name": "Wall", "tons": 1, "cost": 1, "bonus": 30}
    design = karich(pilot={"save": 25}, homebrew=[shield], shield="wall")
    system = render_json(design, "foundry-actor")["system"]
    assert (system["ac"], system["aac"], system["save"]) == tuple(
        {"value": each} for each in (-9, 28, 20)
    )
    assert "Its true AC is -21[40]; Its true save is 25" in system["special"]


@pytest.mark.parametrize("design", examples().values(), ids=examples())
def test_worldbuilding_actor_has_nothing_that_stops_it_opening_in_foundry_14(design):
    assert '"Resource"' not in render(design, "foundry-actor", game_system="worldbuilding")


def test_worldbuilding_items_have_names_of_their_own():
    names = ["Laser", "laser!", "Láser", "Laser 2", "砲", "銃"]
    guns = [
        {"id": f"gun-{n}", "kind": "laser", "name": name, "tons": 1, "cost": 1, "damage": f"{n}d6"}
        for n, name in enumerate(names, 1)
    ]
    design = karich(homebrew=guns, weapons=[each["id"] for each in guns])
    items = render_json(design, "foundry-actor", game_system="worldbuilding")["items"]
    expected = ["Laser", "laser! #2", "Láser #3", "Laser 2 #2", "砲", "銃 #2"]
    assert [each["name"] for each in items] == expected


def test_ose_monster(server):
    query = {"game_system": "OSE", "core_version": "13.345"}
    monster = server.post("/v1/render/foundry-actor", PILOTED, params=query).json()
    expected = {
        "type": "monster",
        "system": {
            "hp": {"value": 75, "max": 75},
            "ac": {"value": 1},
            "aac": {"value": 18},
            "thac0": {"value": 16, "bba": 3},
            "movement": {"base": 80},
            "saves": {"death": {"value": 12}, "spell": {"value": 12}},
            # Its sheet reads this as it opens.
            "details": {"treasure": {"table": ""}},
        },
        "items": [
            {"type": "weapon", "system": {"damage": "4d10", "melee": False, "missile": True}},
            {"system": {"damage": "1d10*4", "counter": {"value": 2, "max": 2}}},
            {"system": {"damage": "1d20*6"}},
            {"type": "ability", "name": "60 points missile defense"},
            {"type": "ability", "name": "Acts every 6 segments"},
        ],
        "_stats": {"coreVersion": "13.345", "systemId": "ose"},
    }
    assert is_subset(expected, monster)
    assert "1,455,050 Kr" in foundry_text(monster)


def test_lorica_as_a_worldbuilding_character():
    actor = render_json(karich(), "foundry-actor", game_system="worldbuilding")
    assert actor["system"]["health"] == {"value": 75, "min": 0, "max": 75}
    assert actor["system"]["attributes"]["move"] == {"label": "Move", "dtype": "Number", "value": 8}
    launchers = actor["items"][1]["system"]["attributes"]
    assert (launchers["damage"]["value"], launchers["shots"]["max"]) == ("1d10*4", 6)


def test_lam_as_a_worldbuilding_character():
    actor = render_json(examples()["lamtech/kestrel"], "foundry-actor")
    expected = {
        "type": "character",
        "system": {
            # 152 armor, and 3 + 16 + 2 × (12 + 8 + 12) structure.
            "health": {"value": 235, "max": 235},
            "power": {"value": 400, "max": 400},
            "attributes": {
                "walk": {"dtype": "Number", "value": 5},
                "armor_track": {"head": {"value": 9, "max": 9, "group": "armor_track"}},
                "rear_armor_track": {"left_wing": {"max": 6}},
                "ammunition_track": {"srm_6_ammo": {"value": 15}},
            },
            "groups": {"armor_track": {"key": "armor_track", "label": "Armor"}},
        },
        "prototypeToken": {"bar1": {"attribute": "health"}, "bar2": {"attribute": "power"}},
        "_stats": {"systemId": "worldbuilding"},
    }
    assert is_subset(expected, actor)
    laser = next(each for each in actor["items"] if each["name"] == "Large Laser (RA)")
    assert laser["system"]["attributes"]["to_hit"]["value"] == "2d6"


def test_gurps_mecha_as_a_worldbuilding_character():
    actor = render_json(examples()["gurps-mecha/walker"], "foundry-actor")
    stats = mechwright.evaluate(examples()["gurps-mecha/walker"])["stats"]
    attributes = actor["system"]["attributes"]
    assert actor["system"]["health"]["max"] == stats["locations"]["body"]["hp"]
    assert attributes["hit_points_track"]["arm_2"]["max"] == stats["locations"]["arm"]["hp"]
    assert (attributes["dr"]["value"], attributes["sm"]["value"]) == (100, stats["size_modifier"])
    assert attributes["loaded_weight_lb"]["value"] == stats["loaded_lb"]
    # The design gives 6d×4. GURPS leaves out the sides, and Foundry would read an x as exploding.
    items = {each["name"]: each["system"]["attributes"] for each in actor["items"]}
    assert list(items) == ["30mm autocannon (body)", "Thrust (arm)", "Swing (arm)"]
    assert [each["value"] for each in items["30mm autocannon (body)"].values()] == [
        "3d6",
        "6d6*4",
        200,
    ]


def test_combiners_bar_is_its_combinations_and_each_member_has_its_own_tracks():
    design = examples()["gurps-mecha/combiner-revised"]
    system, stats = (
        render_json(design, "foundry-actor")["system"],
        mechwright.evaluate(design)["stats"],
    )
    assert system["health"]["max"] == stats["combinations"]["Paragon"]["body_hp"]
    assert list(system["groups"]) == [
        f"{name.lower()}_hit_points_track" for name in stats["members"]
    ]


def test_gurps_mecha_as_a_character_of_the_gurps_game_aid():
    actor = render_json(examples()["gurps-mecha/walker"], "foundry-actor", game_system="gurps")
    expected = {
        "type": "character",
        "system": {
            "attributes": {"ST": {"import": 600}, "HT": {"import": 12}},
            "HP": {"value": 300, "max": 300},
            "traits": {"sizemod": "+3", "techlevel": "9"},
            "basicmove": {"value": "30"},
            "encumbrance": {"00000": {"move": 30, "current": True}},
            "move": {"00000": {"mode": "GURPS.moveModeGround", "basic": 30, "default": True}},
            "hitlocations": {
                "00000": {"where": "body", "import": "100", "penalty": "0", "roll": "3-18"},
                # Its own SM of +1, in place of the machine's +3.
                "00005": {"where": "leg 2", "import": "60", "penalty": "-2", "roll": "-"},
            },
            "additionalresources": {"tracker": {"00005": {"name": "leg 2", "max": 120}}},
            "ranged": {"00000": {"name": "30mm autocannon", "damage": "6dx4 dmg", "shots": "200"}},
            "melee": {"00000": {"damage": "11d cr", "reach": "2", "import": 12}},
        },
        # Its 110 cubic feet are a cube of 1.6 yards.
        "prototypeToken": {"bar1": {"attribute": "HP"}, "width": 2, "height": 2},
        "_stats": {"systemId": "gurps"},
    }
    assert is_subset(expected, actor)


@pytest.mark.parametrize("name", HOSTILE_NAMES)
def test_nothing_in_a_gurps_character_becomes_a_button(name):
    for design in gurps_named_throughout(name):
        actor = render_json(design, "foundry-actor", game_system="gurps")
        assert "zz" in foundry_text(actor | {"system": {"": actor["system"]}})
        assert "[" not in "".join(strings_in(actor["system"]))


@pytest.mark.parametrize(
    ("image", "shown"),
    [("https://example.org/k.png", True), ("k.png", False), ("https://example.org/k", False)],
)
def test_image_is_the_portrait_if_foundry_would_take_it(image, shown):
    assert ("img" in render_json(karich(image=image), "foundry-actor")) is shown


def test_only_lorica_fits_the_old_school_systems(server):
    path = "/v1/render/foundry-actor?game_system=ose"
    [error] = problem_in(server.post(path, examples()["lamtech/kestrel"]), 422)
    assert "worldbuilding" in error["detail"]


def test_journal_has_buttons_that_roll():
    [page] = render_json(PILOTED, "foundry-journal")["pages"]
    assert "<td>[[/r 1d20+3]]</td><td>[[/r 1d10*4]]</td>" in page["text"]["content"]


@each_document
def test_ids_outlast_a_change_to_the_design_but_not_to_its_name(format):
    def ids(design):
        document = render_json(design, format)
        return [each["_id"] for each in (document, *document.get("items", document.get("pages")))]

    assert ids(karich()) == ids(karich(structural_points=60, catalog="1.1.0"))
    assert not set(ids(karich())) & set(ids(karich(name="Karich II")))


def test_ids_are_the_same_in_every_release():
    # The first 16 digits of: printf '["actors","lorica","Karich"]' | sha256sum
    assert render_json(karich(), "foundry-actor")["_id"] == "110cd47cd58e9bf4"


@each_document
def test_flags_give_the_design_back(server, format):
    design = named_throughout(HOSTILE) | {"expect": {"armor_class.ascending": 18}}
    flags = render_json(design, format)["flags"]["mechwright"]
    assert json.loads(flags["design_json"]) == flags["design"]
    assert flags["design"] == server.post("/v1/convert", design).json()


@each_document
def test_illegal_design_is_named_so_in_the_sidebar(format):
    assert render_json(karich(pilot_compartments=0), format)["name"] == "Karich (illegal)"


@each_document
def test_foundrys_own_tool_packs_every_example_and_gives_it_back(format, tmp_path):
    documents = [render_json(each, format) for each in (*examples().values(), karich(name=HOSTILE))]
    if format == "foundry-actor":
        documents.append(render_json(karich(name="Monster"), format, game_system="ose"))
    source, pack, extracted = (tmp_path / name for name in ("source", "pack", "extracted"))
    source.mkdir()
    for number, document in enumerate(documents):
        (source / f"{number}.json").write_text(json.dumps(document))
    run_js("pack-foundry.js", "@foundryvtt/foundryvtt-cli", source, pack, extracted)
    back = [json.loads(path.read_bytes()) for path in extracted.iterdir()]
    assert {each["_id"]: each for each in back} == {each["_id"]: each for each in documents}
