"""A mech's state as a caller keeps it. This is a stored format: add to it, and change nothing."""

from typing import Any

from mechwright.core import limits
from mechwright.core.inputs.scalars import REQUIRED, choice, flag, number, refusal, whole
from mechwright.core.inputs.shapes import Shape, items, keyed, nested
from mechwright.core.numbers import Exact
from mechwright.systems.lamtech.house.lam import MODES

MOVES = ("ground", "jump", "boost", "fly", "disengage", "stand")
# By a part's id, figures about each of them, or which of them are meant.
ById = dict[str, tuple[int, ...]]


def _by_id(doc: str, least: int) -> Any:
    each = items("", whole(least=least), most=limits.PARTS, default=REQUIRED)
    return keyed(doc, each, default=None)


def _slots(doc: str) -> Any:
    return items(doc, whole(least=1), most=24)


class Move(Shape):
    """A round's move. It is made in the mode that the round's `transform` leaves."""

    kind: str = choice(
        "`jump` is also a Guardian's glide, or at 0 hexes its hover. With `stand`, a prone mech "
        "tries to get up, and then goes on over the ground.",
        MOVES,
    )
    hexes: int | None = whole(
        "How far. `boost` may leave it out for its full height, `disengage` for its least speed, "
        "and `stand` for none.",
        default=None,
    )
    extra_points: int = whole("On the ground: movement points for turns and terrain.", default=0)
    tries: int = whole("For `stand`: the most that it makes.", least=1, most=20, default=1)

    def check(self) -> None:
        if self.hexes is None and self.kind not in ("boost", "disengage", "stand"):
            raise refusal("missing-key", f'A {self.kind} move needs "hexes".', f"{self.at}/hexes")
        if self.extra_points and self.kind not in ("ground", "stand"):
            detail = "Only a ground move pays for turns and terrain."
            raise refusal("invalid-value", detail, f"{self.at}/extra_points")
        if self.tries > 1 and self.kind != "stand":
            raise refusal("invalid-value", "Only standing up takes tries.", f"{self.at}/tries")


class LocationState(Shape):
    """What is left of a location."""

    armor: Exact | None = number("The points left.", otherwise="all")
    rear_armor: Exact | None = number("For a torso. On a LAM's side, its wing.", otherwise="all")
    structure: int | None = whole("At 0 the location is destroyed.", otherwise="all")
    criticals: tuple[int, ...] = _slots("The slots that are hit, counted from 1.")
    narc: bool = flag("Whether a Narc pod is stuck to it.")


class Harm(Shape):
    """The damage to a mech and its pilot. A key that is left out is as it was at the start."""

    mode: str = choice("A LAM's mode.", MODES, default=MODES[0])
    locations: dict[str, LocationState] | None = keyed(
        "Those that are damaged.", nested("", LocationState), default=None
    )
    shots_left: ById | None = _by_id("By ammunition's id: the shots in each bin.", least=0)
    jammed: ById | None = _by_id("By a weapon's id: which of them, counted from 1.", least=1)
    pilot_hits: int = whole("The sixth kills.", default=0)
    conscious: bool = flag(default=True)
    prone: bool = flag()


class LastRound(Shape):
    """What it did in its latest round."""

    mode_before: str | None = choice("If it transformed: from what.", MODES, default=None)
    move: Move | None = nested("", Move, default=None)
    ran: bool = flag("Whether that move was a run.")
    gear_off: bool = flag("Whether it switched its powered gear off.")
    fired: ById | None = _by_id("By a weapon's id: which of them, counted from 1.", least=1)
    struck: bool = flag("Whether it made a physical attack.")


class Phase(Shape):
    """A phase that is not over."""

    start: Harm = nested("The mech as the phase began. It attacks as that.", Harm, default=Harm())
    attacked: bool = flag("Whether it has attacked in this phase.")
    damage: Exact = number("The points that it has lost in this phase.", default=0)
    piloting_rolls: int = whole("Those owed for other causes.", most=100, default=0)
    anti_missile_used: ById | None = _by_id("Which have fired, counted from 1.", least=1)
    may_wake: bool = flag("Whether its pilot rolls to wake as the phase ends.")


class State(Harm):
    """What has happened to a mech. A key that is left out is as it was at the start."""

    rounds: int = whole("The rounds that it has played.", default=0)
    disengaged: bool = flag("Whether it has left the battle.")
    last_round: LastRound | None = nested("", LastRound, default=None)
    phase: Phase | None = nested("Only after `more_to_come`.", Phase, default=None)
