"""A combination under the revised rules: its stats come from the locations mated into it."""

from typing import NamedTuple

from mechwright.core.numbers import Exact, half_up, product, total
from mechwright.core.results.worksheet import GIVEN, OTHERS, Worksheet
from mechwright.systems.gurps import sources
from mechwright.systems.gurps.base import flight, ground, statistics, strength
from mechwright.systems.gurps.base.ground import Gait
from mechwright.systems.gurps.base.hull import Hull, stand
from mechwright.systems.gurps.base.power import Supply, budget, supply_components
from mechwright.systems.gurps.catalog.book import Book
from mechwright.systems.gurps.catalog.entries import SurfaceFeature
from mechwright.systems.gurps.combining.mating import Combined, volume_of
from mechwright.systems.gurps.document.combiners import CombinedLocation
from mechwright.systems.gurps.document.locations import Place
from mechwright.systems.gurps.document.references import Names
from mechwright.systems.gurps.machine import Configuration, Machine
from mechwright.systems.gurps.traits import Traits
from mechwright.systems.gurps.transformation.gaits import LEAST_WALKERS, off_road_bonus
from mechwright.systems.gurps.transformation.limbs import as_wing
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


class _Machinery(NamedTuple):
    """The drivetrains and arm motors that are mated with some locations."""

    kw: Exact
    st: Exact
    draw_kw: Exact


def _machinery(combined: Combined, places: list[Place], role: str) -> _Machinery:
    """Folded or not they all count, but for what a member's mode restricts in this role."""
    kws, sts, draws = [], [], []
    for member, section, copies, _ in combined.mated_to(places):
        impaired = combined.mode_of(member).impaired
        if section.spec.st and (left := impaired.get((section, role), 1)):
            sts.append(product(copies, section.spec.st, left))
            draws.append(product(copies, section.motor_draw_kw, over=section.count))
        for driven in section.drives:
            if left := impaired.get((driven, role), 1):
                kws.append(product(copies, driven.kw, left))
                draws.append(product(copies, driven.drive_draw_kw, over=driven.count))
    return _Machinery(total(kws), total(sts), total(draws))


def combine(combined: Combined, book: Book, work: Worksheet) -> None:
    spec = combined.spec
    for member in combined.members:
        modes = {each.mode.name: each for each in member.configurations if member.transforms}
        combined.reserved[member] = Names("mode", modes).find(spec.mode or spec.name)
    modes_in_use = {member: combined.mode_of(member) for member in combined.members}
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
        values = [each.price if key == "cost" else each.stats[key] for each in members]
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


def _body_hp(combined: Combined, book: Book, work: Worksheet) -> int:
    mated = combined.mated_to(combined.places("body"))
    # A set of wheels or tracks is one location, with the hit points of them all.
    sizes = [(each.section.volume_cf, each.section.hp * each.section.spec.in_set) for each in mated]
    largest = max(sizes, default=(0, 0))[1]
    others = sum(each.copies * hp for each, (_, hp) in zip(mated, sizes, strict=True)) - largest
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

    gaits = _gaits(combined, book, supply)
    motive_kw = total(gaits[0].powers_kw) if gaits else 0
    strength.body_st(work, book, motive_kw, hull.tons, stats["body_hp"])
    _arms(combined, book, supply, work)
    ground.perform(work, hull, gaits)

    _flap(combined, hull, supply)
    drags = [mode.stats["drag"] for mode in modes.values()]
    work.put("drag", total(drags), "{members}", sources.REVISED, members=drags)
    caps = [each.air_cap_mph for each in shapes] + [each.heat_cap_mph for each in members]
    flight.fly(work, hull, supply, caps, f"{sources.REVISED}; {sources.AIR}")
    flight.in_space(work, hull, supply, sources.REVISED)
    capable = all(mode.stats["space_capable"] for mode in modes.values())
    work.put("space_capable", capable, "whether every member is", sources.REVISED)
    budget(work, supply)


def _gaits(combined: Combined, book: Book, supply: Supply) -> list[Gait]:
    """Its legs' gait first, if they are driven."""

    def powers(places: list[Place]) -> list[Exact]:
        kw, st, draw_kw = _machinery(combined, places, "leg")
        supply.draws.append(draw_kw)
        return [kw, product(st, over=book.transformation.st_per_motive_kw)]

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
        bonus, thrust_lb = min(map(off_road_bonus, wheels)), total(supply.thrusts)
        thrusts = ([0] if any(kw) else []) + ([thrust_lb] if thrust_lb else [])
        gaits += [Gait("wheels", using, count, kw, area(sets), gear, bonus, lb) for lb in thrusts]
    return gaits


def _arms(combined: Combined, book: Book, supply: Supply, work: Worksheet) -> None:
    for place in combined.places("arm"):
        kw, st, draw_kw = _machinery(combined, [place], "arm")
        if kw or st:
            supply.draws.append(draw_kw)
            from_drives = product(book.transformation.st_from_kw, kw, over=place.count)
            strength.arm(
                work.section("arms"),
                book,
                place.name,
                place.count,
                motor_st=[product(st, over=place.count), from_drives],
                area_sf=combined.stats["locations"][place.name]["area_sf"],
                source=f"{sources.REVISED}; {sources.STRENGTH}",
            )
    if "arms" not in work.stats:
        work.put("arms", {}, "it has no arm with a motor or drivetrain", sources.REVISED)


def _flap(combined: Combined, hull: Hull, supply: Supply) -> None:
    """Ornithopter wings that are mated with its wings go on flapping."""
    flapping = []
    for member, section, copies, _ in combined.mated_to(in_use(combined, "wing")):
        wing = as_wing(member, section)
        left = combined.mode_of(member).impaired.get((section, "wing"), 1)
        if wing.flap_kw and left:
            flapping.append(product(copies, wing.flap_kw, left))
            supply.draws.append(product(copies, total(wing.draws_kw), over=section.count))
    if flapping:
        supply.flap(hull, total(flapping))
