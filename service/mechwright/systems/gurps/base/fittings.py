"""Step 1: arm motors, drivetrains and components, each as a line of the parts list."""

from typing import Any

from mechwright.core.numbers import Exact, product, show, total
from mechwright.systems.gurps import sources
from mechwright.systems.gurps.catalog.entries import Drivetrain, Engine, Fuel, Machinery, at_tl
from mechwright.systems.gurps.document.components import SIZE_KEYS, Component
from mechwright.systems.gurps.machine import Fitting, Machine, Section, line_formula

# These need access space, except in a pod.
_SERVICED = ("drivetrain", "thruster", "power-plant")
# These stay solid in an energy exosuit.
ALWAYS_SOLID = ("power-plant", "energy-bank")
_UNITS = {
    "power-plant": "kW",
    "thruster": "lb thrust",
    "energy-bank": "kWs",
    "tank": "gal",
    "life-system": "man-day supply",
}

_WEIGHT = "({lb_each} × {size} + {base_lb})"
_SIZED = {
    by_density: line_formula(
        "{count} × " + _WEIGHT + " × {weight_factor}",
        "{count} × "
        + (_WEIGHT + " ÷ {row.lb_per_cf}" if by_density else "{row.cf_each} × {size}")
        + " × {volume_factor}",
        "{count} × max({entry.least_cost}, " + _WEIGHT + " × {row.cost_per_lb}"
        " + {row.cost_each} × {size} + {row.base_cost}) × {cost_factor}",
        "{count} × {row.kw_each} × {powered}",
    )
    for by_density in (True, False)
}
_OWN = line_formula(
    "{count} × {own.weight_lb} × {weight_factor}",
    "{count} × ({own.volume_cf} + {own.ammunition_cf}) × {volume_factor}",
    "{count} × {own.cost}",
    "{count} × {own.power_kw}",
)


def gather(machine: Machine) -> None:
    """Put like components together in a fixed order, so that their listing changes no stat."""
    for section in machine.sections:
        alike: dict[tuple[str, str, str], Fitting] = {}
        components = section.spec.components
        labels = [(component.category, component.called) for component in components]
        # Figures are slow to compare, and matter only between namesakes.
        namesakes = len(set(labels)) < len(labels)
        for component, (kind, name) in zip(components, labels, strict=True):
            key = (kind, name, _figures(component) if namesakes else "")
            if key not in alike:
                alike[key] = Fitting(component, kind, section, 0, [])
            alike[key].count += component.count * section.count
            alike[key].listed.append(component)
        machine.fittings += [alike[key] for key in sorted(alike)]


def _figures(component: Component) -> str:
    given = vars(component).items()
    return ",".join(
        sorted([f"{k}={getattr(v, 'id', v)}" for k, v in given if k != "at" and k != "count"])
    )


def install(machine: Machine) -> None:
    _drivetrains(machine)
    for section in machine.sections:
        if section.spec.st:
            _arm_motor(machine, section, section.spec.st)
    for fitting in machine.fittings:
        if fitting.spec.entry is None:
            _own_component(machine, fitting)
        else:
            _catalog_component(machine, fitting, fitting.spec.entry)


def _drivetrains(machine: Machine) -> None:
    """Limbs with one type of drivetrain share one, which is figured on their total power."""
    pools: dict[Drivetrain, list[Section]] = {}
    for section in machine.sections:
        if section.drivetrain:
            pools.setdefault(section.drivetrain, []).append(section)
    for entry, sections in pools.items():
        pool_kw = total(section.spec.motive_kw or 0 for section in sections)
        limbs = sum(section.count for section in sections)
        by_limbs = entry.cost_by_limbs[:limbs][-1] if entry.cost_by_limbs else 1
        for section in sections:
            kw = product(section.spec.motive_kw or 0, over=section.count)
            share = product(kw, over=pool_kw)
            weight = 0 if section.spec.energy and machine.of_energy else share
            cost = product(share, by_limbs, *section.drive_surcharges.values())
            # What drives wheels or tracks sits in the body.
            home = machine.body if section.gear else section
            _, section.drive_draw_kw, _ = _sized(
                machine,
                entry,
                (f"{entry.name}, {show(kw)} kW", "drivetrain", home, section.count),
                pool_kw,
                (weight, share, cost),
                kw,
                f"{section.spec.at}/motive_kw",
            )
            if section.kw:
                home.drives.append(section)


def _arm_motor(machine: Machine, section: Section, st: int) -> None:
    entry = machine.book.parts.get_noted("arm-motor", Machinery)
    options = sorted(section.spec.motor_options, key=lambda option: option.id)
    size = product(*(option.size for option in options))
    cost = product(*(option.cost for option in options), *section.motor_surcharges.values())
    weight = 0 if section.spec.energy and machine.of_energy else size
    name = ", ".join([entry.name, f"ST {st:,}", *(option.name.lower() for option in options)])
    what = (name, "arm-motor", section, section.count)
    factors, at = (weight, size, cost), f"{section.spec.at}/st"
    _, section.motor_draw_kw, _ = _sized(machine, entry, what, st, factors, st, at, options)


