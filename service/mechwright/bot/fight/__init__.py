"""/fight: a whole fight in a channel. Its state rides in the bot's own message."""

from collections.abc import Callable
from typing import Any

from mechwright import playing
from mechwright.bot import replies
from mechwright.bot.command import INTEGER, USER, Call, Command, Json, Option, Press
from mechwright.bot.designs import design_named, design_option
from mechwright.bot.fight import board
from mechwright.bot.fight.keeping import Fight, Orders, Seat, check_room
from mechwright.bot.fight.turns import Turn
from mechwright.core import limits
from mechwright.core.inputs.scalars import choice, whole
from mechwright.core.inputs.shapes import load
from mechwright.core.play.orders import SIDES
from mechwright.formats.discord import report_message

_RANGE = whole(least=1, most=limits.MODIFIER)
_START_RANGE = 10
_SIDE = choice("", SIDES)
_NUMBER = whole()
# Prose, which changes nothing in play and would fill the message.
_PROSE = ("notes", "readout")


def _start(call: Call) -> Json:
    given = call.options
    seats = [
        Seat(_design(given[design], call), given.get(player, call.user))
        for design, player in (("first", "first_player"), ("second", "second_player"))
    ]
    distance = load(_RANGE, given.get("range", _START_RANGE), "range")
    seed = load(_NUMBER, given["seed"], "seed") if "seed" in given else None
    fight = Fight(seats, call.user, distance, seed)
    check_room(fight)
    with replies.told_by_option({"/attacker": "first", "/target": "second"}):
        turn = Turn.opening(fight, call)
    return replies.public(board.message(turn))


def _design(typed: str, call: Call) -> Any:
    design = design_named(typed, call.settings)
    if isinstance(design, dict):
        return {key: value for key, value in design.items() if key not in _PROSE}
    return design


def _press(press: Press, call: Call) -> Json:
    fight, log = board.read(press.message)
    action, _, step = press.action.partition(":")
    if action in board.SHEETS:
        unit = fight.seats[board.SHEETS.index(action)].unit
        return replies.private(report_message(playing.marked_report(unit, call.settings)))
    turn = Turn.of(fight, call, log)
    if step != str(fight.step) or turn.result or action not in _ACTIONS:
        raise replies.mistake("The fight has moved on since then. Look at it again.")
    if action != "concede" and call.user not in (turn.seat.player, fight.starter):
        raise replies.mistake(
            f"Only {turn.name(turn.acting)}'s player, or whoever started the fight, may act now."
        )
    return replies.update(board.message(_ACTIONS[action](turn, press)))


def _concede(turn: Turn, press: Press) -> Turn:
    """A player gives up a unit of their own, and a referee the one that is to act."""
    fight, user = turn.fight, turn.call.user
    own = [each for each in (turn.acting, 1 - turn.acting) if fight.seats[each].player == user]
    if not own and user != fight.starter:
        raise replies.mistake("Only a player, or whoever started the fight, may end it.")
    return turn.after(fight._replace(conceded=own[0] if own else turn.acting))


def _weapons(turn: Turn, press: Press) -> Turn:
    picked = sorted({load(_NUMBER, each) for each in press.values})
    return turn.ordered(turn.seat.orders._replace(fire=picked or None))


def _range(turn: Turn, press: Press) -> Turn:
    # Orders that were given for another range must be given again.
    seats = [each._replace(orders=Orders(each.orders.move)) for each in turn.fight.seats]
    return turn.after(turn.fight._replace(range=load(_RANGE, press.value), seats=seats))


_ACTIONS: dict[str, Callable[[Turn, Press], Turn]] = {
    "move": lambda turn, press: turn.ordered(
        turn.seat.orders._replace(move=press.value, fire=None)
    ),
    "side": lambda turn, press: turn.ordered(
        turn.seat.orders._replace(side=load(_SIDE, press.value))
    ),
    "weapons": _weapons,
    "range": _range,
    "fire": lambda turn, press: turn.committed(turn.seat.orders),
    "hold": lambda turn, press: turn.committed(turn.seat.orders._replace(fire=[])),
    "concede": _concede,
}

FIGHT = Command(
    "fight",
    "Play a fight in this channel, by buttons and menus",
    [
        design_option("first", "A design"),
        design_option("second", "Its opponent"),
        Option("second_player", "Who plays the second; you, if left out", USER),
        Option("first_player", "Who plays the first; you, if left out", USER),
        Option("range", f"The distance at the start; {_START_RANGE} if left out", INTEGER),
        Option("seed", "Supplies the dice, so that the fight can be replayed", INTEGER),
    ],
    _start,
    _press,
)
