"""Ground performance, for a machine's mode or a combination."""

from collections.abc import Iterable
from typing import NamedTuple

from mechwright.core.numbers import Exact, half_up, product, ratio, root_to, round_to, total
from mechwright.core.results.model import Model, Worked, given, lazy, stat
from mechwright.systems.gurps import sources
from mechwright.systems.gurps.catalog.entries import Feature, RunningGear
from mechwright.systems.gurps.catalog.tables import Ground, GroundRow, GroundSystem, OffRoad
from mechwright.systems.gurps.performance.hull import Hull

COARSE_STEP = 5
_SOURCE = f"{sources.GROUND}; {sources.HYBRIDS} and Postures"
_IN_USE = "the legs, wheels or tracks in use"
_SPEED = "round({factor} × sqrt({motive_kw} ÷ {loaded_tons}) × {streamlined}, {step})"
_GMR = "{base_gmr} + {gmr_steps} × {rules.gmr_step} + {posture_gmr}"


class Using(Model, schema="UsingStats"):
    location: str = given("what is in use")
    count: int = given(_IN_USE)


class Drive(NamedTuple):
    """What moves it in one gait."""

    system: GroundSystem
    using: list[Using]
    # The number of legs, wheels or tracks that those make.
    pieces: int
    powers_kw: list[Exact]
    area_sf: Exact
    gear: RunningGear | None = None
    off_road_bonus: int = 0
    thrust_lb: Exact = 0
    cap_mph: Exact | None = None


