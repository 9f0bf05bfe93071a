"""Rule 1, for later technology: where and how its parts may be mounted."""

from collections.abc import Iterator

from mechwright.core.names import listed, one_line
from mechwright.core.numbers import show
from mechwright.core.results.findings import Fault, Fix, RuleSet, removing
from mechwright.systems.lamtech.anatomy import ARMS, HAND, LAYOUTS, LOCATIONS, LOWER_ARM
from mechwright.systems.lamtech.document import Mount
from mechwright.systems.lamtech.frame import CLASSIC
from mechwright.systems.lamtech.mech import Mech
from mechwright.systems.lamtech.rules.mounts import by_location, count_of
from mechwright.systems.lamtech.wording import counted, placed

rules = RuleSet[Mech]("lamtech")

# For each trait: the actuators that its arm needs, and those that it may not have.
_ACTUATORS = {
    "needs-hand": ((HAND,), ()),
    "needs-lower-arm": ((LOWER_ARM,), ()),
    "replaces-hand": ((LOWER_ARM,), (HAND,)),
    "replaces-lower-arm": ((), (LOWER_ARM, HAND)),
}
_ONE_TO_A_LOCATION = {
    "shield": "shields",
    "melee": "physical weapons",
    "replaces-hand": "parts in place of its hand",
    "modular-armor": "sets of modular armor",
    "shoulder-turret": "shoulder turrets",
    "harjel": "HarJel repair systems",
}
_TURRETS = ("head-turret", "shoulder-turret", "quad-turret")


def _unset(mount: Mount, key: str, message: str, remedy: str) -> Fault:
    pointer = f"{mount.at}/{key}"
    return Fault(f"{placed(mount)} {message}", pointer, Fix(remedy, [removing(pointer)]))


@rules.error("location", CLASSIC)
def location(mech: Mech) -> Iterator[Fault]:
    """A part is in a location that its catalog entry does not allow.

    A superheavy mech may put a weapon anywhere.
    """
    loadout = mech.loadout
    for mount in mech.design.equipment:
        part = mount.fitting
        if part.locations and not (loadout.is_superheavy and part.has("weapon")):
            allowed, words = loadout.place(part.locations)
            if not set(mount.locations).issubset(allowed):
                yield Fault(f"{placed(mount)} must be in {words}.", f"{mount.at}/location")


@rules.error("spread-layout", CLASSIC)
def spread_layout(mech: Mech) -> Iterator[Fault]:
    """A part spans set locations, as a partial wing does, and the design puts it in another."""
    for mount in mech.design.equipment:
        if (layout := mount.fitting.layout) and mount.location not in LAYOUTS[layout]:
            spans = [LOCATIONS[id_].words for id_ in mech.loadout.body.among(LAYOUTS[layout])]
            yield Fault(
                f"{placed(mount)} cannot be there: it spans the {listed(spans, 'and')}. "
                "Give any one of those.",
                f"{mount.at}/location",
            )


@rules.error("physical-actuators", CLASSIC)
def physical_actuators(mech: Mech) -> Iterator[Fault]:
    """A physical weapon or a tool lacks an actuator that it needs, or has one that it replaces."""
    for trait, (needs, replaces) in _ACTUATORS.items():
        for mount in mech.loadout.mounts_with(trait):
            has = mech.loadout.actuators.get(mount.location)
            if has is None or mount.fitting.kind == "hatchet":
                continue
            wrong = [f"needs a {name.lower()} there" for name in needs if name not in has]
            wrong += [f"replaces the {name.lower()}" for name in replaces if name in has]
            if wrong:
                yield Fault(f"{placed(mount)} {listed(wrong, 'and')}. See actuators.", mount.at)


@rules.error("omni-arm-actuators", CLASSIC)
def omni_arm_actuators(mech: Mech) -> Iterator[Fault]:
    """A biped OmniMech has a lower arm or a hand in an arm with an autocannon, Gauss or PPC."""
    loadout = mech.loadout
    if loadout.omni and loadout.chassis == "biped":
        for mount in loadout.mounts_with("no-omni-lower-arm"):
            if set(mount.locations).issubset(ARMS) and loadout.actuators[mount.location]:
                side = mount.location.removesuffix("_arm")
                yield Fault(
                    f"{placed(mount)} leaves an OmniMech no room for a lower arm or a hand there. "
                    f"Set actuators.{side}_lower_arm to false.",
                    mount.at,
                )


@rules.error("omni-fixed-only", CLASSIC)
def omni_fixed_only(mech: Mech) -> Iterator[Fault]:
    """A part that must be fixed, such as MASC or a partial wing, is in an OmniMech's pod."""
    for mount in mech.loadout.mounts_with("fixed-only") if mech.design.omni else ():
        if mount.pod:
            yield _unset(mount, "pod", "cannot be in a pod.", "Fix it to the chassis.")


