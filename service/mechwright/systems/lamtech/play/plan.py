"""A plan of rounds, as a caller sends it."""

from mechwright.core import limits
from mechwright.core.catalogs.parts import part
from mechwright.core.inputs.scalars import REQUIRED, choice, flag, refusal, whole
from mechwright.core.inputs.shapes import Shape, items, nested
from mechwright.systems.lamtech.catalog.entries import (
    DEVICE_KINDS,
    MELEE_KINDS,
    Ammunition,
    Fitting,
    Weapon,
)
from mechwright.systems.lamtech.house.lam import MODES
from mechwright.systems.lamtech.play.state import Move, State

FIRED_KINDS = (*DEVICE_KINDS, *MELEE_KINDS)
# Like weapons can share an item, with a `count`.
MOST_FIRED = 30


class Fire(Shape):
    """A weapon that fires, or several of the same."""

    weapon: Fitting = part("Its id, name or alias.", *FIRED_KINDS, key="id")
    count: int = whole("How many.", least=1, default=1)
    shots: int = whole("For each. An Ultra autocannon may fire 2.", least=1, default=1)
    ammunition: Ammunition | None = part(
        "Else the plainest that is left.", "ammunition", default=None
    )


def most_shots(weapon: Fitting) -> int:
    return weapon.max_shots if isinstance(weapon, Weapon) else 1


class WingDamage(Shape):
    """Points that the wings have lost since the round before."""

    left: int = whole(default=0)
    right: int = whole(default=0)


class Round(Shape):
    """What a mech does in one round. With nothing given, it stands still."""

    wing_damage: WingDamage | None = nested("It counts from this round.", WingDamage, default=None)
    transform: str | None = choice("The mode that a LAM changes to.", MODES, default=None)
    move: Move | None = nested("Its move.", Move, default=None)
    gear_off: bool = flag("Its stealth armor and laser anti-missile systems are switched off.")
    fire: tuple[Fire, ...] = items(
        "What it fires.", nested("", Fire, shorthand="id"), most=MOST_FIRED
    )


class Plan(Shape):
    state: State | None = nested("What has happened to it before.", State, otherwise="nothing")
    start_mode: str = choice("Its mode before the first round.", MODES, default=MODES[0])
    rounds: tuple[Round, ...] = items("In order.", Round, most=limits.ROUNDS, default=REQUIRED)

    def check(self) -> None:
        if (
            self.state
            and self.state.gives("mode")
            and self.gives("start_mode")
            and self.state.mode != self.start_mode
        ):
            detail = f"The state's mode is {self.state.mode}. Leave this out."
            raise refusal("invalid-value", detail, "/start_mode")
