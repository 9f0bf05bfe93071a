"""Rule 1: what makes a design illegal under classic construction, or worth a second look."""

from collections.abc import Iterator

from mechwright.core.names import listed, one_line, quoted
from mechwright.core.numbers import show
from mechwright.core.results.findings import Fault, Fix, RuleSet, removing, setting
from mechwright.systems.lamtech.anatomy import HAND, LOCATIONS, LOWER_ARM, REAR
from mechwright.systems.lamtech.document import Mount, Split
from mechwright.systems.lamtech.frame import CLASSIC
from mechwright.systems.lamtech.mech import Mech
from mechwright.systems.lamtech.rules.house import without_extra_heat_sinks
from mechwright.systems.lamtech.rules.spare_tons import using_spare_tons
from mechwright.systems.lamtech.wording import counted

rules = RuleSet[Mech]("lamtech")


@rules.error("overweight", CLASSIC)
def overweight(mech: Mech) -> Iterator[Fault]:
    """The parts weigh more than the mech's mass."""
    loadout = mech.loadout
    used = mech.weights.tons_used
    if used > loadout.tons:
        over = used - loadout.tons
        sinks_would_do = loadout.extra_heat_sinks * loadout.heat_sink.tons >= over
        yield Fault(
            f"The parts weigh {show(used)} tons; the mech's mass is {show(loadout.tons)}, "
            f"so it is {counted(over, 'ton')} over.",
            "/tons",
            without_extra_heat_sinks(mech) if sinks_would_do else None,
        )


@rules.warning("underweight", CLASSIC)
def underweight(mech: Mech) -> Iterator[Fault]:
    """The parts weigh less than the mech's mass. It still pays for all of its mass to move.

    The fix adds armor up to the maximum, and then the largest engine that fits. Those come in
    steps, so some tons may be left.
    """
    free = mech.weights.tons_free
    if free > 0:
        yield Fault(
            f"The parts weigh {show(mech.weights.tons_used)} tons; the mech's mass is "
            f"{show(mech.loadout.tons)}, which leaves {counted(free, 'ton')} unused.",
            "/tons",
            lambda: using_spare_tons(mech),
        )


@rules.note("ultralight", CLASSIC + ". Our ruling: it is legal, as a light mech")
def ultralight(mech: Mech) -> Iterator[Fault]:
    """The mech is lighter than any in the introductory rules."""
    loadout = mech.loadout
    lightest = loadout.rules.light_from
    if loadout.tons < lightest:
        message = f"It is {loadout.tons} tons; the introductory rules start at {show(lightest)}."
        yield Fault(f"{message} It counts as a light mech.", "/tons")


@rules.error("armor-above-maximum", CLASSIC)
def armor_above_maximum(mech: Mech) -> Iterator[Fault]:
    """A location has more armor than its structure can carry. Front and rear count together."""
    for id_, location in mech.protection.locations.items():
        front, rear, most = location.armor, location.rear_armor or 0, location.max_armor
        if front + rear > most:
            # The larger is the likelier slip. A rear keeps a point, since it may be a LAM's wing.
            new_front = min(front, max(0, most - (1 if rear > front else rear)))
            sides = [(id_, front, new_front), (REAR.get(id_), rear, most - new_front)]
            patch = [setting(f"/armor/{key}", new) for key, old, new in sides if new < old]
            yield Fault(
                f"The {LOCATIONS[id_].words} has {show(front + rear)} points of armor"
                f"{', front and rear' if rear else ''}; the most is {show(most)}, "
                f"so it is {show(front + rear - most)} over.",
                f"/armor/{id_ if front else REAR[id_]}",
                Fix(f"Lower it to {show(most)} points.", patch),
            )


