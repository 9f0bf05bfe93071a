"""What a hit does: to armor, structure and critical slots, and to the pilot."""

from mechwright.core.numbers import Exact, ratio, round_up, show
from mechwright.core.play.table import Table
from mechwright.systems.lamtech.anatomy import GYRO, LEG_ACTUATORS, REAR, SIDE_TORSOS, TORSOS
from mechwright.systems.lamtech.play.condition import CENTER_TORSO, HEAD
from mechwright.systems.lamtech.play.machine import Piece
from mechwright.systems.lamtech.play.unit import Unit

_THIRD_LEG = "center_leg"
# Where damage goes from a location that is gone.
_INWARD = {
    **dict.fromkeys((*SIDE_TORSOS, _THIRD_LEG), CENTER_TORSO),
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
    if len(machine.legs) == 3 and location in machine.legs and table.d6("which leg") in (3, 4):
        location = _THIRD_LEG  # our ruling: a third of a tripod's leg hits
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
    table.tell(unit, "hit", _HIT, damage=damage, location=location, side=side)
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
    if on_head and not unit.destroyed_by:
        hurt_pilot(unit, table)


_HIT = "{name} is hit in the {where}, from the {side}, for {damage}."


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
    armor, check = unit.armor[facing], 0
    if armor:
        if traits := unit.machine.armor_traits[location]:
            lost, damage = _special_armor(unit, table, traits, armor, damage, kind)
            check = unit.machine.special.hardened_check if "hardened" in traits else 0
        else:
            lost = points = min(damage, int(armor))
            damage -= points
        unit.armor[facing] = armor - lost
        unit.phase_damage += lost
        _tell_armor(unit, table, location, facing, lost)
    checks = (damage > 0) + through_armor
    return _wound(unit, table, damage, location, checks, check) if checks else 0


def _tell_armor(unit: Unit, table: Table, location: str, facing: str, lost: Exact) -> None:
    if table.tells:
        words = facing.replace("_", " "), show(lost), show(unit.armor[facing])
        sentence = "Its {0} loses {1} armor, and has {2} left."
        table.tell(unit, "damage", sentence, *words, location=location, armor=lost)


def _special_armor(
    unit: Unit, table: Table, traits: frozenset[str], armor: Exact, damage: int, kind: str | None
) -> tuple[Exact, int]:
    """The armor that is lost, and the damage that gets past it."""
    rules, struck = unit.machine.special, damage
    if "lamellar" in traits:
        damage = damage * rules.lamellar_share // 1
    if f"halves-{kind}" in traits:
        damage = min(damage, max(1, damage // 2))
    if kind == "physical" and "impact-resistant" in traits:
        damage -= damage // rules.impact_step
    if damage < struck:
        table.tell(unit, "defense", "Its armor turns {damage} aside.", damage=struck - damage)
    cost: Exact = 1
    if "hardened" in traits:
        cost = ratio(1, rules.hardened_absorbs)
    elif kind == "physical" and "brittle" in traits:
        cost = 2
    lost = min(armor, damage * cost)
    return lost, damage - int(round_up(ratio(lost, cost)))


def _wound(
    unit: Unit, table: Table, damage: int, location: str, checks: int = 1, modifier: int = 0
) -> int:
    """Damage to structure, and its critical checks. It gives what is left to move inward."""
    machine, structure = unit.machine, unit.structure[location]
    if "composite" in machine.structure_traits:
        lost, excess = min(structure, 2 * damage), (2 * damage - structure) // 2
    elif "reinforced" in machine.structure_traits:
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
    bins = [each for each in unit.machine.within.get(location, ()) if each in unit.shots]
    shots = sum([unit.shots[each] for each in bins])
    unit.shots.update(dict.fromkeys(bins, 0))
    unit.narced -= {location}
    return armor, structure, shots


def destroy(unit: Unit, table: Table, location: str) -> None:
    was_destroyed = unit.destroyed_by
    for each in goes_with(unit, location):
        if each not in unit.condition.lost:
            armor, structure, shots = empty_out(unit, each)
            unit.condition = unit.condition.after(lost=(each,))
            figures = {"armor": armor, "structure": structure, "count": shots}
            table.tell(unit, "location_lost", "Its {where} is destroyed.", location=each, **figures)
    _mourn(unit, table, was_destroyed, kills_pilot=location == HEAD)


def _mourn(unit: Unit, table: Table, was_destroyed: str | None, kills_pilot: bool = False) -> None:
    if kills_pilot:
        unit.pilot_hits, unit.conscious = len(unit.machine.criticals.consciousness) + 1, False
    if not was_destroyed and (cause := unit.destroyed_by):
        sentence = "{name} is destroyed, with the loss of its {0}."
        table.tell(unit, "destroyed", sentence, cause.replace("_", " "))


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
    sentence = (
        "CASE II cancels a critical hit." if cancels else "CASE II lets a critical hit stand."
    )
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
    piece, was_destroyed = cell.piece, unit.destroyed_by
    blast = _blast(unit, piece) if piece else 0
    unit.condition = unit.condition.after(hit=(location, index))
    figures: dict[str, str | int] = {"location": location, "slot": index + 1}
    if piece:
        figures["id"] = piece.part.id
        if piece in unit.shots:
            figures["count"], unit.shots[piece] = unit.shots[piece], 0
    table.tell(unit, "critical", "A critical hit in its {where}: {0}.", cell.name, **figures)
    if piece and blast:
        _explode(unit, table, piece, location, blast)
    elif not piece and not ruined:
        if cell.name == GYRO or (cell.name in LEG_ACTUATORS and not unit.airborne):
            unit.piloting_rolls += 1
        _mourn(unit, table, was_destroyed, kills_pilot=unit.condition.wreck == "cockpit")


def _explode(unit: Unit, table: Table, piece: Piece, origin: str, damage: int) -> None:
    machine, was_destroyed = unit.machine, unit.destroyed_by
    figures = {"id": piece.part.id, "location": origin, "damage": damage}
    table.tell(unit, "explosion", "{0} explodes, for {damage}.", piece.part.name, **figures)
    hurt_pilot(unit, table, machine.criticals.explosion_pilot_hits)
    location, had_center = origin, unit.structure[CENTER_TORSO] > 0
    while damage:
        if unit.structure[location]:
            step = _vent if location in machine.case_ii else _wound
            damage = step(unit, table, damage, location)
        if location in machine.case or location in machine.case_ii or location not in _INWARD:
            damage = _excess(unit, table, damage, location)
        location = _INWARD.get(location, location)
    if had_center and not unit.structure[CENTER_TORSO]:
        _mourn(unit, table, unit.destroyed_by, kills_pilot=True)
    unit.blew_up |= not was_destroyed and unit.destroyed_by is not None


def _vent(unit: Unit, table: Table, damage: int, location: str) -> int:
    """CASE II: one point goes to structure, and the rest strips armor."""
    facing = REAR.get(location, location)
    most = damage if location in REAR else (unit.machine.armor[facing] + 1) // 2
    if stripped := min(damage - 1, most, unit.armor[facing]):
        unit.armor[facing] -= stripped
        unit.phase_damage += stripped
        _tell_armor(unit, table, location, facing, stripped)
    lost = _wound(unit, table, 1, location, checks=0)
    if unit.structure[location]:
        _check(unit, table, location, 0, vented=True)
    return lost + int(damage - 1 - stripped)


def hurt_pilot(unit: Unit, table: Table, hits: int = 1) -> None:
    """Each hit has its own roll to stay conscious, until one fails."""
    numbers, was_destroyed = unit.machine.criticals.consciousness, unit.destroyed_by
    if unit.dead:
        return
    before, unit.pilot_hits = unit.pilot_hits, min(unit.pilot_hits + hits, len(numbers) + 1)
    sentence = "The pilot dies." if unit.dead else "The pilot is hurt. Hits so far: {0}."
    table.tell(unit, "pilot_hit", sentence, unit.pilot_hits, count=unit.pilot_hits - before)
    _mourn(unit, table, was_destroyed, kills_pilot=unit.dead)
    for needed in numbers[before : unit.pilot_hits]:
        if unit.conscious:
            roll_consciousness(unit, table, needed)


def roll_consciousness(unit: Unit, table: Table, needed: int) -> None:
    roll = table.two_d6("consciousness")
    unit.conscious = roll >= needed
    sentence = "The pilot needs {target_number} and rolls {roll}, and is {0}."
    word = "conscious" if unit.conscious else "unconscious"
    figures = {"target_number": needed, "roll": roll, "success": unit.conscious}
    table.tell(unit, "consciousness", sentence, word, **figures)
