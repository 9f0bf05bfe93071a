"""What the design sequence has settled before any mode is figured. All its modes share it."""

from mechwright.core.numbers import Exact, product, total
from mechwright.core.results.model import Model, lazy
from mechwright.systems.gurps.base.components import Components, Fitting
from mechwright.systems.gurps.base.layout import Layout, Section
from mechwright.systems.gurps.base.locations import Locations, SizedLocation
from mechwright.systems.gurps.base.motors import Motors
from mechwright.systems.gurps.base.statistics import Ratings, Statistics
from mechwright.systems.gurps.battlesuits.system import Wearer
from mechwright.systems.gurps.performance.flight import heat_cap_mph
from mechwright.systems.gurps.performance.power import Supply
from mechwright.systems.gurps.performance.strength import Arm
from mechwright.systems.gurps.transformation.limbs import Limb


class Vehicle(Model):
    layout: Layout
    components: Components
    motors: Motors
    locations: Locations
    body: SizedLocation
    area_sf: Exact
    statistics: Statistics
    ratings: Ratings
    wearer: Wearer
    # The volume of its suit system, and the power that an energy exosuit takes to exist.
    suit_cf: Exact
    field_kw: Exact
    pilot_posture: str | None
    # Those aboard who need its life support. A core that can live in space needs none.
    breathing: int

    @lazy
    def heat_cap_mph(self) -> int | None:
        return heat_cap_mph(self.layout.book, self.locations)

    @lazy
    def full_supply(self) -> Supply:
        return Supply.of(self.components.fittings, {})

    @lazy
    def cockpit_sf(self) -> Exact:
        """The area of the cockpits and the suit system together."""
        volume = total([each.count * each.unit_cf for each in self.components.stations])
        return self.layout.area_of(volume + self.suit_cf) if volume or self.suit_cf else 0

    @lazy
    def buoyant_cf(self) -> list[Exact]:
        """A submersible's turrets and superstructures keep it up, beside its body."""
        kinds = (
            ("body", "turret", "superstructure") if self.layout.traits.submersible else ("body",)
        )
        return [
            each.count * each.volume_cf for each in self.locations.values() if each.kind in kinds
        ]

    def people_served(self, life_system: Fitting) -> int:
        """A capsule system serves only someone in its own location."""
        spec, section = life_system.spec, life_system.section
        if (
            not spec.capsule
            or section.spec.passengers
            or (section is self.layout.body and self.suit_cf)
        ):
            return life_system.count * spec.people
        manned = any(station.section is section for station in self.components.stations)
        return life_system.count * spec.people if manned else 0

    def draws_kw(self, limb: Limb) -> list[Exact]:
        """The power that its machinery takes, for all of its `copies` together."""
        section, motors = limb.section, self.motors
        draws = [motors.arm_motors[section].power_kw] if limb.motor_runs else []
        if limb.drive_runs:
            draws.append(motors.drivetrains[section].power_kw)
        if limb.copies == section.count:
            return draws
        return [product(kw, limb.copies, over=section.count) for kw in draws]

    @lazy
    def _usual_arms(self) -> dict[Section, Arm]:
        sections = self.layout.sections
        return {
            each: self._arm(each, each.count, each.spec.st) for each in sections if each.spec.st
        }

    def arm(self, limb: Limb) -> Arm:
        section = limb.section
        if limb.st == section.spec.st and limb.copies == section.count:
            return self._usual_arms[section]
        return self._arm(section, limb.copies, limb.st or 0)

    def _arm(self, section: Section, count: int, st: Exact) -> Arm:
        extension = product(*[option.reach for option in section.spec.motor_options])
        area = self.locations[section.name].area_sf
        return Arm(count, self.layout.book, [st], area, extension, self.wearer.st_bonus)
