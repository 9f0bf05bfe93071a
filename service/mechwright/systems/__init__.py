"""The game systems. Each is a package with a `SYSTEM`, imported when it is first needed."""

from functools import cache
from importlib import import_module
from typing import TYPE_CHECKING, Any

from mechwright.core.evaluation.system import System

if TYPE_CHECKING:  # only play needs it, and the command line must start quickly
    from mechwright.core.play.game import Game

_PACKAGES = {
    "lorica": "lorica",
    "lamtech": "lamtech",
    "gurps-mecha": "gurps",
}
SYSTEM_IDS = tuple(_PACKAGES)


@cache
def system_by_id(system_id: str) -> System:
    system: System = import_module(f"{__name__}.{_PACKAGES[system_id]}").SYSTEM
    return system


@cache
def game_of(system_id: str) -> "Game[Any]":
    """What a system offers for play."""
    game: Game[Any] = import_module(f"{__name__}.{_PACKAGES[system_id]}.play.game").GAME
    return game
