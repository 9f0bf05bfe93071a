"""What hybrid limbs and transformable mecha may not do."""

from collections.abc import Iterator
from functools import partial
from typing import NamedTuple

from mechwright.core.names import listed, quoted
from mechwright.core.results.findings import Fault, Fix, RuleSet, setting
from mechwright.systems.gurps import sources
from mechwright.systems.gurps.base.layout import Section
from mechwright.systems.gurps.machine import Machine
from mechwright.systems.gurps.rules.fixes import appending, dropping
from mechwright.systems.gurps.transformation.configurations import (
    Configuration,
    motive_subassemblies,
)
from mechwright.systems.gurps.transformation.limbs import LEAST_WALKERS, Limb


class InMode(NamedTuple):
    machine: Machine
    configuration: Configuration


rules = RuleSet[Machine](sources.SYSTEM_ID)
mode_rules = RuleSet[InMode](sources.SYSTEM_ID)

_AWKWARD = ("superstructure", "mast", "gasbag")
_NAMES_SHOWN = 6


def _option_at(section: Section, makes: str) -> str:
    index = next(i for i, each in enumerate(section.spec.motor_options) if each.makes == makes)
    return f"{section.spec.at}/motor_options/{index}"


@rules.error("hybrid-striker", sources.HYBRIDS)
def hybrid_striker(machine: Machine) -> Iterator[Fault]:
    """A motive or ornithopter arm cannot also be a striker, even if a fold is what makes it one."""
    for section in machine.layout.sections:
        if "striker" in section.motor and section.motor & {"motive", "ornithopter"}:
            at = _option_at(section, "striker")
            message = f"{quoted(section.name)} is a hybrid arm, so it cannot be a striker."
            yield Fault(message, at, dropping("Drop the striker option.", at))
    for configuration in machine.transformer.configurations:
        for fold, arm in configuration.refused.strikers.items():
            message = f"{quoted(arm.name)} is a striker, so it cannot become a hybrid arm."
            at = f"{fold.at}/hybrid"
            yield Fault(message, at, dropping("Make it a plain fold.", at))


@rules.error("ornithopter-arm-outside-wing", sources.HYBRIDS)
def ornithopter_arm_outside_wing(machine: Machine) -> Iterator[Fault]:
    """An ornithopter arm motor must be in a wing."""
    for section in machine.layout.sections:
        if "ornithopter" in section.motor and section.kind != "wing":
            at = _option_at(section, "ornithopter")
            yield Fault(
                f"{quoted(section.name)} is of the kind {section.kind}; this motor needs a wing.",
                at,
                dropping("Drop the ornithopter option.", at),
            )


@rules.error("unpaired-ornithopter-arm", sources.HYBRIDS)
def unpaired_ornithopter_arm(machine: Machine) -> Iterator[Fault]:
    """Ornithopter arm motors come in pairs. The two of a pair may differ in ST."""
    wings = [wing for wing in machine.layout.of_kind("wing") if "ornithopter" in wing.motor]
    if (count := sum(wing.count for wing in wings)) % 2:
        yield Fault(f"The ornithopter arms number {count}; they come in pairs.", wings[0].spec.at)


@rules.error("needs-transformable-structure", f"{sources.RESTRICTIONS} and Crew Stations")
def needs_transformable_structure(machine: Machine) -> Iterator[Fault]:
    """Only a mecha with two or more modes can fold, change, restrict or open anything."""
    if len(machine.design.modes) == 1:
        [mode] = machine.design.modes
        asked = [key for key in ("restricted", "folded", "changes") if getattr(mode, key)]
        for key in asked + (["cockpit"] if mode.cockpit != "closed" else []):
            at = f"{mode.at}/{key}"
            message = f'It has 1 mode; "{key}" needs a transformable structure, with 2 or more.'
            yield Fault(message, at, dropping(f'Remove "{key}".', at))


@rules.error("forms-below-tl", sources.NANOTECH)
def forms_below_tl(machine: Machine) -> Iterator[Fault]:
    """Forms with their own size and weight need TL15, both the design and each form."""
    if machine.forms:
        least = machine.book.transformation.forms_tl
        for design in (machine.design, *machine.design.forms):
            if design.tl < least:
                message = f"{quoted(design.name)} is TL{design.tl}; separate forms need TL{least}."
                yield Fault(message, f"{design.at}/tl")


@mode_rules.error("one-walking-limb", sources.HYBRIDS)
def one_walking_limb(subject: InMode) -> Iterator[Fault]:
    """A mecha walks on two or more limbs, or on none.

    A lone hybrid limb is legal, and is not walked on.
    """
    machine, configuration = subject
    walkers = configuration.walkers
    if len(walkers) == 1 and walkers[0].section.count < LEAST_WALKERS:
        [limb] = walkers
        if limb.role == "leg" and (limb.ground_kw or not machine.system):
            yield Fault(
                f"{quoted(limb.section.name)} is the only limb that walks; it takes 2, or none.",
                configuration.mode.at if machine.design.modes else limb.section.spec.at,
            )


