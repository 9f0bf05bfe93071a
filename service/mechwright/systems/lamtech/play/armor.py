"""What armor takes off a hit."""

from mechwright.core.numbers import Exact, ratio, round_up, show
from mechwright.core.play.table import Table
from mechwright.systems.lamtech.play.unit import Unit

_SPECIAL = {
    *("hardened", "lamellar", "brittle", "impact-resistant"),
    *("halves-energy", "halves-ballistic", "halves-missile"),
}


def absorb(
    unit: Unit, table: Table, damage: int, location: str, facing: str, kind: str | None
) -> int:
    """It gives the damage that gets past."""
    armor, traits = unit.armor[facing], unit.machine.armor_traits[location]
    if _SPECIAL.isdisjoint(traits):
        strip(unit, table, location, facing, lost := min(damage, armor))
        return int(damage - lost)
    reduced = _reduced(unit, traits, damage, kind)
    if reduced < damage:
        table.tell(unit, "defense", "Its armor turns {damage} aside.", damage=damage - reduced)
    # The armor that each point of damage takes.
    cost: Exact = 1
    if "hardened" in traits:
        cost = ratio(1, unit.machine.special.hardened_absorbs)
    elif kind == "physical" and "brittle" in traits:
        cost = 2
    strip(unit, table, location, facing, lost := min(armor, reduced * cost))
    return reduced - int(round_up(ratio(lost, cost)))


def _reduced(unit: Unit, traits: tuple[str, ...], damage: int, kind: str | None) -> int:
    rules = unit.machine.special
    if "lamellar" in traits:
        damage = damage * rules.lamellar_share // 1
    if f"halves-{kind}" in traits:
        damage = min(damage, max(1, damage // 2))
    if kind == "physical" and "impact-resistant" in traits:
        damage -= damage // rules.impact_step
    return damage


def strip(unit: Unit, table: Table, location: str, facing: str, points: Exact) -> None:
    unit.armor[facing] -= points
    unit.phase_damage += points
    if points and table.tells:
        where = location.replace("_", " ")
        words = (
            where if facing == location else f"{where}'s rear",
            show(points),
            show(unit.armor[facing]),
        )
        sentence = "Its {0} loses {1} armor, and has {2} left."
        table.tell(unit, "damage", sentence, *words, location=location, armor=points)
