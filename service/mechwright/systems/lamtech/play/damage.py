"""What a hit does: to armor, structure and critical slots."""

from mechwright.core.numbers import Exact
from mechwright.core.play.table import Table
from mechwright.systems.lamtech.anatomy import (
    CENTER_LEG,
    COCKPIT,
    GYRO,
    LEG_ACTUATORS,
    REAR,
    SIDE_TORSOS,
    TORSOS,
)
from mechwright.systems.lamtech.play.armor import absorb, strip
from mechwright.systems.lamtech.play.condition import CENTER_TORSO, HEAD
from mechwright.systems.lamtech.play.machine import Piece
from mechwright.systems.lamtech.play.pilot import hurt_pilot, kill_pilot, tell_if_destroyed
from mechwright.systems.lamtech.play.unit import Unit

# Our ruling: a third of a tripod's leg hits, by a die.
CENTER_LEG_ROLLS = (3, 4)
# In dice, beside those that it rolls.
_HIT_WORK = 16
# Where damage goes from a location that is gone.
_INWARD = {
    **dict.fromkeys((*SIDE_TORSOS, CENTER_LEG), CENTER_TORSO),
    **{
        limb.format(side): f"{side}_torso"
        for limb in ("{}_arm", "{}_leg", "front_{}_leg", "rear_{}_leg")
        for side in ("left", "right")
    },
}


def locate(unit: Unit, table: Table, side: str, attack: str = "weapon") -> tuple[str, bool]:
    """Rolls a location, and says whether the hit goes through armor."""
    machine = unit.machine
    column = machine.columns[attack, side]
    if len(column) == 6:
        location, through = column[table.d6("hit location") - 1], False
    else:
        roll = table.two_d6("hit location")
        location, through = column[roll - 2], roll == machine.hit_locations.through_armor
    on_a_tripods_leg = len(machine.legs) == 3 and location in machine.legs
    if on_a_tripods_leg and table.d6("which leg") in CENTER_LEG_ROLLS:
        location = CENTER_LEG
    return location, through


def hit(
    unit: Unit,
    table: Table,
    damage: int,
    location: str,
    side: str,
    kind: str | None = None,
    through_armor: bool = False,
) -> None:
    """One group of damage, which moves inward until it is spent."""
    table.spend(_HIT_WORK)
    if table.tells:
        sentence = "{name} is hit in the {where}, from the {side}, for {damage}."
        table.tell(unit, "hit", sentence, damage=damage, location=location, side=side)
    on_head = location == HEAD and unit.structure[HEAD] > 0
    place: str | None = location
    while place and damage:
        if unit.structure[place]:
            facing = REAR.get(place, place) if side == "rear" else place
            damage = _strike(unit, table, damage, place, facing, kind, through_armor)
        through_armor = through_armor and place in unit.began.lost
        location, place = place, _INWARD.get(place)
    if damage:
        _excess(unit, table, damage, location)
    if on_head:
        hurt_pilot(unit, table)


def _strike(
    unit: Unit,
    table: Table,
    damage: int,
    location: str,
    facing: str,
    kind: str | None,
    through_armor: bool,
) -> int:
    """Damage to one location. It gives what is left to move inward."""
    modifier = 0
    if unit.armor[facing]:
        if "hardened" in unit.machine.armor_traits[location]:
            modifier = unit.machine.special.hardened_check
        damage = absorb(unit, table, damage, location, facing, kind)
    checks = (damage > 0) + through_armor
    return _wound(unit, table, damage, location, checks, modifier) if checks else 0


