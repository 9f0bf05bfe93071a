"""Reading MegaMek files. The two in mtf/ are our own."""

import re
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from mechwright import Problem
from mechwright.core.evaluation.report import Wanted
from mechwright.core.output import json_bytes
from mechwright.documents import MTF
from mechwright.pipeline import Settings, evaluate_document
from tests.support.cases import codes
from tests.support.server import problem_in
from tests.support.spec import assert_fits

MANGONEL = (Path(__file__).parent / "mtf" / "mangonel.mtf").read_text(encoding="utf-8")
DUNLIN = (Path(__file__).parent / "mtf" / "dunlin.mtf").read_text(encoding="utf-8")


def send(server, text, path="/v1/evaluate"):
    return server.send(text, "text/x-mtf", path)


def read(server, text, path="/v1/evaluate"):
    answer = send(server, text, path)
    assert answer.status_code == 200, answer.text
    return answer.json()


def edited(old, new, text=MANGONEL):
    assert old in text
    return text.replace(old, new, 1)


def line_of(words, text):
    return text.splitlines().index(words) + 1


def finding(report, code):
    [found] = [each for each in report["findings"] if each["code"] == code]
    return found


def test_it_converts_to_a_design(server):
    design = read(server, MANGONEL, "/v1/convert")
    armor, criticals, readout = map(design.pop, ("armor", "criticals", "readout"))
    assert criticals["left_torso"][:5] == ["Engine", "Engine", "Engine", "ppc", "ppc"]
    assert (readout["chassis"], readout["model"], readout["era"]) == ("Mangonel", "MGL-1", 2750)
    assert (armor["left_torso_rear"], armor["right_torso_rear"], sum(armor.values())) == (7, 8, 208)
    assert design == {
        "system": "lamtech",
        "catalog": "1.2.0",
        "name": "Mangonel MGL-1",
        "tons": 65,
        "engine": {"rating": 260, "type": "xl-engine"},
        "structure": "endo-steel",
        "heat_sinks": {"count": 11, "type": "double-heat-sink"},
        "actuators": {"right_hand": False},
        "equipment": [
            {
                "id": "ac-20",
                "location": "right_arm",
                "split": {"location": "right_torso", "slots": 1},
            },
            {"id": "ppc", "location": "left_torso", "count": 2},
            {"id": "ac-20-ammo", "location": "right_torso", "count": 2},
            {"id": "medium-laser", "location": "center_torso"},
            {"id": "medium-laser", "location": "center_torso", "rear": True},
            {"id": "jump-jet", "location": "left_leg"},
            {"id": "jump-jet", "location": "right_leg"},
        ],
    }


def test_findings_have_their_lines(server):
    text = edited("HD armor:9", "HD armor:10")
    report = read(server, text)
    assert_fits(report, "LamtechReport")
    # 3.5 + 7 + 3 + 3 + 13.5 + 1 + 14 + 14 + 2 + 2 + 2
    assert report["stats"]["tons_used"] == 65
    assert {each["code"]: each["line"] for each in report["findings"]} == {
        "lamtech/armor-above-maximum": line_of("HD armor:10", text),
        "lamtech/dead-heat-sinks": line_of("heat sinks:11 IS Double", text),
    }