@rules.error("no-such-location", CLASSIC)
def no_such_location(mech: Mech) -> Iterator[Fault]:
    """Armor, a part or an actuator is in a location that the chassis lacks.

    A biped has arms and two legs. A tripod adds a center leg. A quad or a QuadVee has front and
    rear legs.
    """
    loadout = mech.loadout
    design, has = mech.design, loadout.body.locations

    def lacks(id_: str, what: str) -> str:
        return f"A {loadout.body.name} has no {LOCATIONS[id_].words} for {what}."

    for id_, points in loadout.armor_given.items():
        if id_ not in has and id_ in LOCATIONS and points:
            fix = Fix("Remove that armor.", [removing(f"/armor/{id_}")])
            yield Fault(lacks(id_, f"{counted(points, 'point')} of armor"), f"/armor/{id_}", fix)
    for mount in design.equipment:
        places: list[Mount | Split] = [mount, *mount.splits] if mount.split else [mount]
        for place in places:
            if place.location not in has:
                what = one_line(mount.fitting.name)
                yield Fault(lacks(place.location, what), f"{place.at}/location")
    for id_, armor in design.armor.patchwork.given().items() if design.armor.patchwork else ():
        if id_ not in has:
            yield Fault(lacks(id_, one_line(armor.name)), f"/armor/patchwork/{id_}")
    if not loadout.body.arms and any(design.actuators.to_json().values()):
        fix = Fix("Remove the actuators.", [removing("/actuators")])
        yield Fault(f"A {loadout.body.name} has no arms for actuators.", "/actuators", fix)


@rules.error("location-full", CLASSIC)
def location_full(mech: Mech) -> Iterator[Fault]:
    """A location holds more than its critical slots can take."""
    for id_, column in mech.table.criticals.items():
        if column.free < 0:
            there = [mount.at for mount in mech.design.equipment if id_ in mount.locations]
            yield Fault(
                f"The {LOCATIONS[id_].words} needs {show(column.used)} slots; it has "
                f"{column.capacity}, so it is {show(-column.free)} over.",
                there[-1] if there else "",
            )


@rules.error("out-of-slots", CLASSIC)
def out_of_slots(mech: Mech) -> Iterator[Fault]:
    """There is no room for the structure, armor, myomer or heat sinks, which may go anywhere.

    A double heat sink needs three slots in one location.
    """
    loadout = mech.loadout
    if unplaced := mech.table.layout.unplaced:
        missing = [f"{counted(slots, 'slot')} of {one_line(part.name)}" for part, slots in unplaced]
        pointer = loadout.types[unplaced[0][0]].replace("/heat_sinks/type", "/heat_sinks")
        free = sum(max(0, column.free) for column in mech.table.criticals.values())
        apart = f" The {counted(free, 'slot')} left cannot hold one." if free else ""
        sinks_would_do = loadout.extra_heat_sinks and _free_without_sinks(mech) >= 0
        yield Fault(
            f"There is no room for {listed(missing, 'and')}.{apart}",
            pointer,
            without_extra_heat_sinks(mech) if sinks_would_do else None,
        )


def _free_without_sinks(mech: Mech) -> int:
    sinks = sum(line.slots for line in mech.weights.parts if line.kind == "heat-sink")
    return mech.table.slots_free + sinks


@rules.error("hand-without-lower-arm", CLASSIC)
def hand_without_lower_arm(mech: Mech) -> Iterator[Fault]:
    """An arm has a hand actuator but no lower arm actuator."""
    for arm, actuators in mech.loadout.actuators.items():
        if HAND in actuators and LOWER_ARM not in actuators:
            message = f"The {LOCATIONS[arm].words} has a hand, which needs a lower arm actuator."
            yield Fault(message, f"/actuators/{arm.removesuffix('_arm')}_hand")


@rules.note("unpriced-part", "Our ruling: a figure that leaves out a part would mislead")
def unpriced_part(mech: Mech) -> Iterator[Fault]:
    """A part has no classic price or Battle Value, and so the mech's is null."""
    loadout = mech.loadout
    for part in loadout.used:
        if part.is_priced and part.is_valued:
            continue
        lacks = {} if part.is_priced else {part.price_key: "cost"}
        if not (part.is_valued or mech.design.lam):
            lacks[part.value_key] = "Battle Value"
        if lacks:
            keys = listed([f'"{key}"' for key in lacks])
            yield Fault(
                f"{quoted(part.name)} gives no {keys}, so the mech has no classic "
                f"{listed(lacks.values())}. Give 0 if it has none.",
                loadout.named_at[part],
            )
