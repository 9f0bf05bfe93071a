"""Classic Battle Value (BV 2) at gunnery 4 and piloting 5.

It rates the mech as classic play would have it: with heat, and the classic damage and speeds.
"""

from mechwright.core.numbers import Exact, half_up, product
from mechwright.core.results.model import Model, Worked, lazy, stat
from mechwright.systems.lamtech.catalog.entries import Component
from mechwright.systems.lamtech.catalog.tables import BattleValue
from mechwright.systems.lamtech.classic.armor import Protection
from mechwright.systems.lamtech.classic.defense import Defense
from mechwright.systems.lamtech.classic.offense import Offense
from mechwright.systems.lamtech.classic.rated import Rated
from mechwright.systems.lamtech.classic.slots import CriticalTable
from mechwright.systems.lamtech.loadout import Loadout

_SOURCE = "Classic BattleTech Battle Value 2, with at least ten heat sinks. LAMtech has none"
_NONE_FOR_A_LAM = Worked(
    None,
    "a LAM has none",
    "Our ruling: the classic value of a LAM assumes flight rules that LAMtech replaces",
)


class Rating(Model, source=_SOURCE):
    loadout: Loadout
    protection: Protection
    table: CriticalTable

    @lazy
    def unvalued(self) -> list[Component]:
        return [part for part in self.loadout.counts if not part.is_valued]

    @lazy
    def _rated(self) -> Rated:
        rules = self.loadout.catalog.get("classic-battle-value", BattleValue)
        return Rated(self.loadout, self.table.links, rules)

    def _none(self) -> Worked[None] | None:
        """Why it has no Battle Value, if it has none."""
        if self.loadout.design.lam:
            return _NONE_FOR_A_LAM
        if self.unvalued:
            return Worked(None, "there is no Battle Value for {parts}", parts=self.unvalued)
        return None

    @stat()
    def defensive_rating(self) -> Worked[Exact | None]:
        return self._none() or Defense(self._rated, self.protection).rating()

    @stat()
    def offensive_rating(self) -> Worked[Exact | None]:
        return self._none() or Offense(self._rated).rating()

    @stat("round({defensive_rating} + {offensive_rating})")
    def battle_value(self) -> Worked[int | None]:
        """Null for a LAM, or if a part has none."""
        if self.defensive_rating is None or self.offensive_rating is None:
            return self._none() or Worked(None)
        both, factor = self.defensive_rating + self.offensive_rating, self._factor()
        if factor == 1:
            return Worked(half_up(both))
        formula = "round(({defensive_rating} + {offensive_rating}) × {factor})"
        return Worked(half_up(both * factor), formula, factor=factor)

    def _factor(self) -> Exact:
        """A drone's counts only if the cockpit has none."""
        cockpit = self.loadout.cockpit.total_value_factor
        parts = [part for part in self.loadout.counts if cockpit == 1 or not part.has("drone")]
        return product(cockpit, *[part.total_value_factor for part in parts])
