"""Weapons, sensors and computers. We ship none: they come from homebrew or a group's catalog."""

import re
from typing import Any, NamedTuple

from mechwright.core import limits
from mechwright.core.catalogs.entries import Entry
from mechwright.core.dice import Dice
from mechwright.core.inputs.scalars import (
    Roll,
    number,
    options,
    read_number,
    refusal,
    title,
    whole,
    wrong_type,
)
from mechwright.core.inputs.variants import require
from mechwright.core.numbers import Exact, decimal_text

_NOTATION = re.compile(
    r"(?P<dice>\d*+ ?d(?:[ x×*+−-]*+\d++)*+)"
    r"(?: ?\( ?(?P<divisor>\d++(?:\.\d++)?|\.\d++) ?\))?"
    r"(?:(?: |(?<=\)))(?P<type>[a-z][a-z .+-]{1,29}))?",
    re.IGNORECASE | re.ASCII,
)


def notation(roll: Dice) -> str:
    """A roll as GURPS writes it, such as 5d+2 or 6d×10."""
    sides = "" if roll.sides == 6 else roll.sides
    times = f"×{roll.multiplier}" if roll.multiplier != 1 else ""
    plus = f"{roll.modifier:+}" if roll.modifier else ""
    return f"{roll.number}d{sides}{times}{plus}"


def bracketed(armor_divisor: Exact | None) -> str:
    return "" if armor_divisor is None else f"({decimal_text(armor_divisor, limits.DECIMALS)})"


class Damage(NamedTuple):
    """Damage as GURPS writes it: dice, and then perhaps an armor divisor and a type."""

    dice: Dice
    armor_divisor: Exact | None
    damage_type: str | None


class _DamageField(Roll):
    examples = ("6d×4(2)", "2d+1 cr")

    def write(self, value: Any) -> str:
        dice, armor_divisor, damage_type = value
        return f"{dice.formula}{bracketed(armor_divisor)} {damage_type or ''}".strip()

    def read(self, value: Any, at: str, parts: Any) -> Any:
        found = _NOTATION.fullmatch(" ".join(value.split())) if isinstance(value, str) else None
        if not found or not Dice.parse(found["dice"], self.usual_sides):
            raise wrong_type("damage, such as 5d+2, 6d×4(2) or 2d+1 cr", value, at)
        divisor = read_number(found["divisor"], at) if found["divisor"] else None
        if divisor == 0:
            raise refusal("out-of-range", "An armor divisor is above 0.", at)
        return Damage(super().read(found["dice"], at, parts), divisor, found["type"])


def check_weapon(weapon: Any) -> None:
    """For a catalog's weapon or a design's own, which have the same fields."""
    for key in ("armor_divisor", "damage_type") if weapon.damage else ():
        written, given = getattr(weapon.damage, key), getattr(weapon, key)
        if None not in (written, given) and written != given:
            detail = f'"damage" already has another {key.replace("_", " ")}. Give just one.'
            raise refusal("invalid-value", detail, f"{weapon.at}/{key}")
    if (
        weapon.half_damage_yd
        and weapon.max_range_yd
        and weapon.half_damage_yd > weapon.max_range_yd
    ):
        detail = "The half-damage range cannot be beyond the maximum range."
        raise refusal("invalid-value", detail, f"{weapon.at}/half_damage_yd")
    if weapon.ammunition or weapon.ammunition_lb or weapon.ammunition_cf:
        require(weapon, ("shots",), "Ammunition")


class Gear(Entry):
    """A component that comes in one size."""

    tl: int = whole("Its first TL.", default=0)
    weight_lb: Exact = number("Its weight, unloaded.")
    volume_cf: Exact = number("Its volume.", default=0)
    cost: Exact = number("Its price in dollars.", default=0)
    power_kw: Exact = number("The power that it draws.", default=0)


class WeaponModel(Gear):
    """A weapon."""

    damage: Any = _DamageField(6, **options("Such as 5d+2, 6d×4(2) or 2d+1 cr.", None))
    damage_type: str | None = title("Such as crushing, if `damage` does not say.", default=None)
    armor_divisor: Exact | None = number(
        "Divides DR.", above=0, otherwise="what `damage` says, or 1"
    )
    acc: int | None = whole("Its Accuracy.", default=None)
    ss: int | None = whole("Its Snap Shot number.", default=None)
    rof: Exact | None = number("Its shots a second. 1/2 is 0.5.", above=0, default=None)
    half_damage_yd: Exact | None = number("Its half-damage range.", above=0, default=None)
    max_range_yd: Exact | None = number("Its maximum range.", above=0, default=None)
    ammunition: str | None = title("The type of its shots.", otherwise="its own name")
    shots: int | None = whole("The shots that it holds.", default=None)
    ammunition_lb: Exact = number("The weight of all those shots.", default=0)
    ammunition_cf: Exact = number("The volume of all those shots.", default=0)

    def check(self) -> None:
        super().check()
        check_weapon(self)


class Sensor(Gear):
    """A sensor."""

    range: str | None = title("Its range, in your own words.", default=None)
    scan: int | None = whole("Its Scan rating.", default=None)


class Computer(Gear):
    """A computer."""

    complexity: int | None = whole("Its Complexity.", default=None)


GEAR_KINDS: dict[str, type[Entry]] = {"weapon": WeaponModel, "sensor": Sensor, "computer": Computer}
