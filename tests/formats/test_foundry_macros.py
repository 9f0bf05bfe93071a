"""The macros of docs/foundry.md, run against the service and a mock of Foundry."""

import json
import re
import subprocess

import pytest

from tests.support.cases import karich
from tests.support.manual import code_blocks
from tests.support.needs import ROOT, program
from tests.support.renderings import HOSTILE_NAMES


@pytest.fixture
def world(server):
    """Imports designs, makes attacks, and gives the world after each of those."""
    importing, attacking = code_blocks("foundry.md", "js", server)

    def run(system, designs, *attacks):
        steps = [{"code": importing, "answers": [each]} for each in designs]
        steps += [{"code": attacking, "selected": 0, "targeted": 1} | each for each in attacks]
        command = [program("node"), ROOT / "tests" / "js" / "run-macro.js"]
        stdin = json.dumps({"system": system, "steps": steps})
        done = subprocess.run(command, input=stdin, capture_output=True, text=True, timeout=60)
        assert done.returncode == 0, done.stderr
        return json.loads(done.stdout)[len(designs) - 1 :]

    return run


def state_of(actor):
    return json.loads(actor["flags"]["mechwright"]["state_json"])


def test_import_takes_a_share_code_and_migrates_the_actor(server, world):
    code = server.post("/v1/share", karich()).json()["code"]
    [[actor]] = [each["actors"] for each in world("ose", [code])]
    assert (actor["name"], actor["type"], actor["migrated"]) == ("Karich", "monster", True)


def test_import_tells_why_it_cannot(world):
    [after] = world("ose", ["lamtech/kestrel"])
    assert after["actors"] == []
    assert "worldbuilding" in after["notifications"][0]


@pytest.mark.parametrize(
    ("system", "bar"), [("swords-wizardry", "hp"), ("ose", "hp"), ("worldbuilding", "health")]
)
def test_attacks_wear_the_targets_token_down(world, system, bar):
    attacks = [{"random": n / 50} for n in range(25)]
    left, history = 70, world(system, ["lorica/karich", "lorica/hastatus"], *attacks)
    for after in history[1:]:
        left = max(0, left - sum(map(int, re.findall(r"takes (\d+)", after["chat"][-1]))))
        target = after["actors"][1]
        assert target["system"][bar]["value"] == state_of(target)["structural_points"] == left
        assert target["defeated"] == (left == 0)
        if not left:
            break
    assert (left, after["notifications"], after["dialogs"][2:]) == (0, [], [])
    launchers = history[1]["actors"][0]["items"][1]
    assert launchers["flags"]["mechwright"]["shots_left"] == [2, 2]
    assert "Shots: 4 of 6 left" in launchers["system"]["description"]


def test_attack_needs_two_mechs(world):
    _, after = world("ose", ["lorica/karich"], {})
    assert after["notifications"] == ["Select one mech and target another. You must own both."]


def test_refusal_is_shown_and_changes_nothing(world):
    before, after = world("worldbuilding", ["lorica/karich", "lamtech/kestrel"], {"answers": ["0"]})
    assert after["notifications"]
    assert (after["actors"], after["chat"]) == (before["actors"], [])


def test_names_stay_text_in_the_chat(server, world):
    code = server.post("/v1/share", karich(name=HOSTILE_NAMES[9])).json()["code"]
    [line] = world("ose", [code, code], {})[-1]["chat"]
    assert "zz" in line
    assert not re.search(r"\[\[|@UUID\[|<(?!br>)", line)


def test_lamtech_attack_asks_for_the_moves_and_measures_the_range(server, world):
    designs = ["lamtech/kestrel", "lamtech/springald"]
    moves = [server.post("/v1/play/status", {"design": each}).json()["status"] for each in designs]
    run, walk = (
        str([move["id"] for move in status["moves"]].index(id_))
        for status, id_ in zip(moves, ("run-8", "walk-3"), strict=True)
    )
    attacks = [{"answers": [run, walk], "spaces": 6}, {"answers": [None]}]
    attacks += [{"answers": ["0", "0"], "random": n / 10} for n in range(3)]
    before, first, cancelled, *_, last = world("worldbuilding", designs, *attacks)
    assert "SRM 6 needs 9" in first["chat"][0]
    assert (cancelled["actors"], cancelled["chat"]) == (first["actors"], first["chat"])
    attacker, target = last["actors"]
    assert attacker["system"]["attributes"]["ammunition_track"]["srm_6_ammo"]["value"] == 15 - 4
    unit = {"design": designs[1], "state": state_of(target)}
    status = server.post("/v1/play/status", unit).json()["status"]
    health = target["system"]["health"]["value"]
    assert health == status["armor_points"] + status["structure_points"]
    assert health < before["actors"][1]["system"]["health"]["value"]


def test_import_works_in_a_gurps_world(world):
    [after] = world("gurps", ["gurps-mecha/walker"])
    assert after["actors"][0]["system"]["HP"]["max"] == 300
