"""The tables and default parts that a design rests on, in the order of the design sequence.

Those that are not published draw a note. A test holds this to what the stats do read.
"""

from collections.abc import Iterator

from mechwright.core.catalogs.entries import Entry
from mechwright.systems.gurps.catalog.book import Book
from mechwright.systems.gurps.combining.combiner import Combiner
from mechwright.systems.gurps.combining.revised_performance import CombinedPerformance
from mechwright.systems.gurps.document.machines import BattlesuitDesign
from mechwright.systems.gurps.machine import Machine
from mechwright.systems.gurps.performance.mode import Performance

# An entry, and the place in the document that calls for it.
Use = tuple[Entry, str]


def consulted(model: Machine | Combiner) -> Iterator[Use]:
    if isinstance(model, Machine):
        yield from _machine(model)
    else:
        yield from _combiner(model)
    if isinstance(model, Combiner) and any(each.needs_leeway for each in model.matches.values()):
        yield model.book.target_weight, ""


def _combiner(combiner: Combiner) -> Iterator[Use]:
    for member in combiner.members.values():
        yield from _machine(member)
    for combination in combiner.combinations.values():
        if isinstance(combination, Machine):
            yield from _machine(combination)
        else:
            yield combiner.book.combining, ""
            for mode in combination.modes.values():
                yield from ((table, "") for table in _for_mode(combiner.book, mode))
    yield combiner.book.combining, ""


def _machine(machine: Machine) -> Iterator[Use]:
    if machine.core:
        yield from _machine(machine.core)
    for section in machine.layout.sections:
        if shape := section.wing or section.gear:
            yield shape, section.spec.at
        if section.drivetrain:
            yield section.drivetrain, ""
    entries = [*_for_contents(machine), *_for_size(machine), *_for_statistics(machine)]
    for mode in machine.modes.values():
        entries += (mode.hull.streamlining, *_for_mode(machine.book, mode))
    yield from [(entry, "") for entry in dict.fromkeys(entries)]
    for form in (machine.forms or {}).values():
        yield from _machine(form)


def _for_contents(machine: Machine) -> Iterator[Entry]:
    book, design = machine.book, machine.design
    yield machine.layout.streamlining
    if machine.system:
        yield book.battlesuits
    if isinstance(design, BattlesuitDesign):
        if design.pilot_augmented:
            yield book.ground
        if design.pilot.actual_weight_lb and not design.adjustable:
            yield book.suit_fit
    for motor in machine.motors.arm_motors.values():
        yield motor.entry
    for fitting in machine.components.fittings:
        if fitting.spec.vectored or fitting.spec.self_sealing:
            yield book.statistics
        elif fitting.spec.capsule:
            yield book.battlesuits


def _for_size(machine: Machine) -> Iterator[Entry]:
    book, layout = machine.book, machine.layout
    yield from (layout.frame, layout.materials)
    if layout.hull_lines:
        yield from (layout.hull_lines, book.water)
    if layout.transforms:
        yield book.transformable_structure
    if any(section.spec.slope for section in layout.sections):
        yield book.slopes
    yield from (book.volumes, book.areas, book.structure, book.size_modifiers)


def _for_statistics(machine: Machine) -> Iterator[Entry]:
    book = machine.book
    for location in machine.locations.values():
        yield location.armor.covering
        if location.armor.entry:
            yield book.passive_defense
    if machine.design.sealed:
        yield book.sealing
    yield book.statistics
    if machine.wearer.pilot and (handling := book.handling_table()):
        yield handling
    yield from (book.transformation, book.heat_limits, book.air)


def _for_mode(book: Book, mode: Performance | CombinedPerformance) -> Iterator[Entry]:
    if mode.hull.posture:
        yield book.postures
    for arm in mode.arms.values():
        yield book.damage
        if arm.is_past_the_table:
            yield book.high_damage
    if mode.drives:
        yield from (book.ground, book.off_road)
    if isinstance(mode, Performance) and mode.water:
        clean = mode.clean.water if mode.clean else None
        if mode.water.floats or mode.underwater or (clean and clean.floats):
            yield book.ground
    if mode.flap_kw:
        yield book.ornithopters
