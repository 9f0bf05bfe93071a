"""Whole LAMtech fights: what must hold in every one, and how the routes agree with each other."""

import operator
import random
from collections import Counter
from statistics import mean, stdev

import pytest

from mechwright import playing
from mechwright.catalogs import Catalogs
from mechwright.core import limits
from mechwright.pipeline import Settings
from mechwright.systems.lamtech.catalog.entries import Ammunition
from tests.support.cases import examples
from tests.support.hostile_designs import racks
from tests.support.needs import shared
from tests.support.play import play, whole_fight
from tests.support.spec import assert_fits

pytestmark = pytest.mark.slow

KESTREL, SPRINGALD = {"design": "lamtech/kestrel"}, {"design": "lamtech/springald"}
BARBICAN = {"design": "lamtech/barbican"}


def points(status):
    return status["armor_points"] + status["structure_points"]


def audit(before, after, events, armor_is_plain):
    """One unit's points and shots, before and after a request, against its events."""
    sums = Counter()
    for event in events:
        for figure in ("damage", "armor", "structure", "count"):
            sums[event["kind"], figure] += event.get(figure, 0)
    taken = sums["damage", "armor"] + sums["damage", "structure"]
    fallen_off = sums["location_lost", "armor"] + sums["location_lost", "structure"]
    assert points(before) - points(after) == taken + fallen_off
    if armor_is_plain:
        assert (
            sums["hit", "damage"] + sums["explosion", "damage"] == taken + sums["excess", "damage"]
        )
    gone = sum(sums[kind, "count"] for kind in ("attack", "defense", "critical", "location_lost"))
    assert sum(before["ammunition_left"].values()) - sum(after["ammunition_left"].values()) == gone


@pytest.mark.parametrize("seed", range(16))
def test_no_point_or_round_appears_or_vanishes(server, seed):
    chance = random.Random(seed)
    folders = shared("data/mtf-later").glob("*/") if seed % 2 else shared("data/mtf").glob("[is]*/")
    corpus = sorted(path for folder in folders for path in folder.glob("*.mtf"))
    texts = [path.read_text("utf-8", "replace") for path in chance.sample(corpus, 2)]
    units = [
        {"design": server.send(text.encode(), "text/x-mtf", "/v1/convert").json()} for text in texts
    ]
    if seed % 4 == 0:
        units[0] = KESTREL
    where = {"range": chance.randint(1, 5), "side": chance.choice(["front", "left", "rear"])}
    requests = 0
    for body, answer in whole_fight(units, seed, chance.choice, most=40, **where):
        requests += 1
        for role in ("attacker", "target"):
            unit = {"design": body[role]["design"]}
            before = play("status", **unit, state=body[role]["state"])["status"]
            own = [event for event in answer["events"] if event["unit"] == role]
            audit(before, answer[role]["status"], own, armor_is_plain=seed % 2 == 0)
            # The state holds all that there is to know.
            assert (
                play("status", **unit, state=answer[role]["state"])["status"]
                == answer[role]["status"]
            )
    assert requests > 1
    assert_fits(answer, "LamtechPlayAttackResult")


@pytest.mark.parametrize(
    "shot",
    [
        {"attacker": BARBICAN, "target": BARBICAN, "range": 6, "partial_cover": True},
        {
            "attacker": BARBICAN,
            "target": SPRINGALD | {"move": {"kind": "jump", "hexes": 4}},
            "range": 9,
        },
    ],
)
def test_odds_agree_with_seeded_attacks(shot):
    answers = (play("attack", **shot, seed=seed, more_to_come=True) for seed in range(200))
    dealt = [sum(e["damage"] for e in each["events"] if e["kind"] == "hit") for each in answers]
    error = 3 * stdev(dealt) / len(dealt) ** 0.5
    assert mean(dealt) == pytest.approx(play("odds", **shot)["mean_damage"], abs=error)


@pytest.mark.parametrize("name", [name for name in examples() if name.startswith("lamtech")])
def test_odds_agree_with_the_report(server, name):
    stats = server.evaluate(examples()[name])["stats"]
    fed = [each["weapon"] for each in stats["ammunition"]]
    # The report counts a weapon's usual rounds, and a pilot with a choice loads the best.
    agrees = operator.ge if len(fed) > len(set(fed)) else operator.eq
    for row in stats["damage_by_range"]:
        odds = play("odds", attacker={"design": name}, target=SPRINGALD, range=row["range"])
        assert agrees(odds["mean_damage"], row["expected_damage"])


