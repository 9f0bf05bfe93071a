"""POST /v1/lamtech/rounds.

Kestrel is a 50-ton LAM with 400 power, a walk of 5, a top speed of 8 and wings of 6 points.
Springald is 70 tons with 430 power and 4 jets. Barbican is 100 tons with 450 power and a walk of 3.
"""

import jsonpatch
import pytest

from mechwright.core.pointers import follow, keys_of
from tests.support.cases import codes, examples, karich
from tests.support.server import problem_in
from tests.support.spec import assert_described

PATH = "/v1/lamtech/rounds"
KESTREL, SPRINGALD, BARBICAN = (
    examples()[f"lamtech/{name}"] for name in ("kestrel", "springald", "barbican")
)
GUNSHIP = BARBICAN | {
    "equipment": [
        {"id": "ultra-ac-5", "location": "left_arm"},
        {"id": "ultra-ac-5-ammo", "location": "left_arm"},
        {"id": "lb-10-x-ac", "location": "right_arm"},
        {"id": "lb-10-x-ac-ammo-cluster", "location": "right_arm"},
        {"id": "lb-10-x-ac-ammo", "location": "right_arm"},
    ]
}
SPOTTER = BARBICAN | {"equipment": [{"id": "tag", "location": "head"}]}
TO_GUARDIAN, TO_PLANE = {"transform": "guardian"}, {"transform": "plane"}


def move(kind, hexes=None, **more):
    return {"move": {"kind": kind, "hexes": hexes, **more}}


BOOST = TO_GUARDIAN | move("boost")


def play(server, design, *rounds, query="", **more):
    body = {"design": design, "rounds": rounds, **more}
    answer = server.post(PATH + query, body)
    assert answer.status_code == 200, answer.text
    assert_described(answer, "post", PATH)
    for finding in answer.json()["findings"]:
        follow(body, keys_of(finding["pointer"]))
    return answer.json()


@pytest.mark.parametrize(
    ("design", "mode", "round_", "power", "attack", "target"),
    [
        (KESTREL, "battloid", {}, 0, 0, 0),
        (KESTREL, "battloid", move("ground", 0) | {"fire": ["srm-6", "Large Laser"]}, 40, 0, 0),
        (KESTREL, "battloid", move("ground", 5), 250, 1, 2),
        (KESTREL, "battloid", move("ground", 8), 400, 2, 3),
        (KESTREL, "battloid", move("ground", 4, extra_points=2), 300, 2, 1),
        (KESTREL, "battloid", move("jump", 5), 400, 3, 3),
        (KESTREL, "battloid", TO_GUARDIAN | move("jump", 4), 400, 5, 4),
        (KESTREL, "battloid", BOOST, 400, 5, 4),
        (KESTREL, "battloid", TO_PLANE, 400, 0, 0),
        (KESTREL, "battloid", {"transform": "battloid", "fire": ["srm-6"]}, 0, 0, 0),
        (KESTREL, "guardian", {}, 0, 2, 2),
        (KESTREL, "guardian", move("jump", 0), 150, 5, 3),
        (KESTREL, "guardian", move("jump", 3), 150, 5, 4),
        (KESTREL, "guardian", move("jump", 8), 400, 5, 6),
        (KESTREL, "guardian", {"transform": "battloid"} | move("ground", 4), 400, 1, 1),
        (KESTREL, "plane", move("fly", 16) | {"fire": ["large-laser"]}, 240, 0, 4),
        (KESTREL, "plane", move("fly", 80), 200, 0, 6),
        (SPRINGALD, "battloid", move("jump", 4) | {"fire": ["ac-10"]}, 430, 3, 2),
        (BARBICAN, "battloid", move("ground", 3) | {"fire": ["ppc", "ams"]}, 350, 1, 1),
        (SPOTTER, "battloid", {"fire": ["tag"]}, 0, 0, 0),
    ],
)
def test_a_legal_round(server, design, mode, round_, power, attack, target):
    result = play(server, design, round_, start_mode=mode)
    [played] = result["rounds"]
    assert (result["valid"], result["disengaged"], played["findings"]) == (True, False, [])
    figures = played["power_spent"], played["attack_modifier"], played["target_modifier"]
    assert figures == (power, attack, target)
    assert played["transform_power"] + played["move_power"] + played["weapon_power"] == power


@pytest.mark.parametrize(
    "rounds",
    [
        [TO_PLANE, move("disengage")],
        [BOOST, TO_PLANE | move("disengage")],
        [TO_PLANE, move("fly", 20), move("disengage", 80)],
    ],
)
def test_each_way_to_disengage(server, rounds):
    result = play(server, KESTREL, *rounds)
    assert (result["valid"], result["disengaged"]) == (True, True)


