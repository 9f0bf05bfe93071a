"""The weapons that a design may gain, each with one kind of ammunition."""

from collections.abc import Iterator
from typing import NamedTuple

from mechwright.core.numbers import Exact, ratio
from mechwright.systems.lamtech.anatomy import ARMS
from mechwright.systems.lamtech.catalog.entries import Ammunition, Weapon
from mechwright.systems.lamtech.designer.hull import Hull
from mechwright.systems.lamtech.house.firepower import RANGES, expected
from mechwright.systems.lamtech.mech import Mech

_ENDLESS = 10**13


class Gun(NamedTuple):
    weapon: Weapon
    ammunition: Ammunition | None
    # What to expect of it at each of the ranges of `firepower`.
    damages: tuple[Exact, ...]
    places: tuple[str, ...]


def guns_for(hull: Hull) -> list[Gun]:
    """They are the same at every mass, so any hull serves to try them on."""
    if not hull.bench.arms:
        return []
    guns = sorted(_tried(hull), key=lambda gun: (gun.weapon.cost, -sum(gun.damages), gun.weapon.id))
    # A gun that another outdoes may still be the one that fills the last half ton.
    if "tons_free" in hull.bench.brief.named:
        return [gun for gun in guns if _is_legal(hull, gun)]
    best: list[Gun] = []
    for gun in guns:
        hull.bench.work.spend(len(best) // 4)
        if not any(_outdoes(other, gun, hull) for other in best) and _is_legal(hull, gun):
            best = [other for other in best if not _outdoes(gun, other, hull)] + [gun]
    return best


def _tried(hull: Hull) -> Iterator[Gun]:
    loadout, bench = hull.mech.loadout, hull.bench
    # Each of these would change the size of something that the design keeps.
    unfit = {"torpedo"} | ({"direct-fire"} if "targeting-computer" in loadout.traits else set())
    unfit |= set() if loadout.engine.is_reactor else {"powered"}
    unfit |= {"one-shot"} if bench.brief.rounds_per_gun > 1 else set()
    magazines: dict[str, list[Ammunition]] = {}
    for each in sorted(bench.offered(Ammunition), key=lambda each: each.loading_order):
        magazines.setdefault(loadout.weapon_of(each).family_id, []).append(each)
    # A family that the design keeps goes on firing what it fires now.
    magazines |= {family: kinds[:1] for family, kinds in loadout.magazines.items()}
    for weapon in bench.offered(Weapon):
        places = loadout.place(weapon.locations)[0] if weapon.locations else loadout.body.locations
        if loadout.design.omni and weapon.has("no-omni-lower-arm"):
            places = tuple(id_ for id_ in places if id_ not in ARMS)
        places = tuple(loadout.body.among(tuple(places)))
        loads = magazines.get(weapon.family_id, []) if weapon.uses_ammunition else [None]
        for ammunition in loads if places and weapon.all_traits.isdisjoint(unfit) else ():
            gun = Gun(weapon, ammunition, (), places)
            firepower = _armed(hull, gun, alone=True).firepower
            shots = map(firepower.shots, RANGES.values())
            damages = tuple(expected(each[0][1]) if each else 0 for each in shots)
            if any(damages):
                yield gun._replace(damages=damages)


def _armed(hull: Hull, gun: Gun, *, alone: bool) -> Mech:
    parts = [gun.weapon, gun.ammunition] if gun.ammunition else [gun.weapon]
    return hull.mounting(*parts, location=gun.places[-1], alone=alone)


def _is_legal(hull: Hull, gun: Gun) -> bool:
    return hull.takes(_armed(hull, gun, alone=False))


def _outdoes(gun: Gun, other: Gun, hull: Hull) -> bool:
    """Whether any mech would do as well with `gun` in the place of `other`."""
    named = hull.bench.brief.named
    if "tech_level" in named and gun.weapon.tech_level != other.weapon.tech_level:
        return False
    burdens = zip(_burdens(gun, hull), _burdens(other, hull), strict=True)
    return (
        all(mine <= theirs for mine, theirs in burdens)
        and all(mine >= theirs for mine, theirs in zip(gun.damages, other.damages, strict=True))
        and set(gun.places) >= set(other.places)
    )


def _burdens(gun: Gun, hull: Hull) -> tuple[Exact, ...]:
    weapon, bin_ = gun.weapon, gun.ammunition
    priced = "classic.cost" in hull.bench.brief.named
    own = weapon.tons, weapon.slots, weapon.power, weapon.explosive, weapon.cost * priced
    if bin_ is None:
        return *own, 0, 0, -_ENDLESS, 0, 0
    return (
        *own,
        bin_.tons,
        bin_.slots,
        -ratio(bin_.shots, weapon.max_shots),
        bin_.explosive,
        bin_.cost * priced,
    )
