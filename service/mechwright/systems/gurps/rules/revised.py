"""What the revised rules ask of a combination's wheels, wings and limbs."""

from collections import Counter
from collections.abc import Hashable, Iterator

from mechwright.core.names import quoted
from mechwright.core.numbers import Exact, show
from mechwright.core.results.findings import Fault, RuleSet
from mechwright.systems.gurps import sources
from mechwright.systems.gurps.combining.mating import Mated
from mechwright.systems.gurps.combining.revised import MODE, RevisedCombination
from mechwright.systems.gurps.combining.revised_performance import in_use

rules = RuleSet[RevisedCombination](sources.SYSTEM_ID)


@rules.error("wrong-mate", sources.REVISED)
def wrong_mate(combined: RevisedCombination) -> Iterator[Fault]:
    """Only wheels mate with a combination's wheels, and only wings with its wings.

    A limb counts as what it is in the mode that its member sets aside.
    """
    for place in (*combined.mating.places("wheels"), *combined.mating.places("wing")):
        for each in combined.mating.mated[place]:
            if (role := combined.role_of(each)) != place.kind:
                yield Fault(
                    f"{each.called} serves as {role}; "
                    f"{quoted(place.name)} takes only the kind {place.kind}.",
                    each.mate.at,
                )


def _too_small(combined: RevisedCombination, kind: str, what: str, share: Exact) -> Iterator[Fault]:
    if places := combined.mating.places(kind):
        volume, body_cf = combined.mating.volume_cf(kind), combined.mating.volume_cf("body")
        if volume < share * body_cf:
            yield Fault(
                f"The {what} total {show(volume)} cf; "
                f"a body of {show(body_cf)} cf needs {show(share * body_cf)}.",
                places[0].at,
            )


@rules.error("combined-wheels-too-small", sources.REVISED)
def combined_wheels_too_small(combined: RevisedCombination) -> Iterator[Fault]:
    """A combination's wheels total at least a tenth of the volume mated with its body."""
    return _too_small(combined, "wheels", "wheels", combined.book.combining.wheels_share)


@rules.error("combined-wings-too-small", sources.REVISED + ". Our ruling: all wings together")
def combined_wings_too_small(combined: RevisedCombination) -> Iterator[Fault]:
    """A combination's wings total at least 60% of the volume mated with its body."""
    return _too_small(combined, "wing", "wings", combined.book.combining.wings_share)


def _can_be_a_limb(combined: RevisedCombination, mated: Mated) -> bool:
    role = combined.role_of(mated)
    # An ornithopter arm, or a walking wing, is an arm or a leg while it is a wing.
    built = mated.member.transformer.as_built[mated.section]
    hybrid = role == built.role and (built.st is not None or built.walks)
    drives = mated.member.layout.driven_from(mated.section)
    return role in ("arm", "leg") or hybrid or any(each.kind == "wheels" for each in drives)


@rules.error("limb-without-joint", sources.REVISED)
def limb_without_joint(combined: RevisedCombination) -> Iterator[Fault]:
    """A combined arm or leg needs a member's arm or leg, or a body with a wheeled drivetrain."""
    for place in (*combined.mating.places("arm"), *combined.mating.places("leg")):
        mated = combined.mating.mated[place]
        if mated and not any(_can_be_a_limb(combined, each) for each in mated):
            message = (
                f"No arm, leg or body with a wheeled drivetrain mates with {quoted(place.name)}."
            )
            yield Fault(message, place.at)


def _likeness(mated: Mated) -> Hashable:
    """All that a combination takes from a location, whichever member it is of."""
    section, location = mated.section, mated.location
    drives = tuple(
        sorted((each.kind, each.kw) for each in mated.member.layout.driven_from(section))
    )
    return section.kind, location.volume_cf, location.hp, section.spec.st, drives


@rules.error("uneven-mating", sources.REVISED + ". Our ruling: what is listed as alike is alike")
def uneven_mating(combined: RevisedCombination) -> Iterator[Fault]:
    """What mates with a pair must divide evenly between the two. List unlike limbs separately.

    The like locations of two members make a pair.
    """
    for place, mated in combined.mating.mated.items():
        if place.count > 1 and sum(each.copies for each in mated) >= place.count:
            alike: Counter[Hashable] = Counter()
            for each in mated:
                alike[_likeness(each)] += each.copies
            odd = next((each for each in mated if alike[_likeness(each)] % place.count), None)
            if odd:
                yield Fault(
                    f"{odd.called} and its like number {alike[_likeness(odd)]:,}, which cannot be "
                    f"shared among {place.count} of {quoted(place.name)}. List those one by one.",
                    odd.mate.at,
                )


@rules.error("combined-motive-subassemblies", sources.HYBRIDS)
def combined_motive_subassemblies(combined: RevisedCombination) -> Iterator[Fault]:
    """A combination walks on two or more legs, or on none. It may have wheels as well."""
    legs = in_use(combined.mating, "leg")
    if sum(leg.count for leg in legs) == 1:
        yield Fault("It has 1 leg; it takes 2, or none.", legs[0].at)


@rules.warning("combined-power-shortfall", "Our ruling: the members of a combination pool power")
def combined_power_shortfall(combined: RevisedCombination) -> Iterator[Fault]:
    """The combination draws more than its members' plants give, and none has an energy bank."""
    power = combined.modes[MODE].power
    if power.falls_short:
        message = f"It draws {show(power.draw_kw)} kW; the plants give {show(power.output_kw)}."
        yield Fault(message, combined.mating.spec.at)
