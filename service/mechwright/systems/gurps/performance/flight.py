"""Aerial and space performance, for a machine's mode or a combination."""

from collections.abc import Iterable

from mechwright.core.numbers import (
    Exact,
    Fraction,
    half_up,
    product,
    ratio,
    root_to,
    round_to,
    total,
)
from mechwright.core.results.model import Model, Worked, lazy, stat
from mechwright.systems.gurps import sources
from mechwright.systems.gurps.base.layout import Traits
from mechwright.systems.gurps.base.locations import Locations
from mechwright.systems.gurps.catalog import tables
from mechwright.systems.gurps.catalog.book import Book
from mechwright.systems.gurps.catalog.entries import Streamlining, at_tl
from mechwright.systems.gurps.performance.hull import Hull
from mechwright.systems.gurps.performance.power import Supply

_STEP_MPH = 5
_AMR_STEP = Fraction(1, 2)
_SPEED = "round(sqrt({rules.speed} × {thrust_lb} ÷ {drag}), 5)"


def heat_cap_mph(book: Book, locations: Locations) -> int | None:
    """The air speed that its thinnest armor allows."""
    table = book.heat_limits
    exposed = [each for each in locations.values() if not each.section.spec.retractable]
    row = table.thresholds.reached(min([each.armor.hard_dr for each in exposed])) + 1
    return table.cap_mph[row] if row < len(table.cap_mph) else None


