"""Writing MegaMek files, and reading what later technology adds to them."""

import json

import pytest

from mechwright import Problem
from mechwright.catalogs import Catalogs
from mechwright.core.evaluation.document import Document
from mechwright.formats import ALL_FORMATS
from mechwright.pipeline import Settings, evaluate_document
from tests.lamtech.test_mtf import MANGONEL, edited, line_of, read, send
from tests.support.cases import codes, examples, game_cases, karich
from tests.support.megamek import read_mtf, through_mtf
from tests.support.renderings import report_on
from tests.support.server import problem_in

MERLON, BARBICAN = examples()["lamtech/merlon"], examples()["lamtech/barbican"]
BARE = {"system": "lamtech", "name": "Bare", "tons": 50, "engine": {"rating": 200}}


def exported(server, design):
    answer = server.post("/v1/render/mtf", design)
    assert answer.status_code == 200, answer.text
    return answer.content.decode()


def block(text, heading):
    return text.partition(f"\n{heading}:\n")[2].partition("\n\n")[0].splitlines()


def test_it_has_megameks_keys_in_megameks_order(server):
    text = exported(server, MERLON)
    assert text.partition("\n\nLeft Arm:")[0] == (
        "generator:Mechwright\nchassis:Merlon Prime\nmodel:\n\n"
        "Config:Biped OmniMek\ntechbase:Clan\nera:3150\nrules level:2\n\n"
        "mass:55\nengine:330 XL (Clan) Engine\nstructure:Clan Endo Steel\nmyomer:Standard\n\n"
        "heat sinks:10 Single\nbase chassis heat sinks:10\nwalk mp:6\njump mp:6\n\n"
        "armor:Ferro-Fibrous(Clan)\nLA armor:18\nRA armor:18\nLT armor:19\nRT armor:19\n"
        "CT armor:26\nHD armor:9\nLL armor:26\nRL armor:26\n"
        "RTL armor:6\nRTR armor:6\nRTC armor:9\n\n"
        "Weapons:4\nER Medium Laser, Left Arm\nER Medium Laser, Left Arm\nER PPC, Right Arm\n"
        "ATM 9, Right Torso"
    )
    arm = ["Shoulder", "Upper Arm Actuator", "CLERPPC (OMNIPOD)", "CLERPPC (OMNIPOD)"]
    assert block(text, "Right Arm") == arm + ["-Empty-"] * 8
    assert len(block(text, "Head")) == 12


def test_the_free_heat_sinks_take_their_slots_again(server):
    # An engine of 200 houses eight of the ten.
    assert exported(server, BARE).splitlines().count("Heat Sink") == 2


def test_an_older_catalogs_parts_have_megameks_names(server):
    mounts = [{"id": id_, "location": "left_torso"} for id_ in ("er-ppc", "srm-4-ammo-artemis")]
    text = exported(server, BARE | {"catalog": "1.1.0", "equipment": mounts})
    assert block(text, "Left Torso")[:4] == ["ISERPPC"] * 3 + ["IS Ammo SRM-4 Artemis-capable"]


def test_suffixes_come_in_order(server):
    cargo = {"id": "cargo", "location": "left_torso", "pod": True, "armored": True, "size": 0.5}
    laser = {"id": "medium-laser", "location": "left_torso", "rear": True, "turret": True}
    text = exported(server, BARE | {"omni": True, "equipment": [cargo, laser]})
    wanted = ["Medium Laser (R) (T)", "Cargo (OMNIPOD):SIZE:0.5 (ARMORED)"]
    assert block(text, "Left Torso")[:2] == wanted


def test_a_users_text_stays_on_its_line(server):
    text = exported(server, BARE | {"name": "A\nmass:100", "notes": "B\r\nHead:\u2028PPC"})
    report = read_mtf(text.encode())
    assert (report.name, report.stats["tons"]) == ("A mass:100", 50)
    assert text.endswith("\nnotes:B Head: PPC\n")


def test_an_imported_mech_keeps_its_slots_identity_and_prose(server):
    text = edited("era:2750", "era:2750\nclanname:Onager\nquirk:stable\nquirk:cowl\nmul id:7")
    text += (
        "\nhistory:It is old.\nArmor: thick, for its day.\nEngine: none better.\nWeapons: few.\n"
    )
    history = "It is old.\nArmor: thick, for its day.\nEngine: none better.\nWeapons: few."
    design = read(server, text, "/v1/convert")
    kept = {"clan_name": "Onager", "mul_id": 7, "history": history}
    assert {key: design["readout"][key] for key in kept} == kept
    assert design["readout"]["quirks"] == ["stable", "cowl", "easy_pilot"]
    again = exported(server, design)
    assert again.startswith(
        "generator:Mechwright\nchassis:Mangonel\nclanname:Onager\nmodel:MGL-1\n"
    )
    assert f"\nhistory:{' '.join(history.splitlines())}\n" in again
    for heading in "Left Torso", "Center Torso", "Right Arm", "Left Leg":
        assert block(again, heading) == block(MANGONEL, heading)