class Gait(Model, schema="GaitStats", source=_SOURCE, reads=["rules", "features", "off_road"]):
    """One way of moving on the ground."""

    system: GroundSystem = given("what it moves on")
    using: list[Using] = given()
    count: int = given(_IN_USE, doc="The legs, wheels or tracks in use.")
    thrust_assisted: bool = given("whether its thrust helps")
    drive: Drive
    hull: Hull
    rules: Ground
    row: GroundRow
    off_road: OffRoad
    # Those that help on this system.
    features: list[Feature]

    @classmethod
    def of(cls, drive: Drive, hull: Hull) -> "Gait":
        system, rules, traits = drive.system, hull.book.ground, hull.traits
        stats = system, drive.using, drive.pieces, drive.thrust_lb > 0
        features = traits.features if system == "wheels" else traits.off_wheels
        row = rules.row_for(system, drive.pieces)
        return cls(*stats, drive, hull, rules, row, hull.book.off_road, features)

    @stat("{powers_kw} + {thrust_lb} ÷ {rules.thrust_per_kw}")
    def motive_kw(self) -> Worked[Exact]:
        powers, thrust = self.drive.powers_kw, self.drive.thrust_lb
        kw = total(powers) + ratio(thrust, self.rules.thrust_per_kw)
        return Worked(kw, powers_kw=powers, thrust_lb=thrust)

    @lazy
    def factor(self) -> Exact:
        if self.system == "wheels":
            return self.row.speed_factor + sum([each.wheel_speed_factor for each in self.features])
        return self.row.speed_factor + sum([each.speed_factor for each in self.features])

    @stat(_SPEED)
    def speed_mph(self) -> Worked[Exact]:
        rules, streamlining = self.rules, self.hull.streamlining
        # The speed is kept squared until it is rounded, so that it stays exact.
        squared = self.factor**2 * ratio(self.motive_kw, self.hull.tons)
        streamlined = streamlining.ground_speed if squared > rules.streamlined_above_mph**2 else 1
        squared *= streamlined * streamlined
        step = COARSE_STEP if squared >= rules.coarse_from_mph**2 else 1
        speed = root_to(squared, step)
        caps = [cap for cap in (streamlining.ground_cap_mph, self.drive.cap_mph) if cap is not None]
        if not caps:
            return Worked(speed, streamlined=streamlined, step=step)
        cap, formula = min(caps), "min({cap_mph}, " + _SPEED + ")"
        return Worked(min(cap, speed), formula, streamlined=streamlined, step=step, cap_mph=cap)

    @stat("floor({speed_mph} ÷ {rules.mph_per_move})")
    def move(self) -> int:
        return self.speed_mph // self.rules.mph_per_move

    @stat("round({gaccel_rate} × {speed_mph} ÷ {factor} + {gaccel_bonus}, {gaccel_step})")
    def gaccel(self) -> Worked[Exact]:
        rules, speed = self.rules, self.speed_mph
        slow = self.system == "legs" and speed < rules.slow_legs_below_mph
        rate, bonus = (rules.slow_legs_gaccel, 0) if slow else (rules.gaccel, self.row.gaccel)
        gaccel = ratio(rate * speed, self.factor) + bonus
        step = 1 if gaccel < COARSE_STEP else COARSE_STEP
        return Worked(
            round_to(gaccel, step), gaccel_rate=rate, gaccel_bonus=bonus, gaccel_step=step
        )

    @stat("{row.gdecel} + {more_gdecel}")
    def gdecel(self) -> Worked[Exact]:
        more = sum([each.gdecel for each in self.features])
        return Worked(self.row.gdecel + more, more_gdecel=more)

    @lazy
    def size_column(self) -> int:
        return self.rules.thresholds.within(self.hull.body_cf)

    @lazy
    def on_small_wheels(self) -> bool:
        return self.drive.gear is not None and self.drive.gear.small

    @stat(_GMR)
    def gmr(self) -> Worked[Exact]:
        rules, hull, formula = self.rules, self.hull, None
        base, steps = self.row.gmr[self.size_column], sum([f.gmr_steps for f in self.features])
        if steps and base < rules.gmr_step:
            base, steps = rules.gmr_step, steps - 1
        posture = hull.book.postures.upright_gmr if hull.posture == "upright" else 0
        gmr = base + steps * rules.gmr_step + posture
        if hull.wings or self.on_small_wheels:
            gmr, formula = min(gmr, rules.hindered_gmr), "min({rules.hindered_gmr}, " + _GMR + ")"
        return Worked(gmr, formula, base_gmr=base, gmr_steps=steps, posture_gmr=posture)

    @stat("max(1, {gsr_terms})")
    def gsr(self) -> Worked[int]:
        rules, hull = self.rules, self.hull
        terms = [self.row.gsr[self.size_column], *[each.gsr for each in self.features if each.gsr]]
        if self.on_small_wheels:
            terms.append(rules.small_wheels_gsr)
        if self.system == "legs" and hull.tl <= rules.crude_legs_tl:
            terms.append(rules.crude_legs_gsr)
        if hull.posture == "upright":
            terms.append(hull.book.postures.upright_gsr)
        return Worked(max(1, sum(terms)), gsr_terms=terms)

    @stat("{loaded_lb} ÷ ({area_sf} ÷ {contact_divisor})")
    def pressure_lb_per_sf(self) -> Worked[Exact]:
        gear, area = self.drive.gear, self.drive.area_sf
        divisor = (gear and gear.contact_divisor) or self.row.contact_divisor
        pressure = product(self.hull.loaded_lb, divisor, over=area)
        return Worked(pressure, area_sf=area, contact_divisor=divisor)

    @lazy
    def pressure_row(self) -> int:
        return self.off_road.thresholds.within(self.pressure_lb_per_sf)

    @stat("the ground pressure table at {pressure_lb_per_sf} lb/sf")
    def pressure(self) -> str:
        return self.off_road.ratings[self.pressure_row]

    @stat("round({speed_mph} × {off_road_share} ÷ {off_road.shares_of})")
    def off_road_mph(self) -> Worked[int]:
        column = max(0, self.row.off_road_column - 1 - self.drive.off_road_bonus)
        share = self.off_road.shares[self.pressure_row][column]
        speed = half_up(ratio(self.speed_mph * share, self.off_road.shares_of))
        return Worked(speed, off_road_share=share)


def fastest_first(drives: Iterable[Drive], hull: Hull) -> list[Gait]:
    gaits = [Gait.of(drive, hull) for drive in drives]
    if len(gaits) > 1:
        gaits.sort(key=lambda each: (-each.speed_mph, -each.motive_kw, each.count))
    return gaits
