"""The locations of a mech, and the names of what every mech has built in."""

from typing import Literal, NamedTuple, get_args

ENGINE, GYRO, COCKPIT = "Engine", "Gyro", "Cockpit"
SENSORS, LIFE_SUPPORT = "Sensors", "Life Support"
LOWER_ARM, HAND = "Lower Arm Actuator", "Hand Actuator"
ARM_ACTUATORS = ("Shoulder", "Upper Arm Actuator")
CONVERSION_GEAR, LAM_GEAR = "Conversion Gear", "LAM Gear"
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

ChassisId = Literal["biped", "quad", "tripod", "quadvee"]
LocationId = Literal[
    "head",
    "center_torso",
    "left_torso",
    "right_torso",
    "left_arm",
    "right_arm",
    "left_leg",
    "right_leg",
    "center_leg",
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
CENTER_LEG = "center_leg"
LEGS = (*BIPED_LEGS, CENTER_LEG, *QUAD_LEGS)
# The key of each torso's rear armor.
REAR = {torso: f"{torso}_rear" for torso in TORSOS}
# Where damage goes once an arm or a side torso is gone. A split weapon spans such a pair.
INWARD = {
    "left_arm": "left_torso",
    "right_arm": "right_torso",
    "left_torso": "center_torso",
    "right_torso": "center_torso",
}
# Where a part may go, and in words. Four more depend on the mech: see `Frame.place`.
FIXED_PLACES = {
    "head": (("head",), "the head"),
    "center-torso": (("center_torso",), "the center torso"),
    "side-torso": (SIDE_TORSOS, "a side torso"),
    "torso": (TORSOS, "a torso"),
    "arm": (ARMS, "an arm"),
    "leg": (LEGS, "a leg"),
    "limb": (ARMS + LEGS, "an arm or a leg"),
    "torso-or-arm": (TORSOS + ARMS, "a torso or an arm"),
    "torso-or-leg": (TORSOS + LEGS, "a torso or a leg"),
    "not-head": (TORSOS + ARMS + LEGS, "a torso or a limb"),
}
PLACES = (*FIXED_PLACES, "engine", "cockpit", "not-cockpit", "tool")
# The locations that share a part's slots equally, of those that the chassis has.
LAYOUTS = {
    "each": tuple(LOCATIONS),
    "each-but-head": TORSOS + ARMS + LEGS,
    "legs": LEGS,
    "limbs-and-side-torsos": SIDE_TORSOS + ARMS + LEGS,
    "side-torsos": SIDE_TORSOS,
    "torsos": TORSOS,
}


class Chassis(NamedTuple):
    name: str
    locations: dict[str, Location]
    arms: tuple[str, ...]
    legs: tuple[str, ...]

    @property
    def lam_gear_locations(self) -> tuple[str, ...]:
        """Rule 9: the three torsos and both legs."""
        return TORSOS + self.legs[-2:]

    def among(self, ids: tuple[str, ...]) -> list[str]:
        return [id_ for id_ in ids if id_ in self.locations]


def _chassis(name: str, arms: tuple[str, ...], legs: tuple[str, ...]) -> Chassis:
    locations = {id_: LOCATIONS[id_] for id_ in ("head", *TORSOS, *arms, *legs)}
    return Chassis(name, locations, arms, legs)


CHASSIS = {
    "biped": _chassis("biped", ARMS, BIPED_LEGS),
    "quad": _chassis("quad", (), QUAD_LEGS),
    "tripod": _chassis("tripod", ARMS, (*BIPED_LEGS, CENTER_LEG)),
    "quadvee": _chassis("QuadVee", (), QUAD_LEGS),
}


def are_adjacent(one: str, other: str) -> bool:
    return INWARD.get(one) == other or INWARD.get(other) == one
