"""What the base design sequence forbids, or doubts."""

from collections.abc import Iterator
from functools import partial

from mechwright.core.names import listed, quoted
from mechwright.core.numbers import Exact, product, round_up, show, total
from mechwright.core.results.findings import Fault, Fix, RuleSet, setting
from mechwright.systems.gurps import sources
from mechwright.systems.gurps.base.locations import SizedLocation, host_of, least_volume
from mechwright.systems.gurps.catalog.entries import Feature, Machinery, at_tl
from mechwright.systems.gurps.machine import Machine
from mechwright.systems.gurps.rules.fixes import appending, at_least, dropping
from mechwright.systems.gurps.transformation.configurations import motive_subassemblies

rules = RuleSet[Machine](sources.SYSTEM_ID)

_LEGS = f"{sources.VOLUMES}. Its readers give both 0.4 and 0.6 of the body. Our ruling: "
_FALLBACK_BANK = "rechargeable-power-cell"
_HOUR_SECONDS = 3600


def _legs(machine: Machine) -> list[SizedLocation]:
    return [machine.locations[leg.name] for leg in machine.layout.of_kind("leg")]


def _volume_at(location: SizedLocation) -> str:
    return f"{location.section.spec.at}/volume_cf"


def _has(location: SizedLocation) -> str:
    return f"{quoted(location.section.name)} has {show(location.volume_cf)} cf"


def _resizing(locations: list[SizedLocation], volume_cf: Exact) -> Fix:
    volume = at_least(volume_cf)
    what = quoted(locations[0].section.name) if len(locations) == 1 else "each leg"
    patch = [setting(_volume_at(each), volume) for each in locations]
    return Fix(f"Make {what} {volume:,} cf.", patch)


@rules.error("location-overfull", sources.VOLUMES)
def location_overfull(machine: Machine) -> Iterator[Fault]:
    """A location's contents need more than the volume that the design gives it."""
    for each in machine.locations.values():
        if each.section.spec.volume_cf and each.needed_cf > each.volume_cf:
            message = f"{_has(each)}; its contents need {show(each.needed_cf)}."
            yield Fault(message, _volume_at(each), partial(_making_room, machine, each))


def _making_room(machine: Machine, location: SizedLocation) -> Fix:
    """Legs must stay equal, so the fullest one's fix enlarges them all."""
    legs = _legs(machine)
    fullest = max(legs, key=lambda leg: leg.needed_cf, default=None)
    return _resizing(legs if location is fullest else [location], location.needed_cf)


def _legs_between(machine: Machine, low: Exact, high: Exact) -> Iterator[Fault]:
    """A fault if the legs' share of the body's volume is `low` or more, and under `high`."""
    legs, body_cf = _legs(machine), machine.body.volume_cf
    given = [leg for leg in legs if leg.section.spec.volume_cf]
    if not given:
        return
    volume = total(leg.count * leg.volume_cf for leg in legs)
    if low * body_cf <= volume < high * body_cf:
        count = sum(leg.count for leg in legs)
        usual = product(machine.book.volumes.legs_usual, body_cf, over=count)
        yield Fault(
            f"The legs total {show(volume)} cf; "
            f"a body of {show(body_cf)} cf calls for {show(high * body_cf)}.",
            _volume_at(given[0]),
            lambda: _resizing(given, max(usual, *(leg.needed_cf for leg in legs))),
        )


@rules.error("legs-too-small", _LEGS + "under the first is illegal")
def legs_too_small(machine: Machine) -> Iterator[Fault]:
    """The legs together are too small a share of the body's volume."""
    return _legs_between(machine, 0, machine.book.volumes.legs_least)


@rules.warning("small-legs", _LEGS + "under the second is doubtful")
def small_legs(machine: Machine) -> Iterator[Fault]:
    """The legs are large enough by one reading of the rules, and not by another."""
    return _legs_between(machine, machine.book.volumes.legs_least, machine.book.volumes.legs_usual)


@rules.error("unequal-legs", sources.VOLUMES)
def unequal_legs(machine: Machine) -> Iterator[Fault]:
    """All of a machine's legs must have the same volume."""
    legs = _legs(machine)
    if len(legs) < 2:
        return
    largest = max(leg.volume_cf for leg in legs)
    if smaller := [leg for leg in legs if leg.volume_cf != largest]:
        message = f"{_has(smaller[0])}; the largest leg has {show(largest)}."
        yield Fault(message, _volume_at(smaller[0]), lambda: _resizing(legs, largest))


