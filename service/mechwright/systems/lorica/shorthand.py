"""Lorica's shorthand: a part as a statblock or a sheet gives it."""

import re
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from mechwright.core.catalogs.entries import Entry
from mechwright.core.catalogs.parts import Parts
from mechwright.core.dice import Dice
from mechwright.core.evaluation.shorthand import (
    Spelt,
    counted_part,
    listed_items,
    readings,
    typed_text,
)
from mechwright.core.names import fold
from mechwright.systems.lorica.catalog import ARMAMENT_KINDS, Combat, Engine, Shield, Weapon

_ATTACK = re.compile(r"(.+?) ?\(([^(),]+?)(?: ?, ?(\d{1,13}) shots?(?: each)?)? ?\)", re.IGNORECASE)
_ARMOR_CLASS = re.compile(r"(?:AC ?)?([-−]?\d{1,13})(?: ?\[ ?(\d{1,13}) ?\])?", re.IGNORECASE)
_NUMBER = re.compile(r"\+?(\d{1,13})")


class Attack(NamedTuple):
    """Such as 2 LR Missile Launchers (1d10 * 4, 3 shots each). The name still has its count."""

    name: str
    damage: Dice | None = None
    shots: int | None = None

    @classmethod
    def parse(cls, text: str) -> "Attack":
        found = _ATTACK.fullmatch(text)
        if found and (damage := Dice.parse(found[2])):
            return cls(found[1], damage, int(found[3]) if found[3] else None)
        return cls(text)

    def fits(self, part: Entry) -> bool:
        return self.damage is None or (
            isinstance(part, Weapon)
            and part.damage == self.damage
            and self.shots in (None, part.shots)
        )

    def candidates(self, parts: Parts) -> tuple[int, Sequence[Entry]]:
        """Its count, and the parts of that name and those figures."""
        for count, name in readings(self.name):
            if fitting := list(filter(self.fits, parts.called(name, ARMAMENT_KINDS))):
                return count, fitting
        return 1, ()


def shield_bonus(text: str, parts: Parts) -> int | None:
    """The bonus that gives an armor class such as 1[18], or just 1."""
    found, combat = _ARMOR_CLASS.fullmatch(text), parts.get("combat", Combat)
    if not found:
        return None
    bonus = combat.descending_ac - int(found[1].replace("−", "-"))
    return bonus if not found[2] or int(found[2]) == combat.ascending_ac + bonus else None


def spell_out(data: dict[str, Any], parts: Parts) -> Iterator[Spelt]:
    for key, value in data.items():
        if fold(key) == "sp":
            yield Spelt(f"/{key}", value, "structural_points")
    if rating := _NUMBER.fullmatch(typed_text(data.get("engine"))):
        engines = [each for each in parts.all(Engine) if each.rating == int(rating[1])]
        yield from _the_one("engine", engines, data, parts)
    if shield := typed_text(data.get("shield")):
        number = _NUMBER.fullmatch(shield)
        bonus = int(number[1]) if number else shield_bonus(shield, parts)
        shields = [each for each in parts.all(Shield) if each.bonus == bonus]
        yield from _the_one("shield", shields, data, parts)
    for pointer, item in listed_items(data, "weapons"):
        if (text := typed_text(item)) and (mount := _mount(text, parts)) != {"id": item}:
            yield Spelt(pointer, mount)


def _the_one(kind: str, found: Sequence[Entry], data: dict[str, Any], parts: Parts) -> list[Spelt]:
    is_a_name = parts.find(str(data[kind]), (kind,))
    return [Spelt(f"/{kind}", found[0].id)] if len(found) == 1 and not is_a_name else []


def _mount(text: str, parts: Parts) -> dict[str, Any]:
    attack = Attack.parse(text)
    if not (found := attack.candidates(parts)[1]):
        return counted_part(text, parts, ARMAMENT_KINDS)
    # Where the figures leave several, loading the name lists them.
    mount = counted_part(attack.name, parts, ARMAMENT_KINDS)
    return mount | {"id": found[0].id} if len(found) == 1 and attack.damage else mount
