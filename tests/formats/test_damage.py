"""A unit renders with its damage marked."""

import pytest

from tests.support.cases import karich
from tests.support.renderings import READABLE, READERS
from tests.support.server import problem_in
from tests.support.spec import assert_described

STATE = {"structural_points": 30, "shots_left": {"lr-missiles-3": [0, 3]}}
UNIT = {"design": "lorica/karich", "state": STATE}


def shown(server, unit, format):
    answer = server.post(f"/v1/render/{format}", unit)
    assert answer.status_code == 200, answer.text
    return " ".join(READERS[format](answer.text).split())


@pytest.mark.parametrize("format", READABLE)
def test_every_format_tells_what_is_left(server, format):
    text = shown(server, UNIT, format)
    for words in ("30 of 75 SP", "30 of 75", "3 of 6 left"):
        assert words in text


def test_html_fills_the_lost_boxes(server):
    # 45 structural points, and the first launcher's 3 shots.
    assert server.post("/v1/render/html", UNIT).text.count('<i class="lost">') == 48
    assert 'class="lost"' not in server.post("/v1/render/html", {"design": karich()}).text


def test_sheet_has_the_damage_as_data(server):
    answer = server.post("/v1/render/sheet", UNIT | {"pilot": {"attack_bonus": 2}})
    assert_described(answer, "post", "/v1/render/sheet")
    sheet = answer.json()
    assert (sheet["tracks"][0]["left"], sheet["bars"][0]["left"]) == (30, 30)
    assert [each["damaged"] for each in sheet["figures"][:3]] == [30, None, None]
    assert (sheet["attacks"][1]["shots_left"], sheet["attacks"][1]["to_hit"]) == ([0, 3], "1d20+2")
    assert sheet["condition"]["destroyed"] is False


def test_state_that_does_not_fit_is_refused_with_its_place(server):
    unit = UNIT | {"state": {"structural_points": 76}}
    [error] = problem_in(server.post("/v1/render/text", unit), 422)
    assert (error["code"], error["pointer"]) == ("state-mismatch", "/state/structural_points")


# The gyro's first slot, and the right arm's shoulder.
MAULED = {
    "design": "lamtech/kestrel",
    "state": {
        "locations": {
            "center_torso": {"armor": 15, "criticals": [4]},
            "left_leg": {"armor": 0, "structure": 5, "criticals": [4]},
            "right_arm": {"structure": 0},
        },
        "shots_left": {"srm-6-ammo": [14]},
    },
}


@pytest.mark.parametrize("format", READABLE)
def test_every_format_tells_a_mechs_lost_armor_parts_and_speed(server, format):
    text = shown(server, MAULED, format)
    for words in ("15 of 23", "14 of 15", "Large Laser (lost)", "Gyro (CT)", "4 of 5"):
        assert words in text


def test_html_fills_the_lost_pips_and_marks_the_slots(server):
    page = server.post("/v1/render/html", MAULED).text
    # The torso's 8; the leg's 20 and 7; the arm's 15 and 8.
    assert page.count('<circle class="lost"') == 58
    assert page.count("✕ Gyro") == page.count("✕ Foot") == page.count("✕ Shoulder") == 1


def test_actors_counters_start_from_what_is_left(server):
    system = server.post("/v1/render/foundry-actor", MAULED).json()["system"]
    assert system["health"] == {"value": 235 - 58, "min": 0, "max": 235}
    assert system["attributes"]["armor_track"]["center_torso"]["value"] == 15
    assert system["attributes"]["walk"]["value"] == 4


LAMED = {"design": "gurps-mecha/walker", "state": {"hp_left": {"leg": [120, -5], "arm": [0, 144]}}}


@pytest.mark.parametrize("format", READABLE)
def test_every_format_tells_a_gurps_machines_hit_points_and_speed(server, format):
    text = shown(server, LAMED, format)
    for words in ("-5 of 120", "0 of 60 mph", "Thrust (arm) (1 lost)"):
        assert words in text


def test_combination_loses_the_blows_of_an_arm_that_is_disabled(server):
    unit = {"design": "gurps-mecha/combiner-revised", "state": {"hp_left": {"Dexter: body": [0]}}}
    attacks = server.post("/v1/render/sheet", unit).json()["attacks"]
    assert {each["location"] for each in attacks if each["lost"]} == {
        "Paragon: right arm",
        "Dexter: claw",
    }
