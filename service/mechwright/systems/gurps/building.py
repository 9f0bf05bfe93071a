"""Making a design's model, and refusing a design that cannot be worked out, or not quickly."""

from mechwright.core.catalogs.parts import Parts
from mechwright.core.inputs.scalars import refusal
from mechwright.core.output import json_bytes
from mechwright.systems.gurps.catalog.book import book_for
from mechwright.systems.gurps.combining.combiner import Combiner
from mechwright.systems.gurps.document.combiners import CombinerDesign
from mechwright.systems.gurps.document.machines import MachineDesign
from mechwright.systems.gurps.limits import Workload, workable
from mechwright.systems.gurps.machine import Machine


def build(design: MachineDesign | CombinerDesign, parts: Parts) -> Machine | Combiner:
    book = book_for(parts)
    model = Combiner(design, book) if isinstance(design, CombinerDesign) else Machine(design, book)
    _admit(model)
    return model


def fix_trials(model: Machine | Combiner) -> int:
    return _admit(model).fix_trials(len(json_bytes(model.design.to_json())))


def _admit(model: Machine | Combiner) -> Workload:
    """Goes through every step that can refuse, so that no refusal waits for a stat to be read."""
    work = Workload()
    if isinstance(model, Machine):
        _admit_machine(model, work, 0)
        return work
    for member in model.members.values():
        _admit_machine(member, work, 1)
    for spec in model.design.combinations:
        team = model.teams[spec.name]
        entries = sum(len(each.layout.sections) + len(each.components.fittings) for each in team)
        work.add_modes(1, entries, spec.at)
        if spec.design:
            _admit_machine(model.variants[spec.name], work, 1)
    _ = model.matings
    return work


def _admit_machine(machine: Machine, work: Workload, depth: int) -> None:
    design, at = machine.design, machine.design.at
    if machine.core:
        _admit_machine(machine.core, work, depth + 1)
    entries = sum([1 + len(section.spec.components) for section in machine.layout.sections])
    work.add_machine(depth, len(design.modes) or 1, entries, at)
    for form in (machine.forms or {}).values():
        _admit_machine(form, work, depth + 1)
    statistics = machine.statistics
    workable(statistics.empty_lb, at)
    workable(statistics.cost, at)
    if statistics.loaded_lb == (statistics.load.stores_lb or 0):
        raise refusal("invalid-value", "With these figures it weighs nothing.", at)
    workable(statistics.volume_cf, at)
    # With stores, each mode is figured twice: loaded and clean.
    times = 2 if statistics.load.stores_lb else 1
    work.add_modes((times - 1) * len(machine.modes), entries, at)
    for mode in machine.modes.values():
        work.add_gaits(times * len(mode.drives), mode.configuration.mode.at)
        workable(mode.drag, at)
