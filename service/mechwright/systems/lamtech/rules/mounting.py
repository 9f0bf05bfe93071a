"""Rule 1: where and how each kind of part may be mounted."""

from collections.abc import Iterator

from mechwright.core.names import listed, one_line, quoted
from mechwright.core.numbers import show
from mechwright.core.results.findings import Fault, Fix, RuleSet, removing, replacing
from mechwright.systems.lamtech.anatomy import ARMS, HAND, LEGS, LOCATIONS, TORSOS, are_adjacent
from mechwright.systems.lamtech.catalog.entries import Ammunition, Device, JumpJet
from mechwright.systems.lamtech.frame import CLASSIC
from mechwright.systems.lamtech.mech import Mech
from mechwright.systems.lamtech.rules.mounts import by_location, count_of, removing_the_last
from mechwright.systems.lamtech.wording import counted, placed

rules = RuleSet[Mech]("lamtech")


@rules.error("too-many-jump-jets", CLASSIC + ". Our ruling: the classic limit stays")
def too_many_jump_jets(mech: Mech) -> Iterator[Fault]:
    """The mech has more jump jets than its walking speed, or half as many again if improved."""
    loadout = mech.loadout
    walk, mounts = mech.movement.walk, loadout.mounts["jump-jet"]
    jets = [mount.fitting for mount in mounts]
    most = max([jet.most_on(walk) for jet in jets if isinstance(jet, JumpJet)] or [walk])
    if (over := loadout.jets - most) > 0:
        limit = f"its walking speed, {walk}" if most == walk else f"{show(most)}, at walk {walk}"
        yield Fault(
            f"It has {counted(loadout.jets, 'jump jet')}; the most is {limit}, "
            f"so it is {show(over)} over.",
            mounts[-1].at,
            Fix(f"Remove {counted(over, 'jump jet')}.", removing_the_last(over, mounts)),
        )


@rules.error("jump-jet-misplaced", CLASSIC)
def jump_jet_misplaced(mech: Mech) -> Iterator[Fault]:
    """A jump jet is not in a leg or a torso."""
    for mount in mech.loadout.mounts["jump-jet"]:
        if mount.location not in TORSOS + LEGS:
            yield Fault(f"{placed(mount)} must be in a leg or a torso.", f"{mount.at}/location")


@rules.error("hatchet-misplaced", CLASSIC)
def hatchet_misplaced(mech: Mech) -> Iterator[Fault]:
    """A hatchet is not in an arm."""
    for mount in mech.loadout.mounts["hatchet"]:
        if mount.location not in ARMS:
            yield Fault(f"{placed(mount)} must be in an arm.", f"{mount.at}/location")


@rules.error("hatchet-without-hand", CLASSIC)
def hatchet_without_hand(mech: Mech) -> Iterator[Fault]:
    """A hatchet is in an arm that has no hand actuator."""
    loadout = mech.loadout
    for mount in loadout.mounts["hatchet"]:
        if mount.location in loadout.actuators and HAND not in loadout.actuators[mount.location]:
            yield Fault(f"{placed(mount)} needs a hand there, and the arm has none.", mount.at)


@rules.error("too-many-hatchets", CLASSIC)
def too_many_hatchets(mech: Mech) -> Iterator[Fault]:
    """An arm has more than one hatchet."""
    for arm in ARMS:
        mounts = [mount for mount in mech.loadout.mounts["hatchet"] if mount.location == arm]
        if (count := count_of(mounts)) > 1:
            yield Fault(
                f"The {LOCATIONS[arm].words} has {show(count)} hatchets; the most is 1.",
                mounts[-1].at,
                Fix("Keep one.", removing_the_last(count - 1, mounts)),
            )


@rules.error("rear-mount-not-allowed", CLASSIC)
def rear_mount_not_allowed(mech: Mech) -> Iterator[Fault]:
    """A part faces the rear, and is even partly in an arm, or is nothing that can be aimed."""
    for mount in mech.design.equipment:
        if not mount.rear:
            continue
        in_an_arm = any(id_ in ARMS for id_ in mount.locations)
        if in_an_arm or not isinstance(mount.fitting, Device):
            yield Fault(
                f"{placed(mount)} cannot face the rear: only a weapon or a device can, "
                "and not in an arm.",
                f"{mount.at}/rear",
                Fix("Face it forward.", [removing(f"{mount.at}/rear")]),
            )


@rules.error("split-not-allowed", CLASSIC)
def split_not_allowed(mech: Mech) -> Iterator[Fault]:
    """A part is split between two locations, and is not one that may be, as the AC/20 is."""
    for mount in mech.design.equipment:
        if mount.split and not (mount.fitting.splittable or mount.fitting.has("spreadable")):
            yield Fault(f"{placed(mount)} must lie in one location.", mount.split.at)


@rules.error("split-not-adjacent", CLASSIC)
def split_not_adjacent(mech: Mech) -> Iterator[Fault]:
    """A split weapon is not in an arm and its side torso, or a side torso and the center torso."""
    for mount in mech.design.equipment:
        for split in mount.splits if mount.split else ():
            is_repeat = mount.locations.count(split.location) > 1
            reaches = are_adjacent(mount.location, split.location) or mount.fitting.has(
                "spreadable"
            )
            if is_repeat or not reaches:
                yield Fault(
                    f"{placed(mount)} cannot reach into the {LOCATIONS[split.location].words}: it "
                    "may span an arm and its side torso, or a side torso and the center torso.",
                    f"{split.at}/location",
                )


