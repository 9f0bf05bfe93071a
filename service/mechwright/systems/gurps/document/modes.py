"""The configurations of a transforming mecha."""

from typing import Literal, get_args

from mechwright.core.inputs.scalars import choice, flag, label, number, refusal, title
from mechwright.core.inputs.shapes import Shape, items, nested
from mechwright.core.numbers import Exact

PostureName = Literal["upright", "horizontal"]
Cockpit = Literal["closed", "exposed", "cycle"]
POSTURES = get_args(PostureName)


class Fold(Shape):
    """A subassembly that is folded away."""

    location: str = label("What is folded.", refers_to=["locations"])
    onto: str | None = label(
        "What it folds against.", otherwise="the body", refers_to=["locations"]
    )
    hybrid: bool = flag("Whether the two form a motive arm, ornithopter arm or walking wing.")


class Change(Shape):
    """A subassembly that takes another role."""

    location: str = label("What changes.", refers_to=["locations"])
    becomes: str = choice("Its role in this mode.", ("arm", "leg", "wing", "turret", "pod"))
    flaps: bool = flag("Whether, as a wing, its motor or leg drivetrain works as an ornithopter.")
    rotation: str = choice("How far it turns as a turret.", ("limited", "full"), default="limited")

    def check(self) -> None:
        for key, role in (("flaps", "wing"), ("rotation", "turret")):
            if vars(self).get(key) and self.becomes != role:
                detail = f'"{key}" applies only to what becomes a {role}.'
                raise refusal("invalid-value", detail, f"{self.at}/{key}")


class Restriction(Shape):
    """A component, or a location's motor and drivetrain, that is useless or weaker."""

    component: str | None = title(
        "Every component with this name or id, or a surface feature such as stealth.",
        default=None,
        refers_to=["locations.components", "features"],
    )
    location: str | None = label("In place of a component.", default=None, refers_to=["locations"])
    role: str | None = choice(
        "The one role of that location that suffers.", ("arm", "leg", "wing"), default=None
    )
    factor: Exact = number("The share of its performance that is left.", most=1, default=0)

    def check(self) -> None:
        if (self.component is None) == (self.location is None):
            raise refusal("invalid-value", 'Give either "component" or "location".', self.at)
        if self.role and self.component:
            raise refusal("invalid-value", 'Only a "location" has a role.', f"{self.at}/role")


class Mode(Shape):
    """One configuration. What it does not mention is unfolded, and serves as it was built."""

    name: str = label("Its name.")
    posture: PostureName | None = choice("Its posture.", POSTURES, otherwise="the design's")
    cockpit: Cockpit = choice(
        "How the cockpit or suit system opens.", get_args(Cockpit), default="closed"
    )
    folded: tuple[Fold, ...] = items(
        "What is folded away.", nested("", Fold, shorthand="location"), unique="location"
    )
    changes: tuple[Change, ...] = items("What takes another role.", Change, unique="location")
    restricted: tuple[Restriction, ...] = items(
        "What is useless or weaker.", nested("", Restriction, shorthand="component")
    )
