"""`mechwright odds`."""

from collections.abc import Iterator
from typing import Any

import click

from mechwright import playing
from mechwright.cli.options import with_settings
from mechwright.cli.printing import inert, print_json, print_text, text_or_json_option
from mechwright.cli.units import (
    STATE_FILE,
    answer_of,
    as_object,
    design_named,
    pairs,
    rulings_option,
)
from mechwright.core.numbers import decimal_text, percent, signed
from mechwright.core.play.orders import SIDES
from mechwright.pipeline import Settings


def _move(context: click.Context, option: click.Parameter, given: str | None) -> Any:
    kind, _, hexes = (given or "").partition(":")
    return given and {"kind": kind, **({"hexes": hexes} if hexes else {})}


def _modifiers(context: click.Context, option: click.Parameter, given: list[str]) -> Any:
    return [{"reason": reason, "value": value} for reason, value in pairs(given)]


_MOVE: dict[str, Any] = {"callback": _move, "metavar": "KIND[:HEXES]"}


@click.command()
@click.argument("attacker")
@click.argument("target")
@click.option("--range", "distance", type=int, help="The distance to the target.")
@click.option("--side", type=click.Choice(SIDES), help="The side that is struck. Else the front.")
@click.option("--fire", multiple=True, metavar="WEAPON", help="What fires. Else all that can.")
@click.option("--move", **_MOVE, help="The attacker's move, such as ground:6.")
@click.option("--target-move", **_MOVE, help="The target's.")
@click.option("--state", **STATE_FILE, help="A JSON file with the attacker's state.")
@click.option("--target-state", **STATE_FILE, help="One with the target's.")
@click.option(
    "--pilot", multiple=True, callback=as_object, metavar="SKILL=N", help="Such as gunnery=3."
)
@click.option(
    "--modifier", multiple=True, callback=_modifiers, metavar="REASON=N", help="Such as woods=1."
)
@rulings_option
@text_or_json_option
@with_settings
def odds(attacker: str, target: str, as_json: bool, settings: Settings, **given: Any) -> None:
    """Show the target numbers and chances of ATTACKER's weapons against TARGET.

    Each is a design's file, a library id such as lamtech/kestrel, or a share code.
    """
    body = {
        "attacker": {
            "design": design_named(attacker, settings),
            **{key: given[key] or None for key in ("state", "move", "pilot")},
        },
        "target": {
            "design": design_named(target, settings),
            **{key: given[f"target_{key}"] for key in ("state", "move")},
        },
        "range": given["distance"],
        "side": given["side"],
        "modifiers": given["modifier"],
        "fire": list(given["fire"]) or None,
        "settings": given["rulings"],
    }
    answer = answer_of(playing.odds, body, settings)
    if as_json:
        print_json(answer)
    else:
        print_text("".join(f"{inert(line)}\n" for line in _lines(answer)))


def _lines(answer: playing.Answer) -> Iterator[str]:
    width = max((len(each["name"]) for each in answer["attacks"] + answer["barred"]), default=0)
    for each in answer["attacks"]:
        base, *others = each["modifiers"]
        why = [f"{base['reason']} {base['value']}"]
        why += [f"{other['reason']} {signed(other['value'])}" for other in others]
        yield (
            f"{each['name']:{width}}  needs {each['target_number']:2}  {percent(each['chance']):>5}"
            f"  mean {decimal_text(each['mean_damage'], 2):>5}  ({', '.join(why)})"
        )
    yield from (f"{each['name']:{width}}  {each['reason']}" for each in answer["barred"])
    yield f"Mean damage: {decimal_text(answer['mean_damage'], 2)}"
    yield from answer["notes"]