def _undersized(machine: Machine, *kinds: str) -> Iterator[Fault]:
    body_cf = machine.body.volume_cf
    for each in machine.locations.values():
        if each.kind in kinds and each.volume_cf < (least := least_volume(each.section, body_cf)):
            message = f"{_has(each)}; a body of {show(body_cf)} cf calls for {show(least)}."
            yield Fault(message, _volume_at(each), partial(_resizing, [each], least))


@rules.error("running-gear-too-small", sources.VOLUMES)
def running_gear_too_small(machine: Machine) -> Iterator[Fault]:
    """A set of wheels or tracks is smaller than its type asks, for the body's volume."""
    return _undersized(machine, "wheels", "tracks")


@rules.warning("small-wing", sources.VOLUMES)
def small_wing(machine: Machine) -> Iterator[Fault]:
    """A wing is smaller than the rules suggest, for the body's volume."""
    return _undersized(machine, "wing")


@rules.warning("crowded-body", sources.VOLUMES + ". Our ruling: a warning, and not for suits")
def crowded_body(machine: Machine) -> Iterator[Fault]:
    """The turrets, arms and pods on the body are larger, together, than the body."""
    layout = machine.layout
    mounted = total(
        each.count * each.volume_cf
        for each in machine.locations.values()
        if each.kind in ("turret", "arm", "pod") and host_of(layout, each.section) is layout.body
    )
    if not machine.system and mounted > machine.body.volume_cf:
        yield Fault(
            f"The turrets, arms and pods on the body total {show(mounted)} cf; "
            f"the body has {show(machine.body.volume_cf)}.",
            machine.layout.body.spec.at,
        )


@rules.error("streamlining-barred", "GURPS Vehicles: streamlining, and the GURPS Mecha errata")
def streamlining_barred(machine: Machine) -> Iterator[Fault]:
    """Arms, legs or turrets rule out the best streamlining, unless the design transforms.

    A transformer has, in each mode, the best that its unfolded subassemblies allow.
    """
    own = machine.layout.streamlining
    if own.bars and not machine.layout.transforms:
        kinds = {each.kind for each in machine.layout.sections if not each.spec.retractable}
        if barring := sorted(kinds.intersection(own.bars)):
            best = machine.book.best_streamlining(own, kinds)
            at = f"{machine.design.at}/streamlining"
            yield Fault(
                f"Its streamlining is {quoted(own.name)}; with {listed(barring, 'and')} "
                f"subassemblies the best is {quoted(best.name)}.",
                at,
                Fix(f"Use {quoted(best.name)} streamlining.", [setting(at, best.id)]),
            )


@rules.error("misplaced-drivetrain", f"{sources.COMPONENTS}; {sources.HYBRIDS}")
def misplaced_drivetrain(machine: Machine) -> Iterator[Fault]:
    """A drivetrain is in a kind of location that it cannot drive. It gives no motive power."""
    for section in machine.layout.sections:
        if section.drivetrain and not section.kw:
            at = f"{section.spec.at}/drivetrain"
            yield Fault(
                f"{quoted(section.drivetrain.name)} fits the kind "
                f"{listed(section.drivetrain.fits)}; "
                f"{quoted(section.name)} is of the kind {section.kind}.",
                at,
                dropping("Use the usual drivetrain.", at),
            )


@rules.error("power-shortfall", sources.POWER + ". Our ruling: an energy bank may make it up")
def power_shortfall(machine: Machine) -> Iterator[Fault]:
    """In some mode it draws more power than its plants give, and has no energy bank.

    All that can run in a mode is taken to run at once. The finding is for the worst mode.
    """
    if short := {
        name: mode.power for name, mode in machine.modes.items() if mode.power.falls_short
    }:
        mode = min(short, key=lambda name: (short[name].spare_kw, name))
        power, plants = short[mode], machine.components.of_kind("power-plant")
        yield Fault(
            f"{f'In {quoted(mode)} it' if machine.layout.transforms else 'It'} draws "
            f"{show(power.draw_kw)} kW; its power plants give {show(power.output_kw)}, "
            f"which is {show(-power.spare_kw)} short.",
            plants[0].spec.at if plants else machine.layout.body.spec.at,
            None
            if _should_fold_first(machine, mode)
            else lambda: _more_power(machine, -power.spare_kw),
        )


def _should_fold_first(machine: Machine, mode: str) -> bool:
    """A drivetrain that has to be folded away will then draw nothing."""
    unfolded = motive_subassemblies(machine.modes[mode].configuration.limbs)
    return machine.layout.transforms and len(unfolded) > 1


