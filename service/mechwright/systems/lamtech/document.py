"""A LAMtech design document."""

from mechwright.core.catalogs.parts import part
from mechwright.core.evaluation.system import Design
from mechwright.core.inputs.scalars import choice, flag, whole
from mechwright.core.inputs.shapes import Shape, items, nested
from mechwright.systems.lamtech.anatomy import (
    CHASSIS,
    HAND,
    LOCATIONS,
    LOWER_ARM,
    ChassisId,
    LocationId,
)
from mechwright.systems.lamtech.catalog.entries import (
    FITTING_KINDS,
    STANDARD,
    ArmorType,
    EngineType,
    Fitting,
    HeatSinkType,
    StructureType,
)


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
    front_left_leg: int = whole(default=0)
    front_right_leg: int = whole(default=0)
    rear_left_leg: int = whole(default=0)
    rear_right_leg: int = whole(default=0)

    def points(self) -> dict[str, int]:
        """Each location that it gives."""
        return {key: value for key in self.declared if type(value := vars(self).get(key)) is int}


class HeatSinks(Shape):
    """LAMtech needs none. They count in the classic figures, and past ten are dead weight."""

    count: int = whole("All of them, with the ten that are free.", default=0)
    type: HeatSinkType | None = part("", "heat-sink", usual=STANDARD["heat-sink"])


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


class Split(Shape):
    """The part of a weapon that lies in a second location."""

    location: str = choice("The second location.", LOCATIONS)
    slots: int = whole("How many of the weapon's slots are there.", least=1)


class Mount(Shape):
    """A part in a location, or several of the same."""

    fitting: Fitting = part("Its id, name or alias.", *FITTING_KINDS, key="id")
    location: LocationId = choice("Where it is.", LOCATIONS)
    count: int = whole("How many.", least=1, default=1)
    rear: bool = flag("Whether a weapon faces the rear.")
    detachable: bool = flag("Whether a weapon is held in a hand, or on a LAM's hardpoint.")
    split: Split | None = nested("For an AC/20 that two locations share.", Split, default=None)

    @property
    def locations(self) -> tuple[str, ...]:
        return (self.location, self.split.location) if self.split else (self.location,)

    def places(self, slots: int) -> tuple[tuple[str, int], ...]:
        """How the `slots` of one are shared among its locations."""
        if self.split is None:
            return ((self.location, slots),)
        moved = min(self.split.slots, slots)
        return (self.location, slots - moved), (self.split.location, moved)


class Pilot(Shape):
    """The pilot's skills, which only play uses. Lower is better."""

    gunnery: int | None = whole("The base number of a shot.", most=12, otherwise="4")
    piloting: int | None = whole("That of a piloting roll or a blow.", most=12, otherwise="5")


class LamtechDesign(Design):
    """A mech or a LAM for LAMtech."""

    tons: int = whole("Its mass, in steps of five, such as 50.", least=1)
    chassis: ChassisId = choice("How it stands.", CHASSIS, default="biped")
    lam: bool = flag("Whether it has LAM gear.")
    engine: Engine = nested("Its engine.", Engine)
    structure: StructureType | None = part("", "structure", usual=STANDARD["structure"])
    heat_sinks: HeatSinks = nested("Its classic heat sinks.", HeatSinks, default=HeatSinks())
    actuators: Actuators = nested("Else each arm has them all.", Actuators, default=Actuators())
    armor: Armor = nested("Its armor.", Armor, default=Armor())
    equipment: tuple[Mount, ...] = items("Weapons, ammunition, jump jets and the rest.", Mount)
    pilot: Pilot | None = nested("The pilot's skills.", Pilot, default=None)

    def part_count(self) -> int:
        return self.heat_sinks.count + sum([mount.count for mount in self.equipment])
