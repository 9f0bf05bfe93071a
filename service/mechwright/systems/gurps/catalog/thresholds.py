"""Finding a table's row. It works in whole numbers, since comparing Fractions is slow."""

from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from math import lcm

from mechwright.core.numbers import Exact


class Thresholds:
    """The ascending first column of a table."""

    def __init__(self, column: Sequence[Exact]) -> None:
        self._scale = lcm(*(value.denominator for value in column))
        self._column = [int(value * self._scale) for value in column]

    def reached(self, value: Exact) -> int:
        """The last row at or below `value`, or −1."""
        top, bottom = value.as_integer_ratio()
        return bisect_right(self._column, top * self._scale // bottom) - 1

    def within(self, value: Exact) -> int:
        """The first row at or above `value`, or one past the last."""
        top, bottom = value.as_integer_ratio()
        return bisect_left(self._column, -(-top * self._scale // bottom))
