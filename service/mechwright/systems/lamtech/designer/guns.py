"""The weapons that a design may gain, each with one kind of ammunition."""

from collections.abc import Iterator
from functools import partial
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
    return hull.bench.best_of(
        guns, partial(_merits, hull), lambda gun: hull.takes(_armed(hull, gun, alone=False))
    )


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


def _merits(hull: Hull, gun: Gun) -> tuple[str, list[Exact]]:
    weapon, bin_ = gun.weapon, gun.ammunition
    priced = "classic.cost" in hull.bench.brief.named
    burdens = [weapon.tons, weapon.slots, weapon.power, weapon.explosive, weapon.cost * priced]
    burdens += [bin_.tons, bin_.slots, bin_.explosive, bin_.cost * priced] if bin_ else [0] * 4
    rounds = ratio(bin_.shots, weapon.max_shots) if bin_ else _ENDLESS
    places = (id_ in gun.places for id_ in hull.bare.room)
    return weapon.tech_level, [*gun.damages, rounds, *places, *(-each for each in burdens)]
