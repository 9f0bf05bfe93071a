"""How mechs fight a duel, and one trial of it."""

from collections.abc import Sequence

from mechwright.core.numbers import ratio
from mechwright.core.play.duels import BOTH_DESTROYED, ROUND_LIMIT, Fight
from mechwright.core.play.table import Table
from mechwright.systems.lorica.play.actions import (
    Action,
    act,
    allowed_at_once,
    precedence,
    with_initiative,
)
from mechwright.systems.lorica.play.unit import Machine, Shots, Unit

DESTROYED = "destroyed"
DOCTRINE = (
    "Each mech fires all that it can at the enemy with the fewest structural points left. "
    "Where range counts, it advances until a weapon reaches or, if it may move and fire, until "
    "all do. The doctrine and the settings are ours, and not the author's."
)
# An action takes about as long as this many dice.
_ACTION_WORK = 70


def start_range(machine: Machine) -> int:
    chosen = machine.settings.start_range
    return machine.rules.start_range if chosen is None else chosen


def choose(machine: Machine, shots: Shots, distance: int) -> Action:
    loaded = [index for index, left in enumerate(shots) if left != 0]
    closes = 0
    if machine.settings.ranged and loaded:
        both = machine.settings.action == "move_and_fire"
        reaches = [machine.reach[machine.weapons[index]] for index in loaded]
        wanted = (min if both else max)(distance if each is None else each for each in reaches)
        closes = max(0, min(machine.mech.move, distance - wanted))
        if closes and not both:
            return Action([], closes)
        loaded = [i for i in loaded if machine.reaches(machine.weapons[i], distance - closes)]
    return Action(allowed_at_once(machine, loaded), closes)


def first_segment(units: Sequence[Unit]) -> int:
    """Where a duel that starts from states has got to, as the first segment of that round."""
    machine = units[0].machine
    booked = min((unit.next_segment for unit in units if unit.next_segment), default=1)
    return (machine.round_of(booked) - 1) * machine.rules.segments + 1


def fight(sides: Sequence[Sequence[Unit]], table: Table) -> Fight:
    side_of = [side for side, force in enumerate(sides) for _ in force]
    units = [unit for force in sides for unit in force]
    machine, start = units[0].machine, first_segment(units)
    units = [with_initiative(unit, table, start) for unit in units]
    table.spend(_ACTION_WORK * len(units))
    advanced = [0] * len(units)
    ranks = [precedence(unit.machine) for unit in units]
    segments = 0
    while len(standing := {side_of[i] for i, unit in enumerate(units) if unit.points}) > 1:
        turns = {i: (unit.next_segment, ranks[i]) for i, unit in enumerate(units) if unit.points}
        now = min(turns.values())
        segments = (now[0] or start) - start + 1
        if segments > machine.settings.max_rounds * machine.rules.segments:
            return Fight(None, machine.settings.max_rounds, ROUND_LIMIT)
        # Those who act together all choose from how things stood before any of them did.
        before, places = units.copy(), advanced.copy()
        for actor in [i for i, turn in turns.items() if turn == now]:
            table.spend(_ACTION_WORK + 10 * len(units[actor].shots))
            _, foe = min([(before[i].points, i) for i in turns if side_of[i] != side_of[actor]])
            distance = max(0, start_range(machine) - places[actor] - places[foe])
            action = choose(units[actor].machine, units[actor].shots, distance)
            advanced[actor] += action.closes
            units[actor], units[foe] = act(units[actor], units[foe], action, table)
    rounds = ratio(segments, machine.rules.segments)
    return (
        Fight(standing.pop(), rounds, DESTROYED)
        if standing
        else Fight(None, rounds, BOTH_DESTROYED)
    )
