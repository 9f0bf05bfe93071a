"""Rule 1, for later technology: the parts that do not go together, or with the kind of mech."""

from collections.abc import Iterator, Sequence

from mechwright.core.names import listed, one_line
from mechwright.core.numbers import show
from mechwright.core.results.findings import Fault, Fix, RuleSet, setting
from mechwright.systems.lamtech.anatomy import COCKPIT, LOCATIONS
from mechwright.systems.lamtech.catalog.entries import Component
from mechwright.systems.lamtech.catalog.tech_bases import other_base
from mechwright.systems.lamtech.frame import BUILDS, CLASSIC
from mechwright.systems.lamtech.mech import Mech
from mechwright.systems.lamtech.rules.mounts import count_of
from mechwright.systems.lamtech.wording import placed

rules = RuleSet[Mech]("lamtech")

_NETWORKS = ("c3", "c3i")


def _having(mech: Mech, *traits: str) -> dict[Component, str]:
    """Each part with any of these traits, and the first place where the design names it."""
    if mech.loadout.traits.isdisjoint(traits):
        return {}
    named = mech.loadout.named_at.items()
    return {part: at for part, at in named if not part.all_traits.isdisjoint(traits)}


def _barred(mech: Mech, traits: Sequence[str], why: str) -> Iterator[Fault]:
    for part, at in _having(mech, *traits).items():
        yield Fault(f"{one_line(part.name)} {why}.", at)


def _conflict(mech: Mech, trait: str, *others: str) -> Iterator[Fault]:
    for part in list(_having(mech, trait))[:1]:
        for other, at in _having(mech, *others).items():
            if other is not part:
                yield Fault(f"{one_line(other.name)} cannot go with {one_line(part.name)}.", at)


@rules.error("tech-base", CLASSIC)
def tech_base(mech: Mech) -> Iterator[Fault]:
    """A part is of the other tech base, and the design is not mixed."""
    loadout = mech.loadout
    own, other = ("Clan", "Inner Sphere") if loadout.is_clan else ("Inner Sphere", "Clan")
    mixed = "mixed-clan" if loadout.is_clan else "mixed"
    for part in loadout.foreign_parts:
        twin = other_base(mech.catalog, part)
        yield Fault(
            f"{one_line(part.name)} is {other} technology; the design's tech base is {own}."
            + (f" Its own is {one_line(twin.id)}." if twin else ""),
            loadout.named_at[part],
            Fix("Make the design one of mixed technology.", [setting("/tech_base", mixed)]),
        )


@rules.error("gyro-missing", CLASSIC)
def gyro_missing(mech: Mech) -> Iterator[Fault]:
    """The mech has no gyro, and no interface cockpit to do without one."""
    loadout = mech.loadout
    if loadout.gyro.slots == 0 and not loadout.cockpit.has("interface"):
        yield Fault("It has no gyro; only a mech with an interface cockpit needs none.", "/gyro")


@rules.error("heat-sink-mix", CLASSIC)
def heat_sink_mix(mech: Mech) -> Iterator[Fault]:
    """Prototype double heat sinks are with other sinks than singles, or outnumber the total."""
    loadout, sink = mech.loadout, mech.loadout.heat_sink
    if not (mounts := loadout.mounts_with("prototype-heat-sink")):
        return
    if sink.heat != 1 or sink.packing != 1:
        yield Fault(f"{placed(mounts[0])} cannot go with {one_line(sink.name)}.", mounts[0].at)
    if count_of(mounts) > loadout.heat_sinks:
        yield Fault(
            f"It has {show(count_of(mounts))} prototype heat sinks, which count among its "
            f"{show(loadout.heat_sinks)} in all.",
            "/heat_sinks/count",
        )


@rules.error("jump-mix", CLASSIC)
def jump_mix(mech: Mech) -> Iterator[Fault]:
    """The mech has two kinds of jump jet, or jets with UMUs."""
    # With no later rules, a catalog has one kind of jet, and homebrew may add to it freely.
    if mech.loadout.is_later:
        yield from _conflict(mech, "jump-jet", "jump-jet", "umu")


@rules.error("item-limit", CLASSIC)
def item_limit(mech: Mech) -> Iterator[Fault]:
    """The mech has more of a part than it may, two kinds of C3 network, or two ways to cool.

    It may have two lift hoists, and one quad turret, targeting computer or partial wing, among
    others. An emergency coolant system cannot go with coolant pods.
    """
    for part, count in mech.loadout.counts.items():
        if part.most and count > part.most:
            last = [mount for mount in mech.design.equipment if mount.fitting is part][-1]
            message = f"It has {show(count)} of {one_line(part.name)}"
            yield Fault(f"{message}; the most is {show(part.most)}.", last.at)
    yield from _conflict(mech, "emergency-coolant", "coolant-pod")
    yield from _conflict(mech, "c3", "c3i", "nova")
    yield from _conflict(mech, "c3i", "nova")
    yield from _conflict(mech, "wing", "wing")
    yield from _conflict(mech, "targeting-computer", "targeting-computer")