def test_every_kind_of_ammunition_explodes_unless_it_is_inert():
    catalog = Catalogs().versions_of("lamtech").get()
    bins = [entry for entry in catalog.parts if isinstance(entry, Ammunition)]
    for entry in bins:
        design = {"system": "lamtech", "name": "Bin", "tons": 50, "engine": {"rating": 200}}
        design["equipment"] = [{"id": entry.id, "location": "left_torso"}]
        hits = [{"damage": 1, "location": "left_torso"}]
        events = play("damage", target={"design": design}, hits=hits, rolls=[8, 1, 1], seed=1)[
            "events"
        ]
        assert any(event["kind"] == "explosion" for event in events) == entry.explosive, entry.id
    assert {entry.explosive for entry in bins} == {True, False}


def test_rounds_go_on_from_a_state(server):
    rounds = [
        {"move": {"kind": "ground", "hexes": 6}, "fire": ["srm-6"]},
        {"transform": "guardian", "move": {"kind": "boost"}, "wing_damage": {"left": 2}},
        {"transform": "plane", "move": {"kind": "disengage"}},
    ]

    def check(rounds, **more):
        return server.post("/v1/lamtech/rounds", KESTREL | {"rounds": rounds, **more}).json()

    whole, first = check(rounds), check(rounds[:2])
    rest = check(rounds[2:], state=first["state"])
    assert (rest["state"], rest["rounds"]) == (whole["state"], whole["rounds"][2:])
    status = play("status", **KESTREL, state=rest["state"])["status"]
    assert (status["disengaged"], status["wings"]["left"]) == (True, 4)
    assert status["ammunition_left"]["srm-6-ammo"] == 14
    lamed = {"locations": {"left_leg": {"criticals": [1]}, "left_torso": {"criticals": [2]}}}
    codes = {finding["code"] for finding in check(rounds[:1], state=lamed)["findings"]}
    assert {"lamtech/speed-out-of-range", "lamtech/weapon-not-mounted"} <= codes


def test_a_duel_is_even_between_twins_and_repeats_from_its_seed():
    answer = play("duel", sides=[SPRINGALD, SPRINGALD], trials=250, seed=3)
    assert answer["wins"][0] == pytest.approx(answer["wins"][1], abs=2 * answer["margin"])
    assert sum(answer["wins"]) + answer["draw"] == pytest.approx(1)
    assert sum(answer["endings"].values()) == pytest.approx(1)
    assert answer["margin"] == pytest.approx(0.063, abs=0.005)
    assert answer == play("duel", sides=[SPRINGALD, SPRINGALD], trials=250, seed=3)
    assert_fits(answer, "LamtechPlayDuelResult")


@pytest.mark.parametrize(
    "stronger",
    [[SPRINGALD, SPRINGALD], SPRINGALD | {"pilot": {"gunnery": 0, "piloting": 2}}, BARBICAN],
)
def test_the_stronger_side_mostly_wins(stronger):
    assert play("duel", sides=[SPRINGALD, stronger], trials=100)["wins"][1] > 0.7


def test_a_duel_starts_from_states():
    wreck = SPRINGALD | {"state": {"locations": {"head": {"structure": 0}}}}
    answer = play("duel", sides=[wreck, KESTREL], trials=3)
    assert (answer["wins"], answer["mean_rounds"], answer["endings"]) == ([0, 1], 0, {"head": 1})


def test_a_long_duel_stops_at_its_count_of_work():
    body = {"sides": [[BARBICAN] * 8, [SPRINGALD] * 8]}
    assert 0 < playing.duel(body, Settings(), work=1_000_000)["trials"] < 100


def test_a_duel_stops_at_its_count_of_memory(monkeypatch):
    monkeypatch.setattr(limits, "PLAY_MEMORY", limits.MIB)
    assert 0 < play("duel", sides=[BARBICAN, SPRINGALD])["trials"] < 1000


def test_each_group_of_damage_is_counted():
    # A hit is at least 6 missiles of 1,000 points, each point a group, and a fight has a hit.
    design = racks(1, damage=1000, group=1)
    design["equipment"][0]["count"] = 1
    body = {"sides": [{"design": design}] * 2}
    assert playing.duel(body, Settings(), work=1_000_000)["trials"] < 10


def test_a_homebrew_table_of_play_is_noted():
    table = {"id": "piloting", "kind": "table", "name": "Steady", "skill": 3, "heavy_damage": 30}
    table |= {"heavy_damage_modifier": 1, "gyro": 3, "hip": 2, "leg_actuator": 1}
    table |= {"legs_lost": [0] * 3, "quad_legs_lost": [0] * 5}
    table |= {"standing_points": 2, "mass_per_fall_damage": 10, "fall_group": 5}
    table |= {"hexes_per_crash_level": 2}
    unit = {"design": examples()["lamtech/kestrel"] | {"homebrew": [table]}}
    notes = play("odds", attacker=unit, target=KESTREL, range=3)["notes"]
    assert notes == ["Kestrel's Steady: this table is homebrew, not the catalog's."]
