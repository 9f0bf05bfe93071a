"""A fight in a channel, played by pressing what the bot's message offers."""

import json
import random
import re

import pytest

from tests.support.bot import CALLER, controls, posted, updated, whispered
from tests.support.cases import examples, karich
from tests.support.renderings import (
    HOSTILE_NAMES,
    discord_text,
    named_throughout,
    noise,
    read_by_discord_js,
)

ALICE, BOB, STRANGER = "201", "202", "203"


def started(bot, first="karich", second="hastatus", **options):
    players = {"first_player": ALICE, "second_player": BOB, "seed": 1}
    reply = bot.run("fight", first=first, second=second, **players | options)
    posted(reply)
    return reply["data"]


def to_act(message):
    found = re.match(r"<@(\d+)>: give orders", message["content"])
    return found and found[1]


def played_out(bot, message):
    """Every message of a fight in which each player just fires."""
    messages = [message]
    while player := to_act(messages[-1]):
        assert len(messages) < 200
        messages.append(updated(bot.press(messages[-1], "fire", user=player)))
    return messages


def test_fight_is_played_to_its_end_and_a_seed_replays_it(bot):
    messages = played_out(bot, started(bot))
    assert {to_act(each) for each in messages} == {ALICE, BOB, None}
    last = messages[-1]
    assert re.fullmatch(r"\*\*((Karich|Hastatus) wins|Both are destroyed)\.\*\*", last["content"])
    assert set(controls(last)) == {"first-sheet", "second-sheet"}
    assert played_out(bot, started(bot)) == messages
    assert played_out(bot, started(bot, seed=2)) != messages


def test_damage_that_is_told_is_the_damage_that_is_kept(bot):
    left = {"Karich": 75, "Hastatus": 70}
    for message in played_out(bot, started(bot))[1:]:
        head = message["embeds"][0]
        for name, taken in re.findall(r"(\w+) takes (\d+)", head.get("description", "")):
            left[name] -= int(taken)
        for card in head["fields"]:
            points = left[card["name"]]
            assert (f"\n{points} of " if points > 0 else "Destroyed") in card["value"]


def test_only_the_units_player_or_whoever_started_the_fight_may_act(bot):
    message = started(bot)
    other = {ALICE: BOB, BOB: ALICE}[to_act(message)]
    for user in (other, STRANGER):
        for action in (["fire"], ["hold"], ["weapons", "0"]):
            assert "Only" in whispered(bot.press(message, *action, user=user))
    assert "Only" in whispered(bot.press(message, "concede", user=STRANGER))
    assert bot.press(message, "fire", user=CALLER) == bot.press(
        message, "fire", user=to_act(message)
    )


@pytest.mark.parametrize(("user", "loser"), [(ALICE, "Karich"), (BOB, "Hastatus")])
def test_player_concedes_their_own_unit_whoever_is_to_act(bot, user, loser):
    assert (
        updated(bot.press(started(bot), "concede", user=user))["content"]
        == f"**{loser} concedes.**"
    )


def test_only_the_picked_weapons_fire(bot):
    message = started(bot, second="karich")
    message = updated(bot.press(message, "weapons", "1", "2"))
    while "fires" not in (text := discord_text(message)):
        message = updated(
            bot.press(message, "fire" if 'default": true' in json.dumps(message) else "hold")
        )
    assert re.findall(r"fires (.+?),", text) == ["Long Range Missiles(3)"] * 2


def test_button_that_is_pressed_twice_counts_once(bot):
    first = started(bot)
    stale = updated(bot.press(first, "fire")) | {"components": first["components"]}
    assert "moved on" in whispered(bot.press(stale, "fire"))


def test_anyone_may_read_a_sheet_with_its_damage(bot):
    last = played_out(bot, started(bot))[-1]
    sheets = [
        whispered(bot.press(last, it, user=STRANGER)) for it in ("first-sheet", "second-sheet")
    ]
    assert any("Condition\nDestroyed" in each for each in sheets)


@pytest.mark.parametrize("kept", [None, "`fight1AAAA`", "`fight1eJyLjgUAARUAuQ==`"])
def test_message_that_has_lost_its_fight_says_so(bot, kept):
    message = started(bot) | {"embeds": [{"description": kept}] if kept else []}
    assert "no longer holds" in whispered(bot.press(message, "fire"))


def test_designs_that_cannot_fight_are_refused(bot):
    assert "cannot fight" in whispered(bot.run("fight", first="karich", second="kestrel"))
    walker = "gurps-mecha/walker"
    assert "not cover" in whispered(bot.run("fight", first=walker, second=walker))


