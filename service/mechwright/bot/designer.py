"""/design: the best legal design that meets some claims."""

import re
from collections.abc import Callable, Iterator
from typing import Any

from mechwright.bot import replies
from mechwright.bot.command import Call, Command, Json, Option, Suggestion, choices_of
from mechwright.bot.designs import design_named, design_option
from mechwright.core import limits
from mechwright.core.names import fold
from mechwright.designing import designs
from mechwright.designing.typed import claims_in
from mechwright.formats.discord_message import CONTENT, escape, width
from mechwright.naming import open_named
from mechwright.systems import designer_of

_SYSTEMS = ("lorica", "lamtech")
# Those of LAMtech that stop at the Star League.
_EARLY_CATALOGS = ("1.0.0", "1.1.0")
_THOUSANDS = re.compile(r"(?<=\d),(?=\d{3}\b)")
_OPTIONS = ("start", "require", "maximize", "minimize", "ban", "may_change")


def _listed(text: str) -> list[str]:
    return [each.strip() for each in re.split("[,;]", _THOUSANDS.sub("", text)) if each.strip()]


def _start(call: Call) -> Any:
    given = call.options
    if "start" in given:
        return open_named(design_named(given["start"], call.settings), call.settings).document.data
    if "system" not in given:
        raise replies.mistake("/design needs a system, or a design to start from.")
    return {"system": given["system"], "name": given.get("name")}


def _narrowed(body: Json) -> Json:
    """Every mass of every technology is too much to go through while Discord waits."""
    start, require = body["start"], body["require"]
    if not isinstance(start, dict) or fold(str(start.get("system"))) != "lamtech":
        return body
    if start.get("tons") is None and isinstance(require.get("tons"), str):
        return body | {"start": start | {"tons": require["tons"]}}
    if start.get("tons") and "tons" not in map(fold, body.get("may_change", ())):
        return body
    if (catalog := start.get("catalog") or _EARLY_CATALOGS[-1]) not in _EARLY_CATALOGS:
        raise replies.mistake(
            "With this catalog, there is time to search only one mass: give tons."
        )
    return body | {"start": start | {"catalog": catalog}}


def _design(call: Call) -> Json:
    given = call.options
    with replies.told_by_option({"/start/system": "system"} | {f"/{n}": n for n in _OPTIONS}):
        body = {
            "start": _start(call),
            "require": claims_in(_listed(given.get("require", ""))),
            **{key: given.get(key) for key in ("maximize", "minimize")},
            **{key: _listed(given[key]) for key in ("ban", "may_change") if key in given},
        }
        made = designs.design(_narrowed(body), call.settings, limits.BOT_DESIGN_WORK)
    reply = replies.statblock(made.report, call)
    shared = reply["data"]["content"]
    lines = [*map(escape, made.caveats()), shared]
    # A long share code leaves no room for the rest.
    reply["data"]["content"] = "\n".join(
        lines if width("\n".join(lines)) <= CONTENT else lines[:-1]
    )
    return reply


def _goals(direction: str) -> Callable[[str, Call], Iterator[Suggestion]]:
    def suggest(typed: str, call: Call) -> Iterator[Suggestion]:
        chosen = call.options.get("system")
        designers = (designer_of(each) for each in _SYSTEMS if chosen in (None, each))
        levers = {path: it for kind in designers if kind for path, it in kind.levers.items()}
        for path, lever in levers.items():
            if direction in lever.directions and fold(typed) in fold(path):
                yield Suggestion(f"{path}: {lever.description}", path)

    return suggest


DESIGN = Command(
    "design",
    "Find the best legal mech that meets your needs",
    [
        Option("system", "The game, for a new design", more=choices_of(_SYSTEMS)),
        Option(
            "require",
            "Claims, with commas, such as: cost<=900000, move>=8. For later LAMtech, give tons=N",
        ),
        Option("maximize", "The stat to have the most of", suggest=_goals("maximize")),
        Option("minimize", "The stat to have the least of", suggest=_goals("minimize")),
        Option("name", "What a new design is called", more={"max_length": limits.NAME_CHARACTERS}),
        Option("ban", "Parts not to choose, with commas"),
        design_option("start", "A design to refit", required=False),
        Option("may_change", "All that a refit may change, with commas, such as: weapons, armor"),
    ],
    _design,
)
