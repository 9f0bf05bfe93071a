"""A line of the parts list. The lines add up to the machine's weight and price."""

from typing import NamedTuple

from mechwright.core.numbers import Exact, product, ratio
from mechwright.core.results.model import Model, Worked, given, lazy, stat
from mechwright.systems.gurps import sources
from mechwright.systems.gurps.catalog.entries import (
    Machinery,
    MachineryRow,
    MotorOption,
    Tiered,
    at_tl,
)

_NAMED = "from the design"


class Line(Model, schema="LineStats"):
    name: str = given(_NAMED)
    kind: str = given(_NAMED)
    location: str | None = given(_NAMED)
    count: int = given("as many as the design has")

    @stat("0")
    def weight_lb(self) -> Exact:
        """For all of its count."""
        return 0

    @stat("0")
    def volume_cf(self) -> Exact:
        """For all of its count."""
        return 0

    @stat("0")
    def cost(self) -> Exact:
        """For all of its count."""
        return 0

    @stat("0")
    def power_kw(self) -> Exact:
        """For all of its count."""
        return 0


class TieredLine(Line):
    """A line whose figures go by TL."""

    entry: Tiered
    # Where the design asks for it.
    at: str


class Factors(NamedTuple):
    """What a part's options, or its share of a drivetrain, multiply its figures by."""

    weight: Exact = 1
    volume: Exact = 1
    cost: Exact = 1


_WEIGHT = "({lb_each} × {size} + {base_lb})"
_BY_DENSITY = "{count} × " + _WEIGHT + " ÷ {row.lb_per_cf} × {volume_factor}"
_BY_SIZE = "{count} × {row.cf_each} × {size} × {volume_factor}"


class MachineryLine(TieredLine, source=sources.COMPONENTS, reads=["entry", "options"]):
    """A part that is figured from its size: its kW, its thrust, its ST and so on."""

    entry: Machinery
    row: MachineryRow
    size: Exact
    lb_each: Exact
    base_lb: Exact
    weight_factor: Exact
    volume_factor: Exact
    cost_factor: Exact
    # How many units of it draw power.
    powered: Exact
    options: list[MotorOption] | None

    @lazy
    def unit_lb(self) -> Exact:
        return product(self.lb_each, self.size) + self.base_lb

    @lazy
    def unit_cf(self) -> Exact:
        row = self.row
        return ratio(self.unit_lb, row.lb_per_cf) if row.lb_per_cf else row.cf_each * self.size

    @stat("{count} × " + _WEIGHT + " × {weight_factor}")
    def weight_lb(self) -> Exact:
        return self.count * self.weight_factor * self.unit_lb

    @stat()
    def volume_cf(self) -> Worked[Exact]:
        volume = self.count * self.volume_factor * self.unit_cf
        return Worked(volume, _BY_DENSITY if self.row.lb_per_cf else _BY_SIZE)

    @stat(
        "{count} × max({entry.least_cost}, " + _WEIGHT + " × {row.cost_per_lb}"
        " + {row.cost_each} × {size} + {row.base_cost}) × {cost_factor}"
    )
    def cost(self) -> Exact:
        row = self.row
        price = self.unit_lb * row.cost_per_lb + (row.cost_each * self.size + row.base_cost)
        return self.count * self.cost_factor * max(self.entry.least_cost, price)

    @stat("{count} × {row.kw_each} × {powered}")
    def power_kw(self) -> Exact:
        return self.count * self.powered * self.row.kw_each


def machinery_line(
    entry: Machinery,
    tl: int,
    *,
    name: str,
    location: str,
    count: int,
    at: str,
    size: Exact,
    powered: Exact,
    factors: Factors,
    options: list[MotorOption] | None = None,
) -> MachineryLine:
    row, size = at_tl(entry.rows, tl), max(size, entry.least_size)
    lb_each, base_lb = row.lb_each, row.base_lb
    if row.small_lb_each is not None and size < entry.small_below:
        lb_each, base_lb = row.small_lb_each, 0
    what = name, entry.kind, location, count
    return MachineryLine(*what, entry, at, row, size, lb_each, base_lb, *factors, powered, options)
