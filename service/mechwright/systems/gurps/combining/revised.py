"""A combination under the revised rules: its stats come from the locations mated into it."""

from mechwright.core.numbers import Exact, half_up, product, total
from mechwright.core.worksheet import GIVEN, OTHERS, Worksheet
from mechwright.systems.gurps import sources
from mechwright.systems.gurps.base import flight, ground, statistics, strength
from mechwright.systems.gurps.base.ground import Gait
from mechwright.systems.gurps.base.hull import Hull, stand
from mechwright.systems.gurps.base.power import Supply, budget, supply_components
from mechwright.systems.gurps.catalog.book import Book
from mechwright.systems.gurps.catalog.entries import SurfaceFeature
from mechwright.systems.gurps.combining.mating import Combined, Mated, volume_of
from mechwright.systems.gurps.document.combiners import CombinedLocation
from mechwright.systems.gurps.document.locations import Place
from mechwright.systems.gurps.document.references import Names
from mechwright.systems.gurps.machine import Configuration, Machine
from mechwright.systems.gurps.traits import Traits
from mechwright.systems.gurps.transformation.gaits import LEAST_WALKERS
from mechwright.systems.gurps.transformation.performance import pilot_posture, streamlining_in

MODE = "combined"
_BODY_HP = (
    f"{sources.REVISED}. Our ruling: the largest is by volume, "
    "and the others are those mated to the body"
)
_SHARED = f"{sources.REVISED}. Our ruling: it has only the features that all its members have"
_LOCATION = {
    "volume_cf": "({mated_cf}) ÷ {count}",
    "area_sf": "the area table at {volume_cf} cf",
    "size_modifier": "the Size Modifier table at {volume_cf} cf",
    OTHERS: GIVEN,
}


def in_use(combined: Combined, kind: str) -> list[Place]:
    return [
        place
        for place in combined.places(kind)
        if not (isinstance(place, CombinedLocation) and place.folded)
    ]


def _drive_kw(mated: Mated) -> Exact:
    return product(mated.copies, mated.section.held_kw)


def _motor_st(mated: Mated) -> int:
    return mated.copies * (mated.section.spec.st or 0)


def combine(combined: Combined, book: Book, work: Worksheet) -> None:
    spec = combined.spec
    for member in combined.members:
        modes = {each.mode.name: each for each in member.configurations if member.transforms}
        combined.reserved[member] = Names("mode", modes).find(spec.mode or spec.name)
    # A member that lacks the mode draws an error, and stands in its first.
    modes_in_use = {m: mode or m.configurations[0] for m, mode in combined.reserved.items()}
    combined.stats = work.stats
    traits = _statistics(combined, book, work)
    names = {member.design.name: each.mode.name for member, each in modes_in_use.items()}
    work.put("member_modes", names, "the mode that it sets aside", sources.REVISED)
    work.put("members_can_transform", False, "not while they are combined", sources.REVISED)
    _performance(combined, modes_in_use, book, traits, work.section("modes").section(MODE))


def _statistics(combined: Combined, book: Book, work: Worksheet) -> Traits:
    members = combined.members
    work.put("kind", "combination", GIVEN, sources.REVISED)
    source = f"{sources.REVISED}. Our ruling: the lowest TL holds"
    work.put("tl", min(each.design.tl for each in members), "its members' lowest", source)
    for key in ("empty_lb", "loaded_lb", "volume_cf", "cost"):
        values = [price(each) if key == "cost" else each.stats[key] for each in members]
        work.put(key, total(values), "{members}", sources.REVISED, members=values)
    locations = work.section("locations")
    for place, mated in combined.mated.items():
        volume = product(volume_of(mated), over=place.count)
        figures = {
            "kind": place.kind,
            "count": place.count,
            "volume_cf": volume,
            "area_sf": book.area(volume),
            "size_modifier": book.size_modifier(volume),
        }
        volumes = [each.copies * each.section.volume_cf for each in mated]
        locations.put(place.name, figures, _LOCATION, sources.REVISED, mated_cf=volumes)
    statistics.rate(work, book, _body_hp(combined, book, work), sources.REVISED)

    shared = set.intersection(*(set(each.traits.features) for each in members))
    traits = Traits([*shared, *_weakest_surfaces(members)])
    work.put("features", [each.name for each in traits.features], "those that all have", _SHARED)
    statistics.conceal(work, traits.surfaces, "its members' lowest", sources.REVISED)
    statistics.show_dimensions(work, combined.spec.dimensions)
    return traits


def price(member: Machine) -> Exact:
    cost: Exact = member.stats["cost_with_core" if member.core else "cost"]
    return cost


def _body_hp(combined: Combined, book: Book, work: Worksheet) -> int:
    mated = combined.mated_to(combined.places("body"))
    largest = max(((each.section.volume_cf, each.section.hp) for each in mated), default=(0, 0))[1]
    others = sum(each.copies * each.section.hp for each in mated) - largest
    return work.put(
        "body_hp",
        half_up(largest + book.combining.lesser_hp * others),
        "round({largest_hp} + {rules.lesser_hp} × {others_hp})",
        _BODY_HP,
        rules=book.combining,
        largest_hp=largest,
        others_hp=others,
    )


