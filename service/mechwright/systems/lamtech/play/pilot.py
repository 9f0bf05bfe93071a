"""The pilot's wounds, and the end of a mech."""

from mechwright.core.play.table import Table
from mechwright.systems.lamtech.play.unit import Unit


def hurt_pilot(unit: Unit, table: Table, hits: int = 1) -> None:
    """Each hit has its own roll to stay conscious, until one fails."""
    numbers, was_destroyed = unit.machine.criticals.consciousness, unit.destroyed_by
    if unit.dead:
        return
    before, unit.pilot_hits = unit.pilot_hits, min(unit.pilot_hits + hits, len(numbers) + 1)
    sentence = "The pilot dies." if unit.dead else "The pilot is hurt. Hits so far: {0}."
    table.tell(unit, "pilot_hit", sentence, unit.pilot_hits, count=unit.pilot_hits - before)
    unit.conscious &= not unit.dead
    tell_if_destroyed(unit, table, was_destroyed)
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


def kill_pilot(unit: Unit, table: Table) -> None:
    if not unit.dead:
        hits = len(unit.machine.criticals.consciousness) + 1 - unit.pilot_hits
        unit.pilot_hits, unit.conscious = unit.pilot_hits + hits, False
        table.tell(unit, "pilot_hit", "The pilot dies.", count=hits)


def tell_if_destroyed(unit: Unit, table: Table, was_destroyed: str | None) -> None:
    if not was_destroyed and (cause := unit.destroyed_by):
        sentence = "{name} is destroyed, with the loss of its {0}."
        table.tell(unit, "destroyed", sentence, cause.replace("_", " "))
