"""Piloting rolls and falls: in a move, and as a phase ends."""

from mechwright.core.play.table import Table
from mechwright.systems.lamtech.anatomy import GYRO
from mechwright.systems.lamtech.house.lam import MODES
from mechwright.systems.lamtech.play.damage import hit, locate
from mechwright.systems.lamtech.play.machine import rounded_up
from mechwright.systems.lamtech.play.pilot import hurt_pilot, roll_consciousness
from mechwright.systems.lamtech.play.plan import Round
from mechwright.systems.lamtech.play.turns import Turn
from mechwright.systems.lamtech.play.unit import Unit


def begin_round(unit: Unit, turn: Turn) -> None:
    """Takes the move as made. `make_move` then rolls for it."""
    unit.motion = unit.turn = turn
    unit.mode = turn.mode
    unit.rounds += 1
    unit.fired, unit.struck = frozenset(), False
    unit.prone = unit.prone and not turn.stands


def is_risky(turn: Turn) -> bool:
    """Whether a move ends in a piloting roll."""
    condition = turn.condition
    if turn.ran:
        return bool(condition.hits(GYRO) or condition.hips_hit) and not turn.stands_only
    lands = turn.move == "jump" or turn.was_airborne
    legs = condition.hips_hit or condition.leg_actuators_hit or condition.legs_lost
    return lands and not turn.airborne and bool(condition.hits(GYRO) or legs)


def make_move(unit: Unit, table: Table, turn: Turn) -> None:
    was_conscious = (unit.start or unit).conscious
    begin_round(unit, turn)
    if turn.steps:
        table.tell(unit, "transform", "{name} becomes a {0}.", turn.mode.capitalize())
    needed = unit.machine.piloting_skill + turn.condition.piloting_modifier
    if turn.stands:
        _stand(unit, table, turn, needed)
    must_roll = is_risky(turn) and not unit.prone
    if must_roll and (turn.condition.topples or not _passes(unit, table, needed, "after its move")):
        fall(unit, table, needed)
    if not unit.start:  # the move is a phase of its own
        unit.forget_phase()
    unit.may_wake = not was_conscious
    if turn.move == "disengage":
        unit.disengaged = True
        table.tell(unit, "disengage", "{name} leaves the battle.")


def _stand(unit: Unit, table: Table, turn: Turn, needed: int) -> None:
    move = turn.round.move
    assert move
    sure_footed = unit.machine.is_quad and not turn.condition.legs_lost
    tries, unit.prone = 0, True
    while unit.prone and tries < move.tries and unit.conscious and not unit.destroyed_by:
        tries += 1
        if sure_footed or _passes(unit, table, needed, "to stand"):
            unit.prone = False
            table.tell(unit, "stand", "{name} stands up.")
        else:
            fall(unit, table, needed)
    if unit.prone or tries < move.tries:
        # It pays only for what it did.
        made = move.but(tries=max(1, tries))
        made = made.but(hexes=0, extra_points=0) if unit.prone else made
        unit.motion = unit.turn = unit.turn_of(turn.round.but(move=made), turn.mode_before)


def _passes(unit: Unit, table: Table, needed: int, why: str) -> bool:
    if not unit.conscious:
        return False
    roll = table.two_d6("piloting")
    sentence = "{name}'s piloting roll {0} needs {target_number}, and rolls {roll}: it {1}."
    figures = {"target_number": needed, "roll": roll, "success": roll >= needed}
    table.tell(unit, "piloting", sentence, why, "passes" if roll >= needed else "fails", **figures)
    return roll >= needed


def fall(unit: Unit, table: Table, needed: int, levels: int = 0) -> None:
    machine, rules = unit.machine, unit.machine.piloting
    if unit.airborne:
        unit.mode = MODES[0]
        unit.motion = unit.turn = unit.turn_of(Round())
    unit.prone = True
    side = machine.hit_locations.fall_sides[table.d6("the side of a fall") - 1]
    damage = rounded_up(machine.loadout.tons, rules.mass_per_fall_damage) * (levels + 1)
    table.tell(unit, "fall", "{name} falls on its {side}, for {damage}.", side=side, damage=damage)
    for dealt in range(0, damage, rules.fall_group):
        location, through_armor = locate(unit, table, side)
        group = min(rules.fall_group, damage - dealt)
        hit(unit, table, group, location, side, "physical", through_armor)
    needed += max(0, levels - 1)
    if not unit.destroyed_by and not _passes(unit, table, needed, "to spare its pilot"):
        hurt_pilot(unit, table)


def end_phase(unit: Unit, table: Table, levels: int | None = None, falls: bool = False) -> None:
    """Makes the rolls that the phase has called for."""
    stirred = falls or unit.phase_damage or unit.piloting_rolls or unit.condition is not unit.began
    if (stirred or not unit.conscious) and not unit.destroyed_by and (falls or not unit.prone):
        _keep_footing(unit, table, levels, falls)
    if unit.may_wake and not unit.conscious and not unit.destroyed_by:
        needed = unit.machine.criticals.consciousness[max(1, unit.pilot_hits) - 1]
        roll_consciousness(unit, table, needed)
    unit.forget_phase()


def _keep_footing(unit: Unit, table: Table, levels: int | None, falls: bool) -> None:
    machine, rules, now, before = unit.machine, unit.machine.piloting, unit.condition, unit.began
    battered = unit.phase_damage >= rules.heavy_damage
    rolls = unit.piloting_rolls + battered
    if not unit.airborne:
        falls |= now is not before and (now.legs_lost > before.legs_lost or now.gyro_destroyed)
    elif machine.settings.crashes:
        falls |= now.gyro_destroyed or not unit.conscious or not all((unit.wings or {}).values())
    else:
        rolls = 0
    if not (falls or rolls):
        return
    needed = machine.piloting_skill + (rules.heavy_damage_modifier if battered else 0)
    needed += now.flying_modifier if unit.airborne else now.piloting_modifier
    if falls or not all(_passes(unit, table, needed, "to keep control") for _ in range(rolls)):
        fall(unit, table, needed, _height(unit) if levels is None else levels)


def _height(unit: Unit) -> int:
    """Our ruling: 1 for a Guardian, its height after a Boost, and for a Plane by its speed."""
    flight = unit.motion
    if not flight.airborne:
        return 0
    if flight.mode == "plane":
        return rounded_up(flight.hexes, unit.machine.piloting.hexes_per_crash_level)
    return flight.hexes if flight.move == "boost" else 1
