"""The ways in which a mode can move on the ground, hybrid limbs included."""

from math import lcm

from mechwright.core.numbers import Exact, total
from mechwright.systems.gurps.base.locations import Locations
from mechwright.systems.gurps.performance.ground import Drive, Using
from mechwright.systems.gurps.transformation.configurations import Configuration
from mechwright.systems.gurps.transformation.limbs import LEAST_WALKERS, Limb

MOST_GAITS_OF_A_MODE = 64

# The walking limbs in use, each with as many `copies` as are.
Choice = tuple[Limb, ...]


def drives_of(
    configuration: Configuration, locations: Locations, thrust_lb: Exact, cap_mph: Exact | None
) -> list[Drive]:
    drives = [_walk(choice, locations, cap_mph) for choice in _choices(configuration.walkers)]
    for limb in configuration.limbs.values():
        if limb.ground_kw is not None and not limb.walks:
            if limb.ground_kw:
                drives.append(_roll(limb, locations, 0, cap_mph))
            if thrust_lb and limb.section.kind == "wheels":
                drives.append(_roll(limb, locations, thrust_lb, cap_mph))
    return drives


def _roll(limb: Limb, locations: Locations, thrust_lb: Exact, cap_mph: Exact | None) -> Drive:
    section = limb.section
    return Drive(
        section.kind if section.kind in ("wheels", "tracks") else "flexibody",
        [Using(section.name, 1)],
        section.spec.in_set,
        [limb.ground_kw or 0],
        locations[section.name].area_sf,
        section.gear,
        section.off_road_bonus,
        thrust_lb,
        cap_mph,
    )


def _walk(choice: Choice, locations: Locations, cap_mph: Exact | None) -> Drive:
    return Drive(
        "legs",
        [Using(limb.section.name, limb.copies) for limb in choice],
        sum([limb.copies for limb in choice]),
        [limb.copies * (limb.ground_kw or 0) for limb in choice],
        total([limb.copies * locations[limb.section.name].area_sf for limb in choice]),
        cap_mph=cap_mph,
    )


def _is_hybrid(limb: Limb) -> bool:
    return limb.st is not None or limb.flap_kw is not None


def _choices(walkers: list[Limb]) -> list[Choice]:
    """Plain legs all walk. Once a limb has another use, every combination is figured."""
    choices = [tuple(walkers)]
    if any(map(_is_hybrid, walkers)):
        # Where two choices are alike the first is kept, so plain legs are used before hybrids.
        ordered = sorted(walkers, key=_is_hybrid)
        choices = _every_choice(ordered) or _strongest_choices(ordered)
    return [
        choice
        for choice in choices
        if sum([limb.copies for limb in choice]) >= LEAST_WALKERS
        and any(limb.ground_kw for limb in choice)
    ]


def _every_choice(walkers: list[Limb]) -> list[Choice] | None:
    """One choice for each number of limbs and total power, or None if there are too many."""
    scale = lcm(*((limb.ground_kw or 0).denominator for limb in walkers))
    found: dict[tuple[int, int], Choice] = {(0, 0): ()}
    for limb in walkers:
        power = int((limb.ground_kw or 0) * scale)
        earlier = list(found.items())
        for more in range(1, limb.copies + 1):
            some = limb._replace(copies=more)
            for (count, kw), choice in earlier:
                found.setdefault((count + more, kw + more * power), (*choice, some))
            if sum(count >= LEAST_WALKERS for count, _ in found) > MOST_GAITS_OF_A_MODE:
                return None
    return list(found.values())


def _strongest_choices(walkers: list[Limb]) -> list[Choice]:
    """The strongest set of each size. Of very many sizes, the smallest ones and the whole."""
    choices: list[Choice] = []
    stronger: Choice = ()
    for limb in sorted(walkers, key=lambda limb: -(limb.ground_kw or 0)):
        sizes = range(1, min(limb.copies, MOST_GAITS_OF_A_MODE - len(choices)) + 1)
        choices += [(*stronger, limb._replace(copies=size)) for size in sizes]
        stronger = (*stronger, limb)
    return choices if choices[-1] == stronger else [*choices, stronger]