@rules.error("split-too-large", CLASSIC)
def split_too_large(mech: Mech) -> Iterator[Fault]:
    """A split leaves none of the weapon in its own location."""
    for mount in mech.design.equipment:
        if mount.split:
            elsewhere = sum([split.slots for split in mount.splits])
            if elsewhere >= (slots := mech.loadout.size_of(mount)[1]):
                yield Fault(
                    f"{placed(mount)} has {counted(elsewhere, 'slot')} elsewhere; "
                    f"it takes {show(slots)} in all, and at least 1 must stay.",
                    f"{mount.split.at}/slots",
                )


@rules.error("case-misplaced", CLASSIC)
def case_misplaced(mech: Mech) -> Iterator[Fault]:
    """CASE is not in a torso."""
    for mount in mech.loadout.mounts_with("case"):
        if mount.location not in TORSOS:
            yield Fault(f"{placed(mount)} must be in a torso.", f"{mount.at}/location")


def _launchers(mech: Mech) -> dict[str, int]:
    """How many launchers that Artemis can guide are in each location."""
    return mech.loadout.locations_with("takes-artemis")


@rules.error("artemis-without-launcher", CLASSIC)
def artemis_without_launcher(mech: Mech) -> Iterator[Fault]:
    """A location has more Artemis systems than launchers for them to guide."""
    loadout = mech.loadout
    for id_, mounts in by_location(loadout.mounts_with("artemis")).items():
        if (count := count_of(mounts)) > (launchers := _launchers(mech).get(id_, 0)):
            yield Fault(
                f"The {LOCATIONS[id_].words} has {counted(count, 'Artemis system')} "
                f"and {counted(launchers, 'launcher')} to guide; each needs its own.",
                mounts[-1].at,
                Fix("Remove what guides nothing.", removing_the_last(count - launchers, mounts)),
            )


@rules.error("launcher-without-artemis", CLASSIC)
def launcher_without_artemis(mech: Mech) -> Iterator[Fault]:
    """The mech has Artemis, and not for every LRM and standard SRM launcher."""
    if not (guides := mech.loadout.locations_with("artemis")):
        return
    for id_, launchers in _launchers(mech).items():
        if launchers > (count := guides.get(id_, 0)):
            yield Fault(
                f"The {LOCATIONS[id_].words} has {counted(launchers, 'launcher')} and "
                f"{counted(count, 'Artemis system')}; if one launcher has it, all must.",
                next(
                    mount.at
                    for mount in mech.design.equipment
                    if mount.location == id_ and mount.fitting.has("takes-artemis")
                ),
            )


@rules.warning("no-ammunition", CLASSIC + ". Our ruling: it is legal, and cannot fire")
def no_ammunition(mech: Mech) -> Iterator[Fault]:
    """A weapon needs ammunition, and the mech carries none for it."""
    for mount in mech.design.equipment:
        if mount.fitting.uses_ammunition and mount.fitting not in mech.loadout.bins:
            yield Fault(f"{placed(mount)} has 0 bins of ammunition; it needs at least 1.", mount.at)


@rules.warning("unused-ammunition", CLASSIC)
def unused_ammunition(mech: Mech) -> Iterator[Fault]:
    """The mech carries ammunition for a weapon that it does not have."""
    loadout = mech.loadout
    for mount in loadout.mounts["ammunition"]:
        assert isinstance(mount.fitting, Ammunition)
        weapon = loadout.weapon_of(mount.fitting)
        if weapon not in loadout.bins and not any(
            each.family_id == weapon.family_id for each in loadout.bins
        ):
            yield Fault(
                f"{placed(mount)} is for {one_line(weapon.name)}, and the mech has none.",
                mount.at,
                Fix("Remove it.", [removing(mount.at)]),
            )


@rules.warning("redundant-part", CLASSIC)
def redundant_part(mech: Mech) -> Iterator[Fault]:
    """The mech has a second MASC, or a location has a second CASE. The second does nothing."""
    loadout = mech.loadout
    groups = [("MASC", "It", loadout.mounts["masc"])]
    for name, trait in ("CASE", "case"), ("CASE II", "case-ii"):
        for id_, mounts in by_location(loadout.mounts_with(trait)).items():
            groups.append((name, f"The {LOCATIONS[id_].words}", mounts))
    for name, holder, mounts in groups:
        if (count := count_of(mounts)) > 1:
            yield Fault(
                f"{holder} has {show(count)} of {name}; the second does nothing.",
                mounts[-1].at,
                Fix("Keep one.", removing_the_last(count - 1, mounts)),
            )


@rules.warning("slot-not-used", CLASSIC)
def slot_not_used(mech: Mech) -> Iterator[Fault]:
    """A slot in `criticals` names what is not there to go in it, and so it counts as empty.

    The part may be gone, moved or misspelt, or listed in more or fewer slots than it takes.
    """
    strays = mech.table.layout.strays
    for id_ in dict.fromkeys([each.location for each in strays]):
        here = [each for each in strays if each.location == id_]
        names = listed(dict.fromkeys(quoted(each.text) for each in here), "and")
        pointers = [f"/criticals/{id_}/{each.index_}" for each in here]
        yield Fault(
            f"The {LOCATIONS[id_].words} lists {names} in {counted(len(here), 'slot')}, and has "
            "no such part to fill just those.",
            pointers[0],
            Fix("Empty those slots.", [replacing(pointer, None) for pointer in pointers]),
        )
