"""A Foundry VTT actor, for one of the game systems that can hold a mech."""

import re
from collections.abc import Callable
from typing import NamedTuple

from mechwright.core.evaluation.report import Report
from mechwright.core.names import listed
from mechwright.core.output import json_bytes
from mechwright.core.results.sheet import Sheet
from mechwright.formats import foundry, foundry_gurps, foundry_old_school, foundry_worldbuilding
from mechwright.formats.format import Format, Option, Options, bad_option


class _GameSystem(NamedTuple):
    # The release whose fields we write.
    version: str | None
    actor: Callable[[Report, Sheet], foundry.Actor]
    # The one system of ours whose designs it can hold, or None for all.
    only_for: str | None = None


# A design's default is the first that can hold it.
_GAME_SYSTEMS = {
    "swords-wizardry": _GameSystem("3.2.1", foundry_old_school.swords_wizardry_npc, "lorica"),
    "ose": _GameSystem(None, foundry_old_school.ose_monster, "lorica"),
    "worldbuilding": _GameSystem("0.8.2", foundry_worldbuilding.character),
    "gurps": _GameSystem("0.18.22", foundry_gurps.character, "gurps-mecha"),
}
_GAME_SYSTEM = Option(
    "game_system",
    "The Foundry world's game system. Any design takes `worldbuilding`. Lorica also takes "
    "`swords-wizardry`, which is its default, and `ose`. GURPS Mecha also takes `gurps`.",
    choices=tuple(_GAME_SYSTEMS),
)
_SHOWN_TO_OWNER = 40
# Foundry refuses an actor whose portrait has any other suffix.
_PICTURE = re.compile(r"https?://[\w./%~:+-]+\.(avif|gif|jpe?g|png|svg|webp)", re.ASCII)


def _write(report: Report, options: Options) -> bytes:
    ours = report.loaded.system
    fitting = [id_ for id_, each in _GAME_SYSTEMS.items() if each.only_for in (None, ours.id)]
    chosen = options.get(_GAME_SYSTEM.name, fitting[0])
    if chosen not in fitting:
        raise bad_option(
            f"A {ours.name} design can be an actor in {listed(fitting)}, not in {chosen}. "
            "The format foundry-journal works in any game system."
        )
    sheet = report.sheet()
    actor = _GAME_SYSTEMS[chosen].actor(report, sheet)
    stats = foundry.stamp(options, chosen, _GAME_SYSTEMS[chosen].version)
    items: list[foundry.Json] = [item | {"effects": []} for item in actor.items]
    document = foundry.document(report, sheet, "actors", stats, items=items, effects=[])
    document["flags"]["mechwright"]["tracked"] = [
        *(f"system.{path}" for path in actor.tracked),
        *(f"flags.mechwright.{key}" for key in ("state_json", "tracks")),
    ]
    if _PICTURE.fullmatch(image := report.loaded.design.image or ""):
        document["img"] = image
    first, second = actor.bars
    token = {
        "name": document["name"],
        # Each token takes its own damage, so one actor can field a whole squad.
        "actorLink": False,
        "width": sheet.token_size,
        "height": sheet.token_size,
        "displayBars": _SHOWN_TO_OWNER,
        "bar1": {"attribute": first},
        "bar2": {"attribute": second},
    }
    own = {"type": actor.type, "system": actor.system, "prototypeToken": token}
    return json_bytes(document | own, indent=True)


FOUNDRY_ACTOR = Format(
    "foundry-actor",
    "For Foundry VTT. Create an actor, right-click it, and Import Data. Make it an npc in "
    "swords-wizardry, a monster in ose, or a character in worldbuilding or gurps.",
    "application/json",
    ".actor.json",
    _write,
    [_GAME_SYSTEM, foundry.CORE_VERSION],
)