@mode_rules.error("impossible-change", sources.CHANGES)
def impossible_change(subject: InMode) -> Iterator[Fault]:
    """A subassembly is not built for the role that a mode gives it, or is folded in that mode."""
    for change, reason in subject.configuration.refused.changes.items():
        yield Fault(
            f"{quoted(change.location)} cannot take the role of {change.becomes}: {reason}.",
            change.at,
            dropping("Leave it as it was built.", change.at),
        )


@mode_rules.error("fold-without-host", sources.FOLDS + ". Our ruling: the host is unfolded")
def fold_without_host(subject: InMode) -> Iterator[Fault]:
    """A subassembly folds against the body, or against another that stays unfolded."""
    machine, configuration = subject
    for fold, host in configuration.refused.hosts.items():
        if host is machine.layout.body:
            yield Fault("The body cannot fold.", fold.at, dropping("Leave it unfolded.", fold.at))
        else:
            yield Fault(
                f"{quoted(fold.location)} folds against {quoted(host.name)}, which is folded too.",
                f"{fold.at}/onto",
                dropping("Fold it against the body.", f"{fold.at}/onto"),
            )


@mode_rules.error("impossible-hybrid", sources.FOLDS)
def impossible_hybrid(subject: InMode) -> Iterator[Fault]:
    """A fold asks for a hybrid that the rules do not have.

    A driven leg or ornithopter wing forms one against an arm, and each does against the other.
    """
    for fold in subject.configuration.refused.hybrids:
        yield Fault(
            f"{quoted(fold.location)} and {quoted(fold.onto or 'the body')} form no hybrid. "
            "It takes a driven leg or ornithopter wing, folded against an arm or the other.",
            f"{fold.at}/hybrid",
            dropping("Make it a plain fold.", f"{fold.at}/hybrid"),
        )


@mode_rules.warning("idle-restriction", sources.RESTRICTIONS)
def idle_restriction(subject: InMode) -> Iterator[Fault]:
    """A restriction names a location with no motor or drivetrain, or a role that it lacks.

    It does not reach the components in that location, which are restricted by name.
    """
    machine, configuration = subject
    for each in configuration.refused.restrictions:
        name = quoted(each.location or "")
        if not each.role:
            message = f"{name} has no motor or drivetrain to restrict. Name its components."
            yield Fault(message, each.at)
        elif not machine.lends_parts:
            yield Fault(f"{name} does not serve as {each.role} in this mode.", f"{each.at}/role")


@mode_rules.warning("awkward-fold", sources.SUBASSEMBLIES)
def awkward_fold(subject: InMode) -> Iterator[Fault]:
    """A superstructure, mast or gasbag is folded, which calls for the GM's judgement."""
    machine, configuration = subject
    for fold in configuration.mode.folded:
        section = machine.layout.names.get(fold.location, fold.at)
        if section.kind in _AWKWARD:
            yield Fault(f"{quoted(section.name)} is a {section.kind}, which folds badly.", fold.at)


@mode_rules.error(
    "two-motive-subassemblies",
    sources.SUBASSEMBLIES + ". Our ruling: arms and wings that walk count with the legs",
)
def two_motive_subassemblies(subject: InMode) -> Iterator[Fault]:
    """A transformer has one motive subassembly unfolded at most. All its legs count as one."""
    machine, configuration = subject
    unfolded = motive_subassemblies(configuration.limbs) if machine.layout.transforms else []
    if len(unfolded) > 1:
        names = [quoted(group[0].section.name) for group in unfolded[:_NAMES_SHOWN]]
        yield Fault(
            f"{quoted(configuration.mode.name)} has {len(unfolded)} motive subassemblies unfolded; "
            f"the most is 1. Keep {listed(names)}, and fold the rest.",
            configuration.mode.at,
            lambda: _folding_the_rest(machine, configuration),
        )


def _folding_the_rest(machine: Machine, configuration: Configuration) -> Fix:
    """A mode keeps what suits its own posture or, with none, what no other mode yet moves on."""
    choices = {
        each: motive_subassemblies(each.limbs) for each in machine.transformer.configurations
    }
    in_use = {groups[0][0].section for groups in choices.values() if len(groups) == 1}
    for each, groups in choices.items():
        if len(groups) > 1:
            kept = min(groups, key=partial(_unsuited, each.mode.posture, in_use))
            in_use.add(kept[0].section)
            if each is configuration:
                break
    mode = configuration.mode
    spare = [limb.section.name for group in groups if group is not kept for limb in group]
    # What is folded already stays as it was written.
    patch = [appending(mode, "folded", spare[0])]
    patch += [setting(f"{mode.at}/folded/-", name) for name in spare[1:]]
    what = listed(map(quoted, spare[:_NAMES_SHOWN]), "and")
    return Fix(f"Fold {what} in {quoted(mode.name)}.", patch)


def _unsuited(posture: str | None, in_use: set[Section], group: list[Limb]) -> tuple[bool, bool]:
    walks, taken = group[0].walks, group[0].section in in_use
    return (posture == "upright" and not walks) or (posture == "horizontal" and walks), taken
