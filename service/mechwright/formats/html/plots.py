"""Where a plot's lines and ticks go."""

import math
from collections.abc import Sequence
from itertools import count
from typing import NamedTuple

from mechwright.core.numbers import Exact, Fraction, show
from mechwright.core.results.sheet import Plot

WIDTH, HEIGHT = 210, 152
LEFT, RIGHT, TOP, BOTTOM = 26, 204, 6, 128
_MOST_X_STEPS = 12
_MOST_Y_STEPS = 7


class Axis(NamedTuple):
    ticks: list[Exact]
    # Where its first and last ticks are drawn.
    start: int
    end: int

    def place(self, value: Exact) -> float:
        share = (value - self.ticks[0]) / (self.ticks[-1] - self.ticks[0])
        return round(self.start + float(share) * (self.end - self.start), 1)

    @property
    def labels(self) -> list[tuple[float, str]]:
        return [(self.place(tick), show(tick)) for tick in self.ticks]


class Chart(NamedTuple):
    plot: Plot
    x: Axis
    y: Axis
    lines: dict[str, list[tuple[float, float]]]
    width: int = WIDTH
    height: int = HEIGHT


def chart(plot: Plot) -> Chart:
    xs, ys = zip(*(point for points in plot.lines.values() for point in points), strict=True)
    x = Axis(_ticks(xs, _MOST_X_STEPS), LEFT, RIGHT)
    y = Axis(_ticks([0, *ys], _MOST_Y_STEPS), BOTTOM, TOP)
    lines = {
        name: [(x.place(across), y.place(up)) for across, up in points]
        for name, points in plot.lines.items()
    }
    return Chart(plot, x, y, lines)


def _ticks(values: Sequence[Exact], most_steps: int) -> list[Exact]:
    """Round numbers that take in all of `values`."""
    low, high = Fraction(min(values)), Fraction(max(values))
    steps = (digit * 10**power for power in count() for digit in (1, 2, 5))
    step = next(each for each in steps if (high - low) / each <= most_steps)
    first = math.floor(low / step)
    return [each * step for each in range(first, max(math.ceil(high / step), first + 1) + 1)]
