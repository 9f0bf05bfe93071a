"""What both sets of super-combining rules ask of members, and of how they mate."""

from collections.abc import Iterator

from mechwright.core.names import listed, quoted
from mechwright.core.results.findings import Fault, Fix, RuleSet
from mechwright.systems.gurps import sources
from mechwright.systems.gurps.base.layout import Section
from mechwright.systems.gurps.combining.combiner import Combiner
from mechwright.systems.gurps.combining.mating import Mated, Mating
from mechwright.systems.gurps.combining.revised import RevisedCombination
from mechwright.systems.gurps.performance.mode import Performance
from mechwright.systems.gurps.rules.fixes import appending

rules = RuleSet[Combiner](sources.SYSTEM_ID)
mating_rules = RuleSet[Mating](sources.SYSTEM_ID)

_LEAST_MEMBERS = 2
_NAMES_SHOWN = 6


@rules.error("battlesuit-member", sources.COMBINERS)
def battlesuit_member(combiner: Combiner) -> Iterator[Fault]:
    """A battlesuit that is worn, and not master-slave, cannot be a member."""
    for member in combiner.members.values():
        if member.system and member.wearer.pilot and not member.system.master_slave:
            message = f"{quoted(member.design.name)} is a worn battlesuit; a member is a mecha."
            yield Fault(message, member.design.at)


@rules.warning("master-slave-member", sources.COMBINERS)
def master_slave_member(combiner: Combiner) -> Iterator[Fault]:
    """A master-slave battlesuit is a member only if the GM makes an exception."""
    for member in combiner.members.values():
        if member.system and member.wearer.pilot and member.system.master_slave:
            message = f"{quoted(member.design.name)} is a master-slave suit: ask the GM."
            yield Fault(message, member.design.at)


@rules.warning("unused-member", sources.COMBINERS)
def unused_member(combiner: Combiner) -> Iterator[Fault]:
    """A member takes part in no combination."""
    used = {member for team in combiner.teams.values() for member in team}
    for member in combiner.members.values():
        if member not in used:
            yield Fault(f"{quoted(member.design.name)} is in no combination.", member.design.at)


@rules.error("no-combining-mode", sources.REVISED)
def no_combining_mode(combiner: Combiner) -> Iterator[Fault]:
    """Under the revised rules a member transforms, and sets a mode aside for each combination."""
    taken: dict[Performance, str] = {}
    for combination in combiner.combinations.values():
        if not isinstance(combination, RevisedCombination):
            continue
        spec = combination.mating.spec
        wanted = spec.mode or spec.name
        for member, mode in combination.reserved.items():
            design = member.design
            if mode is None:
                add = appending(design, "modes", {"name": wanted})
                yield Fault(
                    f"{quoted(design.name)} needs 2 or more modes, one of them {quoted(wanted)}.",
                    f"{design.at}/modes",
                    Fix(f"Add the mode {quoted(wanted)}.", [add]),
                )
            elif mode in taken:
                yield Fault(
                    f"{quoted(design.name)} already sets {quoted(wanted)} aside for "
                    f"{quoted(taken[mode])}; each combination needs a mode of its own.",
                    f"{spec.at}/mode",
                )
            else:
                taken[mode] = spec.name


@mating_rules.error("too-few-members", sources.COMBINERS + ". Our ruling: it takes two")
def too_few_members(mating: Mating) -> Iterator[Fault]:
    """A combination has at least two members."""
    if len(mating.members) < _LEAST_MEMBERS:
        message = f"{quoted(mating.spec.name)} has 1 member; it needs {_LEAST_MEMBERS}."
        yield Fault(message, f"{mating.spec.at}/members")


@mating_rules.error("unmated-location", sources.COMBINERS)
def unmated_location(mating: Mating) -> Iterator[Fault]:
    """Every location of every member mates with a location of the combination."""
    spec, body = mating.spec, mating.places("body")[0]
    for member in mating.members:
        name = member.design.name
        if loose := [each for each in member.layout.sections if mating.copies[each] < each.count]:
            shown = [quoted(each.name) for each in loose[:_NAMES_SHOWN]]
            shown += [f"{len(loose) - len(shown)} more"] if len(loose) > len(shown) else []
            add = appending(spec, "mates", {"member": name, "to": body.name})
            yield Fault(
                f"In {quoted(spec.name)}, {quoted(name)} leaves {listed(shown, 'and')} unmated.",
                f"{spec.at}/mates",
                Fix(f"Mate the rest of {quoted(name)} with the body.", [add]),
            )


@mating_rules.error("mated-twice", sources.COMBINERS)
def mated_twice(mating: Mating) -> Iterator[Fault]:
    """A member's location mates with just one location of the combination."""
    uses: dict[Section, list[Mated]] = {}
    for each in mating.mated_to(mating.mated):
        uses.setdefault(each.section, []).append(each)
    for section, mated in uses.items():
        if (copies := mating.copies[section]) > section.count:
            mates = [f"{each.mate.at} to {quoted(each.mate.to)}" for each in mated[:_NAMES_SHOWN]]
            yield Fault(
                f"The mates use {copies:,} of {mated[0].called}; it has {section.count}. "
                f"They are {listed(mates, 'and')}.",
                f"{mating.spec.at}/mates",
            )


@mating_rules.error("empty-location", sources.COMBINERS)
def empty_location(mating: Mating) -> Iterator[Fault]:
    """Every location of the combination has at least one of a member's mated with it."""
    for place, mated in mating.mated.items():
        if (copies := sum(each.copies for each in mated)) < place.count:
            message = f"{copies} locations mate with {quoted(place.name)}; it needs {place.count}."
            yield Fault(message, f"{mating.spec.at}/mates")
