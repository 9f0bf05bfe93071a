"""One action: what may fire, what it does, and when the mech acts again."""

from collections.abc import Sequence
from typing import NamedTuple

from mechwright.core.inputs.scalars import refusal
from mechwright.core.names import one_line
from mechwright.core.play.game import Barred
from mechwright.core.play.table import Table
from mechwright.systems.lorica.catalog import MissileLauncher, Weapon
from mechwright.systems.lorica.play.orders import Volley
from mechwright.systems.lorica.play.unit import Machine, Shots, Unit


class Action(NamedTuple):
    """What a mech does in its segment."""

    weapons: Sequence[int]
    # How far it closes the range. Below 0, it opens it.
    closes: int = 0


def declare(attacker: Unit, order: Volley) -> tuple[Action, list[Barred]]:
    """The action that a request asks for, and the weapons that were left out of it."""
    machine = attacker.machine
    if attacker.acts_at is None:
        raise refusal("barred-attack", f"{one_line(attacker.name)} is destroyed.", "/attacker")
    if machine.settings.ranged and order.range is None:
        raise refusal("missing-key", 'Range counts, so "range" is required.', "/range")
    closes = _closes(attacker)
    if order.range is not None:
        closes = min(closes, order.range)
    distance = (order.range or 0) - closes
    if order.fire is not None:
        return Action(_named(attacker, order, distance), closes), []
    weapons, barred = [], []
    for index, weapon in enumerate(machine.weapons):
        if reason := _bar(attacker, index, distance):
            barred.append(Barred(weapon.id, weapon.name, reason))
        else:
            weapons.append(index)
    return Action(allowed_at_once(machine, weapons), closes), barred


def _closes(attacker: Unit) -> int:
    move, most = attacker.move, attacker.machine.mech.move
    if move is None:
        return 0
    distance = most if move.distance is None else move.distance
    if distance > most:
        raise refusal("barred-move", f"Its Move is {most}, not {distance}.", f"{move.at}/distance")
    return distance if move.kind == "advance" else -distance


def _bar(attacker: Unit, index: int, distance: int) -> str | None:
    machine = attacker.machine
    weapon = machine.weapons[index]
    if attacker.move and machine.settings.action != "move_and_fire":
        return "One action is a move or an attack, and it moves."
    if attacker.shots[index] == 0:
        return "It has no shots left."
    if not machine.reaches(weapon, distance):
        return f"It reaches {machine.reach[weapon]}, and the range is {distance}."
    return None


def _named(attacker: Unit, order: Volley, distance: int) -> list[int]:
    machine = attacker.machine
    # The fullest launcher is last, so it fires first.
    unfired = {
        id_: sorted(mounts, key=lambda index: (attacker.shots[index] or 0, -index))
        for id_, mounts in machine.mounts.items()
    }
    weapons: list[int] = []
    for fire in order.fire or ():
        free = unfired.get(fire.weapon.id, [])
        for _ in range(fire.count):
            has = len(machine.mounts.get(fire.weapon.id, []))
            reason = _bar(attacker, free[-1], distance) if free else f"The mech has {has} to fire."
            if weapons and machine.settings.action == "one_weapon":
                reason = "One action fires one weapon."
            if reason:
                raise refusal("barred-attack", f"{one_line(fire.weapon.name)}: {reason}", fire.at)
            weapons.append(free.pop())
    return weapons


def allowed_at_once(machine: Machine, weapons: list[int]) -> list[int]:
    """All of these or, if an action fires only one, that with the most damage."""
    if weapons and machine.settings.action == "one_weapon":
        return [max(weapons, key=lambda index: machine.weapons[index].damage.mean)]
    return weapons


def target_number(attacker: Machine, target: Machine, weapon: Weapon, modifier: int = 0) -> int:
    return target.armor_class(weapon) - attacker.attack_bonus + modifier


def times_damage(attacker: Machine, roll: int, needed: int) -> int:
    """0 for a miss, 1 for a hit, and 2 for one that is doubled."""
    settings, best = attacker.settings, attacker.rules.attack_die
    hits = roll == best if settings.sure_naturals and roll in (1, best) else roll >= needed
    return (2 if settings.double_on_20 and roll == best else 1) if hits else 0


def after_firing(shots: Shots, weapons: Sequence[int]) -> Shots:
    fired = set(weapons)
    return tuple([left - 1 if left and i in fired else left for i, left in enumerate(shots)])


