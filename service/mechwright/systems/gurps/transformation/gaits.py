"""The ways in which a mode can move on the ground, hybrid limbs included."""

from math import lcm

from mechwright.core.numbers import Exact, product, total
from mechwright.systems.gurps.base.ground import Gait
from mechwright.systems.gurps.machine import Configuration, Limb, Machine, Section

LEAST_WALKERS = 2
MOST_GAITS_OF_A_MODE = 64

# The walking limbs in use, with how many of each.
Choice = tuple[tuple[Limb, int], ...]


def gaits_of(machine: Machine, configuration: Configuration, thrust_lb: Exact) -> list[Gait]:
    limbs = [limb for limb in configuration.limbs.values() if limb.ground_kw is not None]
    cap = machine.suit.running_mph if machine.suit else None
    gaits = [_walk(choice, cap) for choice in _choices([limb for limb in limbs if limb.walks])]
    for limb in limbs:
        if not limb.walks:
            if limb.ground_kw:
                gaits.append(_roll(limb, 0))
            if thrust_lb and limb.section.kind == "wheels":
                gaits.append(_roll(limb, thrust_lb))
    machine.effort.add_gaits(len(gaits), configuration.mode.at)
    return gaits


def _roll(limb: Limb, thrust_lb: Exact) -> Gait:
    section = limb.section
    return Gait(
        section.kind if section.gear else "flexibody",
        {section.name: 1},
        section.spec.in_set,
        [limb.ground_kw or 0],
        section.area_sf,
        section.gear,
        off_road_bonus(section),
        thrust_lb,
    )


def off_road_bonus(section: Section) -> int:
    return section.drivetrain.off_road_bonus if section.drivetrain and section.kw else 0


def _walk(choice: Choice, cap_mph: Exact | None) -> Gait:
    return Gait(
        "legs",
        {limb.section.name: count for limb, count in choice},
        sum(count for _, count in choice),
        [product(count, limb.ground_kw or 0) for limb, count in choice],
        total([product(count, limb.section.area_sf) for limb, count in choice]),
        cap_mph=cap_mph,
    )


def _is_hybrid(limb: Limb) -> bool:
    return limb.st is not None or limb.flap_kw is not None


def _choices(walkers: list[Limb]) -> list[Choice]:
    """Plain legs all walk. Once a limb has another use, every combination is figured."""
    if not any(map(_is_hybrid, walkers)):
        choices = [tuple((limb, limb.section.count) for limb in walkers)]
    else:
        # Where two choices are alike the first is kept, so plain legs are used before hybrids.
        ordered = sorted(walkers, key=_is_hybrid)
        choices = _every_choice(ordered) or _strongest_choices(ordered)
    return [
        choice
        for choice in choices
        if sum(count for _, count in choice) >= LEAST_WALKERS
        and any(limb.ground_kw for limb, _ in choice)
    ]


def _every_choice(walkers: list[Limb]) -> list[Choice] | None:
    """One choice for each number of limbs and total power, or None if there are too many."""
    scale = lcm(*((limb.ground_kw or 0).denominator for limb in walkers))
    found: dict[tuple[int, int], Choice] = {(0, 0): ()}
    for limb in walkers:
        power = int((limb.ground_kw or 0) * scale)
        earlier = list(found.items())
        for more in range(1, limb.section.count + 1):
            for (count, kw), choice in earlier:
                found.setdefault((count + more, kw + more * power), (*choice, (limb, more)))
            if sum(count >= LEAST_WALKERS for count, _ in found) > MOST_GAITS_OF_A_MODE:
                return None
    return list(found.values())


def _strongest_choices(walkers: list[Limb]) -> list[Choice]:
    """The strongest set of each size. Of very many sizes, the smallest ones and the whole."""
    choices: list[Choice] = []
    stronger: Choice = ()
    for limb in sorted(walkers, key=lambda limb: -(limb.ground_kw or 0)):
        room = MOST_GAITS_OF_A_MODE - len(choices)
        choices += [(*stronger, (limb, n + 1)) for n in range(min(limb.section.count, room))]
        stronger = (*stronger, (limb, limb.section.count))
    return choices if choices[-1] == stronger else [*choices, stronger]