@pytest.mark.parametrize(
    "raw",
    [
        MANGONEL.replace("\n", "\r\n").encode("utf-8-sig"),
        MANGONEL.replace("\n", "\r").encode(),
        MANGONEL.replace("\n", " \t\n").rstrip().encode("utf-16"),
        MANGONEL.replace("\n", "\n\n").encode(),
        MANGONEL.replace(":", " : ").encode(),
        MANGONEL.upper().replace("MANGONEL", "Mangonel").encode(),
        edited("siege", "siège").encode("cp1252"),
        edited("PPC\nPPC\n", "PPC\n# a comment\nParticle Cannon\n").encode(),
        edited("Autocannon/20\n", "ISAC20 (Split)\n").encode(),
        edited("mass:65", "mass:65.0\ngyro:Standard Gyro\nnocrit:Standard:None").encode(),
        edited("Standard(Inner Sphere)", "Standard(Clan)").encode(),
        edited("Standard(Inner Sphere)", "Standard Armor (Clan)").encode(),
        edited("mass:65", "mass:65\nnocrit:IS Standard:None\nnocrit:IS Endo Steel:None").encode(),
        edited("Jump Jet", "Jump Jet (R)", edited("Ammo AC/20", "Ammo AC/20 (R)")).encode(),
        edited("chassis:Mangonel\nmodel:", "Version:1.1\nGenerator:SSW\nMangonel\n").encode(),
        edited("chassis:Mangonel\nmodel:MGL-1", "Version:1.1\nMangonel\nMGL-1").encode(),
    ],
    ids=range(16),
)
def test_as_editors_save_it(server, raw):
    saved, clean = (read(server, each, "/v1/convert") for each in (raw, MANGONEL))
    # Some of these change the prose.
    assert saved | {"readout": None} == clean | {"readout": None}


@pytest.mark.parametrize(
    ("spelling", "id_"),
    [
        ("IS Autocannon/5 Ammo", "ac-5-ammo"),
        ("ISMG Ammo Full", "machine-gun-ammo"),
        ("IS Machine Gun Ammo (1/2 ton)", "machine-gun-ammo-half"),
        ("IS Ammo Vehicle Flamer", "vehicle-flamer-ammo"),
        ("IS Ammo Gauss", "gauss-rifle-ammo"),
        ("IS Ammo 10-X", "lb-10-x-ac-ammo"),
        ("IS Ammo 10-X (C)", "lb-10-x-ac-ammo-cluster"),
        ("IS Ammo Ultra AC/5", "ultra-ac-5-ammo"),
        ("IS Ammo Streak-2", "streak-srm-2-ammo"),
        ("IS Ammo Narc", "narc-ammo"),
        ("IS Ammo AMS", "ams-ammo"),
        ("IS Pulse Med Laser", "medium-pulse-laser"),
    ],
)
def test_the_older_names_that_megamek_still_loads(server, spelling, id_):
    design = read(server, edited("Medium Laser (R)", spelling), "/v1/convert")
    assert {"id": id_, "location": "center_torso"} in design["equipment"]


def test_its_pictures_count_for_no_limit_and_move_no_line(server):
    pictures = f"icon:{'A' * 300_000}\r\nfluffimage:{'A' * 4_000_000}\r\n"
    text = edited("HD armor:9", pictures + "HD armor:10")
    found = finding(read(server, text), "lamtech/armor-above-maximum")
    assert found["line"] == line_of("HD armor:10", text)


def test_the_oldest_quads_have_arms_and_may_have_no_model(server):
    legs = "Hip\nUpper Leg Actuator\nLower Leg Actuator\nFoot Actuator\nSmall Laser\n-Empty-\n"
    text = re.sub(r"(?<=Arm:\n)(.+\n)+", legs, DUNLIN)
    text = re.sub("Avionics|Landing Gear", "-Empty-", edited("Config:LAM", "Config:Quad", text))
    design = read(server, edited("DNL-2", "", text), "/v1/convert")
    assert (design["name"], design["chassis"]) == ("Dunlin LAM", "quad")
    assert (design["armor"]["front_left_leg"], design["armor"]["rear_left_leg"]) == (10, 14)
    assert design["equipment"][0] == {"id": "small-laser", "location": "front_left_leg"}


@pytest.mark.parametrize("name", ["Mangonel: Mk II\nMGL-1", "Mangonel\nMGL-1: Siege"])
def test_a_name_with_no_key_may_hold_a_colon(server, name):
    text = edited("chassis:Mangonel\nmodel:MGL-1", f"Version:1.1\n{name}")
    assert read(server, text)["name"] == name.replace("\n", " ")


