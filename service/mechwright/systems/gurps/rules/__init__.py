"""What makes a design illegal or doubtful, by the sections of the rules text."""

from mechwright.core.results.findings import Finding
from mechwright.systems.gurps.battlesuits.controls import BattlesuitSystem
from mechwright.systems.gurps.combining.combiner import Combiner
from mechwright.systems.gurps.machine import Machine
from mechwright.systems.gurps.rules import (
    base,
    battlesuits,
    carrying,
    combiners,
    revised,
    tech_level,
    transformation,
    variant,
)


def check(model: Machine | Combiner) -> list[Finding]:
    return _of_machine(model) if isinstance(model, Machine) else _of_combiner(model)


def _of_machine(machine: Machine) -> list[Finding]:
    findings = tech_level.rules.check(machine)
    # What a mode folds decides what it needs, so its faults are the first to mend.
    for configuration in machine.transformer.configurations:
        findings += transformation.mode_rules.check(transformation.InMode(machine, configuration))
    findings += base.rules.check(machine) + transformation.rules.check(machine)
    findings += carrying.flight_rules.check(machine)
    if machine.statistics.racks or machine.layout.hull_lines:
        findings += carrying.rules.check(machine)
    findings += battlesuits.rules.check(machine)
    if isinstance(machine.system, BattlesuitSystem):
        findings += battlesuits.suit_rules.check(battlesuits.Worn(machine, machine.system))
    for inner in (machine.core, *(machine.forms or {}).values()):
        findings += _of_machine(inner) if inner else []
    return findings


def _of_combiner(combiner: Combiner) -> list[Finding]:
    findings = [finding for each in combiner.members.values() for finding in _of_machine(each)]
    findings += combiners.rules.check(combiner)
    for name, combination in combiner.combinations.items():
        findings += combiners.mating_rules.check(combiner.matings[name])
        if isinstance(combination, Machine):
            findings += _of_machine(combination)
            findings += variant.rules.check(combiner.matches[name])
        else:
            findings += revised.rules.check(combination) + carrying.flight_rules.check(combination)
    return findings