def _more_power(machine: Machine, short_kw: Exact) -> Fix:
    if plants := machine.components.of_kind("power-plant"):
        plant = max(plants, key=lambda each: each.spec.output_kw)
        output = round_up(plant.spec.output_kw + product(short_kw, over=plant.count))
        patch = [setting(f"{each.at}/output_kw", output) for each in plant.listed]
        return Fix(f"Raise {quoted(plant.spec.called)} to {show(output)} kW.", patch)
    cell = {"id": _FALLBACK_BANK, "stored_kws": round_up(short_kw * _HOUR_SECONDS)}
    patch = [appending(machine.layout.body.spec, "components", cell)]
    return Fix("Add a rechargeable power cell that lasts an hour.", patch)


@rules.warning("no-fuel", sources.POWER)
def no_fuel(machine: Machine) -> Iterator[Fault]:
    """A power plant or thruster burns a fuel that no tank holds."""
    for fitting in machine.components.fittings:
        if (fuel := fitting.fuel) and fuel.id not in machine.statistics.fuel_gallons:
            yield Fault(
                f"{quoted(fitting.spec.called)} burns {show(fitting.gph)} gallons of "
                f"{quoted(fuel.name)} an hour; the tanks hold 0.",
                fitting.spec.at,
                partial(_adding_a_tank, machine, fuel.id, fitting.gph),
            )


def _adding_a_tank(machine: Machine, fuel: str, gallons: Exact) -> Fix | None:
    """The cheapest at the design's TL, and a published one if there is any."""
    tl = machine.design.tl
    tanks = [
        (each.provenance != "published", at_tl(each.rows, tl).cost_each, each.id)
        for each in machine.book.parts.all(Machinery)
        if each.kind == "tank" and each.rows[0].tl <= tl
    ]
    if not tanks:
        return None
    tank = {"id": min(tanks)[2], "gallons": round_up(gallons), "fuel": fuel}
    return Fix(
        "Add a tank that lasts an hour.", [appending(machine.layout.body.spec, "components", tank)]
    )


@rules.warning("unpowered-limb", sources.COMPONENTS)
def unpowered_limb(machine: Machine) -> Iterator[Fault]:
    """An arm has no motor, or the legs have no drivetrain, so they do nothing.

    A suit's limbs may be left to its wearer, and a member's to its combination.
    """
    if (machine.system and not machine.system.master_slave) or machine.lends_parts:
        return
    for arm in machine.layout.of_kind("arm"):
        if not arm.spec.st:
            yield Fault(f'{quoted(arm.name)} has no motor; give it an "st".', arm.spec.at)
    legs = machine.layout.of_kind("leg")
    if legs and not any(leg.drivetrain for leg in legs):
        yield Fault('The legs have no drivetrain; give them "motive_kw".', legs[0].spec.at)


@rules.warning("no-cockpit", sources.COMPONENTS)
def no_cockpit(machine: Machine) -> Iterator[Fault]:
    """A mecha that is not robotic has no crew station."""
    crewless = any(feature.crewless for feature in machine.layout.traits.features)
    if not machine.components.stations and not machine.system and not crewless:
        add = appending(machine.layout.body.spec, "components", "normal-crew-station")
        yield Fault(
            "It has 0 crew stations; a pilot needs 1.",
            machine.layout.body.spec.at,
            Fix("Add a normal crew station to the body.", [add]),
        )


@rules.warning("idle-feature", sources.COMPONENTS)
def idle_feature(machine: Machine) -> Iterator[Fault]:
    """A feature is for wheels or wings, and the machine has none.

    A member may have one for the sake of its combination.
    """
    for index, feature in enumerate(machine.design.features):
        needs = feature.needs if isinstance(feature, Feature) else None
        if needs and not machine.layout.of_kind(needs) and not machine.lends_parts:
            at = f"{machine.design.at}/features/{index}"
            message = f"{quoted(feature.name)} needs a location of the kind {needs}; it has none."
            yield Fault(message, at, dropping("Drop the feature.", at))


@rules.warning("idle-machinery", sources.CHANGES)
def idle_machinery(machine: Machine) -> Iterator[Fault]:
    """An arm motor or drivetrain runs in no mode, as in a wing that never becomes an arm."""
    if machine.lends_parts:
        return
    for section in [each for each in machine.layout.sections if each.spec.st or each.kw]:
        limbs = [each.limbs[section] for each in machine.transformer.configurations]
        if section.spec.st and not any(limb.motor_runs for limb in limbs):
            yield Fault(
                f"No mode uses the motor of {quoted(section.name)}.", f"{section.spec.at}/st"
            )
        if section.kw and not any(limb.drive_runs for limb in limbs):
            message = f"No mode uses the drivetrain of {quoted(section.name)}."
            yield Fault(message, f"{section.spec.at}/motive_kw")
