"""Who wears a battlesuit."""

from collections import Counter

from mechwright.core.inputs.scalars import choice, flag, label, number, refusal, title, whole
from mechwright.core.inputs.shapes import Shape, items, nested
from mechwright.core.numbers import Exact
from mechwright.systems.gurps.document.modes import POSTURES

ROLES = ("body", "flexibody", "head", "arm", "striker", "leg", "wing")


class BodyPart(Shape):
    """A part of the pilot, or several that are alike."""

    name: str = label("Its name.")
    roles: tuple[str, ...] = items(
        "What it serves as.", choice("", ROLES), least=1, most=len(ROLES)
    )
    count: int = whole("How many.", least=1, default=1)
    extra_hexes: int = whole("An arm's reach past 1 hex, or a striker's past close.", default=0)
    short: bool = flag("Whether it is a short arm.")
    exposed: bool = flag("Whether it stays outside the suit.")
    location: str | None = label(
        "Where the suit holds it.",
        otherwise="its namesake, the one location of its kind, or the body",
        refers_to=["locations"],
    )

    def check(self) -> None:
        roles = set(self.roles)
        if self.is_body and (len(roles) > 1 or self.count > 1):
            raise refusal("invalid-value", "A body is one part, with no other role.", self.at)
        if self.short and ("arm" not in roles or self.extra_hexes):
            detail = "Only an arm with no extra hexes can be short."
            raise refusal("invalid-value", detail, f"{self.at}/short")
        if self.extra_hexes and not roles & {"arm", "striker"}:
            detail = "Only an arm or a striker has reach."
            raise refusal("invalid-value", detail, f"{self.at}/extra_hexes")
        if self.exposed and self.location:
            detail = "An exposed part is in no location."
            raise refusal("invalid-value", detail, f"{self.at}/location")

    @property
    def is_body(self) -> bool:
        return "body" in self.roles or "flexibody" in self.roles


class Innerwear(Shape):
    """Body armor that the pilot must wear to use the suit."""

    name: str = title("What it is.", default="Innerwear")
    weight_lb: Exact = number("Its weight.")
    dr: int = whole("Its Damage Resistance.", default=0)


_HUMAN = (("body", 1), ("head", 1), ("arm", 2), ("leg", 2))


class Pilot(Shape):
    """The wearer that a suit is built for."""

    weight_lb: Exact = number("The weight that the suit is rated for.", above=0)
    anatomy: tuple[BodyPart, ...] = items(
        "Its parts.", BodyPart, unique="name", otherwise="a human's"
    )
    actual_weight_lb: Exact | None = number("Of another who wears it.", above=0, default=None)
    innerwear: Innerwear | None = nested("Armor worn under the suit.", Innerwear, default=None)
    posture: str = choice("The pilot's own posture.", POSTURES, default="upright")
    size_modifier: int = whole("The pilot's Size Modifier.", least=None, default=0)
    st: int | None = whole("The pilot's ST, for a pilot-augmented suit.", least=1, default=None)
    move: Exact | None = number("The pilot's Move, for the same.", default=None)
    running_mph: Exact | None = number("In place of `move`.", default=None)

    def check(self) -> None:
        bodies = sum(part.is_body for part in self.body_parts)
        if bodies != 1:
            detail = f"A pilot has one body or flexibody, not {bodies}."
            raise refusal("invalid-value", detail, f"{self.at}/anatomy")
        if self.move is not None and self.running_mph is not None:
            raise refusal("invalid-value", 'Give either "move" or "running_mph".', self.at)

    @property
    def is_human(self) -> bool:
        """Whether they stand and are built as a human is, whatever their parts are called."""
        roles = Counter(each.roles for each in self.body_parts for _ in range(each.count))
        return self.posture == "upright" and roles == {(role,): count for role, count in _HUMAN}

    @property
    def body_parts(self) -> tuple[BodyPart, ...]:
        return self.anatomy or tuple(
            BodyPart(at=self.at, name=role, roles=(role,), count=count) for role, count in _HUMAN
        )
