"""A design of any kind → its stats and findings."""

from collections.abc import Iterator

from mechwright.core.catalogs.parts import Parts
from mechwright.core.inputs.shapes import OneOf, one_of
from mechwright.core.results.findings import Finding
from mechwright.core.results.worksheet import Filled, Worksheet
from mechwright.systems.gurps.base import rules as base_rules
from mechwright.systems.gurps.battlesuits import rules as suit_rules
from mechwright.systems.gurps.catalog.book import Book
from mechwright.systems.gurps.combining import revised_rules, variant_rules
from mechwright.systems.gurps.combining import rules as combiner_rules
from mechwright.systems.gurps.combining.combiner import Combiner, assemble
from mechwright.systems.gurps.document.combiners import CombinerDesign
from mechwright.systems.gurps.document.machines import (
    BattlesuitDesign,
    MachineDesign,
    machine_kinds,
)
from mechwright.systems.gurps.limits import Effort
from mechwright.systems.gurps.machine import Machine
from mechwright.systems.gurps.sequence import build
from mechwright.systems.gurps.transformation import rules as transformation_rules

AnyDesign = MachineDesign | CombinerDesign

DESIGN: OneOf = one_of(
    "", "kind", lambda: {**machine_kinds(), "combiner": CombinerDesign}, usual="mecha"
)


def evaluate(design: AnyDesign, parts: Parts) -> Filled:
    effort, work = Effort(), Worksheet([])
    findings = _judge(design, parts, effort, work)
    return Filled(work, (design, effort), findings)


def _judge(design: AnyDesign, parts: Parts, effort: Effort, work: Worksheet) -> list[Finding]:
    book = Book(parts)
    if isinstance(design, CombinerDesign):
        return list(_combiner_findings(assemble(design, book, effort, work)))
    return list(_machine_findings(build(design, book, effort, work, 0)))


def _machine_findings(machine: Machine) -> Iterator[Finding]:
    yield from base_rules.rules.check(machine)
    yield from transformation_rules.rules.check(machine)
    for configuration in machine.configurations:
        yield from transformation_rules.mode_rules.check((machine, configuration))
    yield from suit_rules.rules.check(machine)
    if isinstance(machine.design, BattlesuitDesign) and machine.suit:
        yield from suit_rules.suit_rules.check(
            suit_rules.Worn(machine, machine.design, machine.suit)
        )
    for inner in (machine.core, *machine.forms):
        if inner:
            yield from _machine_findings(inner)


def _combiner_findings(combiner: Combiner) -> Iterator[Finding]:
    for member in combiner.members:
        yield from _machine_findings(member)
    yield from combiner_rules.rules.check(combiner)
    for combined in combiner.combinations:
        yield from combiner_rules.mating_rules.check(combined)
        if combined.machine:
            yield from _machine_findings(combined.machine)
            variant = variant_rules.Variant(combined, combined.machine, combined.members)
            yield from variant_rules.rules.check(variant)
        else:
            yield from revised_rules.rules.check(combined)
