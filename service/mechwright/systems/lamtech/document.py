"""A LAMtech design document."""

from collections.abc import Callable
from functools import partial
from typing import Any

from mechwright.core.catalogs.parts import Parts, part
from mechwright.core.evaluation.system import Design
from mechwright.core.inputs.scalars import Text, choice, flag, number, options, refusal, whole
from mechwright.core.inputs.shapes import Nested, Shape, items, nested
from mechwright.core.names import fold, one_line
from mechwright.core.numbers import Exact
from mechwright.systems.lamtech.anatomy import (
    BUILT_IN,
    CHASSIS,
    HAND,
    LOCATIONS,
    LOWER_ARM,
    ChassisId,
    LocationId,
)
from mechwright.systems.lamtech.catalog.components import CLAN, INNER_SPHERE
from mechwright.systems.lamtech.catalog.entries import (
    FITTING_KINDS,
    STANDARD,
    ArmorType,
    CockpitType,
    EngineType,
    Fitting,
    GyroType,
    HeatSinkType,
    MyomerType,
    StructureType,
)
from mechwright.systems.lamtech.catalog.tech_bases import find_for_base
from mechwright.systems.lamtech.readout import Readout

# For each `tech_base`: that of its chassis.
CHASSIS_BASES = {INNER_SPHERE: INNER_SPHERE, CLAN: CLAN, "mixed": INNER_SPHERE, "mixed-clan": CLAN}
BUILT_IN_IDS = {name.lower().replace(" ", "-"): name for name in BUILT_IN}


class ByLocation(Shape):
    def given(self) -> dict[str, Any]:
        return {id_: value for id_, value in vars(self).items() if id_ in LOCATIONS}


def _by_location(name: str, doc: str, field: Callable[[], Any]) -> Any:
    members = {id_: field() for id_ in LOCATIONS}
    shape = type(name, (ByLocation,), {"__module__": __name__, **members})
    return nested(doc, shape, default=None)


class Engine(Shape):
    """The engine, which is also the reactor."""

    rating: int = whole("Its tons times its walking speed, such as 250.", least=1)
    type: EngineType | None = part("", "engine", usual=STANDARD["engine"])


class Armor(Shape):
    """Points of armor by location. A LAM's wings are its left and right rear torso armor."""

    type: ArmorType | None = part("", "armor", usual=STANDARD["armor"])
    head: int = whole(default=0)
    center_torso: int = whole(default=0)
    center_torso_rear: int = whole(default=0)
    left_torso: int = whole(default=0)
    left_torso_rear: int = whole(default=0)
    right_torso: int = whole(default=0)
    right_torso_rear: int = whole(default=0)
    left_arm: int = whole(default=0)
    right_arm: int = whole(default=0)
    left_leg: int = whole(default=0)
    right_leg: int = whole(default=0)
    center_leg: int = whole(default=0)
    front_left_leg: int = whole(default=0)
    front_right_leg: int = whole(default=0)
    rear_left_leg: int = whole(default=0)
    rear_right_leg: int = whole(default=0)
    patchwork: ByLocation | None = _by_location(
        "Patchwork",
        "The locations whose armor is not of `type`.",
        lambda: part("", "armor", default=None),
    )

    def points(self) -> dict[str, int]:
        """Each location that it gives."""
        return {key: value for key in self.declared if type(value := vars(self).get(key)) is int}


class HeatSinks(Shape):
    """LAMtech needs none. They count in the classic figures, and past ten are dead weight."""

    count: int = whole("All of them, with the ten that are free.", default=0)
    type: HeatSinkType | None = part("", "heat-sink", usual=STANDARD["heat-sink"])
    in_engine: int | None = whole("The most that the engine holds.", otherwise="all that it can")
    pods: int = whole("On an OmniMech: how many are in pods.", default=0)
    armored: int = whole("How many of those outside the engine are armored.", default=0)


class Actuators(Shape):
    """The arm actuators that can be left out. Each one left out frees a slot."""

    left_lower_arm: bool = flag(default=True)
    left_hand: bool | None = flag(default=None, otherwise="it has one if it has the lower arm")
    right_lower_arm: bool = flag(default=True)
    right_hand: bool | None = flag(default=None, otherwise="it has one if it has the lower arm")

    def of(self, arm: str) -> tuple[str, ...]:
        if arm == "left_arm":
            lower_arm, hand = self.left_lower_arm, self.left_hand
        else:
            lower_arm, hand = self.right_lower_arm, self.right_hand
        return (LOWER_ARM,) * lower_arm + (HAND,) * (lower_arm if hand is None else hand)

    def without(self, arm: str, count: int) -> "Actuators":
        """With so many fewer in one arm, the hand first."""
        side, left = arm.removesuffix("_arm"), len(self.of(arm)) - count
        changes = {f"{side}_lower_arm": left > 0, f"{side}_hand": None if left == 0 else False}
        return self.but(**changes) if count else self


class Armoring(Shape):
    """A built-in part whose slots are armored."""

    part: str = choice("Which.", BUILT_IN_IDS)
    location: str | None = choice("Where.", LOCATIONS, otherwise="wherever it is")


