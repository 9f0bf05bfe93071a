"""What a battlesuit, or a shell that is worn like one, may not be."""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from mechwright.core.names import quoted
from mechwright.core.numbers import product, show
from mechwright.core.results.findings import Fault, Fix, RuleSet, setting
from mechwright.systems.gurps import sources
from mechwright.systems.gurps.base.components import ALWAYS_SOLID, Fitting
from mechwright.systems.gurps.battlesuits.anatomy import kinds_for
from mechwright.systems.gurps.battlesuits.controls import BattlesuitSystem
from mechwright.systems.gurps.battlesuits.shells import CoreSystem
from mechwright.systems.gurps.machine import Machine
from mechwright.systems.gurps.rules.fixes import dropping


class Worn(NamedTuple):
    machine: Machine
    suit: BattlesuitSystem


# For any machine, and for battlesuits alone.
rules = RuleSet[Machine](sources.SYSTEM_ID)
suit_rules = RuleSet[Worn](sources.SYSTEM_ID)


@rules.error("too-large-to-wear", f"{sources.SUITS}; {sources.SHELLS}")
def too_large_to_wear(machine: Machine) -> Iterator[Fault]:
    """A body over ten times the volume of its control component must be master-slave.

    That goes for a battlesuit and for a wrap-around shell.
    """
    suit, at = machine.system, machine.design.at
    if (
        suit
        and not suit.master_slave
        and (isinstance(suit, CoreSystem) or suit.outside_body or suit.exposed)
    ):
        most = machine.book.battlesuits.master_slave_above * suit.body_control_cf
        if machine.body.volume_cf > most:
            edit = ("wrap_around", False) if machine.core else ("master_slave", True)
            yield Fault(
                f"The body has {show(machine.body.volume_cf)} cf; above {show(most)} "
                "the whole wearer must be inside it.",
                machine.layout.body.spec.at,
                Fix("Make it master-slave.", [setting(f"{at}/{edit[0]}", edit[1])]),
            )


@rules.error("suit-mode-not-cycle", f"{sources.STATIONS}; {sources.SHELLS}")
def suit_mode_not_cycle(machine: Machine) -> Iterator[Fault]:
    """A battlesuit that is not master-slave can transform only by opening into a cycle.

    So it has no other forms either. A wrap-around shell is designed as such a suit.
    """
    if machine.system and not machine.system.master_slave:
        for mode in [mode for mode in machine.design.modes if mode.cockpit != "cycle"][1:]:
            yield Fault(
                f"{quoted(mode.name)} is a second mode that is not a cycle; a worn suit has 1.",
                mode.at,
                Fix("Make it a cycle mode.", [setting(f"{mode.at}/cockpit", "cycle")]),
            )
        if machine.forms:
            message = "A worn suit cannot take another form; it can only open into a cycle."
            yield Fault(message, f"{machine.design.at}/forms")


@rules.error("core-not-wrapped", sources.SHELLS + ". Our ruling: locations match one to one")
def core_not_wrapped(machine: Machine) -> Iterator[Fault]:
    """Each location of a wrap-around shell's core needs one of its kind and count around it."""
    shell = machine.system
    for inner, around in shell.wrappers.items() if isinstance(shell, CoreSystem) else ():
        if len(around) != 1:
            message = f"{len(around)} locations wrap the core's {quoted(inner.name)}; it needs 1."
            yield Fault(message, around[1].spec.at if around else f"{machine.design.at}/locations")
        elif (around[0].kind, around[0].count) != (inner.kind, inner.count):
            yield Fault(
                f"{quoted(around[0].name)} is {around[0].count} of the kind {around[0].kind}; "
                f"the core's {quoted(inner.name)} is {inner.count} of the kind {inner.kind}.",
                around[0].spec.at,
            )


@rules.error("capsule-not-allowed", sources.CAPSULES)
def capsule_not_allowed(machine: Machine) -> Iterator[Fault]:
    """A capsule life system serves one person, sealed in under 100 cf of the same location.

    That space is a crew station, a whole suit, or a location with a passenger or room for one.
    """
    capsules = [fitting for fitting in machine.components.fittings if fitting.spec.capsule]
    if not capsules:
        return
    stations: dict[str, list[Fitting]] = {}
    for station in machine.components.stations:
        stations.setdefault(station.section.name, []).append(station)
    for fitting in capsules:
        if reason := _against_capsule(machine, fitting, stations.get(fitting.section.name, [])):
            for component in fitting.listed:
                at = f"{component.at}/capsule"
                yield Fault(reason, at, dropping("Use a full life system.", at))