def test_two_halves_of_an_odd_power_make_the_whole(server):
    design = KESTREL | {"engine": {"rating": 145}}
    result = play(server, design, BOOST, TO_PLANE | move("disengage"))
    assert [(each["move_power"], each["power_left"]) for each in result["rounds"]] == [
        (147.5, 0)
    ] * 2
    assert codes(result["rounds"][0]) == ["lamtech/weak-boost"]
    assert (result["valid"], result["disengaged"]) == (True, True)


OVERSPENT = "lamtech/power-overspent"
OUT_OF_RANGE = "lamtech/speed-out-of-range"
NO_WINGS = "lamtech/flight-without-wings"
LEFT_WING_GONE = {"wing_damage": {"left": 6}}


@pytest.mark.parametrize(
    ("design", "rounds", "expected"),
    [
        (KESTREL, [move("ground", 8) | {"fire": ["medium-laser"]}], [OVERSPENT]),
        (KESTREL, [move("ground", 9)], [OVERSPENT, OUT_OF_RANGE]),
        (KESTREL, [move("jump", 6)], [OVERSPENT]),
        (KESTREL, [TO_GUARDIAN | {"fire": ["srm-6"]}], ["lamtech/fire-while-transforming"]),
        (KESTREL, [TO_GUARDIAN, move("ground", 1)], ["lamtech/guardian-cannot-walk"]),
        (KESTREL, [TO_GUARDIAN, move("jump", 9)], [OVERSPENT, OUT_OF_RANGE]),
        (KESTREL, [TO_GUARDIAN, move("boost")], ["lamtech/boost-without-transforming"]),
        (KESTREL, [TO_GUARDIAN | move("boost", 5)], [OUT_OF_RANGE]),
        (KESTREL, [TO_GUARDIAN | move("boost", 0)], [OUT_OF_RANGE]),
        (KESTREL, [TO_PLANE, move("fly", 15)], [OUT_OF_RANGE]),
        (KESTREL, [TO_PLANE, move("fly", 81)], [OUT_OF_RANGE]),
        (KESTREL, [TO_PLANE, move("fly", 16), {}], [OUT_OF_RANGE]),
        (KESTREL, [TO_PLANE, move("jump", 1)], ["lamtech/wrong-mode"]),
        (KESTREL, [move("disengage")], ["lamtech/wrong-mode"]),
        (KESTREL, [TO_PLANE | move("disengage")], [OVERSPENT, "lamtech/disengage-too-soon"]),
        (KESTREL, [TO_GUARDIAN, TO_PLANE | move("disengage")], ["lamtech/disengage-too-soon"]),
        (KESTREL, [TO_PLANE, LEFT_WING_GONE | move("disengage")], [NO_WINGS]),
        (KESTREL, [LEFT_WING_GONE | move("jump", 2), BOOST], [NO_WINGS]),
        (KESTREL, [LEFT_WING_GONE | TO_GUARDIAN, move("jump", 0)], [NO_WINGS]),
        (
            KESTREL,
            [{"wing_damage": {"right": 5}} | TO_PLANE, {"wing_damage": {"right": 1}}],
            [NO_WINGS],
        ),
        (KESTREL, [{"fire": ["ppc"]}], ["lamtech/weapon-not-mounted"]),
        (KESTREL, [{"fire": ["medium-laser"] * 3}], ["lamtech/weapon-not-mounted"]),
        (KESTREL, [{"fire": ["srm-6"]}] * 16, ["lamtech/out-of-ammunition"]),
        (KESTREL, [{"fire": [{"id": "srm-6", "shots": 2}]}], ["lamtech/too-many-shots"]),
        (
            KESTREL,
            [{"fire": [{"id": "srm-6", "ammunition": "ac-2-ammo"}]}],
            ["lamtech/wrong-ammunition"],
        ),
        (
            GUNSHIP,
            [{"fire": [{"id": "ultra-ac-5", "shots": 2}]}] * 11,
            ["lamtech/out-of-ammunition"],
        ),
        (BARBICAN, [move("ground", 4)], ["lamtech/assault-cannot-run"]),
        (BARBICAN, [move("jump", 1)], ["lamtech/jump-past-jets"]),
        (BARBICAN, [{"fire": ["case"]}], ["lamtech/weapon-not-mounted"]),
        (BARBICAN, [{"fire": ["tag"]}], ["lamtech/weapon-not-mounted"]),
        (SPRINGALD, [move("jump", 5)], [OVERSPENT, "lamtech/jump-past-jets"]),
        (SPRINGALD, [BOOST | LEFT_WING_GONE], ["lamtech/not-a-lam"] * 3),
        (SPRINGALD, [move("disengage")], ["lamtech/not-a-lam"]),
    ],
)
def test_only_the_last_round_is_illegal(server, design, rounds, expected):
    result = play(server, design, *rounds)
    assert codes(result["rounds"][-1]) == codes(result, "error") == expected
    assert [each["valid"] for each in result["rounds"]] == [True] * (len(rounds) - 1) + [False]
    assert (result["valid"], result["disengaged"]) == (False, False)
    assert result["findings"][0]["pointer"].startswith(f"/rounds/{len(rounds) - 1}")