@rules.error("pod-without-omni", CLASSIC)
def pod_without_omni(mech: Mech) -> Iterator[Fault]:
    """A part is in a pod, and the mech is no OmniMech."""
    if mech.design.omni:
        return
    for mount in mech.design.equipment:
        if mount.pod:
            message = "is in a pod, and only an OmniMech has those."
            yield _unset(mount, "pod", message, "Fix it to the chassis.")
    if pods := mech.design.heat_sinks.pods:
        yield Fault(
            f"It has {counted(pods, 'heat sink')} in pods, and only an OmniMech has those.",
            "/heat_sinks/pods",
            Fix("Fix them to the chassis.", [removing("/heat_sinks/pods")]),
        )


@rules.error("one-per-location", CLASSIC)
def one_per_location(mech: Mech) -> Iterator[Fault]:
    """A location has two of a kind that it may have one of.

    Those are shields, physical weapons, parts in place of a hand, modular armor, shoulder turrets,
    and HarJel II or III.
    """
    told = set()
    for trait, words in _ONE_TO_A_LOCATION.items():
        for id_, mounts in by_location(mech.loadout.mounts_with(trait)).items():
            all_hatchets = all(mount.fitting.kind == "hatchet" for mount in mounts)
            if count_of(mounts) > 1 and not all_hatchets and mounts[-1] not in told:
                told.add(mounts[-1])
                message = f"The {LOCATIONS[id_].words} has {show(count_of(mounts))} {words}"
                yield Fault(f"{message}; the most is 1.", mounts[-1].at)


@rules.error("link-missing", CLASSIC)
def link_missing(mech: Mech) -> Iterator[Fault]:
    """A capacitor, insulator, pulse module, Apollo or array lacks its weapons in its location."""
    loadout, lacking = mech.loadout, {}
    for (device, _), weapons in mech.table.links.served.items():
        least = loadout.later.least_array_guns if device.part.has("array") else 1
        if len(weapons) < least:
            lacking[device.mounts[-1]] = len(weapons), least
    launchers = loadout.locations_with("takes-apollo")
    for id_, mounts in by_location(loadout.mounts_with("apollo")).items():
        if count_of(mounts) > launchers.get(id_, 0):
            lacking[mounts[-1]] = 0, 1
    for mount, (found, least) in lacking.items():
        message = f"{placed(mount)} has {counted(found, 'weapon')} of its own to serve there"
        yield Fault(f"{message}; it needs {show(least)}.", mount.at)


@rules.error("artemis-all-or-none", CLASSIC)
def artemis_all_or_none(mech: Mech) -> Iterator[Fault]:
    """The mech has both Artemis IV and V, or has Apollo for only some of its MRM launchers."""
    loadout = mech.loadout
    if fives := loadout.mounts_with("artemis-v"):
        for mount in [each for each in loadout.mounts_with("artemis") if each not in fives][:1]:
            other = one_line(fives[0].fitting.name)
            yield Fault(f"{placed(mount)} cannot go with {other}.", mount.at)
    if guides := loadout.locations_with("apollo"):
        for id_, mounts in by_location(loadout.mounts_with("takes-apollo")).items():
            if count_of(mounts) > guides.get(id_, 0):
                yield Fault(
                    f"The {LOCATIONS[id_].words} has {counted(count_of(mounts), 'launcher')} and "
                    f"{counted(guides.get(id_, 0), 'Apollo system')}; if one has it, all must.",
                    mounts[0].at,
                )


@rules.error("turret", CLASSIC)
def turret(mech: Mech) -> Iterator[Fault]:
    """A turret does not suit the mech, or a part rides in a turret that is not there."""
    loadout = mech.loadout
    for trait, suits, needs in (
        ("head-turret", loadout.cockpit.has("torso-mounted"), "a torso-mounted cockpit"),
        ("shoulder-turret", bool(loadout.body.arms), "a mech with arms"),
        ("quad-turret", not loadout.body.arms, "a mech with four legs"),
    ):
        for mount in () if suits else loadout.mounts_with(trait):
            yield Fault(f"{placed(mount)} needs {needs}.", mount.at)
    turrets = loadout.mounts_with(*_TURRETS)
    turned = {"head" if each.fitting.has("head-turret") else each.location for each in turrets}
    for mount in mech.design.equipment:
        if mount.turret and (mount.location not in turned or mount in turrets):
            message = "rides in a turret, and there is none for it there."
            yield _unset(mount, "turret", message, "Take it out of the turret.")