class Air(Model, schema="AirStats", reads=["rules", "traits.entries", "streamlining"]):
    hull: Hull
    rules: tables.Air
    traits: Traits
    streamlining: Streamlining
    thrusts: list[Exact]
    lifts: list[Exact]
    # The thrust that can be turned into lift.
    vectorable_lb: Exact
    resistance: Exact
    cap_mph: int | None

    @stat("whether {speed_mph} mph reaches its stall speed of {stall_mph}")
    def can_fly(self) -> bool:
        """Whether it reaches its stall speed."""
        return self.speed_mph >= self.stall_mph

    @lazy
    def unlifted_lb(self) -> Exact:
        weight = self.hull.loaded_lb
        return max(0, weight - total(self.lifts)) if self.lifts else weight

    @lazy
    def vectored_lb(self) -> Exact:
        """Vectored thrust makes up what other lift leaves.

        With no wings that thrust is lost to speed, so it is used only if it is enough to hover.
        """
        available = self.vectorable_lb
        if available and available >= self.unlifted_lb:
            return self.unlifted_lb
        return available if self.hull.wings else 0

    @stat("{thrusts} − {diverted_lb}")
    def thrust_lb(self) -> Worked[Exact]:
        diverted = 0 if self.hull.wings else self.vectored_lb
        return Worked(total(self.thrusts) - diverted, diverted_lb=diverted)

    @stat("{lifts} + {vectored_lb}")
    def static_lift_lb(self) -> Exact:
        return sum(self.lifts, self.vectored_lb)

    @stat("{wing_areas} + {body_sf} × {rules.body_lift} × {traits.body_lift}")
    def lift_area_sf(self) -> Worked[Exact]:
        hull = self.hull
        areas = [
            copies * wing.area_sf * (wing.section.wing.lift if wing.section.wing else 1)
            for wing, copies in hull.wings
        ]
        body = product(hull.body_sf, self.traits.body_lift, self.rules.body_lift)
        return Worked(sum(areas, body), wing_areas=areas, body_sf=hull.body_sf)

    @stat(
        "round(max(0, {loaded_lb} − {static_lift_lb}) ÷ {lift_area_sf}"
        " × {streamlining.stall} × {rules.stall} × {traits.stall}, 5)"
    )
    def stall_mph(self) -> int:
        if not (on_wings := self.unlifted_lb - self.vectored_lb):
            return 0
        factors = self.rules.stall, self.traits.stall, self.streamlining.stall
        return int(round_to(product(*factors, on_wings, over=self.lift_area_sf), _STEP_MPH))

    @stat(_SPEED)
    def speed_mph(self) -> Worked[int]:
        speed = int(root_to(ratio(self.rules.speed * self.thrust_lb, self.resistance), _STEP_MPH))
        if self.cap_mph is None:
            return Worked(speed)
        return Worked(min(self.cap_mph, speed), "min({cap_mph}, " + _SPEED + ")")

    @stat("round({rules.aaccel} × {thrust_lb} ÷ {loaded_lb})")
    def aaccel(self) -> int:
        return half_up(ratio(self.rules.aaccel * self.thrust_lb, self.hull.loaded_lb))

    @stat("0")
    def amr(self) -> Worked[Exact]:
        ways = [self._hovering()] if not self.stall_mph else []
        ways += [self._on_wings()] if self.hull.wings else []
        return (
            Worked.largest(Worked(self.rules.least_amr, "{rules.least_amr}"), *ways)
            if ways
            else Worked(0)
        )

    def _hovering(self) -> Worked[Exact]:
        tl = self.hull.tl + sum([each.hover_tl for each in self.traits.features])
        amr = (tl - self.hull.size_modifier) * self.rules.hover_amr
        return Worked(amr, "({hover_tl} − {size_modifier}) × {rules.hover_amr}", hover_tl=tl)

    def _on_wings(self) -> Worked[Exact]:
        hull = self.hull
        tl = hull.tl + sum([each.wing_tl for each in self.traits.features])
        tl += min([kind.wing_tl for each in hull.wings if (kind := each.location.section.wing)])
        hp = [copies * wing.hp for wing, copies in hull.wings]
        amr = round_to(ratio(self.rules.wing_amr * tl * sum(hp), hull.loaded_lb), _AMR_STEP)
        formula = "round({rules.wing_amr} × {wing_tl} × ({wing_hp}) ÷ {loaded_lb}, 0.5)"
        return Worked(amr, formula, wing_tl=tl, wing_hp=hp)

    @stat("{rules.adecel} × {amr}")
    def adecel(self) -> Exact:
        return self.rules.adecel * self.amr

    @stat("max(1, {asr_terms})")
    def asr(self) -> Worked[int]:
        rules, hull = self.rules, self.hull
        terms = [rules.asr[max(0, rules.thresholds.reached(hull.volume_cf))]]
        terms += [each.asr for each in self.traits.features]
        steady, crude = hull.tl >= rules.steady_tl, hull.tl <= rules.crude_tl
        terms.append(steady * rules.steady_asr + crude * rules.crude_asr)
        if hull.wings:
            terms += [each.winged_asr for each in self.traits.surfaces]
        if all(kind.stub for each in hull.wings if (kind := each.location.section.wing)):
            terms.append(rules.wingless_asr)
        return Worked(max(1, sum(terms)), asr_terms=[term for term in terms if term])


def fly(
    hull: Hull, supply: Supply, flap_kw: Exact, drag: Exact, caps: Iterable[int | None]
) -> Air | None:
    """None if it has no thrust, and cannot float."""
    thrusts, lifts = supply.thrusts, supply.lifts
    if flap_kw:
        row = at_tl(hull.book.ornithopters.rows, hull.tl)
        thrusts = [*thrusts, flap_kw * row.thrust_per_kw]
        lifts = [*lifts, flap_kw * row.lift_per_kw]
    if not any(thrusts) and sum(lifts) < hull.loaded_lb:
        return None
    cap = min([each for each in caps if each is not None], default=None)
    shape = hull.book.air, hull.traits, hull.streamlining
    return Air(hull, *shape, thrusts, lifts, sum(supply.vectored), drag, cap)


class Space(Model, schema="SpaceStats", source=sources.SPACE):
    thrusts: list[Exact]
    weight_lb: Exact

    @stat("{thrusts}")
    def thrust_lb(self) -> Exact:
        return total(self.thrusts)

    @stat("{thrust_lb} ÷ {loaded_lb}")
    def saccel_g(self) -> Exact:
        return ratio(self.thrust_lb, self.weight_lb)

    @stat("{saccel_g}")
    def smr(self) -> Exact:
        return self.saccel_g
