"""The statblock, in the order of published GURPS Mecha designs."""

from collections.abc import Iterable, Iterator

from mechwright.core.names import one_line
from mechwright.core.numbers import show, signed
from mechwright.systems.gurps.base.description import Weapon
from mechwright.systems.gurps.combining.combiner import Combiner
from mechwright.systems.gurps.combining.revised import RevisedCombination
from mechwright.systems.gurps.machine import Machine
from mechwright.systems.gurps.performance.mode import Performance
from mechwright.systems.gurps.presentation import wording
from mechwright.systems.gurps.presentation.wording import AnyMode, Mecha, counted, dollars, printed

# The heading under which each kind of line is listed. Others are covered elsewhere.
_HEADINGS = {
    "drivetrain": "Drivetrain",
    "thruster": "Propulsion",
    "sail": "Propulsion",
    "arm-motor": "Arm motors",
    "crew-station": "Cockpit",
    "life-system": "Life support",
    "sensor": "Sensors",
    "computer": "Computers",
    "equipment": "Equipment",
    "hardpoint": "Hardpoints and bays",
    "power-plant": "Power",
    "energy-bank": "Power",
    "tank": "Fuel",
}


# A line, "" for one with nothing to say, or None for the gap between two machines.
Lines = Iterator[str | None]


def statblock(model: Machine | Combiner) -> str:
    lines = _combiner(model) if isinstance(model, Combiner) else _machine(model.design.name, model)
    return "\n".join(["" if line is None else one_line(line) for line in lines if line != ""])


def _line(heading: str, clauses: Iterable[str]) -> str:
    text = "; ".join(clauses)
    return f"{heading}: {text}." if text else ""


def _machine(name: str, machine: Machine) -> Lines:
    locations, weapons = machine.locations.items(), machine.description.weapons
    listed: dict[str, list[str]] = {heading: [] for heading in _HEADINGS.values()}
    for line in machine.contents:
        if line.kind in _HEADINGS:
            listed[_HEADINGS[line.kind]].append(
                f"{counted(line.name, line.count)} ({line.location})"
            )
    yield f"{name} ({wording.kind_of(machine)})"
    yield _line("Subassemblies", [counted(n, each.count) for n, each in locations][1:])
    for heading in ("Drivetrain", "Propulsion", "Arm motors", "Cockpit"):
        yield _line(heading, listed[heading])
    if suit := machine.suit_system:
        system, heading = suit.system, "Core system" if machine.core else "Battlesuit system"
        size = f"{printed(system.weight_lb)} lb, {printed(system.volume_cf)} cf"
        yield _line(heading, [f"{size}, {dollars(system.cost)}", *wording.suit_notes(suit)])
    yield _line("Life support", listed["Life support"])
    yield _line("Weapons", [_weapon(each) for each in weapons if not each.carried])
    for heading in ("Hardpoints and bays", "Sensors", "Computers", "Equipment", "Power", "Fuel"):
        yield _line(heading, listed[heading])
    statistics = machine.statistics
    if statistics.passengers:
        yield f"Passengers: {statistics.passengers:,}."
    if statistics.cargo_cf or statistics.load.cargo_lb:
        yield f"Cargo: {printed(statistics.cargo_cf)} cf; {printed(statistics.load.cargo_lb)} lb."
    yield from _build(machine)
    yield from _statistics(machine)
    yield from _modes(machine)
    yield _line("Carried", [_weapon(each) for each in weapons if each.carried])
    yield _line("Superpowers", machine.description.superpowers)
    if machine.core:
        yield None
        yield from _machine(f"Core of {name}", machine.core)
    for title, form in (machine.forms or {}).items():
        yield None
        yield from _machine(f"Form: {title}", form)


def _weapon(weapon: Weapon) -> str:
    details = [weapon.location, wording.damage(weapon), *wording.handling(weapon)]
    if reach := wording.reach(weapon):
        details.append(f"range {reach}")
    if weapon.carried or weapon.loaded_on:
        details += [
            f"{printed(weapon.weight_lb)} lb",
            "" if weapon.carried else wording.held(weapon.spec),
        ]
    if weapon.shots is not None:
        of = "" if weapon.ammunition == weapon.name else f" of {weapon.ammunition}"
        details.append(f"{weapon.shots:,} shots{of}")
    return f"{counted(weapon.name, weapon.count)} ({', '.join(filter(None, details))})"


def _build(machine: Machine) -> Lines:
    locations, structure = machine.locations.items(), machine.structure
    yield _line("Volumes", [f"{n} {printed(each.volume_cf)} cf" for n, each in locations])
    areas = [f"{n} {printed(each.area_sf)} sf" for n, each in locations]
    yield _line("Areas", [*areas, f"in all {printed(machine.area_sf)} sf"])
    made = f"{structure.frame} frame, {structure.materials} materials, {structure.streamlining} "
    made = made.lower().replace(", none ", ", no ") + "streamlining"
    hull = [f"hull lines {lines.name.lower()}"] if (lines := machine.layout.hull_lines) else []
    yield _line("Structure", [made, *hull, *wording.features(machine)])
    yield _line("Hit points", [f"{n} {wording.hit_points(each)}" for n, each in locations])
    alike: dict[str, list[str]] = {}
    for name, each in locations:
        if kind := each.armor.type:
            alike.setdefault(f"{wording.protection(each.armor)} {kind.lower()}", []).append(name)
    yield _line("Armor", [f"{armor} on {', '.join(names)}" for armor, names in alike.items()])


