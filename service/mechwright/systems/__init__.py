"""The game systems. Each is a package with a `SYSTEM`, imported when it is first needed."""

from collections.abc import Iterable, Sequence
from functools import cache, lru_cache
from importlib import import_module
from importlib.util import find_spec
from typing import TYPE_CHECKING, Any

from mechwright.core.evaluation.system import System
from mechwright.core.names import fold, spellings
from mechwright.core.results.stat_paths import keys_after

if TYPE_CHECKING:  # only play and the designer need them, and the command line must start quickly
    from mechwright.core.play.game import Game
    from mechwright.core.search.designer import Designer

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


@lru_cache(maxsize=256)
def has_stat(system_id: str, path: str) -> bool:
    """Whether a design of this system can have the stat at a dotted `path`."""
    keys = path.split(".")
    return keys_after(system_by_id(system_id).model, keys)[0] == len(keys)


def stats_near(path: str, system_ids: Sequence[str] = SYSTEM_IDS) -> dict[str, str]:
    """What `path` might be, up to its first unknown key, each under its folded spelling."""
    keys, near = path.split("."), list[str]()
    for system_id in system_ids:
        depth, known = keys_after(system_by_id(system_id).model, keys)
        near += [".".join([*keys[:depth], key]) for key in known]
    # `battle_value` and `BV` are how people ask for `classic.battle_value`.
    return _columns_by_word(system_ids) | spellings(near)


def stat_meant(system_id: str, path: str) -> str | None:
    """A system's own path for a stat that it lacks at `path`, as `classic.cost` for `cost`."""
    return None if has_stat(system_id, path) else _columns_by_word([system_id]).get(fold(path))


def _columns_by_word(system_ids: Iterable[str]) -> dict[str, str]:
    return {
        fold(word): path
        for system_id in system_ids
        for path, label in system_by_id(system_id).columns.items()
        for word in (path.rpartition(".")[2], label, label.split()[-1])
    }


@cache
def has_designer(system_id: str) -> bool:
    """It does not import the designer, whose solver is large."""
    return find_spec(f"{__name__}.{_PACKAGES[system_id]}.designer") is not None


@cache
def designer_of(system_id: str) -> "type[Designer] | None":
    module = f"{__name__}.{_PACKAGES[system_id]}.designer"
    return import_module(module).DESIGNER if has_designer(system_id) else None
