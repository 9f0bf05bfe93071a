"""Whether it bears its load: on its hardpoints, in the air and on water."""

from collections.abc import Iterator

from mechwright.core.names import quoted
from mechwright.core.numbers import ratio, show
from mechwright.core.results.findings import Fault, Fix, RuleSet, setting
from mechwright.systems.gurps import sources
from mechwright.systems.gurps.combining.revised import RevisedCombination
from mechwright.systems.gurps.machine import Machine
from mechwright.systems.gurps.performance.mode import Performance
from mechwright.systems.gurps.rules.fixes import at_least

rules = RuleSet[Machine](sources.SYSTEM_ID)
flight_rules = RuleSet[Machine | RevisedCombination](sources.SYSTEM_ID)


@rules.error("hardpoint-overloaded", sources.HARDPOINTS)
def hardpoint_overloaded(machine: Machine) -> Iterator[Fault]:
    """A hardpoint or weapon bay carries more than it is rated for. One store is never shared."""
    for rack in machine.statistics.racks:
        spec = rack.fitting.spec
        heaviest = max((each.spec.loaded_lb for each in rack.stores), default=0)
        if (each_lb := max(heaviest, ratio(rack.load_lb, rack.fitting.count))) > spec.capacity_lb:
            patch = [
                setting(f"{it.at}/capacity_lb", at_least(each_lb)) for it in rack.fitting.listed
            ]
            yield Fault(
                f"{quoted(spec.called)} must carry {show(each_lb)} lb; "
                f"it is rated for {show(spec.capacity_lb)}.",
                f"{spec.at}/capacity_lb",
                Fix(f"Rate it for {at_least(each_lb):,} lb.", patch),
            )


@rules.warning("misplaced-hardpoint", sources.HARDPOINTS)
def misplaced_hardpoint(machine: Machine) -> Iterator[Fault]:
    """A body with hull lines, tracks or a flexibody drivetrain has no room for hardpoints."""
    layout = machine.layout
    for rack in machine.statistics.racks:
        if rack.entry.drag and rack.fitting.section is layout.body:
            has = {
                "hull lines": layout.hull_lines and layout.hull_lines.drag_divisor > 1,
                "tracks": layout.of_kind("tracks"),
                "a flexibody drivetrain": layout.body.kw,
            }
            if obstacles := [what for what, present in has.items() if present]:
                message = f"The body has {obstacles[0]}. Use a subassembly, or a weapon bay."
                yield Fault(message, rack.fitting.spec.at)


@flight_rules.warning("below-stall-speed", sources.AIR)
def below_stall_speed(mecha: Machine | RevisedCombination) -> Iterator[Fault]:
    """A mode has its wings spread and has thrust, and is too slow to stay in the air."""
    for name, mode in mecha.modes.items():
        if mode.hull.wings and (air := mode.air) and not air.can_fly:
            yield Fault(
                f"{f'In {quoted(name)} its' if len(mecha.modes) > 1 else 'Its'} top air speed is "
                f"{air.speed_mph:,} mph; it stalls below {air.stall_mph:,}, so it cannot fly.",
                mode.configuration.mode.at
                if isinstance(mode, Performance)
                else mode.mating.spec.at,
            )


@rules.warning("sinks", sources.WATER)
def sinks(machine: Machine) -> Iterator[Fault]:
    """A hull that is built for water weighs more than its flotation, in every mode."""
    if machine.layout.hull_lines:
        afloat = [mode.water for mode in machine.modes.values() if mode.water]
        if not any(water.floats for water in afloat):
            water = min(afloat, key=lambda each: each.borne_lb)
            yield Fault(
                f"It weighs {show(water.borne_lb)} lb; its hull floats {show(water.flotation_lb)}.",
                f"{machine.layout.body.spec.at}/volume_cf",
            )
