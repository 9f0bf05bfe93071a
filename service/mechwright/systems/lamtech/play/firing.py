"""Resolving a shot that has been declared: to hit, clusters, defenses, and where it lands."""

from collections.abc import Iterator

from mechwright.core.play.table import Table
from mechwright.systems.lamtech.catalog.entries import Fitting
from mechwright.systems.lamtech.play.damage import hit, locate
from mechwright.systems.lamtech.play.machine import Piece
from mechwright.systems.lamtech.play.orders import KICK
from mechwright.systems.lamtech.play.shots import Shot
from mechwright.systems.lamtech.play.unit import Unit


def resolve(
    attacker: Unit,
    target: Unit,
    table: Table,
    shot: Shot,
    base: int,
    side: str = "front",
    covered: bool = False,
) -> None:
    """`base` is the target number, less the shot's own modifiers."""
    needed = base + shot.modifier
    roll = table.two_d6(f"{shot.name} to hit")
    hits, spent = roll >= needed, 0
    if hits or not shot.streak:
        spent = _spend(attacker, shot)
    if table.tells:
        sentence = "{name}'s {0} needs {target_number}, and rolls {roll}: a {1}."
        what = {"id": shot.id, "location": shot.location, "count": spent}
        how = {"target_number": needed, "roll": roll, "success": hits}
        table.tell(
            attacker, "attack", sentence, shot.name, "hit" if hits else "miss", **what, **how
        )
    if roll <= shot.jams_on and shot.piece:
        attacker.jammed |= {shot.piece}
        table.tell(attacker, "jam", "{name}'s {0} jams.", shot.name, id=shot.id)
    if shot.id == KICK:
        (target if hits else attacker).piloting_rolls += 1
    if hits and (count := _arriving(target, table, shot, side)):
        _land(target, table, shot, count, side, covered)


def _spend(attacker: Unit, shot: Shot) -> int:
    if shot.piece and "one-shot" in shot.piece.traits:
        attacker.jammed |= {shot.piece}
    return attacker.draw(shot.ammunition, shot.shots, shot.bin) if shot.ammunition else 0


def anti_missile_systems(unit: Unit, side: str) -> Iterator[Piece]:
    """Those that can still meet a volley from this side, in this round."""
    rule, shots = unit.machine.settings.anti_missile, dict[Fitting, int]()
    for system in unit.condition.working("anti-missile") if rule != "off" else ():
        part = system.part
        bears = rule == "any_side" or side == ("rear" if system.fitted.rear else "front")
        is_off = part.power and not unit.motion.gear_on
        if is_off or not bears or system in unit.anti_missile_used:
            continue
        if part not in shots:
            shots[part] = sum(map(unit.stock, unit.loads(part)))
        shots[part] -= 1
        if shots[part] >= 0 or not part.needs_ammunition:
            yield system


def _intercepted(target: Unit, table: Table, side: str) -> bool:
    has_any = "anti-missile" in target.machine.by_trait
    if not has_any or not (system := next(anti_missile_systems(target, side), None)):
        return False
    part, loads = system.part, target.loads(system.part)
    target.anti_missile_used |= {system}
    spent = target.draw(loads[0], 1) if loads else 0
    table.tell(target, "defense", "{name}'s {0} fires.", part.name, id=part.id, count=spent)
    return True


def _arriving(target: Unit, table: Table, shot: Shot, side: str) -> int:
    """How many of its missiles or shots strike."""
    rules = target.machine.special
    met = shot.kind == "missile" and _intercepted(target, table, side)
    if not shot.hits:
        if not met:
            return shot.size
        roll = table.d6("anti-missile fire")
        sentence = "It is shot down." if roll <= rules.shot_down else "It gets through."
        table.tell(target, "defense", sentence, roll=roll, success=roll <= rules.shot_down)
        return 0 if roll <= rules.shot_down else shot.size
    if shot.streak and not met:
        return shot.size
    roll = rules.streak_roll
    if not shot.streak:
        roll = table.two_d6(f"{shot.name}'s cluster hits") + shot.bonus
    count = shot.hits_on(roll + (rules.anti_missile if met else 0))
    table.tell(target, "cluster", "{count} of {0} strike.", shot.size, id=shot.id, count=count)
    return count


def _land(target: Unit, table: Table, shot: Shot, count: int, side: str, covered: bool) -> None:
    left = shot.damage * count
    if shot.narc:
        _stick(target, table, side, covered)
    while left > 0:
        damage = shot.group if 0 < shot.group < left else left
        left -= damage
        location, through_armor = locate(target, table, side, shot.table)
        if covered and location in target.machine.legs:
            table.tell(target, "defense", "Its cover takes {damage}.", damage=damage)
        else:
            hit(target, table, damage, location, side, shot.kind, through_armor)


def _stick(target: Unit, table: Table, side: str, covered: bool) -> None:
    location, _ = locate(target, table, side)
    sticks = target.structure[location] > 0 and not (covered and location in target.machine.legs)
    if sticks:
        target.narced |= {location}
    sentence = "A pod sticks to its {where}." if sticks else "A pod finds no {where} to stick to."
    table.tell(target, "narc", sentence, location=location, success=sticks)


def unjam(unit: Unit, table: Table) -> None:
    needed = unit.machine.gunnery_skill + unit.machine.special.unjamming
    for gun in unit.condition.working("rotary"):
        if gun in unit.jammed:
            roll = table.two_d6(f"clearing the {gun.part.name}")
            if cleared := roll >= needed:
                unit.jammed -= {gun}
            sentence = "Clearing its {0} needs {target_number}, and rolls {roll}: it is {1}."
            words = gun.part.name, "clear" if cleared else "still jammed"
            figures = {"id": gun.part.id, "target_number": needed, "roll": roll, "success": cleared}
            table.tell(unit, "unjam", sentence, *words, **figures)
