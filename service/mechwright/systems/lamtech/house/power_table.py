"""For each move: the power left, and the best energy volley that it pays for."""

from collections.abc import Callable

from mechwright.core.results.model import Model, given, lazy, stat, topic
from mechwright.systems.lamtech.catalog.tables import Reactor
from mechwright.systems.lamtech.house.lam import Lam
from mechwright.systems.lamtech.house.power import Movement
from mechwright.systems.lamtech.house.volleys import Volley, Volleys
from mechwright.systems.lamtech.house.weapons import Armament

_NO_SUCH_MOVE = "it cannot move in this way"


class PowerRow(Model):
    volleys: Volleys
    hexes: int = given("a row for each distance that it can go")
    power_spent: int = given("{hexes} × {tons}")
    power_left: int = given("{power} − {power_spent}")

    @topic
    def best(self) -> Volley:
        return self.volleys.best(self.power_left)


class _JumpRow(PowerRow):
    power_spent: int = given("{reactor.jump_power} + {hexes} × {tons}")


class _GlideRow(PowerRow):
    power_spent: int = given("max({guardian_power}, {hexes} × {tons})")


class PowerTable(Model, source="LAMtech rules 6, 10, 12 and 16", reads=["reactor"]):
    movement: Movement
    armament: Armament
    lam: Lam | None

    @property
    def reactor(self) -> Reactor:
        return self.movement.rules

    @property
    def guardian_power(self) -> int:
        return self.movement.glide_power(0)

    @lazy
    def volleys(self) -> Volleys:
        return Volleys(self.armament.powered_shots, self.movement.power)

    @stat(_NO_SUCH_MOVE)
    def ground(self) -> list[PowerRow]:
        """From standing still to top speed."""
        return self._rows(PowerRow, self.movement.ground_power, 0, self.movement.max_speed)

    @stat(_NO_SUCH_MOVE)
    def jump(self) -> list[PowerRow]:
        """From one hex to its longest jump."""
        return self._rows(_JumpRow, self.movement.jump_power, 1, self.movement.jump)

    @stat(_NO_SUCH_MOVE)
    def guardian(self) -> list[PowerRow]:
        """A LAM's glide, from a hover up."""
        if self.lam is None:
            return []
        fastest = self.lam.modes.guardian.max_speed
        return self._rows(_GlideRow, self.movement.glide_power, 0, fastest)

    def _rows(
        self, row: type[PowerRow], cost: Callable[[int], int], least: int, most: int
    ) -> list[PowerRow]:
        power = self.movement.power
        return [
            row(self.volleys, hexes, spent, power - spent)
            for hexes in range(least, most + 1)
            if (spent := cost(hexes)) <= power
        ]
