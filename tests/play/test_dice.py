"""Rolls, seeds and events, which are the same in every system."""

import pytest

from tests.support.play import play, refusal

SHOT = {"attacker": {"design": "lorica/karich"}, "target": {"design": "lorica/hastatus"}}


def totals(answer):
    return [throw["total"] for event in answer["events"] for throw in event["dice"]]


def test_the_generator_never_changes():
    # MT19937 with the key [42] begins 0.6394, 0.0250, 0.2750, 0.2232, 0.7365.
    assert totals(play("attack", **SHOT, seed=42)) == [13, 1, 6, 5, 15]


def test_the_seed_supplies_what_the_rolls_do_not():
    # 4d10 from those figures is 7 + 1 + 3 + 3.
    assert totals(play("attack", **SHOT, rolls=[20], seed=42))[:3] == [20, 14, 15]


def test_a_request_is_replayed_roll_by_roll_from_its_events():
    seeded = play("attack", **SHOT, seed=2)
    throws = [throw for event in seeded["events"] for throw in event["dice"]]
    fresh = play("status", **SHOT["target"])["state"]
    for count, throw in enumerate(throws):
        waiting = play("attack", **SHOT, rolls=totals(seeded)[:count])
        assert waiting["needs"] == {"dice": throw["dice"], "for": throw["for"]}
        assert waiting["target"]["state"] == fresh
    assert play("attack", **SHOT, rolls=totals(seeded)) == seeded


@pytest.mark.parametrize(
    ("rolls", "code", "pointer"),
    [
        ([21], "impossible-roll", "/rolls/0"),
        ([20, 3], "impossible-roll", "/rolls/1"),
        ([1, 1, 1, 1, 1, 1], "unused-roll", "/rolls/5"),
    ],
)
def test_rolls_that_do_not_fit(rolls, code, pointer):
    error = refusal("attack", **SHOT, rolls=rolls)
    assert (error["code"], error["pointer"]) == (code, pointer)


@pytest.mark.parametrize(
    ("route", "body", "code", "pointer"),
    [
        ("odds", {"attacker": SHOT["attacker"]}, "missing-key", "/target"),
        ("odds", SHOT | {"target": {}}, "missing-key", "/target/design"),
        ("odds", SHOT | {"target": "lorica/velite"}, "wrong-type", "/target"),
        ("odds", SHOT | {"seed": 1}, "unknown-key", "/seed"),
        ("odds", SHOT | {"settings": {"samd": "x"}}, "unknown-choice", "/settings/samd"),
        (
            "odds",
            SHOT | {"target": {"design": "lamtech/kestrel"}},
            "system-mismatch",
            "/target/design",
        ),
        (
            "duel",
            {"sides": [{"design": "gurps-mecha/walker"}] * 2},
            "not-covered",
            "/sides/0/design",
        ),
        ("duel", {"sides": [[SHOT["target"]] * 9, SHOT["target"]]}, "too-many", "/sides/0"),
        ("duel", {"sides": [SHOT["target"]]}, "too-few", "/sides"),
    ],
)
def test_bad_requests(route, body, code, pointer):
    error = refusal(route, **body)
    assert (error["code"], error["pointer"]) == (code, pointer)


def test_a_name_is_never_a_template():
    design = {
        "system": "lorica",
        "name": "{0} {x}\nB",
        "structural_points": 9,
        "engine": "engine-250",
    }
    answer = play("damage", target={"design": design}, hits=[{"damage": 1}])
    assert answer["events"][0]["text"].startswith("{0} {x} B takes 1")
