"""The stats of one mode. A machine that does not transform has just one."""

from mechwright.core.numbers import Exact, ratio, total
from mechwright.core.results.model import GIVEN, Model, Worked, given, lazy, stat
from mechwright.systems.gurps import sources
from mechwright.systems.gurps.base.description import Concealment
from mechwright.systems.gurps.catalog.entries import Streamlining, SurfaceFeature
from mechwright.systems.gurps.document.modes import Cockpit
from mechwright.systems.gurps.performance.flight import Air, Space, fly
from mechwright.systems.gurps.performance.gaits import drives_of
from mechwright.systems.gurps.performance.ground import Drive, Gait, fastest_first
from mechwright.systems.gurps.performance.hull import Hull, Posture, Wing
from mechwright.systems.gurps.performance.power import FuelUse, Power, Supply, fuel_use
from mechwright.systems.gurps.performance.strength import Arm, body_st
from mechwright.systems.gurps.performance.vehicle import Vehicle
from mechwright.systems.gurps.performance.water import Afloat, Underwater, Water
from mechwright.systems.gurps.transformation.configurations import ROLES, Configuration

_CARRIED = f"{sources.SUITS}. Our ruling: in flight or as a cycle, the suit carries its pilot"
_DRAG = (
    "{drag_area_sf} ÷ {divisor} + {cycle_seats} × {air.cycle_seat_drag}"
    " + {open_seats} × {air.open_seat_drag}"
)
_ARMS = f"{sources.STRENGTH}; {sources.FOLDS}"


class Restricted(Model, schema="RestrictedStats"):
    name: str = given()
    location: str = given()
    role: str | None = given(optional=True, doc="The one role of a location that suffers.")
    factor: Exact = given(doc="The share of its performance that is left.")