def test_notes_take_no_room_but_a_huge_design_is_refused(bot):
    started(bot, first=json.dumps(karich(notes=noise(4000))))
    waivers = [{"code": "homebrew-figure", "reason": noise(n)[-900:]} for n in (900, 1900, 2900)]
    huge = json.dumps(karich(waive=waivers))
    assert "too large" in whispered(bot.run("fight", first=huge, second="karich"))


def test_long_exchange_keeps_its_end(bot):
    porcupine = json.dumps(karich(weapons=[{"id": "laser-m-viii", "count": 300}]))
    text = discord_text(played_out(bot, started(bot, first=porcupine))[-1])
    assert "events left out" in text
    assert "Hastatus is destroyed" in text


@pytest.mark.parametrize("name", HOSTILE_NAMES)
def test_names_stay_text(bot, name):
    message = started(bot, first=json.dumps(named_throughout(name)), second="velite")
    messages = [message]
    for _ in range(3):
        messages.append(updated(bot.press(messages[-1], "fire")))
    ours = {"text", "strong", "br", "newline", "user", "subtext", "spoiler", "inlineCode"}
    for shown, message in zip(read_by_discord_js(messages), messages, strict=True):
        assert set(shown["markup"]) <= ours
        assert set(re.findall(r"(?<!\\)<@(\d+)>", discord_text(message))) == {ALICE, BOB}


def option(message, action, label):
    return next(each for each in controls(message)[action]["options"] if label in each["label"])


def test_lamtech_fight_is_played_to_its_end(bot):
    messages = played_out(bot, started(bot, "kestrel", "springald", range=3))
    assert re.search("wins|Both", messages[-1]["content"])
    # Both act in each round, and they take it in turns to give their orders first.
    assert [to_act(each) for each in messages[:4]] == [ALICE, BOB, BOB, ALICE]


def test_moves_and_range_set_the_target_numbers(bot):
    message = started(bot, "kestrel", "springald")
    for press in (("range", "6"), ("move", "run-8"), ("side", "rear")):
        message = updated(bot.press(message, *press, user=ALICE))
    launcher = option(message, "weapons", "SRM 6")
    assert launcher["description"].startswith("needs 8")
    message = updated(bot.press(message, "weapons", launcher["value"], user=ALICE))
    message = updated(bot.press(message, "fire", user=ALICE))
    assert "Its orders are given: Run 8" in discord_text(message)
    message = updated(bot.press(message, "move", "walk-3", user=BOB))
    text = discord_text(updated(bot.press(message, "hold", user=BOB)))
    assert re.findall(r"(\w+)'s (.+?) needs (\d+)", text) == [("Kestrel", "SRM 6", "9")]


def test_new_range_takes_back_the_orders_that_were_given(bot):
    message = updated(bot.press(started(bot, "kestrel", "springald"), "fire", user=ALICE))
    assert to_act(updated(bot.press(message, "range", "2", user=BOB))) == ALICE


def test_pick_that_the_rules_bar_is_refused_with_the_reason(bot):
    message = started(bot, "kestrel", "springald", range=12)
    for label, reason in (("SRM 6", "reaches 9"), ("Kick", "not adjacent")):
        picked = option(message, "weapons", label)["value"]
        assert reason in whispered(bot.press(message, "weapons", picked))


def test_kick_follows_the_weapons(bot):
    message = started(bot, "kestrel", "springald", range=1)
    picks = [option(message, "weapons", each)["value"] for each in ("Kick", "SRM 6")]
    for press in (
        ("move", "walk-5"),
        ("weapons", *picks),
        ("fire",),
        ("move", "walk-3"),
        ("hold",),
    ):
        message = updated(bot.press(message, *press))
    # Piloting 5, less 2 for a kick, and 1 for each of the two moves.
    assert re.search(r"SRM 6 needs 6.*Kick needs 5", discord_text(message), re.DOTALL)


@pytest.mark.parametrize("seed", range(3))
def test_no_presses_leave_a_fight_stuck(bot, seed):
    dice = random.Random(seed)
    pasted = [json.dumps(examples()[f"lamtech/{name}"]) for name in ("kestrel", "swiftlet")]
    message = started(bot, *pasted, range=1 + seed, seed=seed)
    for _ in range(60):
        if not to_act(message):
            break
        for action in ("move", "weapons"):
            if menu := controls(message).get(action):
                reply = bot.press(message, action, dice.choice(menu["options"])["value"])
                message = updated(reply) if reply["type"] == 7 else message
        message = updated(bot.press(message, "fire"))
