"""Performance on water and under it."""

from typing import NamedTuple

from mechwright.core.numbers import Exact, Fraction, product, ratio, root_to, total
from mechwright.core.results.model import Model, Worked, lazy, stat
from mechwright.systems.gurps import sources
from mechwright.systems.gurps.catalog import tables
from mechwright.systems.gurps.catalog.entries import HullLines
from mechwright.systems.gurps.performance.ground import COARSE_STEP, Drive
from mechwright.systems.gurps.performance.hull import Hull
from mechwright.systems.gurps.performance.power import Supply

_DRAFT_STEP_FT = Fraction(1, 10)
_DRAG = f"{sources.WATER}. Our ruling: it goes by weight, so folding does not change it"
_SPEED = "{rules.speed} × ({thrust_lb} ÷ {drag})^(1 ÷ 3)"


class Afloat(NamedTuple):
    """What a mode brings into the water."""

    hull: Hull
    lines: HullLines
    # The volumes that keep it up.
    buoyant_cf: list[Exact]
    supply: Supply
    drives: list[Drive]

    def thrust(self, thrusts: list[Exact]) -> Worked[Exact]:
        """Its thrusters', with that of the gait that paddles best."""
        rules = self.hull.book.water
        paddling = [
            total(each.powers_kw)
            * (rules.flexibody_thrust if each.system == "flexibody" else rules.thrust_per_kw)
            for each in self.drives
        ]
        best = max(paddling, default=0)
        formula = "{thrusts} + {paddling_lb}"
        return Worked(total([*thrusts, best]), formula, thrusts=thrusts, paddling_lb=best)

    def step_for(self, cubed_speed: Exact) -> int:
        """Speeds are rounded as on the ground."""
        return COARSE_STEP if cubed_speed >= self.hull.book.ground.coarse_from_mph**3 else 1


def _drag(weight_lb: Exact, divisor: Exact) -> Worked[Exact]:
    drag = max(1, root_to(ratio(weight_lb**2, divisor**3), 1, 3))
    formula = "max(1, round({weight}^(2 ÷ 3) ÷ {divisor}))"
    return Worked(drag, formula, _DRAG, weight=weight_lb, divisor=divisor)


class _InWater(Model, source=sources.WATER, reads=["rules", "afloat.lines"]):
    afloat: Afloat
    rules: tables.Water


class Water(_InWater, schema="WaterStats"):
    @stat("whether {flotation_lb} lb of flotation bears {weight} lb")
    def floats(self) -> Worked[bool]:
        return Worked(self.borne_lb <= self.flotation_lb, weight=self.borne_lb)

    @lazy
    def borne_lb(self) -> Exact:
        """Contragravity comes off its weight, but for a share that always stays."""
        weight = self.afloat.hull.loaded_lb
        return max(weight - total(self.afloat.supply.lifts), weight * self.rules.least_weight)

    @stat("({volumes}) × {lb_per_cf}")
    def flotation_lb(self) -> Worked[Exact]:
        """The most that it can weigh and float."""
        hull, lines, volumes, *_ = self.afloat
        density = self.rules.lb_per_cf if hull.traits.submersible else lines.flotation_lb_per_cf
        return Worked(total(volumes) * density, volumes=volumes, lb_per_cf=density)

    @stat("round({lines.draft} × {weight}^(1 ÷ 3) ÷ {rules.draft_divisor}, 0.1)")
    def draft_ft(self) -> Worked[Exact]:
        lines = self.afloat.lines
        cubed = ratio(lines.draft, self.rules.draft_divisor) ** 3 * self.borne_lb
        return Worked(root_to(cubed, _DRAFT_STEP_FT, 3), lines=lines, weight=self.borne_lb)

    @lazy
    def hl(self) -> Exact:
        hulls = [each.hull_drag_divisor for each in self.afloat.hull.traits.features]
        return product(self.afloat.lines.drag_divisor, *hulls)

    @stat()
    def drag(self) -> Worked[Exact]:
        return _drag(self.borne_lb, self.hl)

    @stat()
    def thrust_lb(self) -> Worked[Exact]:
        return self.afloat.thrust(self.afloat.supply.thrusts)

    @stat("whether {thrust_lb} lb of thrust is {share} of {loaded_lb} lb")
    def planes(self) -> Worked[bool]:
        """Whether it has the thrust to rise and skim."""
        share = self.rules.planing_share_per_hl * self.hl + self.rules.planing_share
        return Worked(self.thrust_lb >= share * self.afloat.hull.loaded_lb, share=share)

    @stat("round(" + _SPEED + " × {planing} × {streamlined}, {step})")
    def speed_mph(self) -> Worked[Exact]:
        """0 if it does not float."""
        if not self.floats:
            return Worked(0, "it does not float")
        rules, hull = self.rules, self.afloat.hull
        planing = rules.planing_speed if self.planes else 1
        # The speed is kept cubed until it is rounded, so that it stays exact.
        cubed = (rules.speed * planing) ** 3 * ratio(self.thrust_lb, self.drag)
        fast = cubed > hull.book.ground.streamlined_above_mph**3
        streamlined = hull.streamlining.ground_speed if fast else 1
        cubed *= streamlined**3
        step = self.afloat.step_for(cubed)
        speed = root_to(cubed, step, 3)
        if speed > rules.cap_mph and hull.streamlining.drag_divisor < rules.uncapped_drag_divisor:
            return Worked(rules.cap_mph, "the most that its streamlining allows, {rules.cap_mph}")
        return Worked(speed, planing=planing, streamlined=streamlined, step=step)

    @stat("{rules.accel} × {thrust_lb} ÷ {loaded_lb}")
    def waccel(self) -> Exact:
        return ratio(self.rules.accel * self.thrust_lb, self.afloat.hull.loaded_lb)


class Underwater(_InWater, schema="UnderwaterStats"):
    @stat("max({loaded_lb}, {volume_cf} × {rules.lb_per_cf})")
    def weight_lb(self) -> Exact:
        """With the ballast that takes it down."""
        hull = self.afloat.hull
        return max(hull.loaded_lb, hull.volume_cf * self.rules.lb_per_cf)

    @stat()
    def drag(self) -> Worked[Exact]:
        return _drag(self.weight_lb, self.afloat.lines.submerged_drag_divisor)

    @stat()
    def thrust_lb(self) -> Worked[Exact]:
        """Without sails, or thrusters that need air."""
        return self.afloat.thrust(self.afloat.supply.vacuum_thrusts)

    @stat("round(" + _SPEED + ", {step})")
    def speed_mph(self) -> Worked[Exact]:
        cubed = self.rules.speed**3 * ratio(self.thrust_lb, self.drag)
        step = self.afloat.step_for(cubed)
        return Worked(root_to(cubed, step, 3), step=step)

    @stat("{rules.accel} × {thrust_lb} ÷ {weight_lb}")
    def uaccel(self) -> Exact:
        return ratio(self.rules.accel * self.thrust_lb, self.weight_lb)
