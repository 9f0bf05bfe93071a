"""How a combination performs under the revised rules, with the machinery that is mated into it."""

from collections.abc import Mapping
from typing import NamedTuple

from mechwright.core.numbers import Exact, product, ratio, total
from mechwright.core.results.model import Model, Worked, lazy, stat
from mechwright.systems.gurps import sources
from mechwright.systems.gurps.base.layout import Section
from mechwright.systems.gurps.combining.mating import Mating
from mechwright.systems.gurps.document.combiners import CombinedLocation
from mechwright.systems.gurps.document.locations import Place
from mechwright.systems.gurps.machine import Machine
from mechwright.systems.gurps.performance.flight import Air, Space, fly
from mechwright.systems.gurps.performance.ground import Drive, Gait, Using, fastest_first
from mechwright.systems.gurps.performance.hull import Hull, Posture
from mechwright.systems.gurps.performance.mode import Performance
from mechwright.systems.gurps.performance.power import FuelUse, Power, Supply, fuel_use
from mechwright.systems.gurps.performance.strength import Arm, body_st
from mechwright.systems.gurps.transformation.limbs import LEAST_WALKERS


def in_use(mating: Mating, kind: str) -> list[Place]:
    places = mating.places(kind)
    return [each for each in places if not (isinstance(each, CombinedLocation) and each.folded)]


class _Machinery(NamedTuple):
    """The drivetrains and arm motors that are mated with some locations."""

    kw: Exact
    st: Exact
    draw_kw: Exact


class _Flapping(NamedTuple):
    kw: Exact
    draw_kw: Exact


class _Space(Space, source=sources.REVISED):
    pass


