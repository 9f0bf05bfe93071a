"""What a caller sends to keep the books of a GURPS fight."""

from mechwright.core import limits
from mechwright.core.inputs.scalars import REQUIRED, choice, label, number, phrase, whole
from mechwright.core.inputs.shapes import Shape, items, keyed, nested
from mechwright.core.numbers import Exact
from mechwright.core.play.orders import SIDES, Throws


class Settings(Shape):
    """Our rulings, since the combat chapters of GURPS Mecha are not known to us."""

    subassembly_destroyed_at: int = whole(
        "A subassembly is destroyed at minus this many times its hit points.", most=100, default=1
    )
    body_destroyed_at: int = whole(
        "So is the body at this many. At each multiple before that, it rolls against HT.",
        most=100,
        default=5,
    )


class State(Shape):
    """What has happened to a design. A key that is left out is as it was at the start."""

    mode: str | None = label("Its mode, or a combiner's combination.", otherwise="the first")
    hp_left: dict[str, tuple[int, ...]] | None = keyed(
        "By a location's name: the hit points of each that the machine has.",
        items("", whole(least=None), most=limits.PARTS, default=REQUIRED),
        default=None,
    )
    failed_ht: tuple[str, ...] = items("The bodies that a failed HT roll destroyed.", phrase())


class Unit(Shape):
    state: State | None = nested("What has happened to it.", State, otherwise="nothing")


class Hit(Shape):
    damage: int = whole("As the table rolled it, with any multiplier, and before DR.")
    location: str | None = phrase(
        "As the sheet names it, such as `leg 2`, or `Crown: body` for a member's.",
        otherwise="the body",
    )
    side: str = choice(
        "For armor whose faces differ.", (*SIDES, "top", "underside"), default=SIDES[0]
    )
    armor_divisor: Exact = number("DR is divided by it.", above=0, default=1)
    kind: str = choice(
        "For partial armor. A thrust or a beam is a `shot`, a collision is a `swing`, "
        "and flame is a `blast`.",
        ("shot", "swing", "blast"),
        default="shot",
    )


class Damage(Throws):
    hits: tuple[Hit, ...] = items("In order.", Hit, default=REQUIRED)
