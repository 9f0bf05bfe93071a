"""GURPS's shorthand: `TL10`, and a component as the sheet has it, with its size and options."""

import re
from collections.abc import Iterator
from typing import Any

from mechwright.core.catalogs.parts import Parts
from mechwright.core.evaluation.shorthand import Spelt, counted_part, listed_items, typed_text
from mechwright.systems.gurps.catalog.entries import COMPONENT_KINDS

_TL = re.compile(r"TL ?(\d{1,2})", re.IGNORECASE)
_ARMOR = re.compile(r"(.+) armor", re.IGNORECASE)
_COUNT = re.compile(r" ?[×x] ?\d{1,13}$")
_SIZE = r"(\d{1,3}(?:,\d{3}){1,4}(?:\.\d{1,12})?|\d{1,13}(?:\.\d{1,12})?) ?"
# What may follow a component's name, each with the keys that its groups give.
_DETAILS = {
    rf", {_SIZE}kW\b": ["output_kw"],
    rf", {_SIZE}lb thrust": ["thrust_lb"],
    rf", {_SIZE}kWs": ["stored_kws"],
    rf", {_SIZE}lb capacity": ["capacity_lb"],
    rf", {_SIZE}gal(?:lons)?(?: of ([^,]+))?": ["gallons", "fuel"],
    rf", {_SIZE}man-days?(?: supply)?(?: for (\d{{1,13}}))?": ["man_days", "people"],
    # This follows from the part and the TL.
    rf", {_SIZE}-year life": [],
}
_OPTIONS = {", vectored": "vectored", ", self-sealing": "self_sealing", ", capsule": "capsule"}
_INNER_LISTS = ("locations", "members", "forms", "combinations")


def spell_out(data: dict[str, Any], parts: Parts, at: str = "") -> Iterator[Spelt]:
    """It goes into locations and inner designs too, which share these keys."""
    if tl := _TL.fullmatch(typed_text(data.get("tl"))):
        yield Spelt(f"{at}/tl", int(tl[1]))
    armor = data.get("armor")
    name = typed_text(armor.get("type")) if isinstance(armor, dict) else ""
    if (longer := _ARMOR.fullmatch(name)) and not parts.find(name, ("armor",)):
        yield Spelt(f"{at}/armor/type", longer[1])
    for pointer, item in listed_items(data, "components"):
        if (text := typed_text(item)) and not parts.find(text, COMPONENT_KINDS):
            yield Spelt(at + pointer, _component(text, parts))
    inner = [each for key in _INNER_LISTS for each in listed_items(data, key)]
    for pointer, item in [*inner, *((f"/{key}", data.get(key)) for key in ("core", "design"))]:
        if isinstance(item, dict):
            yield from spell_out(item, parts, at + pointer)


def _component(text: str, parts: Parts) -> dict[str, Any]:
    count = found[0] if (found := _COUNT.search(text)) else ""
    text, details = text.removesuffix(count), dict[str, Any]()
    for words, key in _OPTIONS.items():
        if words in text:
            text, details[key] = text.replace(words, ""), True
    for pattern, keys in _DETAILS.items():
        if found := re.search(pattern, text, re.IGNORECASE):
            text = text.replace(found[0], "", 1)
            given = zip(keys, found.groups(), strict=False)
            details |= {key: value.replace(",", "") for key, value in given if value}
    return counted_part(text + count, parts, COMPONENT_KINDS) | details