def test_prose_that_names_a_real_armor_is_a_repeated_key(server):
    [error] = problem_in(send(server, MANGONEL + "\nhistory:Old.\nArmor: Ferro-Fibrous\n"), 400)
    assert error["code"] == "duplicate-key"


@pytest.mark.parametrize(
    ("text", "name"),
    [
        (edited("Medium Laser (R)", "CLDeathRay (omnipod)"), "CLDeathRay"),
        (edited("Medium Laser (R)", "IS Ammo AC/20|IS Ammo AC/5"), "IS Ammo AC/20|IS Ammo AC/5"),
        (edited("Medium Laser (R)", "Medium Laser (2 tons)"), "Medium Laser (2 tons)"),
        (edited("myomer:Standard", "cockpit:Glass Cockpit"), "Glass Cockpit"),
        (edited("myomer:Standard", "nocrit:Searchlight:CT"), "Searchlight"),
        (edited("Config:Biped", "Config:Hexapod"), "Hexapod"),
        (MANGONEL + "\nhistory:Old.\ngyro:Spinning Top\n", "Spinning Top"),
    ],
    ids=range(7),
)
def test_an_unknown_name_is_never_skipped(server, text, name):
    [error] = problem_in(send(server, text), 422)
    assert error["code"] == "unknown-part"
    assert f'"{name}"' in error["detail"]


@pytest.mark.parametrize(
    ("old", "new", "key", "value"),
    [
        ("Standard(Inner Sphere)", "Hardened Armor (IS)", "armor", "hardened-armor"),
        ("Standard(Inner Sphere)", "IS Light Ferro-Fibrous Armor", "armor", "light-ferro-fibrous"),
        ("Standard(Inner Sphere)", "Reflective(Clan)", "armor", "clan-reflective-armor"),
        ("XL Engine(IS)", "Large XL Fusion Engine (Inner Sphere)", "engine", "xl-engine"),
        ("11 IS Double", "11 Double (Inner Sphere)", "heat_sinks", "double-heat-sink"),
    ],
)
def test_the_ways_to_write_a_type(server, old, new, key, value):
    assert read(server, edited(old, new), "/v1/convert")[key]["type"] == value


def test_a_part_that_spans_locations_must_be_in_them_all(server):
    text = edited("Medium Laser (R)", "Tracks")
    [error] = problem_in(send(server, text), 422)
    assert "left leg has 0 slots of Tracks" in error["detail"]
    assert error["line"] == line_of("Tracks", text)


def test_a_part_that_is_removed_leaves_its_slot_empty(server):
    design = read(server, MANGONEL, "/v1/convert")
    report = server.evaluate(design | {"equipment": design["equipment"][:-1]})
    assert report["valid"]
    assert "lamtech/slot-not-used" in codes(report)
    assert "Jump Jet" not in report["stats"]["criticals"]["right_leg"]["slots"]


RAY = {"id": "ray", "kind": "equipment", "name": "Ray", "tons": 1}
FULL = [{"id": "ppc", "location": at, "count": 4} for at in ("left_torso", "right_torso")]
FULL += [{"id": "ppc", "location": at, "count": 2} for at in ("left_arm", "right_arm")]


@pytest.mark.parametrize(
    ("design", "words", "pointer"),
    [
        (karich(), "Lorica", "/system"),
        (BARE | {"lam": True}, "LAM gear", "/lam"),
        (
            BARE | {"homebrew": [RAY], "equipment": [{"id": "ray", "location": "head"}]},
            'homebrew "Ray"',
            "/equipment/0/id",
        ),
        (
            BARE | {"equipment": [{"id": "ppc", "location": "left_arm", "detachable": True}]},
            "detachable weapon: PPC",
            "/equipment/0/detachable",
        ),
        (
            BARE | {"equipment": [{"id": "ppc", "location": "head"}]},
            "8 slots in the head",
            "/equipment",
        ),
        (BARE | {"armor": {"center_leg": 3}}, "center leg", "/armor/center_leg"),
        (
            BARE | {"heat_sinks": {"type": "double"}, "equipment": FULL},
            "6 slots of Double Heat Sink",
            "/heat_sinks",
        ),
    ],
    ids=range(7),
)
def test_what_megamek_cannot_hold_is_refused_by_name(server, design, words, pointer):
    [error] = problem_in(server.post("/v1/render/mtf", design), 422)
    assert (error["code"], error["pointer"]) == ("not-exportable", pointer)
    assert words in error["detail"]


