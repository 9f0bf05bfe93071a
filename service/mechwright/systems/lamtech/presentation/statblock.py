"""The one-line statblock."""

from collections.abc import Mapping
from typing import Any

from mechwright.core.names import one_line
from mechwright.core.numbers import show
from mechwright.systems.lamtech.anatomy import LOCATIONS
from mechwright.systems.lamtech.mech import Mech


def statblock(mech: Mech) -> str:
    stats = mech.stats
    clauses = [
        f"{mech.design.name}: {stats['tons']} t {stats['weight_class']} {body(mech)}",
        f"Power {stats['power']}",
        f"Walk/Max/Jump {stats['walk']}/{stats['max_speed']}/{stats['jump']}",
    ]
    if lam := stats["lam"]:
        modes = lam["modes"]
        clauses += [f"Guardian {speeds(modes['guardian'])}", f"Plane {speeds(modes['plane'])}"]
    clauses.append(f"Armor {stats['armor_points']}")
    clauses.append(f"Weapons {', '.join([_weapon(row) for row in stats['weapons']]) or 'None'}")
    if ammunition := stats["ammunition"]:
        clauses.append(", ".join([f"{row['name']} ({row['shots']})" for row in ammunition]))
    classic = stats["classic"]
    if classic["battle_value"] is not None:
        clauses.append(f"Classic BV {show(classic['battle_value'])}")
    clauses.append(f"Classic cost {show(classic['cost'])} C-bills")
    return one_line("; ".join(clauses))


def body(mech: Mech) -> str:
    return "LAM" if mech.design.lam else mech.design.chassis


def speeds(mode: Mapping[str, Any]) -> str:
    return f"{mode['min_speed']}–{mode['max_speed']}"


def location(weapon: Mapping[str, Any]) -> str:
    return LOCATIONS[weapon["location"]].short_name + (" rear" if weapon["rear"] else "")


def damage(weapon: Mapping[str, Any]) -> str:
    """Such as 8, or 6×2 for six missiles that do 2 each."""
    return f"{weapon['cluster']}×{weapon['damage']}".removeprefix("1×")


def _weapon(row: Mapping[str, Any]) -> str:
    count = f"{row['count']} " if row["count"] > 1 else ""
    power = f", {row['power']} P" if row["power"] else ""
    return f"{count}{row['name']} ({location(row)}, {damage(row)} dmg{power})"
