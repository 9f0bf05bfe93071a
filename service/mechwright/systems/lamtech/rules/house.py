"""Rules 2 to 14: what LAMtech itself forbids in a design, or makes useless."""

from collections.abc import Iterator

from mechwright.core.names import one_line
from mechwright.core.numbers import show, total
from mechwright.core.results.findings import Fault, Fix, RuleSet, removing, setting
from mechwright.systems.lamtech.anatomy import HAND, REAR, SIDE_TORSOS
from mechwright.systems.lamtech.catalog.entries import STANDARD, Fitting
from mechwright.systems.lamtech.catalog.tables import InternalStructure
from mechwright.systems.lamtech.classic.lines import NO_HEAT
from mechwright.systems.lamtech.document import Mount
from mechwright.systems.lamtech.house.lam import WINGS
from mechwright.systems.lamtech.house.power import LAM_JUMPING, RUNNING, WALKING
from mechwright.systems.lamtech.house.weapons import ENERGY
from mechwright.systems.lamtech.mech import Mech
from mechwright.systems.lamtech.wording import counted, placed

_LAM = "LAMtech rule 9"
_DEAD = "LAMtech rules 2 and 11. Our ruling: with no heat, and speed set by power, it does nothing"
_DETACHABLE = "LAMtech rule 13"

rules = RuleSet[Mech]("lamtech")


@rules.warning("dead-heat-sinks", NO_HEAT)
def dead_heat_sinks(mech: Mech) -> Iterator[Fault]:
    """The mech has heat sinks beyond the free ones. With no heat, they are dead weight."""
    loadout = mech.loadout
    if extra := loadout.extra_heat_sinks:
        yield Fault(
            f"It has {show(loadout.heat_sinks)} heat sinks; {loadout.free_heat_sinks} are "
            f"free, and there is no heat. Removing the other {show(extra)} frees "
            f"{counted(extra * loadout.heat_sink.tons, 'ton')}.",
            "/heat_sinks/count",
            without_extra_heat_sinks(mech),
        )


def without_extra_heat_sinks(mech: Mech) -> Fix:
    patch = [setting("/heat_sinks/count", mech.loadout.free_heat_sinks)]
    return Fix(f"Remove {counted(mech.loadout.extra_heat_sinks, 'heat sink')}.", patch)


@rules.error("cannot-walk", WALKING + ". Our ruling: a mech must walk at least one hex")
def cannot_walk(mech: Mech) -> Iterator[Fault]:
    """The engine's rating is less than the mech's mass."""
    loadout = mech.loadout
    if not loadout.walk:
        is_primitive = loadout.cockpit.has("primitive")
        needed = loadout.tons * (loadout.later.primitive_rating_factor if is_primitive else 1)
        yield Fault(
            f"The engine's rating is {loadout.engine_rating}; to walk 1 hex it needs "
            f"{show(needed)}, so it is {show(needed - loadout.engine_rating)} short.",
            "/engine/rating",
        )


def _dead_weight(mech: Mech, mounts: list[Mount], why: str, remedy: str) -> Fault:
    tons = total([mount.count * mech.loadout.size_of(mount)[0] for mount in mounts])
    fix = Fix(remedy, [removing(mount.at) for mount in reversed(mounts)])
    return Fault(f"{why} That is {counted(tons, 'ton')} of dead weight.", mounts[0].at, fix)


@rules.warning("dead-masc", RUNNING)
def dead_masc(mech: Mech) -> Iterator[Fault]:
    """The mech has MASC. Power alone sets its speed, so MASC is dead weight."""
    if mounts := mech.loadout.mounts["masc"]:
        yield _dead_weight(mech, mounts, "MASC adds no speed in LAMtech.", "Remove the MASC.")


@rules.warning("dead-weight", _DEAD)
def dead_weight(mech: Mech) -> Iterator[Fault]:
    """A part only sheds heat or needs it, or is a supercharger. In LAMtech it does nothing."""
    loadout = mech.loadout
    mounts = loadout.mounts_with("heat-only", "supercharger")
    for part in dict.fromkeys([mount.fitting for mount in mounts]):
        name = one_line(part.name)
        why = (
            "adds no speed in LAMtech" if part.has("supercharger") else "does nothing with no heat"
        )
        alike = [mount for mount in mounts if mount.fitting is part]
        yield _dead_weight(mech, alike, f"{name} {why}.", f"Remove the {name}.")
    if (myomer := loadout.myomer).has("heat-only"):
        slots = counted(loadout.slots_for(myomer.slots), "slot")
        yield Fault(
            f"{one_line(myomer.name)} does nothing with no heat. That is {slots} of dead weight.",
            "/myomer",
            Fix("Use standard myomer.", [setting("/myomer", STANDARD["myomer"])]),
        )


