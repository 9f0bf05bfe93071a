"""Roll20's macros. `roll20_macros` checks their syntax, and each roll with a dice parser."""

import d20
import pytest

from tests.support.cases import karich
from tests.support.renderings import HOSTILE, named_throughout, render, roll20_macros


def macros_for(design):
    return roll20_macros(render(design, "roll20"))


def test_there_is_a_statblock_and_a_macro_for_each_attack():
    statblock, *attacks = macros_for(karich(pilot={"attack_bonus": 3}))
    assert [statblock[key] for key in ("name", "SP", "AC", "Move")] == [
        "Karich",
        "75",
        "1[18]",
        "8",
    ]
    assert [(each["name"], each["Attack"], each["Damage"]) for each in attacks] == [
        ("Karich: M-Class VIII Laser", "[[1d20+3]]", "[[4d10]]"),
        ("Karich: Long Range Missiles(3)", "[[1d20+3]]", "[[1d10*4]]"),
        ("Karich: Short Range Missiles(2)", "[[1d20+3]]", "[[1d20*6]]"),
    ]
    assert (attacks[1]["Count"], attacks[1]["Shots"]) == ("2 (roll for each)", "3 each")


def test_live_characters_become_look_alikes():
    name = macros_for(karich(name=HOSTILE))[0]["name"]
    assert name == 'AC/2 "Bob" ‹b›＆｝｝ ［［1d4］］ @everyone 🤖'  # noqa: RUF001


@pytest.mark.parametrize("name", ["name", "SP", "7"])
def test_weapon_takes_no_other_rows_place(name):
    statblock = macros_for(named_throughout(name))[0]
    assert (statblock["name"], statblock["SP"]) == (name, "75")
    assert statblock[name + "\u2060"] == "Damage: 1d6"


def test_attack_of_an_illegal_design_says_so():
    assert macros_for(karich(pilot_compartments=0))[1]["Status"] == "ILLEGAL design: 1 error"


def test_a_thousand_dice_are_split_and_give_the_same_total():
    design = named_throughout("Swarm")
    design["homebrew"][0]["damage"] = "1000d1*2+5"
    assert d20.roll(macros_for(design)[1]["Damage"].split()[0].strip("[]")).total == 2005


def test_long_statblock_counts_what_it_left_out():
    claims = {f"no_such_stat_{n}": 1 for n in range(25)}
    assert macros_for(karich(expect=claims))[0]["Left out"] == "Parts; 15 more findings"
