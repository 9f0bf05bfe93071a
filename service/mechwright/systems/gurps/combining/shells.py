"""Core/shell mecha: the shell is a battlesuit whose pilot is the core."""

from mechwright.core.numbers import Exact, product
from mechwright.core.results.worksheet import OTHERS
from mechwright.systems.gurps import sources
from mechwright.systems.gurps.battlesuits.controls import control_line, list_options, weight_factor
from mechwright.systems.gurps.document.locations import Location
from mechwright.systems.gurps.document.machines import CoreShellDesign
from mechwright.systems.gurps.machine import Machine, Section, Suit

_SOURCE = f"{sources.SHELLS}. Our ruling: the system's weight includes the core's, which is load"
_SHARED = f"{sources.SHELLS}. Our ruling: locations share its weight and price by volume"
_CONTROL = {
    "weight_lb": "{system.weight_lb} × {share}",
    "cost": "{system.cost} × {share}",
    "volume_cf": "the volume of the core's location",
    OTHERS: "from the core, and what wraps it",
}


def mirror(core: Machine, at: str) -> list[Location]:
    """A location around each of the core's."""
    return [
        Location(
            at=at,
            kind=each.kind,
            name=each.name,
            count=each.count,
            wheels=each.spec.wheels,
            wheel_type=each.spec.wheel_type,
            wing_type=each.spec.wing_type,
            rotation=each.spec.rotation,
        )
        for each in core.sections
    ]


def enclose(machine: Machine, design: CoreShellDesign, core: Machine) -> None:
    rules, work = machine.book.battlesuits, machine.work.section("suit_system")
    discount = machine.row(rules, rules.rows, f"{design.at}/tl").cost
    factor = weight_factor(machine, design)
    afoot = core.suit.afoot_lb if core.suit else 0
    formula = "{core.loaded_lb} + {pilot_lb}" if afoot else "{core.loaded_lb}"
    rated = core.stats["loaded_lb"] + afoot
    work.put("rated_lb", rated, formula, sources.SHELLS, pilot_lb=afoot)
    system = {
        "weight_lb": product(factor, rated),
        "volume_cf": core.stats["volume_cf"],
        "cost": product(rules.base_cost + rules.cost_per_lb * rated, discount),
    }
    formulas = {
        "weight_lb": "{factor} × {rated_lb}",
        "volume_cf": "{core.volume_cf}",
        "cost": "({rules.base_cost} + {rules.cost_per_lb} × {rated_lb}) × {discount}",
    }
    for key, value in system.items():
        work.put(key, value, formulas[key], _SOURCE, rules=rules, discount=discount, factor=factor)
    list_options(work, design)
    slaved = not design.wrap_around
    work.put("master_slave", slaved, "whether the whole core is in its body", sources.SHELLS)
    pilot = core.suit.pilot if core.suit else None
    machine.suit = Suit(slaved, system["volume_cf"], core.body.volume_cf, rated, pilot)
    if slaved:
        what = ("Core system", "suit-controls", machine.body, 1)
        control_line(machine, what, system, factor, _SOURCE)
    else:
        _wrap(machine, core, system, factor)


def _wrap(machine: Machine, core: Machine, system: dict[str, Exact], factor: Exact) -> None:
    machine.wrappers = {inner: [] for inner in core.sections}
    for section in machine.sections:
        if inner := _inside(machine, core, section):
            machine.wrappers[inner].append(section)
    controls = machine.work.section("suit_system").section("controls")
    for inner, around in machine.wrappers.items():
        # What nothing wraps draws an error. It is counted in the body, so that no total omits it.
        home = around[0] if around else machine.body
        whole_cf = system["volume_cf"]
        share = product(inner.volume_cf, over=whole_cf) if whole_cf else int(inner is core.body)
        each = {
            "weight_lb": product(system["weight_lb"], share),
            "volume_cf": inner.volume_cf,
            "cost": product(system["cost"], share),
        }
        figures = {"count": inner.count, **each, "location": home.name}
        controls.put(inner.name, figures, _CONTROL, _SHARED, system=system, share=share)
        what = (f"Core system for {inner.name}", "suit-controls", home, inner.count)
        control_line(machine, what, each, factor, _SOURCE)


def _inside(machine: Machine, core: Machine, section: Section) -> Section | None:
    if section.spec.wraps:
        return core.names.get(section.spec.wraps, f"{section.spec.at}/wraps")
    return core.body if section is machine.body else core.names.find(section.name)
