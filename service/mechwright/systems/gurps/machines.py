"""Every machine of a design that has hit points of its own, under the title that players know."""

from collections.abc import Iterator
from typing import NamedTuple

from mechwright.systems.gurps.combining.combiner import Combiner
from mechwright.systems.gurps.machine import Machine


class Titled(NamedTuple):
    # Empty for the design's own machine.
    title: str
    # The start of its stats' paths, with its last dot.
    path: str
    machine: Machine


def of(machine: str, thing: str) -> str:
    """A thing of one machine among several. The design's own machine has no name."""
    return f"{machine}: {thing}" if machine else thing


def machines_in(model: Machine | Combiner) -> list[Titled]:
    """A revised combination is not among them: damage stays with its members."""
    if isinstance(model, Machine):
        return [*_with_inner("", "", model)]
    found: list[Titled] = []
    for group, machines in (("combinations", model.variants), ("members", model.members)):
        taken = {each.title for each in found}
        for name, machine in machines.items():
            title = f"{name} (member)" if name in taken else name
            found += _with_inner(title, f"{group}.{name}.", machine)
    return found


def _with_inner(title: str, path: str, machine: Machine) -> Iterator[Titled]:
    yield Titled(title, path, machine)
    if machine.core:
        yield from _with_inner(of(title, "core"), f"{path}core.", machine.core)
    for name, form in (machine.forms or {}).items():
        yield from _with_inner(of(title, f"{name} form"), f"{path}forms.{name}.", form)
