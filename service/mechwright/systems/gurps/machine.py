"""A mecha, battlesuit or shell: the steps of the design sequence, each built on the last."""

from collections.abc import Sequence

from mechwright.core.inputs.scalars import refusal
from mechwright.core.numbers import Exact, total
from mechwright.core.results.model import GIVEN, Model, Worked, lazy, stat, topic
from mechwright.systems.gurps import sources
from mechwright.systems.gurps.base import structure
from mechwright.systems.gurps.base.components import Components, fit_out
from mechwright.systems.gurps.base.description import Description
from mechwright.systems.gurps.base.layout import Layout, lay_out
from mechwright.systems.gurps.base.lines import Line
from mechwright.systems.gurps.base.locations import Locations, SizedLocation, measure
from mechwright.systems.gurps.base.motors import Motors, arm_motors, drivetrains
from mechwright.systems.gurps.base.statistics import Ratings, Statistics
from mechwright.systems.gurps.base.structure import Structure
from mechwright.systems.gurps.battlesuits.anatomy import locations_for
from mechwright.systems.gurps.battlesuits.controls import BattlesuitSystem
from mechwright.systems.gurps.battlesuits.shells import Core, CoreSystem, locations_around
from mechwright.systems.gurps.battlesuits.suit import EnergyField, Suit
from mechwright.systems.gurps.battlesuits.system import NOBODY, Wearer
from mechwright.systems.gurps.catalog.book import Book
from mechwright.systems.gurps.document.locations import Location
from mechwright.systems.gurps.document.machines import (
    BattlesuitDesign,
    CoreShellDesign,
    MachineDesign,
    MachineKind,
    MechaDesign,
)
from mechwright.systems.gurps.performance.mode import Performance
from mechwright.systems.gurps.performance.vehicle import Vehicle
from mechwright.systems.gurps.transformation.configurations import Transformer


class _FormsLine(
    Line, source=f"{sources.NANOTECH}. Our ruling: it costs what its dearest form does"
):
    dearest: Exact
    own: Exact

    @stat("{dearest} − {own}")
    def cost(self) -> Exact:
        return self.dearest - self.own