@rules.error("myomer-conflict", CLASSIC)
def myomer_conflict(mech: Mech) -> Iterator[Fault]:
    """The mech has MASC with triple-strength or super-cooled myomer."""
    return _conflict(mech, "special-myomer", "masc")


@rules.error("aes-conflict", CLASSIC)
def aes_conflict(mech: Mech) -> Iterator[Fault]:
    """AES is with MASC, a targeting computer or special myomer, or is in only some legs."""
    loadout, trait = mech.loadout, "actuator-enhancement"
    yield from _conflict(mech, trait, "masc", "targeting-computer", "special-myomer")
    in_legs = [each for each in loadout.mounts_with(trait) if each.location in loadout.body.legs]
    enhanced = {mount.location for mount in in_legs}
    if in_legs and (
        bare := [LOCATIONS[id_].words for id_ in loadout.body.legs if id_ not in enhanced]
    ):
        message = f"{placed(in_legs[0])} must be in every leg, and the {listed(bare, 'and')}"
        yield Fault(f"{message} {'has' if len(bare) == 1 else 'have'} none.", in_legs[0].at)


@rules.error("stealth-needs-ecm", CLASSIC)
def stealth_needs_ecm(mech: Mech) -> Iterator[Fault]:
    """The mech has stealth armor or a void signature system, and no ECM."""
    if "ecm" not in mech.loadout.traits:
        yield from _barred(mech, ("stealth", "void-signature"), "needs ECM, and the mech has none")


@rules.error("signature-conflict", CLASSIC)
def signature_conflict(mech: Mech) -> Iterator[Fault]:
    """Two ways to hide do not go together, or the mech's own electronics would spoil one."""
    electronics = ("targeting-computer", *_NETWORKS)
    yield from _conflict(mech, "stealth", "null-signature", "void-signature", "chameleon")
    yield from _conflict(
        mech, "void-signature", "null-signature", "chameleon", "nova", *electronics
    )
    yield from _conflict(mech, "null-signature", *electronics)


@rules.error("wing-and-booster", CLASSIC)
def wing_and_booster(mech: Mech) -> Iterator[Fault]:
    """The mech has a partial wing and jump boosters."""
    return _conflict(mech, "wing", "jump-booster")


@rules.error("cockpit-conflict", CLASSIC)
def cockpit_conflict(mech: Mech) -> Iterator[Fault]:
    """The cockpit does not suit the chassis, the ejection system, a drone console or its armor."""
    loadout, cockpit = mech.loadout, mech.loadout.cockpit
    name, made_for = one_line(cockpit.name), cockpit.all_traits & BUILDS
    # MegaMek has a superheavy with a standard cockpit, and so that is allowed.
    if made_for - loadout.build or (loadout.chassis in BUILDS and loadout.chassis not in made_for):
        yield Fault(f"{name} does not suit a {loadout.tons}-ton {loadout.body.name}.", "/cockpit")
    if mech.design.full_head_ejection and _having(mech, "torso-mounted", "command-console"):
        yield Fault(f"Full-head ejection cannot go with {name}.", "/full_head_ejection")
    if cockpit.has("interface") and any(held == COCKPIT for _, held in loadout.armored_built_in):
        yield Fault(f"{name} cannot be armored.", "/armored")
    yield from _conflict(mech, "command-console", "drone-console")


@rules.error("engine-required", CLASSIC)
def engine_required(mech: Mech) -> Iterator[Fault]:
    """A part needs a kind of engine that the mech does not have."""
    engine = mech.loadout.engine
    for trait, has, needs in (
        ("needs-fusion", engine.fuel == "fusion", "a fusion engine"),
        ("needs-reactor", engine.is_reactor, "a fusion or a fission engine"),
        ("needs-fuel", not engine.is_reactor, "a combustion or a fuel cell engine"),
    ):
        if not has:
            yield from _barred(mech, [trait], f"needs {needs}, not {one_line(engine.name)}")