def _wound(
    unit: Unit, table: Table, damage: int, location: str, checks: int = 1, modifier: int = 0
) -> int:
    """Damage to structure, and its critical checks. It gives what is left to move inward."""
    machine, structure = unit.machine, unit.structure[location]
    if machine.loadout.structure.has("composite"):
        lost, excess = min(structure, 2 * damage), (2 * damage - structure) // 2
    elif machine.loadout.structure.has("reinforced"):
        lost, excess = min(structure, (damage + 1) // 2), damage - 2 * structure
        modifier += machine.special.reinforced_check
    else:
        lost, excess = min(structure, damage), damage - structure
    if lost:
        unit.structure[location] = left = structure - lost
        unit.phase_damage += lost
        sentence = "Its {where} loses {structure} structure, and has {0} left."
        table.tell(unit, "damage", sentence, left, location=location, structure=lost)
    if lost < structure:
        for _ in range(checks):
            if unit.structure[location]:
                _check(unit, table, location, modifier)
        return 0
    # Our ruling: in a location that this hit destroyed, only explosions count.
    for _ in range(checks):
        checked = machine.settings.always_check or _explosives(unit, location)
        if checked and _check(unit, table, location, modifier):
            return _excess(unit, table, excess, location)
    destroy(unit, table, location)
    return max(0, excess)


def _excess(unit: Unit, table: Table, damage: int, location: str) -> int:
    if damage > 0:
        sentence = "The other {damage} points go no further."
        table.tell(unit, "excess", sentence, location=location, damage=damage)
    return 0


def _explosives(unit: Unit, location: str) -> bool:
    return any(_blast(unit, piece) for piece in unit.machine.within.get(location, ()))


def _blast(unit: Unit, piece: Piece) -> int:
    """The damage if it were hit now."""
    each = unit.machine.blasts.get(piece, 0)
    return each * unit.shots.get(piece, 1) if each and piece not in unit.condition.broken else 0


def goes_with(unit: Unit, location: str) -> list[str]:
    """The location and, for a side torso, its arm or front leg."""
    side = location.partition("_")[0]
    limb = f"front_{side}_leg" if unit.machine.is_quad else f"{side}_arm"
    return [location, limb] if location in SIDE_TORSOS else [location]


def empty_out(unit: Unit, location: str) -> tuple[Exact, int, int]:
    """Takes away all that a location has left. It gives the armor, structure and shots."""
    armor, structure = unit.armor[location], unit.structure[location]
    unit.armor[location] = unit.structure[location] = 0
    if rear := REAR.get(location):
        armor += unit.armor[rear]
        unit.armor[rear] = 0
    unit.narced -= {location}
    return armor, structure, unit.empty(unit.machine.within.get(location, ()))


def destroy(unit: Unit, table: Table, location: str) -> None:
    was_destroyed = unit.destroyed_by
    for each in goes_with(unit, location):
        if each not in unit.condition.lost:
            armor, structure, shots = empty_out(unit, each)
            unit.condition = unit.condition.after(lost=(each,))
            figures = {"armor": armor, "structure": structure, "count": shots}
            table.tell(unit, "location_lost", "Its {where} is destroyed.", location=each, **figures)
    if location == HEAD:
        kill_pilot(unit, table)
    tell_if_destroyed(unit, table, was_destroyed)


def _check(unit: Unit, table: Table, location: str, modifier: int, vented: bool = False) -> bool:
    """One critical check. It says whether the location was blown off."""
    rules, roll = unit.machine.criticals, table.two_d6("critical check")
    blown_off = roll + modifier >= rules.blown_off and location not in TORSOS
    count = 0 if blown_off else len([least for least in rules.checks if roll + modifier >= least])
    result = "it is blown off" if blown_off else "critical hits: {count}" if count else "nothing"
    sentence = "The critical check in its {where} rolls {roll}: " + result + "."
    table.tell(unit, "critical_check", sentence, location=location, roll=roll, count=count)
    if blown_off and not (vented and _vented(unit, table)):
        destroy(unit, table, location)
        return True
    ruined = not unit.structure[location]
    while count and not ruined and not _had_live_slots(unit, location) and location in _INWARD:
        location = _INWARD[location]
    for _ in range(count):
        if vented and _vented(unit, table):
            continue
        if location in unit.condition.lost or not (live := unit.condition.live_slots(location)):
            break
        _critical(unit, table, location, _pick(unit, table, location, live), ruined)
    return False


def _had_live_slots(unit: Unit, location: str) -> bool:
    return location not in unit.began.lost and bool(unit.began.live_slots(location))


def _vented(unit: Unit, table: Table) -> bool:
    roll = table.two_d6("CASE II")
    cancels = roll >= unit.machine.criticals.case_ii_cancels
    sentence = "CASE II cancels a critical hit." if cancels else "The critical hit stands."
    table.tell(unit, "defense", sentence, roll=roll, success=cancels)
    return cancels


def _pick(unit: Unit, table: Table, location: str, live: list[int]) -> int:
    """Rolls until a slot can be hit."""
    size = len(unit.machine.cells[location])
    while True:
        if size > 12:
            index = table.roll(1, size, "critical slot") - 1
        else:
            lower_half = size > 6 and table.d6("critical slot, upper or lower half") > 3
            index = 6 * lower_half + table.d6("critical slot") - 1
        if index in live:
            return index


def _critical(unit: Unit, table: Table, location: str, index: int, ruined: bool) -> None:
    cell = unit.machine.cells[location][index]
    assert cell
    was_destroyed, blast = unit.destroyed_by, sum([_blast(unit, piece) for piece in cell.pieces])
    unit.condition = unit.condition.after(hit=(location, index))
    figures: dict[str, str | int] = {"location": location, "slot": index + 1}
    if cell.pieces:
        figures["id"] = cell.pieces[0].part.id
        figures["count"] = unit.empty(cell.pieces)
    table.tell(unit, "critical", "A critical hit in its {where}: {0}.", cell.name, **figures)
    if blast:
        _explode(unit, table, cell.pieces[0], location, blast)
    elif not cell.pieces and not ruined:
        if cell.name == GYRO or (cell.name in LEG_ACTUATORS and not unit.airborne):
            unit.piloting_rolls += 1
        elif cell.name == COCKPIT:
            kill_pilot(unit, table)
        tell_if_destroyed(unit, table, was_destroyed)


def _explode(unit: Unit, table: Table, piece: Piece, origin: str, damage: int) -> None:
    machine, was_destroyed = unit.machine, unit.destroyed_by
    figures = {"id": piece.part.id, "location": origin, "damage": damage}
    table.tell(unit, "explosion", "{0} explodes, for {damage}.", piece.part.name, **figures)
    hurt_pilot(unit, table, machine.criticals.explosion_pilot_hits)
    location, had_center = origin, unit.structure[CENTER_TORSO] > 0
    cased = machine.loadout.case | machine.loadout.case_ii
    while damage:
        if unit.structure[location]:
            step = _vent if location in machine.loadout.case_ii else _wound
            damage = step(unit, table, damage, location)
        if location in cased or location not in _INWARD:
            damage = _excess(unit, table, damage, location)
        location = _INWARD.get(location, location)
    if had_center and not unit.structure[CENTER_TORSO]:
        kill_pilot(unit, table)
    unit.blew_up |= not was_destroyed and unit.destroyed_by is not None


def _vent(unit: Unit, table: Table, damage: int, location: str) -> int:
    """CASE II: one point goes to structure, and the rest strips armor."""
    facing = REAR.get(location, location)
    most = damage if location in REAR else (unit.machine.armor[facing] + 1) // 2
    strip(unit, table, location, facing, stripped := min(damage - 1, most, unit.armor[facing]))
    lost = _wound(unit, table, 1, location, checks=0)
    if unit.structure[location]:
        _check(unit, table, location, 0, vented=True)
    return lost + int(damage - 1 - stripped)
