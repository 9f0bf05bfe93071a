"""The one-line statblock."""

from collections.abc import Sequence

from mechwright.core.names import one_line
from mechwright.core.numbers import show
from mechwright.systems.lamtech.anatomy import LOCATIONS
from mechwright.systems.lamtech.house.attacks import Attack
from mechwright.systems.lamtech.house.lam import Mode
from mechwright.systems.lamtech.mech import Mech


def statblock(mech: Mech) -> str:
    movement, armament = mech.movement, mech.armament
    clauses = [
        f"{mech.design.name}: {mech.loadout.tons} t {weight_class(mech)} {body(mech)}",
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
    if gear := mech.gear.powered_gear:
        clauses.append(", ".join([f"{each.name} ({each.count * each.power} P)" for each in gear]))
    if (value := mech.classic.rating.battle_value) is not None:
        clauses.append(f"Classic BV {show(value)}")
    if (cost := mech.classic.price.cost) is not None:
        clauses.append(f"Classic cost {show(cost)} C-bills")
    return one_line("; ".join(clauses))


def body(mech: Mech) -> str:
    """Such as biped, LAM or Clan quad OmniMech."""
    loadout = mech.loadout
    words = [
        {"clan": "Clan", "mixed": "mixed-tech"}.get(loadout.tech_base, ""),
        "primitive" * loadout.cockpit.has("primitive"),
        "industrial" * loadout.structure.has("industrial"),
        "LAM" if mech.design.lam else loadout.body.name,
        "OmniMech" * loadout.omni,
    ]
    return " ".join(filter(None, words))


def weight_class(mech: Mech) -> str:
    return "superheavy" if mech.loadout.is_superheavy else mech.loadout.weight_class


def speeds(mode: Mode) -> str:
    return f"{mode.min_speed}–{mode.max_speed}"


def location(weapon: Attack) -> str:
    return (
        LOCATIONS[weapon.location].short_name
        + " rear" * weapon.rear
        + " turret" * bool(weapon.turret)
    )


def damage(weapon: Attack) -> str:
    """Such as 8, 6×2 for six missiles that do 2 each, or 25/20/10 by range."""
    each = (
        by_range([str(one.damage) for one in weapon.brackets]) if weapon.brackets else weapon.damage
    )
    return f"{weapon.cluster}×{each}".removeprefix("1×")


def by_range(figures: Sequence[str]) -> str:
    return figures[0] if len(set(figures)) == 1 else "/".join(figures)


def _weapon(weapon: Attack) -> str:
    count = f"{weapon.count} " if weapon.count > 1 else ""
    power = f", {weapon.power} P" if weapon.power else ""
    return f"{count}{weapon.name} ({location(weapon)}, {damage(weapon)} dmg{power})"