def _against_capsule(machine: Machine, capsule: Fitting, stations: list[Fitting]) -> str | None:
    wearer, most = machine.wearer, machine.book.battlesuits.capsule_below_cf
    if capsule.spec.people > 1:
        return f"It serves {capsule.spec.people:,} people; a capsule system serves 1."
    if stations:
        space = min(station.unit_cf for station in stations)
        is_open = all(station.is_cycle_seat for station in stations)
    elif wearer.pilot and capsule.section is machine.layout.body:
        space, is_open = machine.statistics.volume_cf, bool(wearer.exposed)
    else:
        container = machine.locations[capsule.section.name]
        if container.volume_cf <= container.needed_cf and not capsule.section.spec.passengers:
            return f"Nobody sits in {quoted(capsule.section.name)}, and it has no room to spare."
        space, is_open = container.volume_cf, False
    if is_open or not machine.design.sealed:
        return "Its user is not sealed in; a capsule system needs a sealed space."
    if space >= most:
        return f"It serves {show(space)} cf; a capsule system serves less than {show(most)}."
    return None


def _of_energy(machine: Machine) -> Iterator[tuple[str, str]]:
    """The kind and pointer of everything that the design says is made of energy."""
    for section in machine.layout.sections:
        if section.spec.energy:
            yield section.kind, f"{section.spec.at}/energy"
    for fitting in machine.components.fittings:
        if fitting.spec.energy:
            yield from ((fitting.kind, f"{each.at}/energy") for each in fitting.listed)


@rules.error("cannot-be-energy", sources.EXOSUITS + ". Our ruling: energy banks are solid too")
def cannot_be_energy(machine: Machine) -> Iterator[Fault]:
    """Only an energy exosuit has parts of energy, and never its power plants or energy banks."""
    for kind, at in _of_energy(machine):
        if not machine.layout.of_energy:
            message = 'Only a battlesuit with "energy_exosuit" has parts made of energy.'
        elif kind in ALWAYS_SOLID:
            message = f"A part of the kind {kind} must be in the solid harness."
        else:
            continue
        yield Fault(message, at, dropping("Make it solid.", at))


@suit_rules.error("outside-master-slave-body", sources.SUITS)
def outside_master_slave_body(worn: Worn) -> Iterator[Fault]:
    """A suit's body holds the pilot's body, and in a master-slave suit all of the pilot."""
    for part in (*worn.suit.outside_body, *worn.suit.exposed):
        if worn.suit.design.master_slave or part.is_body:
            at = f"{part.at}/{'exposed' if part.exposed else 'location'}"
            message = f"{quoted(part.name)} is not in the suit's body, where it must be."
            yield Fault(message, at, dropping("Put it in the body.", at))


@suit_rules.warning("unplaced-part", sources.SUITS)
def unplaced_part(worn: Worn) -> Iterator[Fault]:
    """Several of the suit's locations would hold a part of the pilot. It is figured in the body."""
    for part in worn.suit.placing.in_doubt:
        yield Fault(
            f"Several locations would suit the pilot's {quoted(part.name)}, so it is in the body. "
            'Name one after it, or give the part a "location".',
            part.at,
        )


@suit_rules.error("body-exposed", sources.SUITS + ". Our ruling: a suit holds the pilot's body")
def body_exposed(worn: Worn) -> Iterator[Fault]:
    """The pilot's body cannot be left out of the suit. It is figured as inside."""
    for part in worn.suit.design.pilot.anatomy:
        if part.is_body and part.exposed:
            at = f"{part.at}/exposed"
            yield Fault("The pilot's body cannot be exposed.", at, dropping("Cover it.", at))


@suit_rules.error("partly-exposed", sources.SUITS)
def partly_exposed(worn: Worn) -> Iterator[Fault]:
    """If one of the pilot's legs is exposed, all must be. The same goes for wings."""
    for role in ("leg", "wing"):
        if worn.suit.wearer.leaves_out(role):
            parts = [part for part in worn.suit.design.pilot.anatomy if role in part.roles]
            if covered := [part for part in parts if not part.exposed]:
                count = sum(part.count for part in parts)
                exposed = count - sum(part.count for part in covered)
                patch = [setting(f"{part.at}/exposed", True) for part in covered]
                yield Fault(
                    f"{exposed} of the pilot's {count} {role}s are exposed, not all or none.",
                    covered[0].at,
                    Fix(f"Expose every {role}.", patch),
                )


