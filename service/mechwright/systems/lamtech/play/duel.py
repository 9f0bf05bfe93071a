"""One trial of a duel: two forces on a line of hexes, fighting by the rules of `attack`."""

from collections.abc import Sequence
from dataclasses import dataclass

from mechwright.core.play.duels import BOTH_DESTROYED, ROUND_LIMIT, Fight
from mechwright.core.play.table import Table
from mechwright.systems.lamtech.house.lam import MODES
from mechwright.systems.lamtech.play.doctrine import Planner, base_number, power_for_weapons
from mechwright.systems.lamtech.play.firing import resolve
from mechwright.systems.lamtech.play.piloting import end_phase, make_move
from mechwright.systems.lamtech.play.plan import Round
from mechwright.systems.lamtech.play.shots import Shot
from mechwright.systems.lamtech.play.unit import Unit

# Beside its dice, a mech's round takes about as long as this many, and a shot as that many.
_ROUND_WORK = 150
_SHOT_WORK = 10


@dataclass(slots=True, eq=False)
class _Fighter:
    unit: Unit
    planner: Planner
    side: int
    place: int

    def range_to(self, other: "_Fighter") -> int:
        return abs(self.place - other.place) or 1


class Arena:
    def __init__(self, sides: Sequence[Sequence[Unit]]) -> None:
        self.settings = sides[0][0].machine.settings
        self._units = [
            (side, _on_its_feet(unit)) for side, force in enumerate(sides) for unit in force
        ]
        self._planners: list[Planner] = []

    def fight(self, table: Table) -> Fight:
        self._planners = self._planners or [Planner(unit.machine, table) for _, unit in self._units]
        fighters = [
            _Fighter(unit.copy(), planner, side, side * self.settings.start_range)
            for (side, unit), planner in zip(self._units, self._planners, strict=True)
        ]
        table.spend(_ROUND_WORK * len(fighters))
        forces: list[list[_Fighter]] = [[], []]
        for each in fighters:
            forces[each.side].append(each)
        rounds, endings = 0, _clear_away(forces)
        while all(forces):
            if rounds == self.settings.max_rounds:
                return Fight(None, rounds, ROUND_LIMIT)
            rounds += 1
            endings = _play_round(forces, table)
        if not any(forces):
            return Fight(None, rounds, BOTH_DESTROYED)
        winner = 0 if forces[0] else 1
        return Fight(winner, rounds, endings[1 - winner])


def _on_its_feet(unit: Unit) -> Unit:
    """A duel starts a new round, with every LAM a Battloid."""
    unit = unit.copy()
    unit.mode, unit.turn = MODES[0], None
    unit.forget_phase()
    unit.give_orders(Round())
    return unit


def _clear_away(forces: list[list[_Fighter]]) -> dict[int, str]:
    """Removes those that are out of the fight. For each side, it says what took the last."""
    endings = {}
    for side, force in enumerate(forces):
        for fighter in force.copy():
            unit = fighter.unit
            if cause := unit.destroyed_by or ("disengaged" if unit.disengaged else None):
                endings[side] = "explosion" if unit.blew_up else cause
                force.remove(fighter)
    return endings


def _play_round(forces: list[list[_Fighter]], table: Table) -> dict[int, str]:
    first = table.d6("initiative") % 2
    for fighter in (*forces[first], *forces[1 - first]):
        _move(fighter, _nearest(fighter, forces), table)
    endings = _clear_away(forces)
    for physical in (False, True):
        if all(forces) and _exchange(forces, table, physical):
            endings |= _clear_away(forces)
    return endings


def _nearest(fighter: _Fighter, forces: list[list[_Fighter]]) -> _Fighter:
    """Of equals, that with the least structure and armor left."""
    foes = forces[1 - fighter.side]
    if len(foes) == 1:
        return foes[0]
    least = min(map(fighter.range_to, foes))
    nearest = [foe for foe in foes if fighter.range_to(foe) == least]
    return min(
        nearest, key=lambda foe: sum(foe.unit.structure.values()) + sum(foe.unit.armor.values())
    )


def _move(fighter: _Fighter, foe: _Fighter, table: Table) -> None:
    unit = fighter.unit
    table.spend(_ROUND_WORK + 2 * len(unit.machine.pieces))
    turn, closes = fighter.planner.step(unit, foe.unit, foe.planner.gunner, fighter.range_to(foe))
    ahead = foe.place - fighter.place or 1 - 2 * fighter.side
    fighter.place += closes if ahead > 0 else -closes
    make_move(unit, table, turn)


def _exchange(forces: list[list[_Fighter]], table: Table, physical: bool) -> bool:
    """One phase. All attacks are declared before any lands. It says whether it took place."""
    everyone = (*forces[0], *forces[1])
    declared: list[tuple[Unit, Unit, list[Shot], int]] = []
    for fighter in everyone:
        foe, unit = _nearest(fighter, forces), fighter.unit
        hexes, target = fighter.range_to(foe), foe.unit
        if not unit.conscious or (physical and hexes > 1):
            continue
        base = base_number(unit, target, hexes, physical=physical)
        if physical:
            shots = fighter.planner.gunner.best_blows(unit, target, base)
        else:
            battery = fighter.planner.gunner.battery(unit, target)
            shots, unit.fired, _ = battery.fire(hexes, base, power_for_weapons(unit, unit.motion))
        declared.append((unit, target, shots, base))
    if physical and not declared:
        return False
    for unit, target, shots, base in declared:
        searched = len(unit.shots) + len(target.shots) + len(target.machine.having("anti-missile"))
        table.spend((_SHOT_WORK + searched) * len(shots))
        for shot in shots:
            resolve(unit, target, table, shot, base)
    for fighter in everyone:
        end_phase(fighter.unit, table)
    return True
