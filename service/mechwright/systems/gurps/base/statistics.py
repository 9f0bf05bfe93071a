"""Step 4: weights, price, Size Modifier and HT, and the lists of what it carries."""

from collections.abc import Iterable

from mechwright.core.inputs.scalars import refusal
from mechwright.core.numbers import Exact, half_up, product, total
from mechwright.core.results.worksheet import GIVEN, OTHERS, Worksheet
from mechwright.systems.gurps import sources
from mechwright.systems.gurps.base.fittings import carried_lb
from mechwright.systems.gurps.base.strength import notation
from mechwright.systems.gurps.catalog.book import Book
from mechwright.systems.gurps.catalog.entries import CONCEALMENTS, SurfaceFeature
from mechwright.systems.gurps.document.machines import Dimensions
from mechwright.systems.gurps.limits import workable
from mechwright.systems.gurps.machine import Fitting, Machine, Stats

_LOAD = {
    "occupants_lb": "{seats} × {rules.occupant_lb} + {rider_lb}",
    "cargo_lb": "{cargo_cf} × {rules.cargo_lb_per_cf}",
    "fuel_lb": "{fuels}",
    "ammunition_lb": "{ammunition}",
    "carried_lb": "{carried}",
}


def weigh(machine: Machine) -> None:
    work, rules, at = machine.work, machine.book.statistics, machine.design.at
    lines = work.stats["parts"]
    empty = workable(total([line["weight_lb"] for line in lines]), at)
    work.put("empty_lb", empty, "{parts.*.weight_lb}", sources.STATISTICS)
    price = workable(total([line["cost"] for line in lines]), at)
    source = f"{sources.STATISTICS}. It leaves out fuel and ammunition, and is not book-exact"
    work.put("cost", price, "{parts.*.cost}", source)

    seats = sum(station.count for station in machine.fitted("crew-station"))
    inside = machine.core.stats["occupants"] if machine.core else int(machine.suit is not None)
    formula = "{seats} + {in_suit_or_core}"
    work.put(
        "occupants",
        seats + inside,
        formula,
        sources.STATISTICS,
        seats=seats,
        in_suit_or_core=inside,
    )
    holds = [each.count * each.spec.cargo_cf for each in machine.sections if each.spec.cargo_cf]
    cargo = work.put("cargo_cf", total(holds), "{holds}", sources.DESIGNER, holds=holds)
    rider = machine.suit.rider_lb if machine.suit else 0
    fuels = _fuel(machine)
    ammunition = [each.count * lb for each in machine.fittings if (lb := each.spec.ammunition_lb)]
    carried = carried_lb(machine)
    load = {
        "occupants_lb": seats * rules.occupant_lb + rider,
        "cargo_lb": cargo * rules.cargo_lb_per_cf,
        "fuel_lb": total(fuels),
        "ammunition_lb": total(ammunition),
        "carried_lb": total(carried),
    }
    work.put(
        "load",
        load,
        _LOAD,
        sources.STATISTICS,
        rules=rules,
        seats=seats,
        rider_lb=rider,
        fuels=fuels,
        ammunition=ammunition,
        carried=carried,
    )
    loaded = total([empty, *load.values()])
    if not loaded:
        raise refusal("invalid-value", "With these figures it weighs nothing.", at)
    work.put("loaded_lb", loaded, "{empty_lb} + {load.*}", sources.STATISTICS)
    volumes = [product(section.count, section.volume_cf) for section in machine.sections]
    work.put(
        "volume_cf", workable(total(volumes), at), "{volumes}", sources.VOLUMES, volumes=volumes
    )
    rate(work, machine.book, machine.body.hp, sources.STATISTICS)


def _fuel(machine: Machine) -> list[Exact]:
    """Write the gallons of each fuel, and return the tanks' loads."""
    gallons: dict[str, Exact] = {}
    weights = []
    for tank in machine.fitted("tank"):
        if fuel := tank.spec.fuel:
            held = tank.count * tank.spec.gallons
            gallons[fuel.id] = gallons.get(fuel.id, 0) + held
            weights.append(product(held, fuel.lb_per_gallon))
    machine.work.put("fuel_gallons", gallons, "what its tanks hold", sources.DESIGNER)
    return weights


def rate(work: Worksheet, book: Book, body_hp: int, source: str) -> None:
    """What follows from TL, weight and volume, for a machine or a combination."""
    rules, stats = book.statistics, work.stats
    tons = product(stats["loaded_lb"], over=rules.ton_lb)
    work.put("loaded_tons", tons, "{loaded_lb} ÷ {rules.ton_lb}", source, rules=rules)
    work.put(
        "size_modifier",
        book.size_modifier(stats["volume_cf"]),
        "the Size Modifier table at {volume_cf} cf",
        sources.AREAS,
        table=book.size_modifiers,
    )
    ht = half_up(product(rules.ht_per_hp, body_hp, over=stats["loaded_lb"])) + rules.ht_base
    work.put(
        "ht",
        min(ht, max(rules.ht_cap, stats["tl"])),
        "min(max({rules.ht_cap}, {tl}), "
        "round({rules.ht_per_hp} × {body_hp} ÷ {loaded_lb}) + {rules.ht_base})",
        source,
        rules=rules,
        body_hp=body_hp,
    )


def describe(machine: Machine) -> None:
    """What the design says of itself, and no rule computes."""
    work, design = machine.work, machine.design
    work.put("sealed", design.sealed, GIVEN, sources.SURFACE)
    work.put("features", [each.name for each in machine.traits.features], GIVEN, sources.DESIGNER)
    conceal(work, machine.traits.surfaces, GIVEN, sources.SURFACE)
    weapons = [_weapon(fitting) for fitting in machine.fitted("weapon")]
    work.put("weapons", weapons, {OTHERS: GIVEN}, sources.DESIGNER)
    work.put("superpowers", sorted(design.superpowers), GIVEN, sources.SUPERPOWERS)
    show_dimensions(work, design.dimensions)


def conceal(work: Worksheet, surfaces: Iterable[SurfaceFeature], how: str, source: str) -> None:
    levels: dict[str, str | None] = dict.fromkeys(CONCEALMENTS)
    levels.update((surface.group, surface.name) for surface in surfaces)
    work.put("concealment", levels, how, source)


def show_dimensions(work: Worksheet, dimensions: Dimensions | None) -> None:
    if dimensions:
        given = {key: getattr(dimensions, key) for key in dimensions.declared}
        work.put("dimensions", given, GIVEN, sources.DESIGNER)


def _weapon(fitting: Fitting) -> Stats:
    spec = fitting.spec
    return {
        "name": spec.called,
        "location": fitting.section.name,
        "count": fitting.count,
        "damage": notation(spec.damage) if spec.damage else None,
        "damage_type": spec.damage_type,
        "range": spec.range,
        "ammunition": None if spec.shots is None else spec.ammunition or spec.called,
        "shots": spec.shots,
        "carried": spec.carried,
    }
