"""The exact duel, held against trials of the attack step."""

import json
from itertools import combinations_with_replacement
from statistics import mean, stdev

import pytest

from mechwright import playing
from mechwright.core import limits
from mechwright.core.play.table import Table
from mechwright.pipeline import Settings
from tests.support.cases import examples, karich
from tests.support.command import mechwright
from tests.support.hostile_designs import arsenal
from tests.support.play import play, refusal, whole_fight

pytestmark = pytest.mark.slow

KARICH = {"design": "lorica/karich", "pilot": {"attack_bonus": 6}}
HASTATUS = {"design": "lorica/hastatus", "pilot": {"attack_bonus": 8}}
EXAMPLES = sorted(name for name in examples() if name.startswith("lorica/"))


def gunner(points):
    """Its one recoilless gun hits AC 10 on 11 faces in 20, for at least 2."""
    design = {"system": "lorica", "name": "Gunner", "structural_points": 40, "engine": "engine-250"}
    return {"design": design | {"weapons": ["recoilless-gun-2"]}, "state": points}


def test_a_duel_that_can_be_worked_by_hand():
    # Both act together and the first hit kills, so each wins 0.55 × 0.45 ÷ (1 − 0.45²).
    side = gunner({"structural_points": 2, "next_segment": 1})
    answer = play("duel", sides=[side, side])
    assert (answer["wins"], answer["draw"]) == ([0.3103, 0.3103], 0.3793)


def test_mechs_that_cannot_win_draw_at_the_limit():
    side = gunner({"shots_left": {"recoilless-gun-2": [0]}})
    for sides in ([side, side], [[side, side], side]):
        answer = play("duel", sides=sides, settings={"max_rounds": 7}, trials=5)
        assert (answer["draw"], answer["mean_rounds"]) == (1, 7)
        assert answer["endings"] == {"round_limit": 1}


@pytest.mark.parametrize(
    "settings",
    [
        {},
        {"action": "one_weapon", "samd": "once_a_battle", "max_rounds": 3},
        {"samd": "once_a_round", "ties": "faster_first", "damage_delays": True},
        {"samd": "each_hit", "sure_naturals": True, "double_on_20": True},
        {"start_range": 40, "action": "move_and_fire", "slugs_halve_shields": True},
        {"start_range": 30, "reach": {"laser": 10}},
    ],
    ids=str,
)
def test_exact_odds_agree_with_trials(settings, monkeypatch):
    foe = (
        {"design": "lorica/velite", "pilot": {"attack_bonus": 12}}
        if "ties" in settings
        else HASTATUS
    )
    body = {"sides": [KARICH, foe], "settings": settings, "trials": 4000}
    exact = play("duel", **body)
    monkeypatch.setattr(limits, "EXACT_DUEL_WORK", 0)
    tried = play("duel", **body)
    assert (exact["exact"], tried["exact"], tried["trials"]) == (True, False, 4000)
    assert tried["wins"] == pytest.approx(exact["wins"], abs=1.5 * tried["margin"])
    assert tried["draw"] == pytest.approx(exact["draw"], abs=0.02)
    assert tried["mean_rounds"] == pytest.approx(exact["mean_rounds"], rel=0.03)


def test_a_client_with_no_rule_wins_as_often_as_the_exact_odds_say():
    ends = [list(whole_fight([KARICH, HASTATUS], seed))[-1][1] for seed in range(250)]
    alive = [
        [
            end[role]["name"]
            for role in ("attacker", "target")
            if not end[role]["status"]["destroyed"]
        ]
        for end in ends
    ]
    exact = play("duel", sides=[KARICH, HASTATUS])
    assert alive.count(["Karich"]) / len(alive) == pytest.approx(exact["wins"][0], abs=0.08)


def test_odds_agree_with_seeded_attacks():
    shot = {"attacker": KARICH, "target": HASTATUS}
    answers = (play("attack", **shot, seed=seed) for seed in range(600))
    dealt = [sum(e["damage"] for e in each["events"] if e["kind"] == "damage") for each in answers]
    error = 3 * stdev(dealt) / len(dealt) ** 0.5
    assert mean(dealt) == pytest.approx(play("odds", **shot)["mean_damage"], abs=error)


@pytest.mark.parametrize("pair", list(combinations_with_replacement(EXAMPLES, 2)), ids="-".join)
def test_every_pair_of_examples_is_exact(pair):
    body = {"sides": [{"design": name} for name in pair], "trials": 500}
    exact, tried = play("duel", **body), play("duel", **body, exact=False)
    assert exact["exact"]
    assert tried["wins"] == pytest.approx(exact["wins"], abs=1.5 * tried["margin"])
    assert tried["mean_rounds"] == pytest.approx(exact["mean_rounds"], rel=0.1)


