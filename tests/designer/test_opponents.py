"""An opposing force has the odds that a duel measures."""

import json

import pytest

from tests.support.command import mechwright
from tests.support.server import problem_in
from tests.support.spec import assert_fits

LORICA = ["lorica/karich", {"design": "lorica/hastatus", "pilot": {"attack_bonus": 2}}]


def found(server, **wish):
    answer = server.post("/v1/opponents", wish)
    assert answer.status_code == 200, answer.text
    return answer.json()


@pytest.mark.parametrize(
    ("party", "enemies", "chance"),
    [
        (LORICA, 3, 0.7),
        (LORICA[:1], 1, 0.4),
        pytest.param(["lamtech/springald", "lamtech/swiftlet"], 2, 0.6, marks=pytest.mark.slow),
    ],
)
def test_enemies_are_legal_and_varied_and_a_duel_gives_their_odds(server, party, enemies, chance):
    answer = found(server, party=party, enemies=enemies, chance=chance, seed=5)
    assert_fits(answer, "Opponents")
    designs = [each["design"] for each in answer["enemies"]]
    assert len({each["name"].split()[0] for each in designs}) == enemies
    assert all(server.evaluate(each)["valid"] for each in designs)
    units = [each if isinstance(each, dict) else {"design": each} for each in party]
    sides = [units, [{"design": each} for each in designs]]
    duel = server.post("/v1/play/duel", {"sides": sides, "seed": 5, "trials": 300}).json()
    assert (answer["duel"], answer["chance"]) == (duel, duel["wins"][0])
    assert abs(answer["chance"] - chance) < 0.08


def test_a_seed_makes_it_repeatable_and_another_gives_other_enemies(server):
    first, again, other = (
        found(server, party=LORICA, enemies=2, trials=40, seed=n) for n in (1, 1, 2)
    )
    assert first == again
    assert first["enemies"] != other["enemies"]


def test_claims_bans_and_a_league_hold_for_every_enemy(server):
    wish = {"require": {"move": {"max": 6, "min": 5}}, "ban": ["recoilless-gun-5"], "trials": 40}
    league = {"expect": {"armor_class.ascending": {"max": 14}}}
    for enemy in found(server, party=LORICA, enemies=4, league=league, **wish)["enemies"]:
        stats = server.evaluate(enemy["design"])["stats"]
        assert stats["move"] in (5, 6)
        assert stats["armor_class"]["ascending"] <= 14
        assert "recoilless-gun-5" not in [each["id"] for each in stats["attacks"]]


def test_enemies_from_the_library_are_its_designs_and_a_miss_is_admitted(server):
    league = {"expect": {"structural_points": {"max": 50}}}
    answer = found(server, party=LORICA, source="library", chance=0.1, league=league, trials=100)
    [enemy] = answer["enemies"]
    assert enemy["name"] == server.get(f"/v1/library/{enemy['library_id']}").json()["name"]
    assert server.evaluate(enemy["design"])["stats"]["structural_points"] <= 50
    assert not answer["on_target"]


@pytest.mark.parametrize(
    ("wish", "code", "pointer"),
    [
        ({"party": []}, "too-few", "/party"),
        ({"party": ["lorica/karich", "lorica/nobody"]}, "unknown-design", "/party/1"),
        ({"party": ["lorica/karich", "lamtech/kestrel"]}, "system-mismatch", "/party/1/design"),
        ({"party": ["gurps-mecha/walker"]}, "not-covered", "/party/0"),
        ({"chance": 70}, "invalid-value", "/chance"),
        ({"enemies": 9}, "invalid-value", "/enemies"),
        ({"ban": ["lazer"]}, "unknown-part", "/ban/0"),
        ({"require": {"move": 13}}, "no-such-design", "/require/move"),
        ({"source": "library", "league": {"expect": {"move": 13}}}, "no-such-design", "/source"),
    ],
)
def test_a_faulty_wish_is_refused_at_its_place(server, wish, code, pointer):
    error = problem_in(server.post("/v1/opponents", {"party": LORICA} | wish), 422)[0]
    assert (error["code"], error["pointer"]) == (code, pointer)


def test_the_command_gives_what_the_route_does(server):
    arguments = "opponents", "lorica/karich", "--enemies", 2, "--chance", 0.7, "--trials", 40
    answer = found(server, party=["lorica/karich"], enemies=2, chance=0.7, trials=40)
    assert json.loads(mechwright(*arguments, "--format", "json").stdout) == answer
    assert answer["enemies"][1]["statblock"] in mechwright(*arguments).stdout