class Split(Shape):
    """The part of a weapon that lies in another location."""

    location: str = choice("The other location.", LOCATIONS)
    slots: int = whole("How many of the weapon's slots are there.", least=1)


class Mount(Shape):
    """A part in a location, or several of the same."""

    fitting: Fitting = part("Its id, name or alias.", *FITTING_KINDS, key="id")
    location: LocationId = choice("Where it is, or one of those that it spans.", LOCATIONS)
    count: int = whole("How many.", least=1, default=1)
    rear: bool = flag("Whether a weapon faces the rear.")
    detachable: bool = flag("Whether a weapon is held in a hand, or on a LAM's hardpoint.")
    pod: bool = flag("Whether it is in an OmniMech's pod.")
    turret: bool = flag("Whether it rides in its location's turret.")
    armored: bool = flag("Whether its slots are armored.")
    paired: bool = flag("On a superheavy: whether these bins go two to a slot.")
    size: Exact = number(
        "The tons of cargo and the like, or a booster's hexes.", above=0, default=1
    )
    split: Split | None = nested("For a weapon that two locations share.", Split, default=None)
    second_split: Split | None = nested("For one that three share.", Split, default=None)

    def check(self) -> None:
        if self.size != 1 and not self.fitting.sizing.uses("size"):
            detail = f"The size of {one_line(self.fitting.name)} is not the design's to choose."
            raise refusal("invalid-value", detail, f"{self.at}/size")
        if self.second_split and not self.split:
            raise refusal("missing-key", '"second_split" needs "split".', f"{self.at}/split")

    @property
    def splits(self) -> list[Split]:
        return [each for each in (self.split, self.second_split) if each]

    @property
    def locations(self) -> tuple[str, ...]:
        return self.location, *(each.location for each in self.splits)

    def places(self, slots: int) -> tuple[tuple[str, int], ...]:
        """How the `slots` of one are shared among its locations."""
        elsewhere = []
        for each in self.splits:
            elsewhere.append((each.location, min(each.slots, slots)))
            slots -= elsewhere[-1][1]
        return (self.location, slots), *elsewhere


class Pilot(Shape):
    """The pilot's skills, which only play uses. Lower is better."""

    gunnery: int | None = whole("The base number of a shot.", most=12, otherwise="4")
    piloting: int | None = whole("That of a piloting roll or a blow.", most=12, otherwise="5")


class LamtechDesign(Design):
    """A mech or a LAM for LAMtech."""

    tons: int = whole("Its mass, in steps of five, such as 50.", least=1, step=5)
    chassis: ChassisId = choice("How it stands.", CHASSIS, default="biped")
    lam: bool = flag("Whether it has LAM gear.")
    omni: bool = flag("Whether it is an OmniMech.")
    tech_base: str = choice(
        "Whose parts it has. `mixed` has an Inner Sphere chassis, and `mixed-clan` a Clan's.",
        CHASSIS_BASES,
        default=INNER_SPHERE,
    )
    engine: Engine = nested("Its engine.", Engine)
    gyro: GyroType | None = part("", "gyro", otherwise="the usual one for its mass")
    cockpit: CockpitType | None = part(
        "", "cockpit", otherwise="the usual one for its chassis and mass"
    )
    structure: StructureType | None = part("", "structure", usual=STANDARD["structure"])
    myomer: MyomerType | None = part("", "myomer", otherwise="standard myomer")
    full_head_ejection: bool = flag("Whether its whole head ejects. That weighs nothing.")
    heat_sinks: HeatSinks = nested("Its classic heat sinks.", HeatSinks, default=HeatSinks())
    actuators: Actuators = nested("Else each arm has them all.", Actuators, default=Actuators())
    armor: Armor = nested("Its armor.", Armor, default=Armor())
    armored: tuple[Armoring, ...] = items(
        "The built-in parts that are armored.", nested("", Armoring, shorthand="part"), most=50
    )
    equipment: tuple[Mount, ...] = items("Weapons, ammunition, jump jets and the rest.", Mount)
    pilot: Pilot | None = nested("The pilot's skills.", Pilot, default=None)
    criticals: ByLocation | None = _by_location(
        "Placing",
        "What is in each slot: a name or null. What it does not place is placed for you.",
        lambda: items("", Text(allow_none=True, **options("")), most=24),
    )
    readout: Readout | None = nested("", Readout, default=None)

    def part_count(self) -> int:
        return self.heat_sinks.count + sum([mount.count for mount in self.equipment])


class _DesignField(Nested):
    """It looks ahead at the tech base, which says what the name of a part means."""

    def read(self, value: Any, at: str, parts: Parts) -> Shape:
        given = value.get("tech_base") if isinstance(value, dict) else None
        is_clan = isinstance(given, str) and fold(given).endswith(CLAN)
        parts.finder = partial(find_for_base, base=CLAN if is_clan else INNER_SPHERE)
        return super().read(value, at, parts)


DESIGN = _DesignField(LamtechDesign, None, **options(""))
