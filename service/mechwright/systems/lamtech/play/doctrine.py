"""How a mech chooses its range and its move in a duel. Like its fire, each choice is kept."""

from collections.abc import Hashable
from functools import cache
from typing import NamedTuple

from mechwright.core.play.table import Table
from mechwright.systems.lamtech.play.batteries import (
    CHOICE_BYTES,
    NOVELTY_WORK,
    WEIGHING_WORK,
    Battery,
    Gunner,
)
from mechwright.systems.lamtech.play.machine import Machine
from mechwright.systems.lamtech.play.moves import legal_turns
from mechwright.systems.lamtech.play.orders import Volley
from mechwright.systems.lamtech.play.piloting import is_risky
from mechwright.systems.lamtech.play.shots import situation, ways_to_hit
from mechwright.systems.lamtech.play.turns import Turn
from mechwright.systems.lamtech.play.unit import Unit

DOCTRINE = (
    "Each mech faces its nearest enemy, and values a position by its own mean damage there, times "
    "the square of its share of the damage that the two do. It makes for the range of most value, "
    "at the gait that gives the most now and on arrival, and fires the best weapons that the rest "
    "of its power pays for. It backs away only at a walk or a jump, risks no piloting roll but to "
    "stand, and strikes an adjacent enemy. A LAM stays a Battloid. The doctrine and the settings "
    "are ours."
)
# A mech stays down unless it would stand this many times in 36.
_WORTH_STANDING = 6
_ADJACENT, _APART = Volley(range=1), Volley(range=2)


class Step(NamedTuple):
    turn: Turn
    # Below 0, it backs away.
    closes: int


def base_number(attacker: Unit, target: Unit, hexes: int, *, physical: bool = False) -> int:
    order = _ADJACENT if hexes == 1 else _APART
    return sum([value for _, value in situation(attacker, target, order, physical=physical)])


def power_for_weapons(unit: Unit, turn: Turn) -> int:
    return max(0, int(unit.condition.power - turn.power))


class Planner:
    """One mech's choices, through all the trials of a duel."""

    def __init__(self, machine: Machine, table: Table) -> None:
        self.table = table
        self.gunner = Gunner(machine, table)
        self.best_range = cache(self._best_range)
        self._gaits: dict[Hashable, list[Turn]] = {}
        self._steps: dict[Hashable, Step] = {}

    def step(self, unit: Unit, foe: Unit, enemy: Gunner, hexes: int) -> Step:
        """Its move, supposing that the foe's is what it last was."""
        gaits = self.gaits(unit)
        if len(gaits) == 1:
            return Step(gaits[0], 0)
        own, theirs = self.gunner.battery(unit, foe), enemy.battery(foe, unit)
        base = base_number(unit, foe, hexes) - unit.motion.attack_modifier
        their_base = base_number(foe, unit, hexes) - unit.motion.target_modifier
        their_power = power_for_weapons(foe, foe.motion)

        def worth(step: Step) -> tuple[int, int]:
            turn, at = step.turn, hexes - step.closes
            dealt = own.fire(at, base + turn.attack_modifier, power_for_weapons(unit, turn))
            taken = theirs.fire(at, their_base + turn.target_modifier, their_power)
            now = _value(dealt.mean_damage, taken.mean_damage)
            return now + _usual_value(own, theirs, at), abs(step.closes)

        key = own, theirs, id(gaits), hexes, base, their_base, their_power
        if key not in self._steps:
            self.table.spend(NOVELTY_WORK + 4 * WEIGHING_WORK * len(gaits))
            self.table.keep(CHOICE_BYTES // 2)
            gap = hexes - self.best_range(own, theirs)
            steps = (Step(t, max(0 if t.ran else -t.hexes, min(t.hexes, gap))) for t in gaits)
            self._steps[key] = max(steps, key=worth)
        return self._steps[key]

    def gaits(self, unit: Unit) -> list[Turn]:
        key = unit.condition.footing, unit.prone, unit.conscious
        if key not in self._gaits:
            self.table.spend(30 * NOVELTY_WORK)
            safe = [turn for turn in legal_turns(unit) if not turn.steps and not is_risky(turn)]
            needed = unit.machine.piloting_skill + unit.condition.piloting_modifier
            rises = ways_to_hit(needed) >= _WORTH_STANDING and any(turn.stands for turn in safe)
            self._gaits[key] = [turn for turn in safe if turn.stands == rises]
        return self._gaits[key]

    def _best_range(self, own: Battery, theirs: Battery) -> int:
        """Of equals, the nearest."""
        self.table.spend(WEIGHING_WORK * own.reach)
        return max(range(1, own.reach + 1), key=lambda hexes: _usual_value(own, theirs, hexes))


def _usual_value(own: Battery, theirs: Battery, hexes: int) -> int:
    return _value(own.usual_damage(hexes), theirs.usual_damage(hexes))


def _value(dealt: int, taken: int) -> int:
    return dealt**3 // (dealt + taken) ** 2 if dealt else 0