def heavy(points):
    weapons = [{"id": "slug-thrower-8", "count": 2}, {"id": "laser-m-x", "count": 4}]
    design = {"system": "lorica", "name": "Heavy", "structural_points": points, "weapons": weapons}
    return {"design": design | {"engine": "engine-3000", "shield": "shield-6"}}


def test_mechs_of_hundreds_of_points_are_exact():
    body = {"sides": [heavy(300), heavy(280)]}
    exact, tried = play("duel", **body), play("duel", **body, exact=False)
    assert exact["exact"]
    assert tried["wins"] == pytest.approx(exact["wins"], abs=1.5 * tried["margin"])


@pytest.mark.parametrize("settings", [{}, {"damage_delays": True}, {"max_rounds": 4}], ids=str)
def test_patterns_give_the_same_odds_as_single_points(settings):
    # Where range counts each point is followed by itself, and from 0 the fight is the same.
    by_patterns, by_points = (
        play("duel", sides=[KARICH, HASTATUS], settings=settings | more)
        for more in ({}, {"start_range": 0})
    )
    assert by_points["exact"]
    assert by_patterns | {"settings": None} == by_points | {"settings": None}


@pytest.mark.parametrize(
    ("side", "settings"),
    [({"design": "lorica/triarius"}, {"damage_delays": True}), (heavy(300), {"start_range": 20})],
)
def test_little_work_is_spent_on_a_pair_that_is_too_large(side, settings, monkeypatch):
    table = Table(work=limits.EXACT_DUEL_WORK)
    monkeypatch.setattr("mechwright.systems.lorica.play.game.Table", lambda work: table)
    assert not play("duel", sides=[side, side], settings=settings, trials=1)["exact"]
    assert table.work_left > 0.85 * limits.EXACT_DUEL_WORK


def test_a_pair_too_large_to_work_out_is_tried():
    giant = {"design": karich(structural_points=10**9)}
    answer = play("duel", sides=[giant, HASTATUS], trials=3)
    assert (answer["exact"], answer["trials"]) == (False, 3)


def test_work_is_bounded():
    answer = playing.duel({"sides": [[KARICH] * 8, [HASTATUS] * 8]}, Settings(), work=100_000)
    assert 0 < answer["trials"] < 20
    gun = {"id": "x", "kind": "laser", "name": "X", "tons": 0, "cost": 0, "damage": "1000d1000000"}
    monster = {"design": karich(homebrew=[gun], weapons=["x"])}
    assert refusal("odds", attacker=monster, target=HASTATUS)["code"] == "too-many"


def test_trials_have_only_the_work_that_the_exact_odds_leave():
    body = {"sides": [{"design": arsenal(100, points=200)}] * 2, "trials": 1000}
    after, alone = (
        playing.duel(body | {"exact": each}, Settings(), work=900_000) for each in (True, False)
    )
    assert not after["exact"]
    assert after["trials"] < alone["trials"] / 2


@pytest.mark.parametrize(
    "design", [arsenal(1, damage="1d1000000", points=50), arsenal(1, points=2500)]
)
def test_a_pair_that_would_take_too_much_memory_is_tried(design):
    assert not play("duel", sides=[{"design": design}] * 2, trials=1)["exact"]


def test_homebrew_replaces_the_default_table():
    table = {"id": "play", "kind": "table", "name": "Play", "segments": 10, "initiative_die": 6}
    table |= {"attack_die": 20, "start_range": 9, "reach": {}}
    unit = {"design": karich(homebrew=[table])}
    status = play("status", **unit, rolls=[])
    assert status["needs"]["dice"] == "1d6"
    note = "Play: this table is homebrew, not the catalog's."
    assert status["status"]["notes"] == [note]
    answers = [play("duel", sides=[HASTATUS, unit], exact=each, trials=1) for each in (True, False)]
    for answer in [*answers, play("odds", attacker=unit, target=unit)]:
        assert answer["notes"] == [f"Karich's {note}"]


def test_the_commands_give_what_the_routes_do():
    file = "examples/lorica/hastatus.json"
    forces = [
        "lorica/karich",
        "lorica/velite",
        "vs",
        file,
        "--trials",
        50,
        "--set",
        "samd=each-hit",
    ]
    sides = [
        [{"design": "lorica/karich"}, {"design": "lorica/velite"}],
        {"design": "lorica/hastatus"},
    ]
    printed = json.loads(mechwright("duel", *forces, "--format", "json").stdout)
    assert printed == play("duel", sides=sides, trials=50, settings={"samd": "each_hit"})
    assert "Karich and Velite" in mechwright("duel", *forces).stdout
    odds = mechwright("odds", "lorica/karich", file, "--modifier", "cover=2").stdout
    assert "needs 18    15%  mean   3.3  (armor class 16, cover +2)" in odds
    assert "has 0 to fire" in mechwright("odds", file, file, "--fire", "SR(2)", exits=2).stderr