@suit_rules.error("wrong-posture", sources.POSTURES + ". Our ruling: only as it is worn")
def wrong_posture(worn: Worn) -> Iterator[Fault]:
    """A battlesuit has its pilot's posture, which for a human is upright.

    A cycle mode may have either. A master-slave suit needs the pilot's in one mode.
    """
    wanted = worn.suit.design.pilot.posture
    closed = [
        each for each in worn.machine.transformer.configurations if each.mode.cockpit != "cycle"
    ]
    wrong = [each for each in closed if each.posture not in (None, wanted)]
    if worn.suit.master_slave:
        wrong = wrong[:1] if len(wrong) == len(closed) else []
    for each in wrong:
        at = f"{each.mode.at if each.mode.posture else worn.suit.design.at}/posture"
        yield Fault(
            f"The suit is {each.posture}; it must be {wanted}, as its pilot is.",
            at,
            Fix(f"Make it {wanted}.", [setting(at, wanted)]),
        )


@suit_rules.note("posture-not-named", sources.POSTURES)
def posture_not_named(worn: Worn) -> Iterator[Fault]:
    """A suit for a human names no posture. The text wants it upright, which changes gMR and gSR."""
    design, configurations = worn.suit.design, worn.machine.transformer.configurations
    postures = {each.posture for each in configurations if each.mode.cockpit != "cycle"}
    if postures == {None} and design.pilot.is_human:
        at = f"{design.at}/posture"
        message = "It names no posture, so it has none of the modifiers; a human's suit is upright."
        yield Fault(message, at, Fix("Make it upright.", [setting(at, "upright")], harmless=True))


@suit_rules.warning("too-few-limbs", sources.SUITS)
def too_few_limbs(worn: Worn) -> Iterator[Fault]:
    """A worn suit has fewer arms, legs or wings than its pilot, so some share one or stay inside.

    A part that is given a `location`, or is exposed, is taken to be where it is meant to be.
    """
    layout, needed = worn.machine.layout, Counter[str]()
    for part in () if worn.suit.master_slave else worn.suit.design.pilot.body_parts:
        if not part.exposed and not part.location:
            kinds = kinds_for(part)
            needed[next(filter(layout.of_kind, kinds), kinds[0])] += part.count
    for kind in ("arm", "leg", "wing"):
        limbs = layout.of_kind(kind)
        if (count := sum(limb.count for limb in limbs)) < needed[kind]:
            yield Fault(
                f"The pilot has {needed[kind]} of the kind {kind}; the suit has {count}.",
                limbs[0].spec.at if limbs else f"{layout.design.at}/locations",
            )


@suit_rules.error("pilot-does-not-fit", sources.ADJUSTABLE)
def pilot_does_not_fit(worn: Worn) -> Iterator[Fault]:
    """The wearer is heavier than the suit is rated for, or lighter than it adjusts to."""
    suit, pilot, lightest = worn.suit, worn.suit.design.pilot, worn.suit.lightest_pilot_lb or 0
    if pilot.actual_weight_lb and not lightest <= suit.pilot_lb <= suit.rated_lb:
        yield Fault(
            f"The wearer weighs {show(suit.pilot_lb)} lb; the suit fits "
            f"{show(lightest)} to {show(suit.rated_lb)}.",
            f"{pilot.at}/actual_weight_lb",
        )


@suit_rules.error("cannot-be-augmented", sources.AUGMENTED + ". Our ruling: never master-slave")
def cannot_be_augmented(worn: Worn) -> Iterator[Fault]:
    """A pilot-augmented suit is worn, and has at most 1 cf for each 25 lb of pilot."""
    machine, suit, design = *worn, worn.suit.design
    if design.pilot_augmented:
        at, volume = f"{design.at}/pilot_augmented", machine.statistics.volume_cf
        most = product(suit.rated_lb, over=machine.book.battlesuits.augmented_lb_per_cf)
        fix = dropping("Let the motors do all the work.", at)
        if suit.master_slave:
            yield Fault("A master-slave suit cannot be pilot-augmented.", at, fix)
        elif volume > most:
            message = (
                f"The suit has {show(volume)} cf; to be pilot-augmented, {show(most)} at most."
            )
            yield Fault(message, at, fix)
