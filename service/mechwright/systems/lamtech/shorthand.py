"""LAMtech's shorthand: `engine: 225`, `armor: max`, `CT: 20` and `2 Medium Lasers (RA)`."""

import re
from collections.abc import Iterator
from typing import Any

from mechwright.core.catalogs.parts import Parts
from mechwright.core.evaluation.shorthand import Spelt, counted_part, listed_items, typed_text
from mechwright.core.inputs.shapes import load, nested, refusals_as_problem
from mechwright.core.names import fold
from mechwright.core.pointers import child
from mechwright.core.problems import Problem
from mechwright.systems.lamtech.anatomy import LOCATIONS, REAR
from mechwright.systems.lamtech.catalog.entries import FITTING_KINDS
from mechwright.systems.lamtech.document import LamtechDesign
from mechwright.systems.lamtech.mech import Mech

_FRONT = {fold(name): each.id for each in LOCATIONS.values() for name in (each.id, each.short_name)}
_MEGAMEK_REAR = {"rtc": "center_torso", "rtl": "left_torso", "rtr": "right_torso"}
# For each spelling of a place: its location, and whether it is that location's rear.
_PLACES = {
    **{name + rear: (id_, True) for name, id_ in _FRONT.items() for rear in ("r", "(r)", "rear")},
    **{name: (id_, True) for name, id_ in _MEGAMEK_REAR.items()},
    **{name: (id_, False) for name, id_ in _FRONT.items()},
}
# The key that the number is for, in `300 XL` and `12 double`.
_COUNTED = {"engine": "rating", "heat_sinks": "count"}
_NUMBER_AND_TYPE = re.compile(r"(\d{1,13})(?: \(?(.+?)\)?)?")
_TONS = re.compile(r"(\d{1,13}) ?(?:t|tons?)", re.IGNORECASE)
_MOST_ARMOR = re.compile(r"(?:max|maximum|full)(?: \(?(.+?)\)?)?", re.IGNORECASE)
# After the place, a statblock has the weapon's figures: Large Laser (LA, 6 dmg, 40 P).
_PLACED = re.compile(r"(.+) ?\(([^(),]+(?:\(R\))?)(?:, [\d×x/]+ dmg)?(?:, \d+ P)?\)", re.IGNORECASE)
_REAR_SHARE = 4
_DESIGN = nested("", LamtechDesign)


def spell_out(data: dict[str, Any], parts: Parts) -> Iterator[Spelt]:
    if tons := _TONS.fullmatch(typed_text(data.get("tons"))):
        data = data | {"tons": int(tons[1])}
        yield Spelt("/tons", data["tons"])
    for key, number in _COUNTED.items():
        if found := _NUMBER_AND_TYPE.fullmatch(typed_text(data.get(key))):
            yield Spelt(f"/{key}", {number: int(found[1])} | _typed(found[2]))
    yield from _armor(data, parts)
    yield from _keyed_by_place(data.get("criticals"), "/criticals")
    for pointer, item in listed_items(data, "equipment"):
        if text := typed_text(item):
            yield Spelt(pointer, _mount(text, parts))
        elif isinstance(item, dict) and (placed := _with_location(item)) != item:
            yield Spelt(pointer, placed)


def _typed(name: str | None) -> dict[str, str]:
    return {"type": name} if name else {}


def _armor(data: dict[str, Any], parts: Parts) -> Iterator[Spelt]:
    armor = data.get("armor")
    if most := _MOST_ARMOR.fullmatch(typed_text(armor)):
        yield Spelt("/armor", _typed(most[1]) | _most_armor(data, parts))
    yield from _keyed_by_place(armor, "/armor")
    if isinstance(armor, dict):
        yield from _keyed_by_place(armor.get("patchwork"), "/armor/patchwork")


def _keyed_by_place(values: Any, at: str) -> Iterator[Spelt]:
    for key, value in values.items() if isinstance(values, dict) else ():
        location, rear = _PLACES.get(fold(key), ("", False))
        if (meant := REAR.get(location) if rear else location) and meant != key:
            yield Spelt(child(at, key), value, meant)


def _most_armor(data: dict[str, Any], parts: Parts) -> dict[str, int]:
    """All that each location holds. A quarter of a torso's goes on its rear."""
    frame = {key: data.get(key) for key in ("tons", "chassis")}
    parts = Parts(parts.catalog, list(parts.homebrew.values()))
    try:
        bare = load(_DESIGN, {"name": "Bare", "engine": {"rating": 100}, **frame}, parts=parts)
        with refusals_as_problem():
            sections = Mech.of(bare, parts).protection.locations
    except Problem:  # loading the design itself will say what is wrong
        return {}
    points: dict[str, int] = {}
    for id_, section in sections.items():
        rear = section.max_armor // _REAR_SHARE if id_ in REAR else 0
        points |= {id_: section.max_armor - rear} | ({REAR[id_]: rear} if rear else {})
    return points


def _mount(text: str, parts: Parts) -> dict[str, Any]:
    placed = _PLACED.fullmatch(text)
    if not placed or parts.called(text, FITTING_KINDS):
        return counted_part(text, parts, FITTING_KINDS)
    name = placed[1].strip()
    forward = name.removesuffix("(R)").strip()
    place = placed[2].removesuffix(" turret")
    flags = {"rear": forward != name, "turret": place != placed[2]}
    mount = counted_part(forward, parts, FITTING_KINDS) | {"location": place}
    return _with_location(mount | {key: True for key, is_set in flags.items() if is_set})


def _with_location(mount: dict[str, Any]) -> dict[str, Any]:
    """The mount, or its split, with the id of each location for its initials."""
    location, rear = _PLACES.get(fold(typed_text(mount.get("location"))), (None, False))
    spelt = mount | ({"location": location} if location else {})
    for key in ("split", "second_split"):
        if isinstance(mount.get(key), dict):
            spelt[key] = _with_location(mount[key])
    # With `rear: false` the two disagree, and the location is left to be refused.
    return (
        mount if rear and mount.get("rear") is False else spelt | ({"rear": True} if rear else {})
    )
