"""Whatever a sheet prints can be typed back, where it names one thing."""

import re

import jsonpatch
import pytest
from hypothesis import given
from hypothesis import strategies as st

import mechwright
from mechwright.core.pointers import follow, keys_of
from tests.support.cases import examples, is_cured, karich
from tests.support.command import checked, places, write
from tests.support.command import mechwright as command
from tests.support.renderings import report_on
from tests.support.server import problem_in

DART = {"system": "lamtech", "name": "Dart", "tons": 45, "engine": 225}
LASER = {"id": "medium-laser", "location": "right_arm"}
REAR_LASERS = {"id": "medium-laser", "location": "center_torso", "count": 2, "rear": True}


def converted(server, design):
    answer = server.post("/v1/convert", design)
    assert answer.status_code == 200, answer.text
    return answer.json()


def errors_in(server, design, status=422):
    return problem_in(server.post("/v1/evaluate", design), status)


@pytest.mark.parametrize(
    ("key", "typed", "meant"),
    [
        ("tons", "45 t", 45),
        ("engine", "225", {"rating": 225}),
        ("engine", "225 XL", {"rating": 225, "type": "xl-engine"}),
        ("heat_sinks", "12 double", {"count": 12, "type": "double-heat-sink"}),
        ("armor", {"CT": 20, "HD": 9}, {"center_torso": 20, "head": 9}),
        ("armor", {"Left Arm": 5, "RTL": 2}, {"left_arm": 5, "left_torso_rear": 2}),
        ("armor", {"CT (R)": 3, "RT rear": 4}, {"center_torso_rear": 3, "right_torso_rear": 4}),
        ("criticals", {"HD": ["Life Support"]}, {"head": ["Life Support"]}),
        ("equipment", ["Medium Laser (RA turret)"], [LASER | {"turret": True}]),
        ("equipment", ["Medium Laser (RA)"], [LASER]),
        ("equipment", ["ml (right arm)"], [LASER]),
        ("equipment", [{"id": "ML", "location": "ra"}], [LASER]),
        ("equipment", ["2 Medium Lasers (CT rear, 4 dmg, 20 P)"], [REAR_LASERS]),
        ("equipment", ["2 × Medium Laser (R) (CT)"], [REAR_LASERS]),
        ("equipment", ["Medium Laser x2 (CT (R))"], [REAR_LASERS]),
        ("equipment", [{"id": "ML", "location": "CT rear", "count": 2}], [REAR_LASERS]),
        ("equipment", ["2 LRM 5 (LT)"], [{"id": "lrm-5", "location": "left_torso", "count": 2}]),
    ],
)
def test_lamtech(server, key, typed, meant):
    assert converted(server, DART | {key: typed})[key] == meant


def test_a_name_means_the_part_of_the_designs_own_tech_base(server):
    design = DART | {"tech_base": "clan", "equipment": ["2 ER Large Lasers (RA)", "ERML (LA)"]}
    ids = [each["id"] for each in converted(server, design)["equipment"]]
    assert ids == ["clan-er-large-laser", "clan-er-medium-laser"]


def test_gurps(server):
    design = examples()["gurps-mecha/transformer"]
    components = [
        "Normal crew station",
        "Limited life system, 2 man-day supply, capsule",
        "Nuclear power unit, 400 kW, 2-year life",
        "Fusion air-ram, 12,000 lb thrust, vectored",
    ]
    body, *limbs = design["locations"]
    typed = design | {"tl": "TL10", "locations": [body | {"components": components}, *limbs]}
    typed["armor"] = {"type": "Advanced laminate armor", "dr": 80}
    assert converted(server, typed) == converted(server, design)
    tanks = body | {"components": ["Standard tank, 1,000.5 gal of jet fuel, self-sealing ×2"]}
    shell = {"system": "gurps-mecha", "kind": "core-shell", "name": "A", "tl": 10}
    core = {"name": "B", "tl": "TL 10", "locations": [tanks]}
    core = converted(server, shell | {"wrap_around": True, "core": core})["core"]
    assert core["locations"][0]["components"] == [
        {
            "id": "standard-tank",
            "count": 2,
            "gallons": 1000.5,
            "fuel": "jet-fuel",
            "self_sealing": True,
        }
    ]


