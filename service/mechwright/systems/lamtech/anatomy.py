"""The locations of a mech, and the names of what every mech has built in."""

from typing import Literal, NamedTuple, get_args

ENGINE, GYRO, COCKPIT = "Engine", "Gyro", "Cockpit"
SENSORS, LIFE_SUPPORT = "Sensors", "Life Support"
LOWER_ARM, HAND = "Lower Arm Actuator", "Hand Actuator"
ARM_ACTUATORS = ("Shoulder", "Upper Arm Actuator")
LEG_ACTUATORS = ("Hip", "Upper Leg Actuator", "Lower Leg Actuator", "Foot Actuator")
BUILT_IN = (
    ENGINE,
    GYRO,
    COCKPIT,
    SENSORS,
    LIFE_SUPPORT,
    LOWER_ARM,
    HAND,
    *ARM_ACTUATORS,
    *LEG_ACTUATORS,
)

ChassisId = Literal["biped", "quad"]
LocationId = Literal[
    "head",
    "center_torso",
    "left_torso",
    "right_torso",
    "left_arm",
    "right_arm",
    "left_leg",
    "right_leg",
    "front_left_leg",
    "front_right_leg",
    "rear_left_leg",
    "rear_right_leg",
]


class Location(NamedTuple):
    id: str
    name: str
    short_name: str
    # Its column in the tables of internal structure and of slots.
    section: str

    @property
    def words(self) -> str:
        return self.name.lower()


def _location(id_: str) -> Location:
    words = id_.split("_")
    initials = "HD" if id_ == "head" else "".join(word[0] for word in words).upper()
    section = {"center_torso": id_, "left_torso": "side_torso", "right_torso": "side_torso"}
    return Location(id_, " ".join(words).title(), initials, section.get(id_, words[-1]))


LOCATIONS = {id_: _location(id_) for id_ in get_args(LocationId)}
SIDE_TORSOS = ("left_torso", "right_torso")
TORSOS = ("center_torso", *SIDE_TORSOS)
ARMS = ("left_arm", "right_arm")
BIPED_LEGS = ("left_leg", "right_leg")
QUAD_LEGS = ("front_left_leg", "front_right_leg", "rear_left_leg", "rear_right_leg")
LEGS = BIPED_LEGS + QUAD_LEGS
# The key of each torso's rear armor.
REAR = {torso: f"{torso}_rear" for torso in TORSOS}
# Where damage goes once an arm or a side torso is gone. A split weapon spans such a pair.
INWARD = {
    "left_arm": "left_torso",
    "right_arm": "right_torso",
    "left_torso": "center_torso",
    "right_torso": "center_torso",
}


class Chassis(NamedTuple):
    locations: dict[str, Location]
    arms: tuple[str, ...]
    legs: tuple[str, ...]

    @property
    def lam_gear_locations(self) -> tuple[str, ...]:
        """Rule 9: the three torsos and both legs."""
        return TORSOS + self.legs[-2:]


def _chassis(arms: tuple[str, ...], legs: tuple[str, ...]) -> Chassis:
    return Chassis({id_: LOCATIONS[id_] for id_ in ("head", *TORSOS, *arms, *legs)}, arms, legs)


CHASSIS = {"biped": _chassis(ARMS, BIPED_LEGS), "quad": _chassis((), QUAD_LEGS)}


def are_adjacent(one: str, other: str) -> bool:
    return INWARD.get(one) == other or INWARD.get(other) == one
