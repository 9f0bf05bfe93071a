"""The body and its subassemblies."""

from collections.abc import Sequence
from typing import Any, ClassVar

from mechwright.core.catalogs.parts import part
from mechwright.core.inputs.scalars import choice, flag, label, number, refusal, whole
from mechwright.core.inputs.shapes import Shape, items, nested
from mechwright.core.inputs.variants import Tagged, Variant, refuse_stray_keys, require
from mechwright.core.numbers import Exact
from mechwright.systems.gurps.catalog.entries import (
    LOCATION_KINDS,
    USUAL,
    ArmorType,
    Coverage,
    Drivetrain,
    LocationKind,
    MotorOption,
    RunningGear,
    WingType,
)
from mechwright.systems.gurps.document.components import Component

TRACKS_IN_A_SET = 2
ROTATIONS = ("none", "limited", "full")
SLOPES = (0, 30, 60)
SIDES = ("front", "back", "left", "right")
FACES = {"body": (*SIDES, "top", "underside"), "turret": (*SIDES, "top")}

_JUST_ONE = {
    "body": "A machine has one body.",
    "wheels": 'This is the whole set. Give the number of wheels as "wheels".',
    "tracks": "This is the whole set of two tracks.",
}


class Armor(Shape):
    """Armor. What a location leaves out, it takes from the design's."""

    type: ArmorType | None = part("Its type and grade.", "armor", default=None)
    dr: int | None = whole("Its Damage Resistance.", default=None)
    coverage: Coverage | None = part(
        "Full, open-frame or cheesecake.", "coverage", otherwise="the design's, or full"
    )


def _degrees() -> Any:
    field = whole(default=0)
    field.metadata["enum"] = list(SLOPES)
    return field


class Slope(Shape):
    """The slope of each side in degrees: 0, 30 or 60."""

    front: int = _degrees()
    back: int = _degrees()
    left: int = _degrees()
    right: int = _degrees()

    def check(self) -> None:
        for side in SIDES:
            if getattr(self, side) not in SLOPES:
                raise refusal("out-of-range", "A slope is 0, 30 or 60.", f"{self.at}/{side}")


class FaceDr(Shape):
    """The DR of faces that differ from the rest, before any slope."""

    front: int | None = whole(default=None)
    back: int | None = whole(default=None)
    left: int | None = whole(default=None)
    right: int | None = whole(default=None)
    top: int | None = whole(default=None)
    underside: int | None = whole("A turret has none.", default=None)


class Place(Shape):
    """What a machine's location and a combination's have in common."""

    kind: LocationKind = choice("What it is built as.", LOCATION_KINDS)
    name: str = label("What the rest of the design calls it.", otherwise="its kind")
    count: int = whole("How many are alike, such as 2 for a pair.", least=1, default=1)

    def check(self) -> None:
        if not self.gives("name"):
            self.name = self.kind
        if self.count > 1 and self.kind in _JUST_ONE:
            raise refusal("out-of-range", _JUST_ONE[self.kind], f"{self.at}/count")


def _variant(name: str, doc: str, kinds: Sequence[str], *own: str) -> dict[str, Variant]:
    takes = (
        "name",
        "count",
        "volume_cf",
        "components",
        "cargo_cf",
        "cargo_lb",
        "passengers",
        "armor",
        "wraps",
        *own,
    )
    tags = {"kind": choice("What it is built as.", kinds)}
    if kinds[0] in _JUST_ONE:
        tags["count"] = whole("There is just one.", least=1, most=1, default=1)
    return dict.fromkeys(kinds, Variant(f"{name}Location", doc, takes=takes, **tags))


_MOTOR = ("st", "motor_options", "energy")
_DRIVE = ("motive_kw", "drivetrain", "energy")
_FACED = ("face_dr", "slope")
_TURNING = ("mounted_on", "rotation", "retractable")
_WHEELED = ("wheel_type", "wheels", "retractable", "retracts_into_wings")
_PODS = ("pod", "superstructure", "mast", "gasbag")


