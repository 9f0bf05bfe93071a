"""The LAMtech designer makes mechs that a player would field."""

import json
from random import Random

import jsonpatch
import pytest

import mechwright
from mechwright.core.pointers import follow
from mechwright.designing.designs import design
from mechwright.pipeline import Settings
from mechwright.systems import designer_of
from tests.support.cases import codes, examples
from tests.support.needs import shared

START = {"system": "lamtech"}


def mounted(made, word):
    return [each for each in made["design"]["equipment"] if word in each["id"]]


@pytest.mark.parametrize(
    ("start", "require"),
    [
        ({}, {"tech_level": "introductory", "tons": 55, "walk": {"min": 5}, "jump_jets": 4}),
        ({"chassis": "quad"}, {"tech_level": "star-league", "weight_class": "heavy"}),
        ({"tons": 75}, {"tech_base": "clan", "tech_level": "standard", "walk": 5}),
        ({"tons": 100, "catalog": "1.1.0"}, {}),
    ],
)
def test_it_uses_its_tonnage_spreads_its_armor_and_minds_its_ammunition(designed, start, require):
    made = designed(START | start, require=require, maximize="firepower.long")
    stats, armor = made["report"]["stats"], made["design"]["armor"]
    assert made["optimal"]
    assert stats["tons_free"] <= 0.5
    assert stats["armor_points"] >= 0.6 * stats["max_armor_points"]
    assert armor["head"] == 9
    assert 0 < armor["center_torso_rear"] < armor["center_torso"] / 2
    assert all(
        abs(armor[id_] - armor[id_.replace("left", "right")]) <= 1 for id_ in armor if "left" in id_
    )
    assert not {each["location"] for each in mounted(made, "ammo")} & {"center_torso", "head"}
    assert {
        each["severity"]
        for each in made["report"]["findings"]
        if "weight" not in each["code"] and "power" not in each["code"]
    } <= {"note"}


def test_ammunition_is_under_case_and_there_are_the_rounds_that_were_asked_for(server, designed):
    entries = server.get("/v1/catalogs/lamtech/1.1.0").json()["entries"]
    ban = [each["id"] for each in entries if "weapon" in each["kind"] and each["id"] != "lrm-20"]
    start = START | {"tons": 80, "catalog": "1.1.0"}
    for rounds in (10, 18):
        made = designed(start, maximize="firepower.long", ban=ban, rounds_per_gun=rounds)
        launchers = sum(each["count"] for each in made["report"]["stats"]["weapons"])
        [magazine] = made["report"]["stats"]["ammunition"]
        # A ton is six shots.
        assert rounds * launchers <= magazine["shots"] < rounds * launchers + 6
        cased = {each["location"] for each in mounted(made, "case")}
        assert {each["location"].replace("arm", "torso") for each in mounted(made, "ammo")} == cased


def test_a_jump_past_any_jets_makes_a_lam_with_wings(designed):
    # Jets give no more than the walk. At 20 tons, a rating of 100 gives the power for 5 hexes, so
    # nothing jumps further than it walks, and the gear of 2 tons is lighter than five jets.
    require = {"tons": 20, "walk": 5, "jump": 5, "tech_level": "introductory"}
    made = designed(START, require=require, maximize="firepower.short")
    assert made["design"]["lam"]
    assert min(made["report"]["stats"]["lam"]["wings"].values()) > 0


def test_a_refit_of_a_megamek_file_finds_the_engine_that_fits(designed):
    # Without its ten extra heat sinks, the Black Knight has 10 tons to add to the 22 of its engine
    # and gyro. A 335 and its gyro are 29.5 tons, a 340 are 31, and a 345 would be 32.5.
    text = shared("data/mtf/introductory/Black Knight BL-7-KNT.mtf").read_text("utf-8")
    made = designed({"mtf": text}, may_change=["engine", "dead_weight"], maximize="engine_rating")
    assert {"kind": "stat", "path": "engine_rating", "before": 300, "after": 340} in made["changes"]
    changed = {each["path"] for each in made["changes"] if each["kind"] == "design"}
    assert changed == {"engine", "heat_sinks"}


@pytest.mark.slow
def test_a_refit_of_any_later_mech_is_legal():
    files = sorted(shared("data/mtf-later").rglob("*.mtf"))
    changes = list(designer_of("lamtech").changes.keys() - {"tons"})
    dice = Random(1)
    for path in [*dice.sample(files, 30), *(each for each in files if "HEP-1H" in each.name)]:
        start = {"mtf": path.read_text("utf-8", "replace")}
        if mechwright.evaluate(start)["valid"]:
            free = ["armor_type", *dice.sample(sorted(changes), 2)]
            request = {"start": start, "may_change": free, "maximize": "firepower.short"}
            assert design(request, Settings()).report.valid, (path.name, free)


def fixed(design):
    findings = mechwright.evaluate(design)["findings"]
    [finding] = [each for each in findings if each["code"] == "lamtech/underweight"]
    return jsonpatch.apply_patch(design, finding["fix"]["patch"]) if "fix" in finding else None


def test_the_fix_for_spare_tons_adds_armor_and_then_the_largest_engine():
    # A bare 20-tonner with a rating of 100 weighs 9 tons. Its 69 points of armor take 4.5, which
    # leaves 6.5 to add to the engine's 3 and the gyro's 1. A 200 and its gyro are 10.5 tons.
    bare = START | {"name": "Bare", "tons": 20, "engine": {"rating": 100}}
    report = mechwright.evaluate(fixed(bare))
    stats = report["stats"]
    assert (stats["armor_points"], stats["engine_rating"], codes(report)) == (69, 200, [])


def test_spare_tons_that_buy_nothing_have_no_fix():
    # At 100 tons, a rating of 400 is the largest of the introductory rules.
    bare = START | {"name": "Bare", "tons": 100, "engine": {"rating": 100}}
    once = fixed(bare)
    assert once["engine"]["rating"] == 400
    assert fixed(once) is None


@pytest.mark.parametrize("name", [name for name in examples() if name.startswith("lamtech/")])
def test_every_example_can_be_refitted_for_more_firepower(designed, name):
    before = mechwright.evaluate(examples()[name])["stats"]
    made = designed(name, may_change=["weapons", "dead_weight"], maximize="firepower.medium")
    after = made["report"]["stats"]
    assert after["firepower"]["medium"] >= before["firepower"]["medium"]
    assert [after[key] for key in ("locations", "walk", "jump")] == [
        before[key] for key in ("locations", "walk", "jump")
    ]


@pytest.mark.slow
def test_no_introductory_mech_has_more_firepower_at_its_mass_speed_and_armor():
    folder, settings = shared("data/mtf"), Settings()
    best = {}
    for name in json.loads((folder / "expected.json").read_bytes()):
        if name.startswith("introductory/"):
            stats = mechwright.evaluate({"mtf": (folder / name).read_text("utf-8", "replace")})[
                "stats"
            ]
            for reach, damage in stats["firepower"].items():
                key = stats["tons"], stats["walk"], reach
                best[key] = max(best.get(key, (0, 0, "")), (damage, stats["armor_points"], name))
    assert len(best) > 100
    for (tons, walk, reach), (damage, armor, name) in best.items():
        require = {"tons": tons, "walk": walk, "armor_points": armor, "tech_level": "introductory"}
        request = {"start": START, "require": require, "maximize": f"firepower.{reach}"}
        stats = design(request, settings).report.stats
        assert round(float(follow(stats, ["firepower", reach])), 4) >= damage, (name, reach)
