"""The locations of a mech, and the slots that every mech has filled."""

from typing import NamedTuple

ENGINE, GYRO = "Engine", "Gyro"
LOWER_ARM, HAND = "Lower Arm Actuator", "Hand Actuator"


class Location(NamedTuple):
    id: str
    name: str
    short_name: str
    # Its column in the table of internal structure.
    section: str
    slots: int
    # What fills its first slots. The head's cockpit has a free slot in the middle.
    fixed: tuple[str | None, ...]

    @property
    def words(self) -> str:
        return self.name.lower()


_HEAD = ("Life Support", "Sensors", "Cockpit", None, "Sensors", "Life Support")
_CENTER = (ENGINE,) * 3 + (GYRO,) * 4 + (ENGINE,) * 3
_ARM = ("Shoulder", "Upper Arm Actuator")
_LEG = ("Hip", "Upper Leg Actuator", "Lower Leg Actuator", "Foot Actuator")

LOCATIONS = {
    location.id: location
    for location in (
        Location("head", "Head", "HD", "head", 6, _HEAD),
        Location("center_torso", "Center Torso", "CT", "center_torso", 12, _CENTER),
        Location("left_torso", "Left Torso", "LT", "side_torso", 12, ()),
        Location("right_torso", "Right Torso", "RT", "side_torso", 12, ()),
        Location("left_arm", "Left Arm", "LA", "arm", 12, _ARM),
        Location("right_arm", "Right Arm", "RA", "arm", 12, _ARM),
        Location("left_leg", "Left Leg", "LL", "leg", 6, _LEG),
        Location("right_leg", "Right Leg", "RL", "leg", 6, _LEG),
        Location("front_left_leg", "Front Left Leg", "FLL", "leg", 6, _LEG),
        Location("front_right_leg", "Front Right Leg", "FRL", "leg", 6, _LEG),
        Location("rear_left_leg", "Rear Left Leg", "RLL", "leg", 6, _LEG),
        Location("rear_right_leg", "Rear Right Leg", "RRL", "leg", 6, _LEG),
    )
}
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
COCKPIT_SLOTS = len(_HEAD) - _HEAD.count(None)
ENGINE_SLOTS = _CENTER.count(ENGINE)
GYRO_SLOTS = _CENTER.count(GYRO)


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