def test_an_official_lam_is_converted(server):
    report = read(server, DUNLIN)
    assert report["valid"]
    # 3.5 + 7 + 2 + 3 + 7 of armor + 3.5 of gear + 4 of weapons + two of its three jets
    assert (report["stats"]["tons_used"], report["stats"]["jump"]) == (31, 5)
    converted = finding(report, "lamtech/lam-converted")
    assert converted["line"] == line_of("Config:LAM", DUNLIN)
    assert "6 slots" in converted["message"]
    assert "bimodal" in converted["message"]
    assert finding(report, "lamtech/jump-jet-dropped")["line"] == line_of("Left Leg:", DUNLIN) + 6


@pytest.mark.parametrize(
    ("old", "new", "code"),
    [
        (
            "myomer:Standard",
            "ejection:Full Head Ejection System",
            "lamtech/ejection-system-dropped",
        ),
        ("walk mp:4", "walk mp:5", "lamtech/stated-speed-differs"),
        ("jump mp:2", "jump mp:0", "lamtech/stated-speed-differs"),
        ("Life Support\n-Empty-", "Life Support\nFlamer", "lamtech/slot-past-the-end"),
    ],
)
def test_what_is_left_out_is_told(server, old, new, code):
    text = edited(old, new)
    report = read(server, text)
    assert finding(report, code)["line"] == line_of(new.splitlines()[-1], text)
    assert report["stats"] == read(server, MANGONEL)["stats"]
    assert code not in codes(read(server, MANGONEL))


@pytest.mark.parametrize(
    ("old", "new", "name"),
    [
        ("Config:Biped", "Config:Biped OmniMek", "Biped OmniMek"),
        ("Config:Biped", "Config:Tripod", "Tripod"),
        ("Config:Biped", "Config:QuadVee", "QuadVee"),
        ("techbase:Inner Sphere", "techbase:Clan", "Clan"),
        ("techbase:Inner Sphere", "techbase:Mixed (IS Chassis)", "Mixed (IS Chassis)"),
        ("engine:260 XL Engine(IS)", "engine:260 XXL Engine(IS)", "XXL Engine(IS)"),
        ("engine:260 XL Engine(IS)", "engine:260 XL (Clan) Engine(IS)", "XL (Clan) Engine(IS)"),
        ("engine:260 XL Engine(IS)", "engine:260 I.C.E.", "I.C.E."),
        ("structure:IS Endo Steel", "structure:Clan Endo Steel", "Clan Endo Steel"),
        ("structure:IS Endo Steel", "structure:IS Industrial", "IS Industrial"),
        ("armor:Standard(Inner Sphere)", "armor:Ferro-Fibrous(Clan)", "Ferro-Fibrous(Clan)"),
        ("armor:Standard(Inner Sphere)", "armor:Patchwork", "Patchwork"),
        ("heat sinks:11 IS Double", "heat sinks:11 Compact", "Compact"),
        ("myomer:Standard", "myomer:Triple-Strength", "Triple-Strength"),
        ("myomer:Standard", "gyro:Compact Gyro", "Compact Gyro"),
        ("myomer:Standard", "cockpit:Small Cockpit", "Small Cockpit"),
        ("myomer:Standard", "nocrit:Searchlight:CT", "Searchlight"),
        ("myomer:Standard", "nocrit:IS Hardened:None", "IS Hardened"),
        ("Medium Laser (R)", "CLERMediumLaser (R)", "CLERMediumLaser"),
        ("Medium Laser (R)", "Medium Laser (ARMORED)", "Medium Laser (ARMORED)"),
        ("Medium Laser (R)", "Medium Laser (T)", "Medium Laser (T)"),
        ("Medium Laser (R)", "Medium Laser (omnipod)", "Medium Laser (omnipod)"),
        ("Medium Laser (R)", "Cargo:SIZE:1.0", "Cargo:SIZE:1.0"),
        ("Medium Laser (R)", "Cargo:1 ton", "Cargo:1 ton"),
        ("Medium Laser (R)", "Avionics", "Avionics"),
    ],
)
def test_what_the_catalog_lacks_is_refused_by_name_and_line(server, old, new, name):
    text = edited(old, new)
    [error] = problem_in(send(server, text, "/v1/evaluate?catalog=1.1.0"), 422)
    assert (error["code"], error["line"]) == ("unknown-part", line_of(new, text))
    assert f'"{name}"' in error["detail"]