def _weakest_surfaces(members: list[Machine]) -> list[SurfaceFeature]:
    groups: dict[str, list[SurfaceFeature]] = {}
    for member in members:
        for surface in member.traits.surfaces:
            groups.setdefault(surface.group, []).append(surface)
    return [
        min(levels, key=lambda each: (each.level, each.id))
        for levels in groups.values()
        if len(levels) == len(members)
    ]


def _performance(
    combined: Combined,
    modes: dict[Machine, Configuration],
    book: Book,
    traits: Traits,
    work: Worksheet,
) -> None:
    stats, members = combined.stats, combined.members
    body = stats["locations"][combined.places("body")[0].name]
    shapes = [streamlining_in(member, mode) for member, mode in modes.items()]
    wings = combined.mated_to(in_use(combined, "wing"))
    hull = Hull(
        book,
        stats["tl"],
        stats["loaded_lb"],
        stats["loaded_tons"],
        stats["volume_cf"],
        stats["size_modifier"],
        body["volume_cf"],
        body["area_sf"],
        traits,
        min(shapes, key=lambda each: (each.drag_divisor, each.id)),
        combined.spec.posture,
        [(each.section, each.copies) for each in wings if each.section.kind == "wing"],
    )
    supply = Supply()
    for member, mode in modes.items():
        supply_components(supply, member, mode)
    postures = {pilot_posture(member) for member in members}
    stand(work, hull, postures.pop() if len(postures) == 1 else None)

    gaits = _gaits(combined, book, total(supply.thrusts))
    motive_kw = total(gaits[0].powers_kw) if gaits else 0
    strength.body_st(work, book, motive_kw, hull.tons, stats["body_hp"])
    _arms(combined, book, work)
    ground.perform(work, hull, gaits)

    drags = [mode.stats["drag"] for mode in modes.values()]
    work.put("drag", total(drags), "{members}", sources.REVISED, members=drags)
    caps = [each.air_cap_mph for each in shapes] + [each.heat_cap_mph for each in members]
    flight.fly(work, hull, supply, caps, f"{sources.REVISED}; {sources.AIR}")
    flight.in_space(work, hull, supply, sources.REVISED)
    capable = all(mode.stats["space_capable"] for mode in modes.values())
    work.put("space_capable", capable, "whether every member is", sources.REVISED)
    _power(combined, supply, work)


def _gaits(combined: Combined, book: Book, thrust_lb: Exact) -> list[Gait]:
    """Its legs' gait first, if they are driven."""

    def powers(places: list[Place]) -> list[Exact]:
        mated = combined.mated_to(places)
        st = sum(map(_motor_st, mated))
        return [
            total(map(_drive_kw, mated)),
            product(st, over=book.transformation.st_per_motive_kw),
        ]

    def area(places: list[Place]) -> Exact:
        sizes = combined.stats["locations"]
        return total(place.count * sizes[place.name]["area_sf"] for place in places)

    gaits = []
    legs, sets = in_use(combined, "leg"), in_use(combined, "wheels")
    count = sum(leg.count for leg in legs)
    if count >= LEAST_WALKERS and any(kw := powers(legs)):
        gaits.append(Gait("legs", {leg.name: leg.count for leg in legs}, count, kw, area(legs)))
    wheels = [each.section for each in combined.mated_to(sets) if each.section.kind == "wheels"]
    if wheels:
        kw, using = powers(combined.places("body")), {each.name: 1 for each in sets}
        count = sum(each.spec.wheels for each in wheels)
        gear = wheels[0].gear if len({each.gear for each in wheels}) == 1 else None
        thrusts = ([0] if any(kw) else []) + ([thrust_lb] if thrust_lb else [])
        gaits += [Gait("wheels", using, count, kw, area(sets), gear, 0, each) for each in thrusts]
    return gaits


def _arms(combined: Combined, book: Book, work: Worksheet) -> None:
    written = False
    for place in combined.places("arm"):
        mated = combined.mated[place]
        from_drives = book.transformation.st_from_kw * total(map(_drive_kw, mated))
        terms = [product(st, over=place.count) for st in (sum(map(_motor_st, mated)), from_drives)]
        if any(terms):
            written = True
            strength.arm(
                work.section("arms"),
                book,
                place.name,
                place.count,
                motor_st=terms,
                area_sf=combined.stats["locations"][place.name]["area_sf"],
                source=f"{sources.REVISED}; {sources.STRENGTH}",
            )
    if not written:
        work.put("arms", {}, "it has no arm with a motor or drivetrain", sources.REVISED)


def _power(combined: Combined, supply: Supply, work: Worksheet) -> None:
    """The members pool their power. Motors and drivetrains draw where they are put to work."""
    working = [*combined.places("arm"), *in_use(combined, "leg")]
    if in_use(combined, "wheels"):
        working += combined.places("body")
    for each in combined.mated_to(working):
        if draw := each.section.motor_draw_kw + each.section.held_draw_kw:
            supply.draws.append(product(draw, each.copies, over=each.section.count))
    budget(work, supply, pooled_fuel(combined.members))


def pooled_fuel(machines: list[Machine]) -> dict[str, Exact]:
    pool: dict[str, Exact] = {}
    for machine in machines:
        for fuel, gallons in machine.stats["fuel_gallons"].items():
            pool[fuel] = pool.get(fuel, 0) + gallons
    return pool