class Location(Place, Tagged):
    """The body or a subassembly. Its figures are for each of its `count`, but for `motive_kw`."""

    variants: ClassVar = {
        **_variant("Body", "The body. A drivetrain makes a flexibody.", ["body"], *_DRIVE, *_FACED),
        **_variant("Turret", "A turret, such as a head.", ["turret"], *_TURNING, *_FACED),
        **_variant("Arm", "An arm, or several alike.", ["arm"], *_MOTOR, "mounted_on"),
        **_variant("Leg", "A leg, or several alike.", ["leg"], *_DRIVE),
        **_variant("Wing", "A wing, or several alike.", ["wing"], *_MOTOR, *_DRIVE, "wing_type"),
        **_variant("Wheels", "A whole set of wheels.", ["wheels"], *_DRIVE, *_WHEELED),
        **_variant("Tracks", "A set of two tracks.", ["tracks"], *_DRIVE),
        **_variant("Pod", "A subassembly with no machinery of its own.", _PODS, "mounted_on"),
    }
    companions: ClassVar = {
        "motor_options": "st",
        "drivetrain": "motive_kw",
        "retracts_into_wings": "retractable",
    }

    mounted_on: str | None = label(
        "A subassembly on the body.", otherwise="the body", refers_to=["locations"]
    )
    volume_cf: Exact | None = number("Its volume.", above=0, otherwise="the least that will do")
    wing_type: WingType | None = part("Its type.", "wing-type", usual=USUAL["wing-type"])
    wheel_type: RunningGear | None = part("Their type.", "wheel-type", usual=USUAL["wheel-type"])
    wheels: int = whole("The number of wheels in the set.", least=1, most=100, default=4)
    rotation: str = choice("How far a turret turns.", ROTATIONS, default="full")
    retractable: bool = flag("Whether a turret or wheels retract, and so add no drag.")
    retracts_into_wings: bool = flag("Whether retractable wheels go partly into the wings.")
    st: int | None = whole("The ST of the arm motor in an arm or wing.", least=1, default=None)
    motor_options: tuple[MotorOption, ...] = items(
        "For that motor.", part("", "motor-option"), most=10
    )
    motive_kw: Exact | None = number(
        "The power of its drivetrain, shared among its `count`.", above=0, default=None
    )
    drivetrain: Drivetrain | None = part(
        "Its type.", "drivetrain", otherwise="the usual for its kind"
    )
    energy: bool = flag("Whether its motor and drivetrain are of energy, in an energy exosuit.")
    components: tuple[Component, ...] = items(
        "What it holds.", nested("", Component, shorthand="id")
    )
    cargo_cf: Exact = number("Its cargo space.", default=0)
    cargo_lb: Exact | None = number("The weight of its cargo.", otherwise="what `cargo_cf` holds")
    passengers: int = whole("The people who ride in it with no crew station.", default=0)
    armor: Armor | None = nested("Where it differs from the design's.", Armor, default=None)
    face_dr: FaceDr | None = nested("For a body or turret.", FaceDr, default=None)
    slope: Slope | None = nested("For a body or turret.", Slope, default=None)
    wraps: str | None = label(
        "In a wrap-around shell, the core's location inside.",
        otherwise="its namesake",
        refers_to=["core.locations"],
    )

    def check(self) -> None:
        super().check()
        refuse_stray_keys(
            self, self.variants[self.kind].takes, f"a location of the kind {self.kind}"
        )
        if self.motor_options:
            require(self, ("st",), "A motor with options")
            if len(set(self.motor_options)) < len(self.motor_options):
                raise refusal("duplicate-name", "An option repeats.", f"{self.at}/motor_options")
        if self.drivetrain:
            require(self, ("motive_kw",), "A drivetrain")
        if self.kind == "turret" and self.face_dr and self.face_dr.gives("underside"):
            raise refusal("invalid-value", "A turret has no underside.", self.face_dr.at)
        if self.retracts_into_wings and not self.retractable:
            raise refusal("missing-key", 'It needs "retractable": true.', f"{self.at}/retractable")

    def part_count(self) -> int:
        return self.pieces + self.count * sum(component.count for component in self.components)

    @property
    def pieces(self) -> int:
        return self.wheels if self.kind == "wheels" else self.count

    @property
    def in_set(self) -> int:
        """How many wheels or tracks share it. Any other location is one thing."""
        if self.kind == "tracks":
            return TRACKS_IN_A_SET
        return self.wheels if self.kind == "wheels" else 1


def check_one_body(places: Sequence[Place], at: str) -> None:
    bodies = sum(place.kind == "body" for place in places)
    if bodies != 1:
        raise refusal("invalid-value", f"A machine has one body, not {bodies}.", at)


def in_order(place: Place) -> tuple[int, str]:
    """A key that sorts locations, so that how they were listed changes no stat."""
    return LOCATION_KINDS.index(place.kind), place.name
