"""A design of any kind → its stats and findings."""

from collections.abc import Iterator
from typing import Any

from mechwright.core.findings import Finding
from mechwright.core.parts import Parts
from mechwright.core.shapes import OneOf, load, one_of, refusals_as_problem
from mechwright.core.system import Outcome
from mechwright.core.worksheet import Worksheet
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
from mechwright.systems.gurps.effort import Effort
from mechwright.systems.gurps.fixes import keep_sound_fixes
from mechwright.systems.gurps.machine import Machine
from mechwright.systems.gurps.presentation.statblock import statblock
from mechwright.systems.gurps.sequence import build
from mechwright.systems.gurps.transformation import rules as transformation_rules

AnyDesign = MachineDesign | CombinerDesign

DESIGN: OneOf = one_of(
    "", "kind", lambda: {**machine_kinds(), "combiner": CombinerDesign}, usual="mecha"
)


def evaluate(design: AnyDesign, parts: Parts, work: Worksheet) -> Outcome:
    effort = Effort()
    findings = _judge(design, parts, effort, work)

    def judge_edited(document: Any) -> list[Finding]:
        # Its own Parts, so that what a trial uses draws no note on the real design.
        trial = Parts(parts.catalog, list(parts.homebrew.values()))
        with refusals_as_problem():
            return _judge(load(DESIGN, document, parts=trial), trial, Effort(), Worksheet())

    keep_sound_fixes(findings, design, effort, judge_edited)
    return Outcome(work.stats, findings, statblock(design.name, work.stats))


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
