"""The one-line statblock."""

from mechwright.core.names import one_line
from mechwright.core.numbers import show
from mechwright.systems.lamtech.anatomy import LOCATIONS
from mechwright.systems.lamtech.house.lam import Mode
from mechwright.systems.lamtech.house.weapons import Attack
from mechwright.systems.lamtech.mech import Mech


def statblock(mech: Mech) -> str:
    movement, armament = mech.movement, mech.armament
    clauses = [
        f"{mech.design.name}: {mech.loadout.tons} t {mech.loadout.weight_class} {body(mech)}",
        f"Power {movement.power}",
        f"Walk/Max/Jump {movement.walk}/{movement.max_speed}/{movement.jump}",
    ]
    if mech.lam:
        modes = mech.lam.modes
        clauses += [f"Guardian {speeds(modes.guardian)}", f"Plane {speeds(modes.plane)}"]
    clauses.append(f"Armor {mech.protection.armor_points}")
    clauses.append(f"Weapons {', '.join(map(_weapon, armament.weapons)) or 'None'}")
    if armament.ammunition:
        clauses.append(", ".join([f"{each.name} ({each.shots})" for each in armament.ammunition]))
    if (value := mech.classic.rating.battle_value) is not None:
        clauses.append(f"Classic BV {show(value)}")
    clauses.append(f"Classic cost {show(mech.classic.price.cost)} C-bills")
    return one_line("; ".join(clauses))


def body(mech: Mech) -> str:
    return "LAM" if mech.design.lam else mech.design.chassis


def speeds(mode: Mode) -> str:
    return f"{mode.min_speed}–{mode.max_speed}"


def location(weapon: Attack) -> str:
    return LOCATIONS[weapon.location].short_name + (" rear" if weapon.rear else "")


def damage(weapon: Attack) -> str:
    """Such as 8, or 6×2 for six missiles that do 2 each."""
    return f"{weapon.cluster}×{weapon.damage}".removeprefix("1×")


def _weapon(weapon: Attack) -> str:
    count = f"{weapon.count} " if weapon.count > 1 else ""
    power = f", {weapon.power} P" if weapon.power else ""
    return f"{count}{weapon.name} ({location(weapon)}, {damage(weapon)} dmg{power})"