class CombinedPerformance(Model, schema="CombinedModeStats", source=sources.REVISED):
    mating: Mating
    # Each member, in the mode that it sets aside.
    modes: Mapping[Machine, Performance]
    hull: Hull
    # The area of each of the combination's locations.
    areas_sf: Mapping[str, Exact]
    body_hp: int

    def _machinery(self, places: list[Place], role: str) -> _Machinery:
        """Folded or not they all count, but for what a member's mode restricts in this role."""
        kws, sts, draws = [], [], []
        for member, section, copies, _ in self.mating.mated_to(places):
            impaired, motors = self.modes[member].configuration.impaired, member.motors
            if section.spec.st and (left := impaired.get((section, role), 1)):
                sts.append(copies * section.spec.st * left)
                draws.append(ratio(copies * motors.arm_motors[section].power_kw, section.count))
            for driven in member.layout.driven_from(section):
                if left := impaired.get((driven, role), 1):
                    kws.append(copies * driven.kw * left)
                    draws.append(ratio(copies * motors.drivetrains[driven].power_kw, driven.count))
        return _Machinery(total(kws), total(sts), total(draws))

    @lazy
    def _in_legs(self) -> _Machinery | None:
        legs = in_use(self.mating, "leg")
        walks = sum(leg.count for leg in legs) >= LEAST_WALKERS
        return self._machinery(legs, "leg") if walks else None

    @lazy
    def _wheels(self) -> list[Section]:
        mated = self.mating.mated_to(in_use(self.mating, "wheels"))
        return [each.section for each in mated if each.section.kind == "wheels"]

    @lazy
    def _in_body(self) -> _Machinery | None:
        return self._machinery(self.mating.places("body"), "leg") if self._wheels else None

    @lazy
    def _in_arms(self) -> dict[Place, _Machinery]:
        arms = {place: self._machinery([place], "arm") for place in self.mating.places("arm")}
        return {place: each for place, each in arms.items() if each.kw or each.st}

    @lazy
    def flapping(self) -> list[_Flapping]:
        """Ornithopter wings that are mated with its wings go on flapping."""
        flapping = []
        for member, section, copies, _ in self.mating.mated_to(in_use(self.mating, "wing")):
            wing = member.transformer.as_wing(section)._replace(copies=copies)
            configuration = self.modes[member].configuration
            left = configuration.impaired.get((section, "wing"), 1)
            if wing.flap_kw and left and configuration.limbs[section].role == "wing":
                draw_kw = total(member.vehicle.draws_kw(wing))
                flapping.append(_Flapping(product(copies, wing.flap_kw, left), draw_kw))
        return flapping

    @lazy
    def flap_kw(self) -> Exact:
        return total([each.kw for each in self.flapping])

    @lazy
    def supply(self) -> Supply:
        return Supply.pooled(mode.supply for mode in self.modes.values())

    @stat("the design names none", sources.POSTURES)
    def posture(self) -> Posture | None:
        postures = {member.pilot_posture for member in self.modes}
        return Posture.of(self.hull, postures.pop() if len(postures) == 1 else None)

    def _powers_kw(self, machinery: _Machinery) -> list[Exact]:
        return [machinery.kw, ratio(machinery.st, self.hull.book.transformation.st_per_motive_kw)]

    def _area_sf(self, places: list[Place]) -> Exact:
        return total(place.count * self.areas_sf[place.name] for place in places)

    @lazy
    def drives(self) -> list[Drive]:
        """Its legs' first, if they are driven."""
        drives = []
        if self._in_legs and any(kw := self._powers_kw(self._in_legs)):
            legs = in_use(self.mating, "leg")
            using, count = (
                [Using(leg.name, leg.count) for leg in legs],
                sum(leg.count for leg in legs),
            )
            drives.append(Drive("legs", using, count, kw, self._area_sf(legs)))
        if self._in_body:
            sets, wheels = in_use(self.mating, "wheels"), self._wheels
            rolling = Drive(
                "wheels",
                [Using(each.name, 1) for each in sets],
                sum(each.spec.wheels for each in wheels),
                self._powers_kw(self._in_body),
                self._area_sf(sets),
                wheels[0].gear if len({each.gear for each in wheels}) == 1 else None,
                min(each.off_road_bonus for each in wheels),
            )
            if any(rolling.powers_kw):
                drives.append(rolling)
            if thrust_lb := total(self.supply.thrusts):
                drives.append(rolling._replace(thrust_lb=thrust_lb))
        return drives

    @stat()
    def body_st(self) -> Worked[int]:
        motive_kw = total(self.drives[0].powers_kw) if self.drives else 0
        return body_st(self.hull, motive_kw, self.body_hp)

    @stat("it has no arm with a motor or drivetrain")
    def arms(self) -> Worked[dict[str, Arm]]:
        book, arms = self.hull.book, {}
        for place, each in self._in_arms.items():
            from_drives = product(book.transformation.st_from_kw, each.kw, over=place.count)
            motor_st = [ratio(each.st, place.count), from_drives]
            arms[place.name] = Arm(place.count, book, motor_st, self.areas_sf[place.name])
        return Worked(arms, None, f"{sources.REVISED}; {sources.STRENGTH}" if arms else None)

    @lazy
    def gaits(self) -> list[Gait]:
        return fastest_first(self.drives, self.hull)

    @stat("nothing drives it on the ground", sources.GROUND)
    def ground(self) -> Gait | None:
        return self.gaits[0] if self.gaits else None

    @stat("it has no other gait", sources.GROUND)
    def other_gaits(self) -> list[Gait]:
        """Those after the fastest, which is `ground`."""
        return self.gaits[1:]

    @stat("{members}")
    def drag(self) -> Worked[Exact]:
        drags = [mode.drag for mode in self.modes.values()]
        return Worked(total(drags), members=drags)

    @stat("it has no thrust, and cannot float", f"{sources.REVISED}; {sources.AIR}")
    def air(self) -> Air | None:
        caps = [cap for mode in self.modes.values() for cap in mode.air_caps_mph]
        return fly(self.hull, self.supply, self.flap_kw, self.drag, caps)

    @stat("no thruster of its works in vacuum", sources.SPACE)
    def space(self) -> Space | None:
        thrusts = self.supply.vacuum_thrusts
        return _Space(thrusts, self.hull.loaded_lb) if thrusts else None

    @stat("whether every member is")
    def space_capable(self) -> bool:
        return all(mode.space_capable for mode in self.modes.values())

    @stat()
    def power(self) -> Power:
        running = [self._in_legs, self._in_body, *self._in_arms.values(), *self.flapping]
        draws = [each.draw_kw for each in running if each]
        return Power(self.supply.outputs, self.supply.draws + draws, self.supply.banks)

    @stat("it burns no fuel", sources.POWER)
    def fuel_use(self) -> list[FuelUse]:
        return fuel_use(self.supply)
