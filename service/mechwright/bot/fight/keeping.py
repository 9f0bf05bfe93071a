"""All that there is to know of a fight, and how it is packed into one word of a message."""

import base64
import zlib
from typing import Any, NamedTuple

from mechwright.bot import replies
from mechwright.bot.command import Json
from mechwright.core import limits
from mechwright.core.output import json_bytes
from mechwright.core.play.orders import SIDES
from mechwright.core.problems import Problem
from mechwright.reading.json_text import parse_json

# A fight may wait in a channel through an upgrade, so another layout needs another prefix.
PREFIX = "fight1"
# The states grow as damage is done, so the designs may take only part of the room.
_CHARACTERS_AT_THE_START = 2200
_MOST_CHARACTERS = 3400


class Orders(NamedTuple):
    """What a player has chosen for the unit's next action."""

    # The id of one of its moves. Else the first.
    move: str | None = None
    side: str = SIDES[0]
    # Places in the list of its weapons. Else all that can.
    fire: list[int] | None = None
    given: bool = False


class Seat(NamedTuple):
    design: Any
    player: str
    state: Json | None = None
    orders: Orders = Orders()

    @property
    def unit(self) -> Json:
        return {"design": self.design, "state": self.state}


class Fight(NamedTuple):
    seats: list[Seat]
    starter: str
    # None in a game where it does not count.
    range: int | None
    seed: int | None
    # How many orders have been given. A button names it, so that no press counts twice.
    step: int = 0
    # The index of the seat that gave up.
    conceded: int | None = None

    def with_seat(self, index: int, **changes: Any) -> "Fight":
        seats = list(self.seats)
        seats[index] = seats[index]._replace(**changes)
        return self._replace(seats=seats)


def packed(fight: Fight, most: int = _MOST_CHARACTERS) -> str:
    seats = [[*seat[:-1], list(seat.orders)] for seat in fight.seats]
    raw = zlib.compress(json_bytes([seats, *fight[1:]]), level=9)
    word = PREFIX + base64.urlsafe_b64encode(raw).decode()
    if len(word) > most:
        raise replies.mistake(
            "These designs are too large for a message to carry. Designs of the library always fit."
        )
    return word


def check_room(fight: Fight) -> None:
    packed(fight, _CHARACTERS_AT_THE_START)


def unpacked(word: str) -> Fight:
    try:
        raw = base64.urlsafe_b64decode(word.removeprefix(PREFIX))
        seats, *rest = parse_json(zlib.decompressobj().decompress(raw, limits.PLAY_BYTES))
        seats = [Seat(design, player, state, Orders(*it)) for design, player, state, it in seats]
        return Fight(seats, *rest)
    except (ValueError, TypeError, zlib.error, Problem):
        raise replies.mistake("This message no longer holds its fight. Start a new one.") from None