def test_the_most_armor(server):
    armor = converted(server, DART | {"armor": "MAX ferro-fibrous"})["armor"]
    # A 45-ton mech has 14 points of structure in its center torso, 11 in a side torso and a leg,
    # and 7 in an arm. Each holds twice that.
    assert (armor["center_torso"], armor["center_torso_rear"]) == (21, 7)
    assert (armor["left_torso"], armor["left_torso_rear"]) == (17, 5)
    assert (armor["head"], armor["left_arm"], armor["left_leg"]) == (9, 14, 22)
    assert "ferro-fibrous" in armor["type"]
    quad = converted(server, DART | {"armor": "max", "chassis": "quad"})["armor"]
    assert (quad["front_left_leg"], "left_arm" in quad) == (22, False)


@pytest.mark.parametrize(
    ("key", "typed", "meant"),
    [
        ("engine", 2000, "engine-2000"),
        ("shield", "+3", "shield-3"),
        ("shield", "1[18]", "shield-8"),
        ("weapons", ["2 Short Range Missiles(1)"], [{"id": "sr-missiles-1", "count": 2}]),
        ("weapons", ["Laser (2d10)"], [{"id": "laser-m-iv"}]),
        ("weapons", ["SAMD-2 ×3"], [{"id": "samd-2", "count": 3}]),
        (
            "weapons",
            ["2 LR Missile Launchers (1d10 * 4 , 6 shots each)"],
            [{"id": "lr-missiles-6", "count": 2}],
        ),
    ],
)
def test_lorica(server, key, typed, meant):
    assert converted(server, karich(catalog="1.1.0", **{key: typed}))[key] == meant


def test_a_short_name_that_several_share_lists_them(server):
    launcher = {"weapons": ["LR Missile Launcher"]}
    assert converted(server, karich(**launcher))["weapons"] == [{"id": "lr-missiles-3"}]
    [error] = errors_in(server, karich(catalog="1.1.0", **launcher))
    assert sorted(error["suggestions"]) == [f"lr-missiles-{shots}" for shots in (1, 2, 3, 4, 6)]
    assert error["pointer"] == "/weapons/0"


@pytest.mark.parametrize("name", [name for name in examples() if name.startswith("lamtech")])
def test_a_lamtech_statblocks_weapons_can_be_typed_back(name):
    design = examples()[name]
    report = mechwright.evaluate(design)
    printed = re.findall(r"(?:Weapons |, )(.+?\))(?=[,;])", report["statblock"].split("Armor")[1])
    printed = [each for each in printed if "dmg" in each]
    typed = mechwright.evaluate(design | {"equipment": printed, "expect": None})

    def weapons(stats):
        return [(w["id"], w["location"], w["count"], w["rear"]) for w in stats["weapons"]]

    assert weapons(typed["stats"]) == weapons(report["stats"])


@pytest.mark.parametrize("base", ["mixed", "mixed-clan"])
def test_a_mixed_designs_names_mean_the_parts_that_were_printed(base):
    ids = ["er-large-laser", "clan-er-large-laser", "lrm-5", "lrm-5-ammo", "laser-ams", "ac-2"]
    mounts = [{"id": id_, "location": "left_torso"} for id_ in ids]
    design = DART | {"tech_base": base, "equipment": mounts}
    stats = mechwright.evaluate(design)["stats"]
    for key in "parts", "weapons", "ammunition", "powered_gear":
        rows = [row for row in stats[key] if row["id"] in ids]
        typed = design | {"equipment": [f"{row['name']} (LT)" for row in rows]}
        again = mechwright.evaluate(typed)["stats"]["parts"]
        assert (
            {row["id"] for row in rows} == {row["id"] for row in again if row["id"] in ids} != set()
        )


@pytest.mark.parametrize("name", [name for name in examples() if name.startswith("lorica")])
def test_a_lorica_sheets_attacks_can_be_typed_back(name):
    design = examples()[name]
    printed = [f"{each.count} × {each.name}" for each in report_on(design).sheet().attacks]
    typed = mechwright.evaluate(design | {"weapons": printed})
    assert typed["stats"]["attacks"] == mechwright.evaluate(design)["stats"]["attacks"]


