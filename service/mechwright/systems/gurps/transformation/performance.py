"""The stats of one mode. A machine that does not transform has just one."""

from mechwright.core.numbers import Exact, product, total
from mechwright.core.results.worksheet import GIVEN, Worksheet
from mechwright.systems.gurps import sources
from mechwright.systems.gurps.base import flight, ground, strength
from mechwright.systems.gurps.base.hull import Hull, stand
from mechwright.systems.gurps.base.power import Supply, budget, supply_components
from mechwright.systems.gurps.catalog.entries import Streamlining
from mechwright.systems.gurps.document.machines import MechaDesign
from mechwright.systems.gurps.limits import workable
from mechwright.systems.gurps.machine import Configuration, Machine, Stats
from mechwright.systems.gurps.transformation.gaits import gaits_of

_ARMS = f"{sources.STRENGTH}; {sources.FOLDS}"
_SPACE_CAPABLE = (
    f"{sources.SPACE}. Our ruling: it must be sealed, with life support for all aboard "
    "and power that needs no air"
)
_BEST_ALLOWED = "its own or, for a transformer, the best that what is unfolded allows"
_CARRIED = f"{sources.SUITS}. Our ruling: in flight or as a cycle, the suit carries its pilot"
_DRAG_AREA = f"{sources.SUBASSEMBLIES} and Transforming Cycles. It serves for water too"


def perform(machine: Machine, configuration: Configuration) -> None:
    work = machine.work.section("modes").section(configuration.mode.name)
    configuration.stats = work.stats
    hull = _hull(machine, configuration)
    suit = machine.suit
    if suit and suit.afoot_lb:
        _carry_pilot(work, hull, suit.afoot_lb)
    supply = Supply()
    supply_components(supply, machine, configuration)

    _describe(work, machine, configuration)
    work.put("streamlining", hull.streamlining.name, _BEST_ALLOWED, sources.AIR)
    stand(work, hull, pilot_posture(machine))
    afoot = suit is not None and suit.leaves_out("leg") and configuration.mode.cockpit != "cycle"
    gaits = [] if afoot else gaits_of(machine, configuration, total(supply.thrusts))
    motive_kw = max([total(gait.powers_kw) for gait in gaits], default=0)
    pilot_st = suit.st_bonus if suit else 0
    strength.body_st(work, machine.book, motive_kw, hull.tons, machine.body.hp, pilot_st)
    _arms(work, machine, configuration, pilot_st)
    ground.perform(work, hull, gaits)

    _run_limbs(supply, hull, configuration)
    _drag(work, machine, configuration, hull.streamlining)
    if suit and suit.leaves_out("wing"):
        work.put("air", None, "the pilot flies on their own wings", sources.SUITS)
    else:
        caps = [hull.streamlining.air_cap_mph, machine.heat_cap_mph]
        flight.fly(work, hull, supply, caps, sources.AIR)
    flight.in_space(work, hull, supply, sources.SPACE)
    _space_capable(work, machine, configuration, supply)
    budget(work, supply)


def pilot_posture(machine: Machine) -> str | None:
    if machine.core:
        return pilot_posture(machine.core)
    if machine.suit and machine.suit.pilot:
        return machine.suit.pilot.posture
    return machine.design.pilot_posture if isinstance(machine.design, MechaDesign) else None


def _hull(machine: Machine, configuration: Configuration) -> Hull:
    stats = machine.stats
    limbs = configuration.limbs.values()
    return Hull(
        machine.book,
        machine.design.tl,
        stats["loaded_lb"],
        stats["loaded_tons"],
        stats["volume_cf"],
        stats["size_modifier"],
        machine.body.volume_cf,
        machine.body.area_sf,
        machine.traits,
        streamlining_in(machine, configuration),
        configuration.posture,
        [(s.section, s.section.count) for s in limbs if s.lifts],
    )


def _carry_pilot(work: Worksheet, hull: Hull, pilot_lb: Exact) -> None:
    """A pilot on their own legs is no load, but the suit's own performance must move them."""
    formula, rules = "{loaded_lb} + {pilot_lb}", hull.book.statistics
    hull.loaded_lb = work.put(
        "loaded_lb", hull.loaded_lb + pilot_lb, formula, _CARRIED, pilot_lb=pilot_lb
    )
    tons, formula = product(hull.loaded_lb, over=rules.ton_lb), "{loaded_lb} ÷ {rules.ton_lb}"
    hull.tons = work.put("loaded_tons", tons, formula, _CARRIED, rules=rules)


def streamlining_in(machine: Machine, configuration: Configuration) -> Streamlining:
    """A transformer has the best streamlining that what it has unfolded allows, up to its own."""
    own = machine.streamlining
    if not own.bars or not machine.transforms:
        return own
    out = {
        limb.role
        for limb in configuration.limbs.values()
        if not limb.folded_onto and not limb.section.spec.retractable
    }
    if out.isdisjoint(own.bars):
        return own
    return machine.book.parts.use(machine.book.best_streamlining(own, out))


def _describe(work: Worksheet, machine: Machine, configuration: Configuration) -> None:
    limbs = configuration.limbs.items()
    folded = {name: limb.folded_onto.name for name, limb in limbs if limb.folded_onto}
    roles = {name: limb.role for name, limb in limbs if limb.role != limb.section.kind}
    work.put("folded", folded, "what the mode folds it against", sources.FOLDS)
    work.put("roles", roles, "what the mode changes it into", sources.CHANGES)
    work.put("restricted", _restricted(machine, configuration), GIVEN, sources.RESTRICTIONS)
    work.put("cockpit", configuration.mode.cockpit, GIVEN, sources.STATIONS)


