"""Performance from what is left. The design sequence works it out, given the parts that work."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from mechwright.core.numbers import Exact, ratio
from mechwright.systems.gurps.base.layout import Section
from mechwright.systems.gurps.combining.mating import Mated, Mating
from mechwright.systems.gurps.combining.revised import MODE, RevisedCombination
from mechwright.systems.gurps.combining.revised_performance import CombinedPerformance
from mechwright.systems.gurps.document.locations import Place
from mechwright.systems.gurps.document.modes import Restriction
from mechwright.systems.gurps.machine import Machine
from mechwright.systems.gurps.performance.hull import Wing
from mechwright.systems.gurps.performance.mode import Performance
from mechwright.systems.gurps.play.unit import Unit
from mechwright.systems.gurps.transformation.limbs import LEAST_WALKERS, Limb


def share_left(unit: Unit, section: Section) -> Exact:
    works = unit.works(section)
    return ratio(sum(works), len(works))


def performance(unit: Unit, machine: Machine, whole: Performance) -> Performance:
    """`whole` is one of the machine's modes, undamaged."""
    shares = {section: share_left(unit, section) for section in machine.layout.sections}
    lacking = {section: share for section, share in shares.items() if share < 1}
    if not lacking:
        return whole
    configuration = whole.configuration
    # A folded limb lends its strength to its host, and a restriction takes that back.
    if lent := [
        Restriction(location=section.name, factor=share)
        for section, share in lacking.items()
        if configuration.limbs[section].folded_onto
    ]:
        mode = configuration.mode
        configuration = machine.transformer.configure(
            mode.but(restricted=(*mode.restricted, *lent))
        )
    limbs = {section: _limb_left(configuration.limbs[section], unit) for section in lacking}
    weakened = {
        each: configuration.weakened.get(each, 1) * lacking[each.section]
        for each in machine.components.fittings
        if each.section in lacking
    }
    left = replace(
        configuration,
        limbs={**configuration.limbs, **limbs},
        weakened={**configuration.weakened, **weakened},
    )
    return replace(whole, configuration=left)


def _limb_left(limb: Limb, unit: Unit) -> Limb:
    works = unit.works(limb.section)
    if limb.section.gear:
        rolls = sum(works) >= min(LEAST_WALKERS, len(works))
        return limb.weakened("leg", share_left(unit, limb.section) if rolls else 0)
    if any(works):
        return limb._replace(copies=sum(works))
    # It still has its weight and its drag.
    role = "pod" if limb.role == "wing" else limb.role
    return Limb(limb.section, role, limb.copies, folded_onto=limb.folded_onto)


class Joined(NamedTuple):
    """Some of a member's location, in a combination."""

    mated: Mated
    # The indexes of its hit points. A set of wheels has several for its one copy.
    indexes: range


def joined(mating: Mating) -> Iterator[tuple[Place, list[Joined]]]:
    """Where a location's copies go to several places, they go in the order of those."""
    used: Counter[Section] = Counter()
    for place, mates in mating.mated.items():
        parts = []
        for each in mates:
            copies, first = each.location.copies, used[each.section]
            used[each.section] += each.copies * copies // each.section.count
            parts.append(Joined(each, range(copies)[first : used[each.section]]))
        yield place, parts


def working(unit: Unit, part: Joined) -> int:
    """How many of its copies do."""
    works = unit.works(part.mated.section)
    return min(part.mated.copies, sum(works[index] for index in part.indexes))


def combined_performance(unit: Unit, combination: RevisedCombination) -> CombinedPerformance:
    whole = combination.modes[MODE]
    if not unit.points and not unit.failed_ht:
        return whole
    mated: dict[Place, list[Mated]] = {}
    holds = holds_together(unit, combination)
    for place, parts in joined(combination.mating):
        left = [
            each.mated._replace(copies=n) for each in parts if holds and (n := working(unit, each))
        ]
        # Of a pair, both serve while more than half of what they are made of works.
        share = ratio(_area(left), _area(combination.mating.mated[place]) or 1)
        if left or place.kind == "body":
            mated[place.but(count=max(1, -(-share * place.count // 1)))] = left
    spread = {each.location: each.copies for left in mated.values() for each in left}
    wings = [Wing(at, min(n, spread[at])) for at, n in whole.hull.wings if at in spread]
    return replace(
        whole,
        mating=replace(combination.mating, mated=mated),
        modes={member: performance(unit, member, mode) for member, mode in whole.modes.items()},
        hull=replace(whole.hull, wings=wings),
    )


def body_of(combination: RevisedCombination) -> list[Joined]:
    places = joined(combination.mating)
    return next((parts for place, parts in places if place.kind == "body"), [])


def holds_together(unit: Unit, combination: RevisedCombination) -> bool:
    """Whether any of what makes up its body still works."""
    body = body_of(combination)
    return not body or any(working(unit, each) for each in body)


def _area(mates: list[Mated]) -> Exact:
    return sum(each.copies * each.location.area_sf for each in mates)
