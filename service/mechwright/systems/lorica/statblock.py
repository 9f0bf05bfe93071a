"""The one-line statblock, in the author's layout."""

from mechwright.core.dice import Dice
from mechwright.core.names import one_line
from mechwright.core.numbers import show
from mechwright.systems.lorica.entries import Weapon
from mechwright.systems.lorica.stats import Mech


def statblock(mech: Mech) -> str:
    stats = mech.stats
    attacks = ", ".join(_attack(weapon, count) for weapon, count in mech.weapons)
    clauses = [
        f"Name: {mech.design.name} SP {stats['structural_points']}",
        f"AC {armor_class(mech)}",
        f"Atk {attacks or 'None'}",
        f"Move {stats['move']}",
        f"Save {save(mech)}",
        f"Cost: {show(stats['cost'])} Credits",
    ]
    if stats["missile_defense"]:
        clauses.append(f"Special: {stats['missile_defense']} points Missile defense")
    return one_line("; ".join(clauses))


def armor_class(mech: Mech) -> str:
    return "{descending}[{ascending}]".format_map(mech.stats["armor_class"])


def save(mech: Mech) -> str:
    pilot = mech.design.pilot
    return str(pilot.save) if pilot and pilot.save else "Per Pilot"


def damage(roll: Dice) -> str:
    return roll.formula.replace("*", " * ")


def _attack(weapon: Weapon, count: int) -> str:
    name = weapon.short_name or weapon.name
    details = damage(weapon.damage)
    if weapon.shots:
        details += f", {weapon.shots} shot{'s' if weapon.shots > 1 else ''}"
        details += " each" if count > 1 else ""
    if count > 1:
        name = f"{count} {name}{'' if name.endswith('s') else 's'}"
    return f"{name} ({details})"