def test_there_is_no_round_after_it_has_left(server):
    result = play(server, KESTREL, TO_PLANE, move("disengage"), {})
    assert (codes(result), result["disengaged"]) == (["lamtech/already-disengaged"], True)


def test_only_a_lam_starts_in_another_mode(server):
    [finding] = play(server, SPRINGALD, {}, start_mode="Plane")["findings"]
    assert (finding["code"], finding["pointer"]) == ("lamtech/start-mode-needs-lam", "/start_mode")


def test_plain_ammunition_goes_first_unless_another_is_named(server):
    cluster = {"fire": [{"id": "lb-10-x-ac", "ammunition": "LB 10-X Cluster Ammo"}]}
    result = play(server, GUNSHIP, cluster, *[{"fire": ["lb-10-x-ac"]}] * 11)
    assert result["rounds"][1]["ammunition_left"] == {"lb-10-x-ac-ammo": 9}
    left = {"lb-10-x-ac-ammo": 0, "lb-10-x-ac-ammo-cluster": 8, "ultra-ac-5-ammo": 20}
    assert (result["valid"], result["ammunition_left"]) == (True, left)


def test_an_illegal_design_makes_it_invalid_and_its_fix_patches_the_body(server):
    design = KESTREL | {"armor": KESTREL["armor"] | {"head": 10, "left_arm": 14}}
    result = play(server, design, {})
    [finding] = result["findings"]
    assert (result["valid"], finding["pointer"]) == (False, "/design/armor/head")
    body = jsonpatch.apply_patch({"design": design}, finding["fix"]["patch"])
    assert play(server, body["design"], {})["valid"]


def test_waivers_cover_rounds(server):
    design = KESTREL | {"waive": [{"code": OUT_OF_RANGE, "reason": "Afterburner."}]}
    rounds = TO_PLANE, move("disengage", 90)
    result = play(server, design, *rounds)
    assert (result["valid"], result["disengaged"], codes(result)) == (True, True, [OUT_OF_RANGE])
    assert result["rounds"][1]["findings"][0]["waived"]
    assert not play(server, design, *rounds, query="?waivers=false")["valid"]
    [unused] = play(server, design, {})["findings"]
    assert (unused["code"], unused["pointer"]) == ("unused-waiver", "/design/waive/0")


def test_homebrew_can_fire(server):
    ranges = {"short_range": 1, "medium_range": 2, "long_range": 3}
    ray = {"id": "ray", "kind": "energy-weapon", "name": "Ray", "tons": 1, "damage": 1, "power": 33}
    design = KESTREL | {
        "homebrew": [ray | ranges],
        "equipment": [{"id": "ray", "location": "head"}],
    }
    assert play(server, design, {"fire": ["ray"]})["rounds"][0]["power_left"] == 367


def test_a_thousand_rounds(server):
    answer = server.post(PATH, {"design": KESTREL, "rounds": [{"fire": ["machine-gun"]}] * 1000})
    assert sum(each["valid"] for each in answer.json()["rounds"]) == 100


@pytest.mark.parametrize(
    ("body", "code", "pointer"),
    [
        ([], "wrong-type", ""),
        ({"rounds": []}, "missing-key", "/design"),
        ({"design": KESTREL}, "missing-key", "/rounds"),
        ({"design": karich(), "rounds": []}, "invalid-value", "/design/system"),
        ({"design": KESTREL | {"tons": 47}, "rounds": []}, "unknown-choice", "/design/tons"),
        ({"design": KESTREL, "rounds": [{}] * 1001}, "too-many", "/rounds"),
        ({"design": KESTREL, "rounds": [{"fire": ["lazer"]}]}, "unknown-part", "/rounds/0/fire/0"),
        ({"design": KESTREL, "rounds": [move("ground")]}, "missing-key", "/rounds/0/move/hexes"),
        (
            {"design": KESTREL, "rounds": [move("jump", -1)]},
            "invalid-value",
            "/rounds/0/move/hexes",
        ),
        ({"design": KESTREL, "rounds": [move("swim", 1)]}, "unknown-choice", "/rounds/0/move/kind"),
    ],
)
def test_a_faulty_body_gets_its_place(server, body, code, pointer):
    [error] = problem_in(server.post(PATH, body), 422)
    assert (error["code"], error["pointer"]) == (code, pointer)