def test_an_older_catalog_names_all_that_it_lacks(server):
    errors = problem_in(send(server, MANGONEL, "/v1/evaluate?catalog=1.0.0"), 422)
    named = [error["detail"].split('"')[1] for error in errors]
    assert named == [
        "XL Engine(IS)",
        "IS Endo Steel",
        "IS Double",
        "IS Endo Steel",
        "ISDoubleHeatSink",
    ]


@pytest.mark.parametrize(
    ("text", "status", "words", "line"),
    [
        (edited("mass:65", "mass:47"), 422, "47 tons", "mass:47"),
        (edited("mass:65", "mass:65.5"), 422, "whole number", "mass:65.5"),
        (edited("HD armor:9", "HD armor:-9"), 422, "at least 0", "HD armor:-9"),
        (edited("HD armor:9\n", ""), 422, "hd armor", None),
        (edited("Head:", "Haed:"), 422, "Head:", None),
        (edited("XL Engine(IS)", "Fusion Engine"), 422, "3 slots of Engine", "Left Torso:"),
        (edited("Gyro\n", "-Empty-\n"), 422, "3 slots of Gyro", "Center Torso:"),
        (edited("structure:IS Endo Steel", "structure:Standard"), 422, "Endo", "IS Endo Steel"),
        (edited("11 IS Double", "11 Single"), 422, "Double Heat Sink", "ISDoubleHeatSink"),
        (edited("11 IS Double", "0 IS Double"), 422, "more heat sinks", "heat sinks:0 IS Double"),
        (edited("myomer:Standard", "myomer:MASC"), 422, "no slot", "myomer:MASC"),
        (edited("Medium Laser (R)", "Large Laser"), 422, "one takes 2", "Large Laser"),
        (edited("RTL armor:7", "CL armor:7"), 422, "no center leg", "CL armor:7"),
        (edited("era:2750", "mass:70"), 400, "also on line", "mass:65"),
        (MANGONEL + MANGONEL, 400, "also on line", None),
        (MANGONEL[: MANGONEL.rindex("Jump Jet")], 400, "middle of a location", None),
        (edited("Mangonel", "Mangonèl").encode("cp1252"), 400, "UTF-8", None),
        ('{"system": "lamtech"}', 400, "not an MTF file", None),
        (edited("Jump Jet", "PPC\n" * 25), 400, "more than 24 lines", None),
        ("", 400, "empty", None),
        (MANGONEL + "#" * 300_000, 413, "256 KiB", None),
        (MANGONEL + "fluffimage:" + "A" * 9_000_000, 413, "8 MiB", None),
    ],
    ids=range(22),
)
def test_a_faulty_file_gets_the_cause(server, text, status, words, line):
    [error] = problem_in(send(server, text), status)
    assert words in error["detail"]
    if line:
        assert error["line"] == line_of(line, text)


_LINES = (MANGONEL + DUNLIN + "Config:Quad\nmass:0\nHatchet\nISMASC\nCenter Leg:\n").splitlines()
_EDITS = st.tuples(st.integers(0, 120), st.sampled_from(_LINES) | st.text(max_size=8))


@given(st.sampled_from([MANGONEL, DUNLIN]), st.lists(_EDITS, max_size=3))
def test_any_text_gives_a_report_or_a_problem(text, edits):
    lines, settings = text.splitlines(), Settings(wanted=Wanted(explain=True))
    for index, line in edits:
        lines[index] = line
    try:
        report = evaluate_document(MTF.read("\n".join(lines).encode(), settings), settings)
        placed = report.to_json()["findings"]
    except Problem as problem:
        placed = problem.to_json()["errors"]
    assert json_bytes(placed)
    assert all(each["line"] >= 1 for each in placed)
