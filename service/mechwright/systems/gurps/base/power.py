"""What a mode's components give and take: power, fuel, thrust and lift."""

from dataclasses import dataclass, field

from mechwright.core.numbers import Exact, product, total
from mechwright.core.results.worksheet import Worksheet
from mechwright.systems.gurps import sources
from mechwright.systems.gurps.base.hull import Hull
from mechwright.systems.gurps.catalog.entries import at_tl
from mechwright.systems.gurps.machine import Configuration, Fitting, Machine

_SOURCE = f"{sources.POWER}. Our ruling: all that can run in a mode runs at once, at full power"
_POWER = {
    "output_kw": "{outputs}",
    "draw_kw": "{draws}",
    "spare_kw": "{output_kw} − {draw_kw}",
    "stored_kws": "{banks}",
    "endurance_seconds": "floor({stored_kws} ÷ ({draw_kw} − {output_kw}))",
}
_NO_SHORTFALL = _POWER | {"endurance_seconds": "its energy banks are not drawn on"}
_FUEL = {"fuel": "what it burns", "gph": "{rates}", "hours": "{gallons} ÷ {gph}"}


@dataclass(slots=True)
class Supply:
    outputs: list[Exact] = field(default_factory=list)
    draws: list[Exact] = field(default_factory=list)
    banks: list[Exact] = field(default_factory=list)
    gallons: dict[str, Exact] = field(default_factory=dict)
    burns: dict[str, list[Exact]] = field(default_factory=dict)
    # Thrust in air; the parts of it that work in vacuum, and that can be turned into lift.
    thrusts: list[Exact] = field(default_factory=list)
    vacuum_thrusts: list[Exact] = field(default_factory=list)
    vectored: list[Exact] = field(default_factory=list)
    lifts: list[Exact] = field(default_factory=list)
    powered_in_vacuum: bool = False
    life_support: int = 0

    def add(self, fitting: Fitting, share: Exact) -> None:
        """Count a component that works, at `share` of its performance and its full appetite."""
        spec, count = fitting.spec, fitting.count
        if fitting.power_kw:
            self.draws.append(fitting.power_kw)
        if fitting.fuel:
            self.burns.setdefault(fitting.fuel.id, []).append(fitting.gph)
        if spec.output_kw:
            self.outputs.append(product(count, spec.output_kw, share))
            self.powered_in_vacuum |= not fitting.needs_air
        elif spec.stored_kws:
            self.banks.append(product(count, spec.stored_kws, share))
            self.powered_in_vacuum = True
        elif spec.thrust_lb:
            self._add_thrust(fitting, product(count, spec.thrust_lb, share))
        elif spec.static_lift_lb:
            self.lifts.append(product(count, spec.static_lift_lb, share))
        elif spec.man_days:
            self.life_support += count * spec.people
        elif spec.fuel:
            held = self.gallons.get(spec.fuel.id, 0)
            self.gallons[spec.fuel.id] = held + product(count, spec.gallons, share)

    def flap(self, hull: Hull, motive_kw: Exact) -> None:
        """Count the thrust and lift of ornithopter wings."""
        row = at_tl(hull.book.ornithopters.rows, hull.tl)
        self.thrusts.append(product(motive_kw, row.thrust_per_kw))
        self.lifts.append(product(motive_kw, row.lift_per_kw))

    def _add_thrust(self, fitting: Fitting, thrust: Exact) -> None:
        self.thrusts.append(thrust)
        if fitting.kind == "thruster" and not fitting.needs_air:
            self.vacuum_thrusts.append(thrust)
        if fitting.spec.vectored:
            self.vectored.append(thrust)


def supply_components(supply: Supply, machine: Machine, configuration: Configuration) -> None:
    """Components work whether or not their location is folded, but for sails."""
    weakened = configuration.weakened
    for fitting in machine.fittings:
        share = weakened.get(fitting, 1)
        if fitting.kind == "sail" and configuration.limbs[fitting.section.name].folded_onto:
            share = 0
        if share:
            supply.add(fitting, share)
    if machine.field_kw:
        supply.draws.append(machine.field_kw)


def budget(work: Worksheet, supply: Supply) -> None:
    output, draw, stored = total(supply.outputs), total(supply.draws), total(supply.banks)
    spare = output - draw
    short = spare < 0
    power = {
        "output_kw": output,
        "draw_kw": draw,
        "spare_kw": spare,
        "stored_kws": stored,
        "endurance_seconds": stored // -spare if short else None,
    }
    work.put(
        "power",
        power,
        _POWER if short else _NO_SHORTFALL,
        _SOURCE,
        outputs=supply.outputs,
        draws=supply.draws,
        banks=supply.banks,
    )
    if not supply.burns:
        work.put("fuel_use", [], "it burns no fuel", sources.POWER)
    for fuel, rates in sorted(supply.burns.items()):
        gph, gallons = total(rates), supply.gallons.get(fuel, 0)
        use = {"fuel": fuel, "gph": gph, "hours": product(gallons, over=gph)}
        work.add("fuel_use", use, _FUEL, _SOURCE, rates=rates, gallons=gallons)
