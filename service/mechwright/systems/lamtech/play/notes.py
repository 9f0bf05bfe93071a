"""The parts whose effect in play we do not model. An answer names each of them."""

from collections.abc import Iterator

from mechwright.core.play.notes import homebrew_notes, under_names
from mechwright.systems.lamtech.catalog.entries import STANDARD, Component, Weapon
from mechwright.systems.lamtech.catalog.play import PLAY_TABLES
from mechwright.systems.lamtech.play.machine import Machine
from mechwright.systems.lamtech.play.unit import Unit

# Equipment that play knows, or that does nothing in LAMtech, or whose arc is the caller's to judge.
_KNOWN = {
    *("anti-missile", "apollo", "artemis", "case", "case-ii", "ecm", "targeting-computer"),
    *("jump-booster", "talons", "wing"),
    *("heat-only", "supercharger", "head-turret", "quad-turret", "shoulder-turret"),
}


def notes_of(machine: Machine) -> list[str]:
    loadout = machine.loadout
    notes = [f"{part.name}: {gap}" for part in loadout.used for gap in _gaps(machine, part)]
    if loadout.is_later and loadout.armored_slots:
        notes.append("Armored parts: their armor is not modelled. A critical hit destroys one.")
    return notes + homebrew_notes(machine.mech.catalog, [*PLAY_TABLES, "cluster-hits"])


def notes_on(units: list[Unit]) -> list[str]:
    return under_names((unit.name, notes_of(unit.machine)) for unit in units)


def _gaps(machine: Machine, part: Component) -> Iterator[str]:
    piece = machine.by_id[part.id][0] if part.id in machine.by_id else None
    traits = piece.traits if piece else part.all_traits
    if part.id in machine.special.unmodelled or _is_strange(part, traits):
        yield "its special effect in play is not modelled."
    if piece and not machine.blasts.get(piece, 1):
        yield "its explosion is not modelled, since we do not know its damage."


def _is_strange(part: Component, traits: frozenset[str]) -> bool:
    if isinstance(part, Weapon):
        return not (part.damage or part.damages or "narc" in traits)
    if part.kind in ("cockpit", "myomer"):
        return part.id != STANDARD[part.kind] and "heat-only" not in traits
    if part.kind == "equipment":
        return traits.isdisjoint(_KNOWN) or not traits.isdisjoint(("probe", "nova"))
    return part.kind in ("artillery", "umu")