class Machine(Model, schema="MachineStats"):
    design: MachineDesign
    book: Book
    # Whether it is a member under the revised rules, where a combination puts its parts to use.
    lends_parts: bool = False

    @stat(GIVEN, sources.DESIGNER)
    def kind(self) -> MachineKind:
        return self.design.kind

    @stat(GIVEN, sources.DESIGNER)
    def tl(self) -> int:
        return self.design.tl

    @stat(optional=True)
    def core(self) -> "Machine | None":
        design = self.design
        return Machine(design.core, self.book) if isinstance(design, CoreShellDesign) else None

    def with_cores(self) -> list["Machine"]:
        return [self, *self.core.with_cores()] if self.core else [self]

    @lazy
    def layout(self) -> Layout:
        return lay_out(self.design, self.book, self._given_or_mirrored_locations())

    def _given_or_mirrored_locations(self) -> Sequence[Location]:
        design = self.design
        for location in design.locations:
            if location.wraps and not (isinstance(design, CoreShellDesign) and design.wrap_around):
                detail = '"wraps" applies only in a shell with "wrap_around".'
                raise refusal("invalid-value", detail, f"{location.at}/wraps")
        if isinstance(design, BattlesuitDesign):
            return design.locations or locations_for(design.pilot)
        if self.core:
            return design.locations or locations_around(self.core.layout, design.at)
        return design.locations

    @lazy
    def components(self) -> Components:
        return fit_out(self.layout)

    @lazy
    def transformer(self) -> Transformer:
        """The modes come early: what they ask of a limb changes its price and the body's volume."""
        return Transformer(self.layout, self.components)

    @lazy
    def motors(self) -> Motors:
        layout, factors = self.layout, self.transformer.price_factors
        return Motors(
            drivetrains(layout, factors("drivetrain")), arm_motors(layout, factors("motor"))
        )

    @lazy
    def system(self) -> BattlesuitSystem | CoreSystem | None:
        design, core = self.design, self.core
        if isinstance(design, BattlesuitDesign):
            return BattlesuitSystem(self.layout, design)
        if isinstance(design, CoreShellDesign) and core:
            return CoreSystem(self.layout, design, Core(core.layout, core.statistics, core.wearer))
        return None

    @lazy
    def wearer(self) -> Wearer:
        return self.system.wearer if self.system else NOBODY

    @stat(optional=True)
    def suit_system(self) -> Suit | None:
        """The battlesuit system, or a shell's core system."""
        return Suit(self.system, self.energy_field, self.ratings) if self.system else None

    @lazy
    def contents(self) -> list[Line]:
        """The lines of what goes into its locations."""
        motors = self.motors
        return [
            *(self.system.lines if self.system else ()),
            *motors.drivetrains.values(),
            *motors.arm_motors.values(),
            *[fitting.line for fitting in self.components.fittings],
        ]

    @stat()
    def parts(self) -> list[Line]:
        """The lines add up to `empty_lb` and `cost`."""
        lines = [*self._hardware, self.energy_field] if self.energy_field else self._hardware
        if self.forms:
            own = total([line.cost for line in lines]) + (self.core.price if self.core else 0)
            name, form = max(self.forms.items(), key=lambda each: each[1].price)
            if form.price > own:
                return [*lines, _FormsLine(f"The {name} form", "form", None, 1, form.price, own)]
        return lines

    @stat()
    def locations(self) -> Locations:
        return measure(self.layout, self.contents, self.transformer.turning)

    @lazy
    def body(self) -> SizedLocation:
        return self.locations[self.layout.body.name]

    @stat("{areas}", sources.AREAS)
    def area_sf(self) -> Worked[Exact]:
        areas = [location.all_sf for location in self.locations.values()]
        return Worked(total(areas), areas=areas)

    @lazy
    def _hardware(self) -> list[Line]:
        layout, locations = self.layout, self.locations
        return [
            *self.contents,
            structure.structure_line(layout, self.area_sf),
            *structure.armor_lines(layout, locations),
            *structure.surface_lines(layout, self.area_sf),
            *structure.feature_lines(layout, locations, self.transformer.moves_on),
        ]

    @lazy
    def energy_field(self) -> EnergyField | None:
        exosuit = self.design.energy_exosuit
        return EnergyField.around(self._hardware, exosuit.kw_per_harness_lb) if exosuit else None

    @stat()
    def structure(self) -> Structure:
        layout = self.layout
        return Structure(layout.frame.name, layout.materials.name, layout.streamlining.name)

    @topic
    def statistics(self) -> Statistics:
        inside = self.core.statistics.occupants if self.core else int(self.system is not None)
        rider_lb = self.wearer.rider_lb
        return Statistics(self.book, self.components, self.parts, self.locations, inside, rider_lb)

    @topic
    def ratings(self) -> Ratings:
        statistics = self.statistics
        return Ratings(self.book, self.tl, statistics.loaded_lb, statistics.volume_cf, self.body.hp)

    @topic
    def description(self) -> Description:
        return Description(self.layout, self.components)

    @stat("{cost} + {core.cost}", sources.SHELLS, optional=True)
    def cost_with_core(self) -> Worked[Exact | None]:
        if (core := self.core) is None:
            return Worked(None)
        formula = "{cost} + {core.cost_with_core}" if core.core else None
        return Worked(self.statistics.cost + core.price, formula)

    @property
    def price(self) -> Exact:
        """With its core, if it is a shell."""
        return self.statistics.cost if self.cost_with_core is None else self.cost_with_core

    @stat(
        "max({rules.least_seconds}, {size_modifier})",
        f"{sources.TRANSFORMATION_SPEED}. Our ruling: Size Level is the Size Modifier",
        optional=True,
    )
    def transformation_seconds(self) -> Worked[int | None]:
        if not (self.layout.transforms or self.design.forms):
            return Worked(None)
        rules = self.book.transformation
        seconds = max(rules.least_seconds, self.ratings.size_modifier)
        if not self.forms:
            return Worked(seconds, rules=rules)
        largest = max(form.ratings.size_modifier for form in self.forms.values())
        formula = "max({rules.least_seconds}, {size_modifier}, {largest_form})"
        return Worked(max(seconds, largest), formula, rules=rules, largest_form=largest)

    @lazy
    def pilot_posture(self) -> str | None:
        if self.core:
            return self.core.pilot_posture
        if self.wearer.pilot:
            return self.wearer.pilot.posture
        return self.design.pilot_posture if isinstance(self.design, MechaDesign) else None

    @lazy
    def vehicle(self) -> Vehicle:
        breathing, core = self.statistics.occupants, self.core
        if core and any(mode.space_capable for mode in core.modes.values()):
            breathing -= core.statistics.occupants
        return Vehicle(
            self.layout,
            self.components,
            self.motors,
            self.locations,
            self.body,
            self.area_sf,
            self.statistics,
            self.ratings,
            self.wearer,
            suit_cf=self.system.volume_cf if self.system else 0,
            field_kw=self.energy_field.power_kw if self.energy_field else 0,
            pilot_posture=self.pilot_posture,
            breathing=breathing,
        )

    @stat()
    def modes(self) -> dict[str, Performance]:
        """A design that names no mode has one, `standard`."""
        configurations = self.transformer.configurations
        return {each.mode.name: Performance(self.vehicle, each) for each in configurations}

    @stat(optional=True)
    def forms(self) -> "dict[str, Machine] | None":
        return {form.name: Machine(form, self.book) for form in self.design.forms} or None