@rules.error("harjel", CLASSIC)
def harjel(mech: Mech) -> Iterator[Fault]:
    """HarJel II is with III, or either is on an industrial mech or under the wrong armor."""
    loadout = mech.loadout
    yield from _conflict(mech, "harjel", "harjel")
    for mount in loadout.mounts_with("harjel"):
        armor = loadout.armor_at.get(mount.location, loadout.armor)
        if loadout.structure.has("industrial"):
            yield Fault(f"{placed(mount)} cannot go on an industrial mech.", mount.at)
        elif not armor.has("takes-harjel"):
            yield Fault(f"{placed(mount)} cannot repair {one_line(armor.name)}.", mount.at)


@rules.error("ram-plate", CLASSIC)
def ram_plate(mech: Mech) -> Iterator[Fault]:
    """A ram plate is on anything but a quad with reinforced structure."""
    if mech.loadout.body.arms or not mech.loadout.structure.has("reinforced"):
        yield from _barred(mech, ["ram-plate"], "needs a quad with reinforced structure")


@rules.error("industrial-limits", CLASSIC)
def industrial_limits(mech: Mech) -> Iterator[Fault]:
    """An industrial mech has a part that is only for BattleMechs, such as an XL engine."""
    if mech.loadout.structure.has("industrial"):
        yield from _barred(mech, ["not-industrial"], "cannot go on an industrial mech")


@rules.error("industrial-fire-control", CLASSIC)
def industrial_fire_control(mech: Mech) -> Iterator[Fault]:
    """A mech that lacks advanced fire control has a targeting computer, Artemis, a probe or C3."""
    if (cockpit := mech.loadout.cockpit).has("basic-fire-control"):
        why = f"needs advanced fire control, which {one_line(cockpit.name)} lacks"
        yield from _barred(mech, ["targeting-computer", "artemis", "probe", *_NETWORKS], why)


@rules.error("industrial-only", CLASSIC)
def industrial_only(mech: Mech) -> Iterator[Fault]:
    """A part is only for industrial mechs, and the mech's structure is not industrial."""
    if not mech.loadout.structure.has("industrial"):
        yield from _barred(mech, ["industrial-only"], "is only for a mech of industrial structure")


@rules.error("primitive-limits", CLASSIC)
def primitive_limits(mech: Mech) -> Iterator[Fault]:
    """A mech with a primitive cockpit is an OmniMech, or has a part that is too modern."""
    loadout = mech.loadout
    if not loadout.cockpit.has("primitive"):
        return
    yield from _barred(mech, ["not-primitive"], "cannot go on a primitive mech")
    if loadout.omni:
        yield Fault("A primitive mech cannot be an OmniMech.", "/omni")
    if loadout.has_large_engine:
        yield Fault("A primitive mech cannot have a large engine.", "/engine/rating")
    needed = "commercial" if loadout.structure.has("industrial") else "primitive"
    for armor, at in _having(mech, "armor").items():
        if not armor.has(needed):
            yield Fault(f"{one_line(armor.name)} is wrong for it: it needs {needed} armor.", at)


@rules.error("superheavy-limits", CLASSIC)
def superheavy_limits(mech: Mech) -> Iterator[Fault]:
    """A superheavy has what it may not, or a lighter mech has a superheavy's gyro or paired bins.

    A superheavy needs its own gyro. It cannot be a QuadVee, jump, or have MASC, a supercharger,
    special myomer, actuator enhancement, modular armor or armored components.
    """
    loadout, is_superheavy = mech.loadout, mech.loadout.is_superheavy
    if loadout.gyro.has("superheavy") != is_superheavy:
        message = f"{one_line(loadout.gyro.name)} does not suit a mech of {loadout.tons} tons."
        yield Fault(message, "/gyro")
    for mount in mech.design.equipment:
        if mount.paired and not (is_superheavy and mount.fitting.has("ammunition")):
            message = f"{placed(mount)} cannot be paired: only a superheavy's bins share a slot."
            yield Fault(message, f"{mount.at}/paired")
    if is_superheavy:
        yield from _barred(mech, ["not-superheavy"], "cannot go on a superheavy mech")
        if loadout.chassis == "quadvee":
            yield Fault("A superheavy mech cannot be a QuadVee.", "/chassis")
        for at in [each.at for each in loadout.features if each.at.endswith("/armored")][:1]:
            yield Fault("A superheavy mech cannot have armored components.", at)


@rules.error("quadvee-motive", CLASSIC)
def quadvee_motive(mech: Mech) -> Iterator[Fault]:
    """A QuadVee lacks its one set of tracks or wheels, or another mech has wheels."""
    if mech.design.chassis != "quadvee":
        yield from _barred(mech, ["wheels"], "can go only on a QuadVee")
    elif (sets := count_of(mech.loadout.mounts_with("tracks", "wheels"))) != 1:
        message = f"It has {show(sets)} sets of tracks or wheels; a QuadVee needs just 1."
        yield Fault(message, "/equipment")
