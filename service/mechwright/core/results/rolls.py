"""A roll of dice as a report gives it."""

from typing import Self

from mechwright.core.dice import Dice
from mechwright.core.numbers import Exact
from mechwright.core.results.model import Model, given


class Roll(Model):
    """A system subclasses it, which gives the type a name of that system's."""

    formula: str = given(doc="As dice rollers read it.")
    dice: int = given()
    sides: int = given()
    multiplier: int = given()
    modifier: int = given()
    min: int = given("{dice} × {multiplier} + {modifier}")
    mean: Exact = given("({min} + {max}) ÷ 2")
    max: int = given("{dice} × {sides} × {multiplier} + {modifier}")

    @classmethod
    def of(cls, roll: Dice) -> Self:
        return cls(roll.formula, *roll, roll.minimum, roll.mean, roll.maximum)