@rules.error("lam-too-heavy", _LAM)
def lam_too_heavy(mech: Mech) -> Iterator[Fault]:
    """Only a light or a medium mech can be a LAM."""
    loadout = mech.loadout
    limit = loadout.rules.heavy_from
    if mech.design.lam and loadout.tons >= limit:
        masses = mech.catalog.get("internal-structure", InternalStructure).by_mass
        most = max([mass for mass in masses if mass < limit], default=0)
        yield Fault(
            f"It is {show(loadout.tons)} tons; a LAM is light or medium, which is {show(most)} at "
            f"most, so it is {show(loadout.tons - most)} over.",
            "/lam",
        )


@rules.error("quad-lam", _LAM + ". Our ruling: five slots, with one in each leg, means two legs")
def quad_lam(mech: Mech) -> Iterator[Fault]:
    """Only a biped can be a LAM."""
    if mech.design.lam and mech.design.chassis != "biped":
        yield Fault(f"It has {len(mech.loadout.body.legs)} legs; LAM gear is made for 2.", "/lam")


@rules.warning("dead-jump-jets", LAM_JUMPING)
def dead_jump_jets(mech: Mech) -> Iterator[Fault]:
    """A LAM has jump jets. Its gear jumps as far without them, so they are dead weight."""
    if mech.design.lam and (mounts := mech.loadout.mounts["jump-jet"]):
        why = f"It has {counted(mech.loadout.jets, 'jump jet')}; a LAM needs none."
        yield _dead_weight(mech, mounts, why, "Remove the jump jets.")


@rules.warning("weapons-exceed-power", ENERGY)
def weapons_exceed_power(mech: Mech) -> Iterator[Fault]:
    """The reactor cannot fire every weapon in one round, even standing still."""
    needed, power = mech.armament.weapon_power, mech.movement.power
    if needed > power:
        yield Fault(
            f"Firing every weapon takes {show(needed)} power; the reactor gives {show(power)}, "
            f"which is {show(needed - power)} short.",
            "/equipment",
        )


def _is_weapon(part: Fitting) -> bool:
    return part.has("weapon") or part.has("melee")


def _fixed_in_place(mount: Mount, message: str) -> Fault:
    pointer = f"{mount.at}/detachable"
    return Fault(
        f"{placed(mount)} {message}", pointer, Fix("Fix it in place.", [removing(pointer)])
    )


@rules.error("detachable-not-allowed", _DETACHABLE)
def detachable_not_allowed(mech: Mech) -> Iterator[Fault]:
    """A part is detachable, and is no weapon or is split between two locations."""
    for mount in mech.design.equipment:
        if mount.detachable and (mount.split or not _is_weapon(mount.fitting)):
            yield _fixed_in_place(mount, "cannot be detachable: only a weapon in one location can.")


@rules.error("detachable-without-hand", _DETACHABLE)
def detachable_without_hand(mech: Mech) -> Iterator[Fault]:
    """A detachable weapon is not in an arm with a hand. A LAM has hardpoints, and needs none."""
    if mech.design.lam:
        return
    for mount in mech.design.equipment:
        if mount.detachable and HAND not in mech.loadout.actuators.get(mount.location, ()):
            yield _fixed_in_place(mount, "is detachable, and there is no hand there to hold it.")


@rules.warning("missile-on-hardpoint", _DETACHABLE + ". Our ruling: it is discouraged, and legal")
def missile_on_hardpoint(mech: Mech) -> Iterator[Fault]:
    """A LAM has a detachable missile launcher, which spoils its streamlining."""
    for mount in mech.loadout.mounts["missile-weapon"]:
        if mech.design.lam and mount.detachable:
            yield _fixed_in_place(mount, "is on a hardpoint, and those seldom suit missiles.")


@rules.error("no-wing", WINGS + ". Our ruling: a LAM must be built with both")
def no_wing(mech: Mech) -> Iterator[Fault]:
    """A LAM has no rear armor on a side torso, and so no wing on that side."""
    if not mech.design.lam:
        return
    for torso in SIDE_TORSOS:
        armor, rear = mech.protection.locations[torso], f"/armor/{REAR[torso]}"
        if not armor.rear_armor:
            patch = [setting(f"/armor/{torso}", armor.armor - 1), setting(rear, 1)]
            yield Fault(
                f"The {torso.removesuffix('_torso')} wing has 0 points; it needs at least 1. "
                f"A wing is the torso's rear armor, {REAR[torso]}.",
                rear,
                Fix("Move a point from the front.", patch) if armor.armor else None,
            )
