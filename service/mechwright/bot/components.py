"""Buttons and menus, within Discord's limits. A `custom_id` starts with its command's name."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from mechwright.bot.command import Json
from mechwright.core.names import one_line
from mechwright.formats.discord_message import clipped, width

PRIMARY, SECONDARY, DANGER = 1, 2, 4
MOST_CHOICES = 25
_ROW, _BUTTON, _MENU = 1, 2, 3
_BUTTON_WIDTH = 80
_CHOICE_WIDTH = 100


class Choice(NamedTuple):
    value: str
    label: str
    description: str = ""
    chosen: bool = False


def button(custom_id: str, label: str, style: int = SECONDARY) -> Json:
    label = _line(label, _BUTTON_WIDTH)
    return {"type": _BUTTON, "custom_id": custom_id, "label": label, "style": style}


def row(components: Iterable[Json]) -> Json:
    return {"type": _ROW, "components": list(components)}


def menu(
    custom_id: str, prompt: str, choices: Sequence[Choice], *, several: bool = False
) -> list[Json]:
    """The row of a menu or, with nothing to choose, no row."""
    # A label can be cut short, but a value must come back whole.
    fitting = [each for each in choices if width(each.value) <= _CHOICE_WIDTH][:MOST_CHOICES]
    options = [
        {"value": each.value, "label": _line(each.label, _CHOICE_WIDTH), "default": each.chosen}
        | ({"description": _line(each.description, _CHOICE_WIDTH)} if each.description else {})
        for each in fitting
    ]
    counts = {"min_values": 0, "max_values": len(options)} if several else {}
    select = {"type": _MENU, "custom_id": custom_id, "placeholder": prompt, "options": options}
    return [row([select | counts])] if options else []


def _line(text: str, most: int) -> str:
    """These show no markup, so they take no escapes."""
    return clipped(one_line(text).strip(), most) or "Unnamed"