@pytest.mark.parametrize(
    ("changes", "code", "pointer"),
    [
        ({"equipment": ["2 Medium Lazers (RA)"]}, "unknown-part", "/equipment/0"),
        ({"equipment": ["2 Medium Laser"]}, "missing-key", "/equipment/0"),
        ({"equipment": ["Medium Laser (XX)"]}, "unknown-choice", "/equipment/0"),
        ({"equipment": ["0 Medium Laser (RA)"]}, "invalid-value", "/equipment/0"),
        ({"equipment": [{"id": "x", "location": "RA"}]}, "unknown-part", "/equipment/0/id"),
        ({"engine": "225 steam"}, "unknown-part", "/engine"),
        ({"armor": {"CT": "thick"}}, "wrong-type", "/armor/CT"),
        ({"armor": {"LA rear": 1}}, "unknown-key", "/armor/LA rear"),
        ({"armor": 153}, "wrong-type", "/armor"),
        ({"armor": "max", "tons": "heavy"}, "wrong-type", "/tons"),
    ],
)
def test_an_error_points_at_what_was_typed(server, changes, code, pointer):
    [error] = errors_in(server, DART | changes)
    assert (error["code"], error["pointer"]) == (code, pointer)


def test_a_location_given_in_two_spellings_is_refused(server):
    [error] = errors_in(server, DART | {"armor": {"CT": 1, "center_torso": 2}}, 400)
    assert error["code"] == "duplicate-key"


@pytest.mark.parametrize(
    "changes",
    [
        {"armor": {"HD": 12}},
        {"armor": {"CT": 25, "CTR": 9}},
        {"heat_sinks": 12},
        {"equipment": ["Medium Laser (RA)", "2 Hatchets (RA)", "2 Artemis IV (LT)"]},
        {"equipment": ["9 Jump Jets (LT)"]},
        {"equipment": ["3 Jump Jets (LT)", "3 Jump Jets (RT)", "Jump Jet (CT)"]},
    ],
)
def test_a_fix_applies_to_what_was_typed(changes):
    design = DART | changes
    report = mechwright.evaluate(design)
    fixable = [each for each in report["findings"] if "fix" in each]
    assert fixable
    for finding in fixable:
        follow(design, keys_of(finding["pointer"]))
        after = mechwright.evaluate(jsonpatch.apply_patch(design, finding["fix"]["patch"]))
        assert is_cured(finding["code"], report, after)


def test_check_marks_and_fixes_the_line(tmp_path):
    text = "system: lamtech\nname: X\ntons: 50\nengine: 200\narmor:\n  CT: 20\n  HD: 12 # thick\n"
    text += "waive: [{code: lamtech/underweight, reason: It is a sketch.}]\n"
    write({"x.yaml": text}, tmp_path)
    assert [line for _, line, _, _ in places(checked(tmp_path, exits=1))] == [7]
    command("check", "--fix", tmp_path)
    assert "  CT: 20\n  HD: 9 # thick\n" in (tmp_path / "x.yaml").read_text()


PIECES = [
    "2",
    " ",
    "×",
    "x",
    "(",
    ")",
    "R",
    "RA",
    "CT rear",
    "ML",
    "Laser",
    "s",
    "max",
    "4d10",
    ",",
]
TYPED = st.lists(st.sampled_from(PIECES), max_size=8).map("".join)


@given(TYPED, st.sampled_from(["tons", "engine", "armor", "heat_sinks", "shield"]))
def test_any_text_gives_a_report_or_a_problem_that_points_into_the_design(text, key):
    for design in (
        DART | {key: text, "equipment": [text, {"id": text, "location": text}]},
        karich(**{key: text}, weapons=[text]),
        examples()["gurps-mecha/walker"] | {"locations": [{"kind": "body", "components": [text]}]},
    ):
        try:
            pointers = [each["pointer"] for each in mechwright.evaluate(design)["findings"]]
        except mechwright.Problem as problem:
            pointers = [flaw.pointer for flaw in problem.flaws]
        for pointer in pointers:
            follow(design, keys_of(pointer))