class Performance(Model, schema="ModeStats"):
    """How a vehicle performs with the limbs and components that a configuration leaves working."""

    vehicle: Vehicle
    configuration: Configuration
    # Whether its hardpoints and weapon bays are empty.
    is_clean: bool = False

    @stat("{loaded_lb} + {pilot_lb}", _CARRIED, optional=True)
    def loaded_lb(self) -> Worked[Exact | None]:
        """Where it is not the machine's: with a pilot whose legs are exposed, or when clean."""
        statistics, pilot_lb = self.vehicle.statistics, self.vehicle.wearer.afoot_lb
        if self.is_clean:
            weight = statistics.loaded_lb + pilot_lb - (statistics.load.stores_lb or 0)
            return Worked(weight, "{loaded_lb} − {load.stores_lb}", sources.HARDPOINTS)
        return Worked(statistics.loaded_lb + pilot_lb if pilot_lb else None, pilot_lb=pilot_lb)

    @stat("{loaded_lb} ÷ {rules.ton_lb}", _CARRIED, optional=True)
    def loaded_tons(self) -> Worked[Exact | None]:
        """The same."""
        rules, source = self.vehicle.ratings.rules, sources.HARDPOINTS if self.is_clean else None
        tons = self.loaded_lb and ratio(self.loaded_lb, rules.ton_lb)
        return Worked(tons, None, source, rules=rules)

    @lazy
    def hull(self) -> Hull:
        vehicle, limbs = self.vehicle, self.configuration.limbs.values()
        ratings, locations = vehicle.ratings, vehicle.locations
        return Hull(
            ratings.book,
            ratings.tl,
            self.loaded_lb or ratings.loaded_lb,
            self.loaded_tons or ratings.loaded_tons,
            ratings.volume_cf,
            ratings.size_modifier,
            vehicle.body.volume_cf,
            self._body_sf(),
            vehicle.layout.traits,
            self._best_streamlining(),
            self.configuration.posture,
            [Wing(locations[limb.section.name], limb.copies) for limb in limbs if limb.lifts],
        )

    def _body_sf(self) -> Exact:
        """A cockpit that opens into a cycle seat takes a share of its area off the body's."""
        vehicle = self.vehicle
        if self.cockpit != "cycle":
            return vehicle.body.area_sf
        opened = vehicle.cockpit_sf * vehicle.layout.book.transformation.cycle_share
        return max(vehicle.body.area_sf - opened, vehicle.layout.area_of(0))

    def _best_streamlining(self) -> Streamlining:
        layout = self.vehicle.layout
        own = layout.streamlining
        if not own.bars or not layout.transforms:
            return own
        limbs = self.configuration.limbs.values()
        out = {
            each.role for each in limbs if not (each.folded_onto or each.section.spec.retractable)
        }
        return own if out.isdisjoint(own.bars) else layout.book.best_streamlining(own, out)

    @lazy
    def supply(self) -> Supply:
        """Components work whether or not their location is folded, but for sails."""
        vehicle, limbs = self.vehicle, self.configuration.limbs
        furled = {sail: 0 for sail in vehicle.components.sails if limbs[sail.section].folded_onto}
        shares = {**self.configuration.weakened, **furled}
        supply = Supply.of(vehicle.components.fittings, shares) if shares else vehicle.full_supply
        return (
            supply._replace(draws=[*supply.draws, vehicle.field_kw]) if vehicle.field_kw else supply
        )

    @stat("what the mode folds it against", sources.FOLDS)
    def folded(self) -> dict[str, str]:
        """Each folded location, and what it folds against."""
        limbs = self.configuration.limbs.items()
        return {section.name: limb.folded_onto.name for section, limb in limbs if limb.folded_onto}

    @stat("what the mode changes it into", sources.CHANGES)
    def roles(self) -> dict[str, str]:
        """Each location that changes, and its role."""
        limbs = self.configuration.limbs.items()
        return {section.name: limb.role for section, limb in limbs if limb.role != section.kind}

    @stat(GIVEN, sources.RESTRICTIONS)
    def restricted(self) -> list[Restricted]:
        """Each component or location that is weaker."""
        weakened, impaired = self.configuration.weakened, self.configuration.impaired
        rows = [
            Restricted(each.spec.called, each.section.name, None, weakened[each])
            for each in (self.vehicle.components.fittings if weakened else ())
            if each in weakened
        ]
        body = self.vehicle.layout.body.name
        dimmed = sorted(self.configuration.dimmed.items(), key=lambda each: each[0].id)
        rows += [Restricted(surface.name, body, None, factor) for surface, factor in dimmed]
        for section in self.vehicle.layout.sections if impaired else ():
            whole = impaired.get((section, None))
            for role in (None, *ROLES):
                factor = impaired.get((section, role))
                if factor is not None and (role is None or factor != whole):
                    rows.append(Restricted(section.name, section.name, role, factor))
        return rows

    @property
    def surfaces(self) -> list[SurfaceFeature]:
        """Those that it has the use of."""
        dimmed = self.configuration.dimmed
        return [each for each in self.hull.traits.surfaces if dimmed.get(each, 1)]

    @stat("what the mode leaves of its own", sources.RESTRICTIONS, optional=True)
    def concealment(self) -> Concealment | None:
        """If the mode restricts any of the machine's."""
        return Concealment.of(self.surfaces) if self.configuration.dimmed else None

    @stat(GIVEN, sources.STATIONS)
    def cockpit(self) -> Cockpit:
        return self.configuration.mode.cockpit

    @stat("its own or, for a transformer, the best that what is unfolded allows", sources.AIR)
    def streamlining(self) -> str:
        """What it has in this mode."""
        return self.hull.streamlining.name

    @stat("the design names none", sources.POSTURES)
    def posture(self) -> Posture | None:
        return Posture.of(self.hull, self.vehicle.pilot_posture)

    @lazy
    def drives(self) -> list[Drive]:
        vehicle, wearer = self.vehicle, self.vehicle.wearer
        if wearer.leaves_out("leg") and self.cockpit != "cycle":
            return []
        thrust_lb = sum(self.supply.thrusts)
        return drives_of(self.configuration, vehicle.locations, thrust_lb, wearer.running_mph)

    @stat()
    def body_st(self) -> Worked[int]:
        motive_kw = max([total(drive.powers_kw) for drive in self.drives], default=0)
        return body_st(self.hull, motive_kw, self.vehicle.body.hp, self.vehicle.wearer.st_bonus)

    @stat("no arm works in this mode", sources.STRENGTH)
    def arms(self) -> Worked[dict[str, Arm]]:
        limbs = self.configuration.limbs.items()
        arms = {each.name: self.vehicle.arm(limb) for each, limb in limbs if limb.st is not None}
        return Worked(arms, None, _ARMS if arms else None)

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

    @stat(
        "{area_sf} − ({retracted}) − ({folded_sf}) × {rules.folded_share}"
        " − min({body_sf}, {cockpit_sf} × {rules.cycle_share})",
        f"{sources.SUBASSEMBLIES} and Transforming Cycles",
    )
    def drag_area_sf(self) -> Worked[Exact]:
        """The area that counts for drag in air."""
        vehicle, retracted, folded = self.vehicle, [], []
        for section, limb in self.configuration.limbs.items():
            if section.spec.retractable:
                retracted.append(vehicle.locations[section.name].all_sf)
            elif limb.folded_onto:
                folded.append(vehicle.locations[section.name].all_sf)
        rules, body_sf = vehicle.layout.book.transformation, vehicle.body.area_sf
        cockpit_sf = vehicle.cockpit_sf if self.cockpit == "cycle" else 0
        opened = min(body_sf, cockpit_sf * rules.cycle_share) if cockpit_sf else 0
        hidden = total([*retracted, opened, total(folded) * rules.folded_share])
        return Worked(
            vehicle.area_sf - hidden,
            rules=rules,
            retracted=retracted,
            folded_sf=folded,
            cockpit_sf=cockpit_sf,
            body_sf=body_sf,
        )

    @stat(_DRAG, f"{sources.AIR}; {sources.STATIONS}")
    def drag(self) -> Worked[Exact]:
        hull, air, occupants = self.hull, self.hull.book.air, self.vehicle.statistics.occupants
        cycles = (
            max(1, occupants) if self.cockpit == "cycle" else self.vehicle.components.cycle_seats
        )
        open_seats = occupants - cycles if self.cockpit == "exposed" else 0
        divisor = hull.streamlining.drag_divisor * hull.traits.drag_divisor
        seats = cycles * air.cycle_seat_drag + open_seats * air.open_seat_drag
        racks = [] if self.is_clean else [rack.drag for rack in self.vehicle.statistics.racks]
        return Worked(
            ratio(self.drag_area_sf, divisor) + sum(racks, seats),
            _DRAG + " + {hardpoints}" if racks else None,
            hardpoints=racks,
            air=air,
            streamlining=hull.streamlining,
            divisor=divisor,
            cycle_seats=cycles,
            open_seats=open_seats,
        )

    @lazy
    def flap_kw(self) -> Exact:
        limbs = self.configuration.limbs.values()
        return sum([limb.copies * limb.flap_kw for limb in limbs if limb.flap_kw])

    @stat("it has no thrust, and cannot float", sources.AIR)
    def air(self) -> Worked[Air | None]:
        air = fly(self.hull, self.supply, self.flap_kw, self.drag, self.air_caps_mph)
        if self.vehicle.wearer.leaves_out("wing"):
            return Worked(None, "the pilot flies on their own wings", sources.SUITS)
        return Worked(air)

    @property
    def air_caps_mph(self) -> list[int | None]:
        return [self.hull.streamlining.air_cap_mph, self.vehicle.heat_cap_mph]

    @lazy
    def afloat(self) -> Afloat | None:
        vehicle = self.vehicle
        lines = vehicle.layout.hull_lines
        return (
            Afloat(self.hull, lines, vehicle.buoyant_cf, self.supply, self.drives)
            if lines
            else None
        )

    @stat("it has no hull that floats", sources.WATER)
    def water(self) -> Water | None:
        return Water(self.afloat, self.hull.book.water) if self.afloat else None

    @stat("it is no submersible", sources.WATER)
    def underwater(self) -> Worked[Underwater | None]:
        if not (self.afloat and self.hull.traits.submersible):
            return Worked(None)
        if self.is_open or not self.runs_without_air:
            return Worked(None, "it is open to the water, or its power needs air")
        return Worked(Underwater(self.afloat, self.hull.book.water))

    @property
    def is_open(self) -> bool:
        seated_outside = self.vehicle.wearer.exposed or self.vehicle.components.cycle_seats
        return self.cockpit != "closed" or bool(seated_outside)

    @property
    def runs_without_air(self) -> bool:
        return bool(self.supply.airless) or not self.power.draws

    @stat("no thruster of its works in vacuum", sources.SPACE)
    def space(self) -> Space | None:
        thrusts = self.supply.vacuum_thrusts
        return Space(thrusts, self.hull.loaded_lb) if thrusts else None

    @stat(
        "sealed: {is_sealed}; life support for {supported} of {breathing}; "
        "power in vacuum: {powered}",
        f"{sources.SPACE}. Our ruling: it must be sealed, with life support for all aboard "
        "and power that needs no air",
    )
    def space_capable(self) -> Worked[bool]:
        vehicle = self.vehicle
        supported = sum(map(vehicle.people_served, self.supply.life_systems))
        sealed = vehicle.layout.design.sealed and not self.is_open
        powered = self.runs_without_air
        return Worked(
            sealed and supported >= vehicle.breathing and powered,
            is_sealed=sealed,
            supported=supported,
            breathing=vehicle.breathing,
            powered=powered,
        )

    @stat()
    def power(self) -> Power:
        supply, limbs = self.supply, self.configuration.limbs.values()
        running = [limb for limb in limbs if limb.motor_runs or limb.drive_runs]
        draws = [kw for limb in running for kw in self.vehicle.draws_kw(limb)]
        return Power(supply.outputs, supply.draws + draws, supply.banks)

    @stat("it burns no fuel", sources.POWER)
    def fuel_use(self) -> list[FuelUse]:
        return fuel_use(self.supply) if self.supply.burns else []

    @stat(optional=True)
    def clean(self) -> "Performance | None":
        """The same mode with nothing on its hardpoints or in its bays, if they carry anything."""
        if self.is_clean or not self.vehicle.statistics.load.stores_lb:
            return None
        return Performance(self.vehicle, self.configuration, is_clean=True)
