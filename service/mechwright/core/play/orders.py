"""The parts of a request that are the same in every system."""

from mechwright.core import limits
from mechwright.core.inputs.scalars import choice, flag, title, whole
from mechwright.core.inputs.shapes import Shape, items

SIDES = ("front", "left", "right", "rear")


class Modifier(Shape):
    """What the caller adds to a target number, such as for woods. More is harder."""

    reason: str = title("What to call it.")
    value: int = whole(least=-limits.MODIFIER, most=limits.MODIFIER)


class Aim(Shape):
    """Where the target stands."""

    range: int | None = whole("The distance to the target.", default=None)
    side: str = choice("The side of the target that is struck.", SIDES, default=SIDES[0])
    modifiers: tuple[Modifier, ...] = items(
        "Added to every target number.", Modifier, most=limits.MODIFIERS
    )


class Throws(Shape):
    """The dice of a request."""

    rolls: tuple[int, ...] = items(
        "The totals that the players threw, in order, before any multiplier.",
        whole(least=None),
        most=limits.ROLLS,
    )
    seed: int | None = whole("Supplies the dice that `rolls` does not.", default=None)


class Trials(Shape):
    """How a duel is tried, where it cannot be worked out exactly."""

    seed: int = whole("Supplies the dice.", default=0)
    trials: int = whole("How many fights.", least=1, most=limits.TRIALS, default=1000)
    # It is the front end's, and no request's.
    work: int = limits.DUEL_WORK
    exact: bool = flag(
        "Whether to work the odds out exactly, where that can be done.", default=True
    )