def _statistics(mecha: Mecha) -> Lines:
    totals, ratings = mecha.statistics, mecha.ratings
    by_location = [f"{n} {signed(each.size_modifier)}" for n, each in mecha.locations.items()]
    clauses = [
        f"loaded weight {printed(totals.loaded_lb)} lb ({printed(ratings.loaded_tons)} tons)",
        f"empty weight {printed(totals.empty_lb)} lb",
        f"volume {printed(totals.volume_cf)} cf",
        f"Size Modifier {signed(ratings.size_modifier)} ({', '.join(by_location)})",
        f"price {dollars(totals.cost)}",
        f"HT {ratings.ht}",
    ]
    if isinstance(mecha, Machine) and mecha.transformation_seconds is not None:
        clauses.append(f"transforms in {mecha.transformation_seconds} seconds")
    yield _line("Statistics", clauses)


def _modes(mecha: Mecha) -> Lines:
    """Dimensions follow ST, unless several modes each have their own ST."""
    several, size = len(mecha.modes) > 1, _line("Dimensions", [wording.dimensions(mecha)])
    yield size if several else ""
    for name, mode in mecha.modes.items():
        stance = [wording.posture(mode.posture)] if mode.posture else []
        if several and isinstance(mode, Performance):
            clauses = stance + wording.rearrangement(mode)
            if mode.streamlining != mode.vehicle.layout.streamlining.name:
                clauses.append(f"streamlining only {mode.streamlining.lower()}")
            yield _line(f"Mode {name}", clauses or ["as built"])
        else:
            yield _line("Posture", stance)
        arms = [
            f"{limb} ST {arm.st:,}, reach {printed(arm.reach_yd)}, "
            + (f"thrust {arm.thrust}, swing {arm.swing}" if arm.thrust else "no damage")
            for limb, arm in mode.arms.items()
        ]
        yield _line("ST and reach", [f"Body ST {mode.body_st:,}", *arms])
        yield "" if several else size
        yield from _performance(mode)
        if isinstance(mode, Performance) and (clean := mode.clean):
            yield f"Clean: loaded weight {printed(clean.hull.loaded_lb)} lb."
            yield from (f"Clean {line[0].lower()}{line[1:]}" for line in _performance(clean))
        if (power := mode.power).draw_kw or mode.fuel_use:
            use = f"draws {printed(power.draw_kw)} kW; plants give {printed(power.output_kw)} kW"
            yield _line("Power and endurance", [use, *wording.endurance(mode)])


def _performance(mode: AnyMode) -> Iterator[str]:
    for gait in mode.gaits:
        yield (
            f"Ground performance ({wording.gait_name(gait)}): speed {show(gait.speed_mph)} mph; "
            f"gMR {show(gait.gmr)}; gSR {gait.gsr}; Move {gait.move:,}; "
            f"gAccel {printed(gait.gaccel)}; gDecel {show(gait.gdecel)}; "
            f"{gait.pressure} pressure; off-road {gait.off_road_mph:,} mph."
        )
    if (air := mode.air) and air.can_fly:
        yield (
            f"Air performance: stall {air.stall_mph:,} mph; "
            f"thrust {printed(air.thrust_lb)} lb; drag {printed(mode.drag)}; "
            f"speed {air.speed_mph:,} mph; aAccel {air.aaccel:,}; "
            f"aMR {show(air.amr)}; aSR {air.asr}; aDecel {show(air.adecel)}."
        )
    if space := mode.space:
        fit = "" if mode.space_capable else "; not space-capable"
        figures = f"sAccel {printed(space.saccel_g)} G; sMR {printed(space.smr)}"
        yield f"Space performance: {figures}{fit}."
    if isinstance(mode, Performance) and (water := mode.water):
        yield (
            f"Water performance: flotation {printed(water.flotation_lb)} lb; "
            f"draft {printed(water.draft_ft)} ft; thrust {printed(water.thrust_lb)} lb; "
            f"drag {printed(water.drag)}; {wording.water_speed(water)}; "
            f"wAccel {printed(water.waccel)}."
        )
    if isinstance(mode, Performance) and (below := mode.underwater):
        yield (
            f"Underwater performance: thrust {printed(below.thrust_lb)} lb; "
            f"drag {show(below.drag)}; {show(below.speed_mph)} mph; uAccel {printed(below.uaccel)}."
        )


def _combiner(combiner: Combiner) -> Lines:
    yield f"{combiner.design.name} (combiner, {combiner.rules} rules)"
    yield _line("Members", [f"{n} {dollars(cost)}" for n, cost in combiner.member_costs.items()])
    yield _line("Price", [dollars(combiner.cost)])
    for title, combination in combiner.combinations.items():
        yield None
        if isinstance(combination, RevisedCombination):
            yield f"{title} (TL{combination.tl} combination)"
            yield _line("Features", wording.features(combination))
            yield f"Crew: {combination.statistics.occupants:,}."
            yield _line("Weapons", map(_weapon, combination.description.weapons))
            places = combination.locations.items()
            yield _line(
                "Hit points", [f"{n} {wording.combined_hit_points(it)}" for n, it in places]
            )
            yield _line("Body HP, for HT and ST", [show(combination.body_hp)])
            yield from _statistics(combination)
            yield from _modes(combination)
        else:
            yield from _machine(title, combination)
        mated: dict[str, list[str]] = {}
        for each in combiner.mates[title]:
            mated.setdefault(each.to, []).append(
                counted(f"{each.member} {each.location}", each.count)
            )
        yield _line("Mating", [f"{to} from {', '.join(parts)}" for to, parts in mated.items()])
    for name, member in combiner.members.items():
        yield None
        yield from _machine(name, member)