def act(
    attacker: Unit, target: Unit, action: Action, table: Table, modifier: int = 0
) -> tuple[Unit, Unit]:
    segment = attacker.acts_at or 1
    if action.closes:
        words = "advances" if action.closes > 0 else "retreats", abs(action.closes)
        table.tell(attacker, "move", "{name} {0} {1}.", *words, range_change=-action.closes)
    direct, missiles = 0, []
    for index in action.weapons:
        weapon = attacker.machine.weapons[index]
        needed = target_number(attacker.machine, target.machine, weapon, modifier)
        damage = _fire(attacker, weapon, needed, table)
        if not isinstance(weapon, MissileLauncher):
            direct += damage
        elif damage:
            missiles.append(damage)
    target = struck(target, direct, missiles, table, segment)
    if not target.points and precedence(attacker.machine) < precedence(target.machine):
        target = target._replace(next_segment=None)
    shots = after_firing(attacker.shots, action.weapons)
    return _booked(attacker._replace(shots=shots, last_segment=segment), table), target


def _fire(attacker: Unit, weapon: Weapon, needed: int, table: Table) -> int:
    roll = table.roll(1, attacker.machine.rules.attack_die, f"{weapon.name} to hit")
    times = times_damage(attacker.machine, roll, needed)
    damage = 0
    if times:
        dice = weapon.damage
        thrown = table.roll(dice.number, dice.sides, f"{weapon.name}'s damage")
        damage = times * max(0, thrown * dice.multiplier + dice.modifier)
    if table.tells:
        sentence = "{name} fires {0}, needs {target_number} and rolls {roll}: "
        sentence += "a hit, for {damage}." if times else "a miss."
        how = {"target_number": needed, "roll": roll, "success": bool(times), "damage": damage}
        table.tell(attacker, "attack", sentence, weapon.name, id=weapon.id, **how)
    return damage


def struck(
    target: Unit, direct: int, missiles: Sequence[int], table: Table, segment: int | None = None
) -> Unit:
    """The target after the hits of one action, which comes in `segment` if that is known."""
    machine, now = target.machine, segment or target.acts_at or 1
    damage = direct + sum(missiles)
    if missiles and (rating := machine.missile_defense(target.samd_segment, now)):
        salvos = missiles if machine.settings.samd == "each_hit" else [sum(missiles)]
        stopped = sum([min(rating, salvo) for salvo in salvos])
        table.tell(target, "defense", "{name}'s SAMD stops {damage}.", damage=stopped)
        damage -= stopped
        if machine.samd_tires:
            target = target._replace(samd_segment=now)
    if not damage:
        return target
    points = max(0, target.points - damage)
    sentence = "{name} takes {damage}, and has {0} SP left."
    table.tell(target, "damage", sentence, points, damage=damage, structure=target.points - points)
    if target.points and not points:
        table.tell(target, "destroyed", "{name} is destroyed.")
    return _rescheduled(target, points, segment, table)


def _rescheduled(unit: Unit, points: int, segment: int | None, table: Table) -> Unit:
    machine, due = unit.machine, unit.next_segment
    hurt = unit._replace(points=points)
    if segment and due == segment:
        return hurt
    if not points:
        return hurt._replace(next_segment=None)
    slower = machine.interval(points) - machine.interval(unit.points)
    # An action is booked at the end of its segment, so damage in that segment always counts.
    acted_now = segment and unit.last_segment == segment
    if due and slower and (acted_now or machine.settings.damage_delays):
        return _due(hurt, due + slower, table)
    return hurt


def _booked(unit: Unit, table: Table) -> Unit:
    if not unit.points:
        return unit._replace(next_segment=None)
    return _due(unit, (unit.last_segment or 0) + unit.machine.interval(unit.points), table)


def _due(unit: Unit, segment: int, table: Table) -> Unit:
    table.tell(unit, "turn", "{name} next acts in segment {segment}.", segment=segment)
    return unit._replace(next_segment=segment)


def with_initiative(unit: Unit, table: Table, start: int = 1) -> Unit:
    """Books its first action, in the round that begins with the segment `start`."""
    if unit.next_segment or not unit.points:
        return unit
    roll = table.roll(1, unit.machine.rules.initiative_die, "initiative")
    return _due(unit, start - 1 + roll, table)


def precedence(machine: Machine) -> int:
    """Within one segment the lowest acts first, and equals act together."""
    return -machine.mech.move if machine.settings.ties == "faster_first" else 0
