"""Punches, kicks and held weapons."""

from collections.abc import Iterator
from typing import NamedTuple

from mechwright.core.numbers import half_up
from mechwright.systems.lamtech.anatomy import HAND, LOWER_ARM
from mechwright.systems.lamtech.play.condition import (
    FOOT,
    LOWER_LEG,
    SHOULDER,
    UPPER_ARM,
    UPPER_LEG,
)
from mechwright.systems.lamtech.play.machine import Piece, rounded_up
from mechwright.systems.lamtech.play.orders import KICK, PUNCH
from mechwright.systems.lamtech.play.shots import Shot
from mechwright.systems.lamtech.play.turns import Modifiers
from mechwright.systems.lamtech.play.unit import Unit


class Blow(NamedTuple):
    shot: Shot
    # Why the mech cannot make it.
    barred: str | None


def blows(unit: Unit) -> Iterator[Blow]:
    """Every physical attack that the design has."""
    machine = unit.machine
    for weapon in machine.having("melee"):
        if "claw" not in weapon.traits:
            yield _swing(unit, weapon)
    for arm in machine.arms:
        yield _punch(unit, arm)
    for leg in machine.legs:
        yield _kick(unit, leg)


def cannot_strike(attacker: Unit, target: Unit | None, blow: Shot) -> str | None:
    """Why the two mechs' postures bar a blow, or what the attacker has fired does."""
    if attacker.prone:
        return "The mech is prone."
    if "plane" in (attacker.mode, target and target.mode):
        return "A Plane neither makes nor takes physical attacks."
    if blow.id == KICK and attacker.mode == "guardian":
        return "A Guardian cannot kick."
    if blow.table == PUNCH and target and target.prone:
        return "A prone target cannot be punched."
    if any(gun.location == blow.location for gun in attacker.fired):
        return "A weapon in that limb fired in this round."
    return None


def against(target: Unit, blow: Shot) -> Shot:
    """A kick at a prone target can land anywhere."""
    return blow._replace(table="weapon") if target.prone and blow.table == KICK else blow


def is_backward(blow: Shot) -> bool:
    return blow.location.startswith("rear")


def _shot(table: str, limb: str, modifiers: Modifiers, damage: int, piece: Piece | None) -> Shot:
    """With no weapon, a blow goes by the name of its table of locations."""
    id_, name = (piece.part.id, piece.part.name) if piece else (table, table.title())
    total = sum([value for _, value in modifiers])
    return Shot(id_, name, limb, piece, "physical", modifiers, total, damage, table=table)


def _halved(damage: int, times: int) -> int:
    return max(1, damage >> times)


def _lacks(unit: Unit, arm: str, actuator: str) -> bool:
    """Whether it is hit, or was left out."""
    absent = actuator in (LOWER_ARM, HAND) and actuator not in unit.machine.loadout.actuators.get(
        arm, ()
    )
    return absent or unit.condition.is_hit(arm, actuator)


def _limb_bar(unit: Unit, limb: str) -> str | None:
    if limb in unit.condition.lost:
        return "That limb is destroyed."
    return "That arm's shoulder is hit." if unit.condition.is_hit(limb, SHOULDER) else None


def _working(unit: Unit, trait: str, limb: str) -> Piece | None:
    within = unit.machine.within.get(limb, ())
    return next((each for each in unit.condition.working(trait) if each in within), None)


def _punch(unit: Unit, arm: str) -> Blow:
    machine, rules = unit.machine, unit.machine.physical
    weak = _lacks(unit, arm, UPPER_ARM) + _lacks(unit, arm, LOWER_ARM)
    if claw := _working(unit, "claw", arm):
        damage, handless = claw.part.blow(claw.fitted.host), False
    else:
        damage = rounded_up(machine.loadout.tons, rules.mass_per_punch)
        handless = _lacks(unit, arm, HAND) and LOWER_ARM in machine.loadout.actuators[arm]
    modifiers = [
        ("weapon", claw.part.to_hit) if claw else (PUNCH, rules.punch),
        ("arm actuators", weak * rules.actuator),
        ("no hand", handless * rules.extremity),
    ]
    return Blow(_shot(PUNCH, arm, modifiers, _halved(damage, weak), claw), _limb_bar(unit, arm))


def _kick(unit: Unit, leg: str) -> Blow:
    machine, rules, condition = unit.machine, unit.machine.physical, unit.condition
    weak = condition.is_hit(leg, UPPER_LEG) + condition.is_hit(leg, LOWER_LEG)
    damage = _halved(rounded_up(machine.loadout.tons, rules.mass_per_kick), weak)
    if _working(unit, "talons", leg):
        damage = half_up(damage * rules.talons)
    modifiers = [
        (KICK, rules.kick),
        ("leg actuators", weak * rules.actuator),
        ("foot hit", condition.is_hit(leg, FOOT) * rules.extremity),
        ("backward", leg.startswith("rear") * rules.backward_kick),
    ]
    lame = condition.legs_lost or condition.hips_hit
    barred = "A hip is hit, or a leg is destroyed." if lame else None
    return Blow(_shot(KICK, leg, modifiers, damage, None), barred)


def _swing(unit: Unit, weapon: Piece) -> Blow:
    machine, part, limb = unit.machine, weapon.part, weapon.location
    weak = unit.condition.is_hit(limb, UPPER_ARM) + unit.condition.is_hit(limb, LOWER_ARM)
    modifiers = [("weapon", part.to_hit), ("arm actuators", weak * machine.physical.actuator)]
    barred = _limb_bar(unit, limb)
    if weapon in unit.condition.broken:
        barred = "It is destroyed."
    elif (part.has("needs-hand") and _lacks(unit, limb, HAND)) or (
        "uses-hand" in weapon.traits and unit.condition.is_hit(limb, HAND)
    ):
        barred = "That arm has no working hand."
    return Blow(_shot("weapon", limb, modifiers, part.blow(weapon.fitted.host), weapon), barred)
