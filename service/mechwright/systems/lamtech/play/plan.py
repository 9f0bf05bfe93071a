"""A plan of rounds, as a caller sends it."""

from mechwright.core import limits
from mechwright.core.catalogs.parts import part
from mechwright.core.inputs.scalars import REQUIRED, choice, refusal, whole
from mechwright.core.inputs.shapes import Shape, items, nested
from mechwright.systems.lamtech.catalog.entries import DEVICE_KINDS, Ammunition, Fitting
from mechwright.systems.lamtech.house.lam import MODES

MOVES = ("ground", "jump", "boost", "fly", "disengage")
# Like weapons can share an item, with a `count`.
_MOST_FIRED = 30


class Move(Shape):
    """A round's move. It is made in the mode that the round's `transform` leaves."""

    kind: str = choice("`jump` is also a Guardian's glide, or at 0 hexes its hover.", MOVES)
    hexes: int | None = whole(
        "How far. `boost` may leave it out for its full height, and `disengage` for its least "
        "speed.",
        default=None,
    )
    extra_points: int = whole("On the ground: movement points for turns and terrain.", default=0)

    def check(self) -> None:
        if self.hexes is None and self.kind not in ("boost", "disengage"):
            raise refusal("missing-key", f'A {self.kind} move needs "hexes".', f"{self.at}/hexes")
        if self.extra_points and self.kind != "ground":
            detail = "Only a ground move pays for turns and terrain."
            raise refusal("invalid-value", detail, f"{self.at}/extra_points")


class Fire(Shape):
    """A weapon that fires, or several of the same."""

    weapon: Fitting = part("Its id, name or alias.", *DEVICE_KINDS, "hatchet", key="id")
    count: int = whole("How many.", least=1, default=1)
    shots: int = whole("For each. An Ultra autocannon may fire 2.", least=1, default=1)
    ammunition: Ammunition | None = part(
        "Else the plainest that is left.", "ammunition", default=None
    )


class WingDamage(Shape):
    """Points that the wings have lost since the round before."""

    left: int = whole(default=0)
    right: int = whole(default=0)


class Round(Shape):
    """What a mech does in one round. With nothing given, it stands still."""

    wing_damage: WingDamage | None = nested("It counts from this round.", WingDamage, default=None)
    transform: str | None = choice("The mode that a LAM changes to.", MODES, default=None)
    move: Move | None = nested("Its move.", Move, default=None)
    fire: tuple[Fire, ...] = items(
        "What it fires.", nested("", Fire, shorthand="id"), most=_MOST_FIRED
    )


class Plan(Shape):
    start_mode: str = choice("Its mode before the first round.", MODES, default=MODES[0])
    rounds: tuple[Round, ...] = items("In order.", Round, most=limits.ROUNDS, default=REQUIRED)