def _catalog_component(machine: Machine, fitting: Fitting, entry: Machinery) -> None:
    spec, kind, book = fitting.spec, fitting.kind, machine.book
    size = getattr(spec, SIZE_KEYS[kind]) if kind in SIZE_KEYS else 1
    name = f"{spec.called}, {show(size)} {_UNITS[kind]}" if kind in _UNITS else spec.called
    if spec.people > 1:
        name += f" for {spec.people:,}"
    if years := at_tl(entry.rows, machine.design.tl).lasts_years:
        name += f", {show(years)}-year life"
    weight: Exact = 1
    volume: Exact = 1
    if spec.vectored:
        name += ", vectored"
        weight = volume = book.statistics.vectored
    if spec.fuel:
        name += f" of {spec.fuel.name.lower()}"
    if spec.self_sealing:
        name += ", self-sealing"
        weight = book.statistics.self_sealing
    if spec.capsule:
        name += ", capsule"
        weight, volume = book.battlesuits.capsule_weight, book.battlesuits.capsule_volume
    fitting.unit_cf, fitting.power_kw, gph_each = _sized(
        machine,
        entry,
        (name, kind, fitting.section, fitting.count),
        size,
        (0 if _weightless(machine, fitting) else weight, volume, weight),
        spec.people if kind == "life-system" else size,
        spec.at,
    )
    if isinstance(entry, Engine):
        fitting.needs_air = entry.needs_air
        fuel = book.parts.find(entry.fuel, ("fuel",)) if entry.fuel else None
        if isinstance(fuel, Fuel) and gph_each:
            fitting.fuel, fitting.gph = fuel, product(fitting.count, gph_each, size)


def _sized(
    machine: Machine,
    entry: Machinery,
    what: tuple[str, str, Section, int],
    size: Exact,
    factors: tuple[Exact, Exact, Exact],
    powered: Exact,
    at: str,
    options: Any = None,
) -> tuple[Exact, Exact, Exact]:
    """Write the line of a part of some size. Returns its cf each, its kW, and its gph a unit."""
    row = machine.row(entry, entry.rows, at)
    (_, kind, section, count), (weight_factor, volume_factor, cost_factor) = what, factors
    size = max(size, entry.least_size)
    lb_each, base_lb = row.lb_each, row.base_lb
    if row.small_lb_each is not None and size < entry.small_below:
        lb_each, base_lb = row.small_lb_each, 0
    unit_lb = total((product(lb_each, size), base_lb))
    unit_cf = product(unit_lb, over=row.lb_per_cf) if row.lb_per_cf else product(row.cf_each, size)
    price = total((product(unit_lb, row.cost_per_lb), product(row.cost_each, size), row.base_cost))
    volume = product(count, unit_cf, volume_factor)
    power = product(count, row.kw_each, powered)
    cost = product(count, max(entry.least_cost, price), cost_factor)
    machine.line(
        what,
        (product(count, unit_lb, weight_factor), volume, cost, power),
        _SIZED[row.lb_per_cf is not None],
        sources.COMPONENTS,
        entry=entry,
        options=options,
        row=row,
        size=size,
        lb_each=lb_each,
        base_lb=base_lb,
        weight_factor=weight_factor,
        volume_factor=volume_factor,
        cost_factor=cost_factor,
        powered=powered,
    )
    if machine.design.access_space and kind in _SERVICED and section.kind != "pod":
        section.contents.append(product(volume, machine.design.access_space))
    return unit_cf, power, row.gph_each


def _own_component(machine: Machine, fitting: Fitting) -> None:
    spec, count = fitting.spec, fitting.count
    # What is carried weighs on the load, and not on the empty weight.
    built_in = 0 if spec.carried else 1
    solid = 0 if _weightless(machine, fitting) else built_in
    fitting.power_kw = product(count, spec.power_kw)
    volume = product(count, total((spec.volume_cf, spec.ammunition_cf)), built_in)
    machine.line(
        (_own_name(spec), fitting.kind, fitting.section, count),
        (product(count, spec.weight_lb, solid), volume, count * spec.cost, fitting.power_kw),
        _OWN,
        sources.DESIGNER,
        own=spec,
        weight_factor=solid,
        volume_factor=built_in,
    )


def _own_name(spec: Component) -> str:
    """With what it does, as a catalog part has its size. A weapon's figures are in `weapons`."""
    words = [spec.called]
    if spec.category != "weapon":
        if spec.range:
            words.append(f"range {spec.range}")
        if spec.thrust_lb:
            words.append(f"{show(spec.thrust_lb)} lb thrust")
        if spec.static_lift_lb:
            words.append(f"{show(spec.static_lift_lb)} lb lift")
        if spec.shots is not None:
            of = f" of {spec.ammunition}" if spec.ammunition else ""
            words.append(f"{spec.shots:,} shots{of}")
        if spec.carried:
            words.append("carried")
    return ", ".join(words)


def _weightless(machine: Machine, fitting: Fitting) -> bool:
    return fitting.spec.energy and machine.of_energy and fitting.kind not in ALWAYS_SOLID


def carried_lb(machine: Machine) -> list[Exact]:
    return [
        each.count * each.spec.weight_lb
        for each in machine.fittings
        if each.spec.carried and not _weightless(machine, each)
    ]