def _restricted(machine: Machine, configuration: Configuration) -> list[Stats]:
    """The components that are weaker, then the locations."""
    weakened, impaired = configuration.weakened, configuration.impaired
    rows: list[Stats] = [
        {"name": each.spec.called, "location": each.section.name, "factor": weakened[each]}
        for each in (machine.fittings if weakened else ())
        if each in weakened
    ]
    for section in machine.sections if impaired else ():
        where = {"name": section.name, "location": section.name}
        whole = impaired.get((section, None))
        if whole is not None:
            rows.append({**where, "factor": whole})
        for role in ("arm", "leg", "wing"):
            if (factor := impaired.get((section, role))) != whole:
                rows.append({**where, "role": role, "factor": factor})
    return rows


def _arms(work: Worksheet, machine: Machine, configuration: Configuration, pilot_st: int) -> None:
    arms = [limb for limb in configuration.limbs.values() if limb.st is not None]
    if not arms:
        work.put("arms", {}, "no arm works in this mode", sources.STRENGTH)
        return
    sheet = work.section("arms")
    for limb in arms:
        section = limb.section
        strength.arm(
            sheet,
            machine.book,
            section.name,
            section.count,
            motor_st=[limb.st or 0],
            area_sf=section.area_sf,
            extension=product(*(option.reach for option in section.spec.motor_options)),
            pilot_st=pilot_st,
            source=_ARMS,
        )


def _run_limbs(supply: Supply, hull: Hull, configuration: Configuration) -> None:
    """Add the power that motors and drivetrains draw, and the thrust and lift of flapping."""
    flapping: list[Exact] = []
    for limb in configuration.limbs.values():
        supply.draws += limb.draws_kw
        if limb.flap_kw:
            flapping.append(product(limb.section.count, limb.flap_kw))
    if flapping:
        supply.flap(hull, total(flapping))


def _drag(
    work: Worksheet, machine: Machine, configuration: Configuration, streamlining: Streamlining
) -> None:
    book, cockpit = machine.book, configuration.mode.cockpit
    retracted, folded = [], []
    for limb in configuration.limbs.values():
        section = limb.section
        if section.spec.retractable:
            retracted.append(product(section.count, section.area_sf))
        elif limb.folded_onto:
            folded.append(product(section.count, section.area_sf))
    rules = book.transformation
    seat_sf = _cockpit_area(machine) if cockpit == "cycle" else 0
    opened = min(machine.body.area_sf, product(seat_sf, rules.cycle_share)) if seat_sf else 0
    hidden = [product(total(folded), rules.folded_share), opened]
    area = machine.stats["area_sf"] - total(retracted + hidden)
    work.put(
        "drag_area_sf",
        area,
        "{area_sf} − ({retracted}) − ({folded_sf}) × {rules.folded_share}"
        " − min({body_sf}, {cockpit_sf} × {rules.cycle_share})",
        _DRAG_AREA,
        rules=rules,
        retracted=retracted,
        folded_sf=folded,
        cockpit_sf=seat_sf,
        body_sf=machine.body.area_sf,
    )
    air, occupants = book.air, machine.stats["occupants"]
    cycles = max(1, occupants) if cockpit == "cycle" else machine.cycle_seats
    open_seats = occupants - cycles if cockpit == "exposed" else 0
    divisor = product(streamlining.drag_divisor, machine.traits.drag_divisor)
    seats = cycles * air.cycle_seat_drag + open_seats * air.open_seat_drag
    work.put(
        "drag",
        workable(total((product(area, over=divisor), seats)), machine.design.at),
        "{drag_area_sf} ÷ {divisor} + {cycle_seats} × {air.cycle_seat_drag}"
        " + {open_seats} × {air.open_seat_drag}",
        f"{sources.AIR}; {sources.STATIONS}",
        air=air,
        streamlining=streamlining,
        divisor=divisor,
        cycle_seats=cycles,
        open_seats=open_seats,
    )


def _cockpit_area(machine: Machine) -> Exact:
    """The area of the cockpits and the suit system together."""
    volumes = [each.count * each.unit_cf for each in machine.fitted("crew-station")]
    volume = total(volumes) + (machine.suit.volume_cf if machine.suit else 0)
    return machine.book.area(volume, machine.design.area_method == "formula") if volume else 0


def _space_capable(
    work: Worksheet, machine: Machine, configuration: Configuration, supply: Supply
) -> None:
    sealed = (
        machine.design.sealed
        and configuration.mode.cockpit == "closed"
        and not (machine.suit and machine.suit.exposed)
        and not machine.cycle_seats
    )
    # A core that can live in space by itself needs nothing of its shell.
    breathing = machine.stats["occupants"]
    if machine.core and any(each.stats["space_capable"] for each in machine.core.configurations):
        breathing -= machine.core.stats["occupants"]
    powered = supply.powered_in_vacuum or not supply.draws
    work.put(
        "space_capable",
        bool(sealed) and supply.life_support >= breathing and powered,
        "sealed: {is_sealed}; life support for {supported} of {breathing}; "
        "power in vacuum: {powered}",
        _SPACE_CAPABLE,
        is_sealed=bool(sealed),
        supported=supply.life_support,
        breathing=breathing,
        powered=powered,
    )
