"""The body and its subassemblies."""

from collections.abc import Sequence

from mechwright.core.catalogs.parts import part
from mechwright.core.inputs.scalars import choice, flag, label, number, refusal, whole
from mechwright.core.inputs.shapes import Shape, items, nested
from mechwright.core.numbers import Exact
from mechwright.systems.gurps.catalog.entries import (
    LOCATION_KINDS,
    ArmorType,
    Coverage,
    Drivetrain,
    MotorOption,
    RunningGear,
    WingType,
)
from mechwright.systems.gurps.document.components import Component
from mechwright.systems.gurps.document.references import refuse_stray_keys, require

TRACKS_IN_A_SET = 2
ROTATIONS = ("none", "limited", "full")
SIDES = ("front", "back", "left", "right")
FACES = {"body": (*SIDES, "top", "underside"), "turret": (*SIDES, "top")}

_ANY = ("at", "kind", "name", "count", "volume_cf", "components", "cargo_cf", "armor", "wraps")
_MOTOR = ("st", "motor_options", "energy")
_DRIVE = ("motive_kw", "drivetrain", "energy")
_OWN = {
    "body": (*_DRIVE, "face_dr", "slope"),
    "turret": ("mounted_on", "rotation", "retractable", "face_dr", "slope"),
    "arm": (*_MOTOR, "mounted_on"),
    "leg": _DRIVE,
    "wing": (*_MOTOR, *_DRIVE, "wing_type"),
    "wheels": (*_DRIVE, "wheel_type", "wheels", "retractable", "retracts_into_wings"),
    "tracks": _DRIVE,
}
_KEYS = {kind: frozenset((*_ANY, *_OWN.get(kind, ("mounted_on",)))) for kind in LOCATION_KINDS}
_JUST_ONE = {
    "body": "A machine has one body.",
    "wheels": 'This is the whole set. Give the number of wheels as "wheels".',
    "tracks": "This is the whole set of two tracks.",
}


class Armor(Shape):
    """Armor. What a location leaves out, it takes from the design's."""

    type: ArmorType | None = part("Its type and grade.", "armor", default=None)
    dr: int | None = whole("Its Damage Resistance.", default=None)
    coverage: Coverage | None = part("Full, open-frame or cheesecake.", "coverage", default=None)


class Slope(Shape):
    """The slope of each side in degrees: 0, 30 or 60."""

    front: int = whole(default=0)
    back: int = whole(default=0)
    left: int = whole(default=0)
    right: int = whole(default=0)

    def check(self) -> None:
        for side in SIDES:
            if getattr(self, side) not in (0, 30, 60):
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

    kind: str = choice("What it is built as.", LOCATION_KINDS)
    name: str = label("What the rest of the design calls it. Else its kind.", default=None)
    count: int = whole("How many are alike, such as 2 for a pair.", least=1, default=1)

    def check(self) -> None:
        if not self.gives("name"):
            self.name = self.kind
        if self.count > 1 and self.kind in _JUST_ONE:
            raise refusal("out-of-range", _JUST_ONE[self.kind], f"{self.at}/count")


class Location(Place):
    """The body or a subassembly. Its figures are for each of its `count`, but for `motive_kw`."""

    mounted_on: str | None = label("A subassembly on the body. Else the body.", default=None)
    volume_cf: Exact | None = number("Else the least that will do.", above=0, default=None)
    wing_type: WingType | None = part("Else standard.", "wing-type", default=None)
    wheel_type: RunningGear | None = part("Else standard.", "wheel-type", default=None)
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
    drivetrain: Drivetrain | None = part("Else the usual for its kind.", "drivetrain", default=None)
    energy: bool = flag("Whether its motor and drivetrain are of energy, in an energy exosuit.")
    components: tuple[Component, ...] = items(
        "What it holds.", nested("", Component, shorthand="id")
    )
    cargo_cf: Exact = number("Its cargo space.", default=0)
    armor: Armor | None = nested("Where it differs from the design's.", Armor, default=None)
    face_dr: FaceDr | None = nested("For a body or turret.", FaceDr, default=None)
    slope: Slope | None = nested("For a body or turret.", Slope, default=None)
    wraps: str | None = label(
        "In a wrap-around shell, the core's location inside. Else its namesake.", default=None
    )

    def check(self) -> None:
        super().check()
        refuse_stray_keys(self, _KEYS[self.kind], f"a location of the kind {self.kind}")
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
