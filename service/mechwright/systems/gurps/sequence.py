"""The design sequence for one machine, from its components to the stats of each mode."""

from collections.abc import Sequence

from mechwright.core.inputs.scalars import refusal
from mechwright.core.numbers import product
from mechwright.core.results.worksheet import GIVEN, Worksheet
from mechwright.systems.gurps import sources
from mechwright.systems.gurps.base import fittings, flight, statistics, structure, volumes
from mechwright.systems.gurps.battlesuits import controls
from mechwright.systems.gurps.catalog.book import USUAL_DRIVETRAINS, Book
from mechwright.systems.gurps.catalog.entries import (
    Drivetrain,
    Grade,
    RunningGear,
    Streamlining,
    WingType,
)
from mechwright.systems.gurps.combining import shells
from mechwright.systems.gurps.document.locations import Location, in_order
from mechwright.systems.gurps.document.machines import (
    BattlesuitDesign,
    CoreShellDesign,
    MachineDesign,
)
from mechwright.systems.gurps.document.references import Names
from mechwright.systems.gurps.limits import Effort
from mechwright.systems.gurps.machine import Machine, Section
from mechwright.systems.gurps.traits import Traits
from mechwright.systems.gurps.transformation.limbs import configure
from mechwright.systems.gurps.transformation.performance import perform


def build(
    design: MachineDesign, book: Book, effort: Effort, work: Worksheet, depth: int
) -> Machine:
    work.put("kind", design.kind, GIVEN, sources.DESIGNER)
    work.put("tl", design.tl, GIVEN, sources.DESIGNER)
    core = None
    if isinstance(design, CoreShellDesign):
        core = build(design.core, book, effort, work.section("core"), depth + 1)
    locations = _locations(design, core)
    entries = sum([1 + len(location.components) for location in locations])
    effort.add_machine(depth, len(design.modes) or 1, entries, design.at)
    machine = _lay_out(design, locations, book, effort, work)
    machine.core = core

    fittings.gather(machine)
    # The modes come first, since what they ask of a limb changes its price and the body's volume.
    configure(machine)
    if isinstance(design, BattlesuitDesign):
        controls.fit(machine, design)
    elif isinstance(design, CoreShellDesign) and core:
        shells.enclose(machine, design, core)
    fittings.install(machine)

    frame = design.frame or book.parts.get_noted("frame-medium", Grade)
    materials = design.materials or book.parts.get_noted("materials-standard", Grade)
    volumes.measure(machine, frame)
    structure.build_structure(machine, frame, materials)
    structure.add_armor(machine)
    structure.add_features(machine)
    if isinstance(design, BattlesuitDesign):
        controls.power_the_field(machine, design)

    statistics.weigh(machine)
    statistics.describe(machine)
    if machine.suit:
        controls.wear(machine, machine.suit)
    if core:
        cost = work.stats["cost"] + core.price
        formula = "{cost} + {core.cost_with_core}" if core.core else "{cost} + {core.cost}"
        work.put("cost_with_core", cost, formula, sources.SHELLS)

    _time_transformation(machine)
    machine.heat_cap_mph = flight.heat_cap_mph(machine)
    for configuration in machine.configurations:
        perform(machine, configuration)
    for form in design.forms:
        sheet = work.section("forms").section(form.name)
        machine.forms.append(build(form, book, effort, sheet, depth + 1))
    return machine


def _locations(design: MachineDesign, core: Machine | None) -> Sequence[Location]:
    wrapping = isinstance(design, CoreShellDesign) and design.wrap_around
    for location in design.locations:
        if location.wraps and not wrapping:
            detail = '"wraps" applies only in a shell with "wrap_around".'
            raise refusal("invalid-value", detail, f"{location.at}/wraps")
    if design.locations:
        return design.locations
    if isinstance(design, BattlesuitDesign):
        return controls.mirror(design.pilot)
    return shells.mirror(core, design.at) if core else ()


def _lay_out(
    design: MachineDesign,
    locations: Sequence[Location],
    book: Book,
    effort: Effort,
    work: Worksheet,
) -> Machine:
    sections = [_section(location, book) for location in sorted(locations, key=in_order)]
    return Machine(
        design,
        book,
        effort,
        work,
        sections,
        sections[0],
        Names("location", {section.name: section for section in sections}),
        Traits(design.features),
        design.streamlining or book.parts.get_noted("streamlining-none", Streamlining),
    )


def _section(spec: Location, book: Book) -> Section:
    kind, parts = spec.kind, book.parts
    section = Section(spec, spec.name, kind, spec.count)
    if kind == "wing":
        section.wing = spec.wing_type or parts.get_noted("wings-standard", WingType, spec.at)
    elif kind in ("wheels", "tracks"):
        section.gear = spec.wheel_type or parts.get_noted(f"{kind}-standard", RunningGear, spec.at)
    if spec.motive_kw:
        section.drivetrain = spec.drivetrain or parts.get_noted(USUAL_DRIVETRAINS[kind], Drivetrain)
        if kind in section.drivetrain.fits:
            section.kw = product(spec.motive_kw, over=spec.count)
    if spec.motor_options:
        section.motor = frozenset(option.makes for option in spec.motor_options)
    return section


def _time_transformation(machine: Machine) -> None:
    if machine.transforms or machine.design.forms:
        rules = machine.book.transformation
        machine.work.put(
            "transformation_seconds",
            max(rules.least_seconds, machine.stats["size_modifier"]),
            "max({rules.least_seconds}, {size_modifier})",
            f"{sources.TRANSFORMATION_SPEED}. Our ruling: Size Level is the Size Modifier",
            rules=rules,
        )