def test_every_design_of_ours_that_exports_reads_back_with_the_same_stats():
    cases = [case for case in game_cases() if case.id.startswith("lamtech/later-")]
    designs = [MERLON, BARBICAN | {"catalog": "1.2.0"}]
    designs += [case.design for case in cases if "problem" not in case.expected]
    reports = [report_on(design) for design in designs if "homebrew" not in design]
    # MegaMek wants an arm's actuators first, which one case of placing by slot does not have.
    legal = [each for each in reports if each.valid and not each.loaded.design.criticals]
    assert len(legal) > 35
    for report in legal:
        assert through_mtf(report).stats == report.stats, report.loaded.canonical()


def test_every_part_has_a_name_that_reads_back_as_itself():
    catalog = report_on(BARE).loaded.parts.catalog
    roomy = BARE | {"tons": 100, "engine": {"rating": 300}, "tech_base": "mixed"}
    for part in catalog.parts:
        mount = {"id": part.id, "location": "left_torso"}
        if getattr(part, "splittable", False) and part.slots > 12:
            mount["split"] = {"location": "left_arm", "slots": 8}
        where = {
            "engine": {"engine": {"rating": 300, "type": part.id}},
            "armor": {"armor": {"type": part.id}},
            "heat-sink": {
                "heat_sinks": {"type": part.id, "count": 27 if "compact" in part.id else 14}
            },
            **{kind: {kind: part.id} for kind in ("gyro", "cockpit", "structure", "myomer")},
        }
        design = roomy | where.get(part.kind, {"equipment": [mount]})
        if part.has("targeting-computer"):
            design["equipment"] = [
                *design.get("equipment", []),
                {"id": "ppc", "location": "right_arm"},
            ]
        assert part in through_mtf(report_on(design)).model.loadout.used, part.id


def test_a_groups_part_needs_megameks_name_for_it(tmp_path):
    entries = [RAY, RAY | {"id": "beam", "name": "Beam", "mtf_names": ["ISBeam"]}]
    club = {"system": "lamtech", "version": "club-1.0.0", "extends": "1.1.0", "entries": entries}
    (tmp_path / "lamtech").mkdir()
    (tmp_path / "lamtech" / "club-1.0.0.json").write_text(json.dumps(club))
    settings = Settings(Catalogs([tmp_path]))

    def written(id_):
        design = BARE | {"catalog": "club-1.0.0", "equipment": [{"id": id_, "location": "head"}]}
        return ALL_FORMATS["mtf"].render(evaluate_document(Document(design), settings), {})

    assert b"\nCockpit\nISBeam\n" in written("beam")
    with pytest.raises(Problem, match='"Ray", which is none of its parts'):
        written("ray")


@pytest.mark.parametrize(("name", "rear"), [("Dumper (Front)", None), ("Dumper (Rear)", True)])
def test_a_dumper_keeps_its_facing(server, name, rear):
    design = read(server, edited("Medium Laser (R)", name), "/v1/convert")
    assert [each.get("rear") for each in design["equipment"] if each["id"] == "dumper"] == [rear]
    assert name in exported(server, design).splitlines()


def test_a_size_suffix_counts_before_the_tons_in_a_name(server):
    design = read(server, edited("Medium Laser (R)", "Cargo (1 ton):size:0.5"), "/v1/convert")
    assert [each["size"] for each in design["equipment"] if each["id"] == "cargo"] == [0.5]


def test_a_prototype_heat_sink_is_no_pod_of_the_engine():
    sink = {"id": "prototype-double-heat-sink", "location": "left_torso"}
    report = report_on(BARE | {"omni": True, "heat_sinks": {"count": 12}, "equipment": [sink]})
    assert through_mtf(report).stats == report.stats


def test_a_split_weapon_is_told_from_a_whole_one_beside_it():
    gun = {"id": "clan-rotary-ac-5", "location": "left_torso", "pod": True}
    split = {
        "id": gun["id"],
        "location": "left_arm",
        "split": {"location": "left_torso", "slots": 2},
    }
    report = report_on(BARE | {"tech_base": "clan", "omni": True, "equipment": [gun, split]})
    text = ALL_FORMATS["mtf"].render(report, {}).decode()
    torso = block(text, "Left Torso")
    for order in torso, sorted(torso, reverse=True):
        again = read_mtf(text.replace("\n".join(torso), "\n".join(order)).encode())
        assert {(each.location, each.pod) for each in again.loaded.design.equipment} == {
            ("left_torso", True),
            ("left_arm", False),
        }
