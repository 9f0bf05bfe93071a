"""A roll of dice, such as 1d10 * 4 or 3d6 + 1."""

import re
from typing import NamedTuple

from mechwright.core.numbers import Exact, ratio

_NOTATION = re.compile(
    r"(?P<count>\d{1,13})? ?d ?(?P<sides>\d{1,13})?"
    r"(?: ?[*x×] ?(?P<multiplier>\d{1,13}))?(?: ?(?P<modifier>[+-] ?\d{1,13}))?",
    re.ASCII,
)
# Foundry refuses a term with more dice than this.
_DICE_IN_A_TERM = 999


class Dice(NamedTuple):
    """Roll `number` dice once, multiply the sum, then add the modifier."""

    number: int
    sides: int
    multiplier: int = 1
    modifier: int = 0

    @classmethod
    def parse(cls, text: str, usual_sides: int | None = None) -> "Dice | None":
        """The roll that `text` names, if any. A game with one die may leave out its sides."""
        found = _NOTATION.fullmatch(" ".join(text.lower().replace("−", "-").split()))
        sides = found and (found["sides"] or usual_sides)
        if not found or not sides:
            return None
        return cls(
            int(found["count"] or 1),
            int(sides),
            int(found["multiplier"] or 1),
            int((found["modifier"] or "0").replace(" ", "")),
        )

    @property
    def minimum(self) -> int:
        return self.number * self.multiplier + self.modifier

    @property
    def maximum(self) -> int:
        return self.number * self.sides * self.multiplier + self.modifier

    @property
    def mean(self) -> Exact:
        return ratio(self.minimum + self.maximum, 2)

    @property
    def formula(self) -> str:
        """The roll as dice rollers read it. To them `x` means exploding dice, so this has `*`."""
        times = f"*{self.multiplier}" if self.multiplier != 1 else ""
        plus = f"{self.modifier:+}" if self.modifier else ""
        return f"{self.number}d{self.sides}{times}{plus}"


def rollable(roll: Dice | int) -> str:
    """The roll as a virtual tabletop takes it."""
    if not isinstance(roll, Dice):
        return str(roll)
    if roll.number <= _DICE_IN_A_TERM:
        return roll.formula
    full, rest = divmod(roll.number, _DICE_IN_A_TERM)
    terms = [Dice(_DICE_IN_A_TERM, roll.sides, roll.multiplier)] * full
    last = roll._replace(number=rest) if rest else terms.pop()._replace(modifier=roll.modifier)
    return "+".join(term.formula for term in (*terms, last))
