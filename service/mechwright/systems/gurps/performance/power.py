"""What the parts that work give and take: power, fuel, thrust and lift."""

from collections.abc import Iterable, Mapping
from itertools import chain
from typing import NamedTuple

from mechwright.core.numbers import Exact, ratio, total
from mechwright.core.results.model import Model, Worked, given, stat
from mechwright.systems.gurps import sources
from mechwright.systems.gurps.base.components import Fitting

_SOURCE = f"{sources.POWER}. Our ruling: all that can run in a mode runs at once, at full power"


class Fuelling(NamedTuple):
    """Gallons of a fuel: held, or burnt in an hour."""

    fuel: str
    gallons: Exact


class Supply(NamedTuple):
    """A figure for each component that works."""

    outputs: list[Exact]
    draws: list[Exact]
    banks: list[Exact]
    tanks: list[Fuelling]
    burns: list[Fuelling]
    # Thrust in air; the parts of it that work in vacuum, and that can be turned into lift.
    thrusts: list[Exact]
    vacuum_thrusts: list[Exact]
    vectored: list[Exact]
    lifts: list[Exact]
    # The sources of power that need no air, and the life systems.
    airless: list[Fitting]
    life_systems: list[Fitting]

    @classmethod
    def of(cls, fittings: Iterable[Fitting], shares: Mapping[Fitting, Exact]) -> "Supply":
        """One that has a share works at that much of its performance, with its full appetite."""
        supply = cls([], [], [], [], [], [], [], [], [], [], [])
        for fitting in fittings:
            if share := shares.get(fitting, 1):
                if kw := fitting.line.power_kw:
                    supply.draws.append(kw)
                if fitting.fuel:
                    supply.burns.append(Fuelling(fitting.fuel.id, fitting.gph))
                _add_what_it_gives(supply, fitting, fitting.count * share)
        return supply

    @classmethod
    def pooled(cls, supplies: Iterable["Supply"]) -> "Supply":
        return cls._make([*chain(*figures)] for figures in zip(*supplies, strict=True))


def _add_what_it_gives(supply: Supply, fitting: Fitting, working: Exact) -> None:
    spec = fitting.spec
    if spec.output_kw or spec.stored_kws:
        (supply.outputs if spec.output_kw else supply.banks).append(working * spec.size)
        if not fitting.needs_air:
            supply.airless.append(fitting)
    elif spec.thrust_lb:
        supply.thrusts.append(thrust := working * spec.thrust_lb)
        if fitting.kind == "thruster" and not fitting.needs_air:
            supply.vacuum_thrusts.append(thrust)
        if spec.vectored:
            supply.vectored.append(thrust)
    elif spec.static_lift_lb:
        supply.lifts.append(working * spec.static_lift_lb)
    elif spec.man_days:
        supply.life_systems.append(fitting)
    elif spec.fuel:
        supply.tanks.append(Fuelling(spec.fuel.id, working * spec.gallons))


class Power(Model, schema="PowerStats", source=_SOURCE):
    outputs: list[Exact]
    draws: list[Exact]
    banks: list[Exact]

    @stat("{outputs}")
    def output_kw(self) -> Exact:
        return total(self.outputs)

    @stat("{draws}")
    def draw_kw(self) -> Exact:
        return total(self.draws)

    @stat("{output_kw} − {draw_kw}")
    def spare_kw(self) -> Exact:
        return self.output_kw - self.draw_kw

    @stat("{banks}")
    def stored_kws(self) -> Exact:
        return total(self.banks)

    @stat("floor({stored_kws} ÷ ({draw_kw} − {output_kw}))")
    def endurance_seconds(self) -> Worked[int | None]:
        """Of its energy banks, if it draws on them."""
        if self.spare_kw >= 0:
            return Worked(None, "its energy banks are not drawn on")
        return Worked(self.stored_kws // -self.spare_kw)

    @property
    def falls_short(self) -> bool:
        return not self.stored_kws and self.spare_kw < 0


class FuelUse(Model, schema="FuelUseStats", source=_SOURCE):
    fuel: str = given("what it burns")
    rates: list[Exact]
    gallons: Exact

    @stat("{rates}")
    def gph(self) -> Exact:
        return total(self.rates)

    @stat("{gallons} ÷ {gph}")
    def hours(self) -> Exact:
        return ratio(self.gallons, self.gph)


def fuel_use(supply: Supply) -> list[FuelUse]:
    def of(fuel: str, figures: list[Fuelling]) -> list[Exact]:
        return [each.gallons for each in figures if each.fuel == fuel]

    fuels = sorted({each.fuel for each in supply.burns})
    return [FuelUse(fuel, of(fuel, supply.burns), total(of(fuel, supply.tanks))) for fuel in fuels]
